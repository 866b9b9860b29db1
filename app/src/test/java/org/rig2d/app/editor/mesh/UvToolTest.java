package org.rig2d.app.editor.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class UvToolTest extends BarRig {
    @Test
    void aDragMovesTheUvAloneAndWithSymmetryTheTwinsToo() throws IOException {
        open(grid());
        key("U");
        drag(at(1, 0.5), at(1.64, 0.5));
        assertEquals(0.5 + 1.64 / 6.4, mesh().uvs().point(vertexAt(1, 0.5)).x(), 1e-4);
        assertEquals(0.5 - 1 / 6.4, mesh().uvs().point(vertexAt(-1, 0.5)).x(), 1e-4);
        key("M");
        drag(at(2, -0.5), at(2.32, -0.5));
        assertEquals(0.5 + 2.32 / 6.4, mesh().uvs().point(vertexAt(2, -0.5)).x(), 1e-4);
        assertEquals(0.5 - 2.32 / 6.4, mesh().uvs().point(vertexAt(-2, -0.5)).x(), 1e-4);
    }
}

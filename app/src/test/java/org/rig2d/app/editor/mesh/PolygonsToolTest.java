package org.rig2d.app.editor.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Ints;

class PolygonsToolTest extends BarRig {
    @BeforeEach
    void pickTheTool() throws IOException {
        open(grid());
        key("Y");
    }

    @Test
    void aDragBetweenTwoPointsPinsAnEdge() {
        drag(at(-1, -0.5), at(1, 0.5));
        assertEquals(
                Set.of(vertexAt(-1, -0.5), vertexAt(1, 0.5)),
                mesh().edges().stream().boxed().collect(Collectors.toSet()));
    }

    @Test
    void clicksRoundAPolygonDrawItAndControlRemovesIt() {
        Stream.of(at(0, -0.5), at(1, -0.5), at(1, 0.5), at(0, 0.5), at(0, -0.5)).forEach(this::click);
        assertEquals(
                List.of(Ints.of(vertexAt(0, -0.5), vertexAt(1, -0.5), vertexAt(1, 0.5), vertexAt(0, 0.5))),
                mesh().polygons());
        click(at(0.5, 0), Held.CONTROL);
        // An outline of 14 points has 12 triangles.
        assertEquals(3 * 12, mesh().indices().size());
        assertEquals(List.of(), mesh().polygons());
    }
}

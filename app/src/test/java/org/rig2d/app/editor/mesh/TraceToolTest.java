package org.rig2d.app.editor.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.doc.Document;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.internal.plane.Planar;

class TraceToolTest extends BarRig {
    @BeforeEach
    void trace() throws IOException {
        open(figure());
        assertTrue(bench.suggestion().toString().contains("mesh.trace"));
        oneStep("Trace", () -> run("mesh.trace"));
    }

    @Test
    void theMeshCoversTheArtAndTheDensityIsPreviewed() {
        assertEquals(
                6,
                Planar.coveredArea(
                        Planar.widened(mesh().positions()), mesh().indices().toArray()),
                0.15);
        Document traced = document();
        Field<MeshSettings> settings = ((TraceTool) toolbox.tool()).field();
        settings.preview(settings.get().withDensity(0));
        assertEquals(4, editor.shown().node(BAR).mesh().vertexCount());
        draw();
        settings.cancel();
        assertSame(traced, editor.shown());
        oneStep("Trace", () -> settings.set(settings.get().withDensity(0)));
        assertEquals(4, mesh().vertexCount());
    }

    @Test
    void bindingKeepsTheMeshAndBlendsLikeAClampedBeam() {
        int count = mesh().vertexCount();
        run("mesh.bind");
        assertEquals(count, mesh().vertexCount());
        // The arm holds its own line from one blending gap past its head, at x = 1 + 0.9 * 0.5, and the spine holds
        // x = 0. Between them a biharmonic weight is a beam clamped at both ends, 3t² - 2t³ for t = x / 1.45. Across
        // the bar it may run ahead or behind by about half the bar's width, since only the middle line is held.
        DoubleUnaryOperator beam = x -> {
            double t = Math.max(0, Math.min(1, x / 1.45));
            return t * t * (3 - 2 * t);
        };
        for (int vertex = 0; vertex < count; vertex++) {
            float x = mesh().position(vertex).x();
            double least = beam.applyAsDouble(x - 0.5);
            double most = beam.applyAsDouble(x + 0.5);
            assertEquals((least + most) / 2, weight("Arm_L", vertex), (most - least) / 2 + 0.01, "at x = " + x);
        }
    }
}

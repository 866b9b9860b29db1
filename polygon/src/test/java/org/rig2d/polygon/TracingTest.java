package org.rig2d.polygon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.polygon.Rigs.SKIN;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.polygon.internal.editing.Rings;
import org.rig2d.polygon.internal.plane.Borders;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.TriangleLocator;

class TracingTest {
    private static final MeshSettings EXACT = new MeshSettings(0.5f, 0f, 0f, 0, 0, 0);

    private static Mesh traced(Bitmap image, MeshSettings settings) {
        return Rigs.mesh(Meshing.trace(
                Rigs.with(Document.empty("Rig"), "skin", "art.png", null), SKIN, name -> image, settings));
    }

    private static double area(Mesh mesh) {
        return Planar.coveredArea(
                Planar.widened(mesh.positions()), mesh.indices().toArray());
    }

    private static List<Double> ringAreas(Mesh mesh) {
        return Rings.of(mesh).all().stream()
                .map(ring -> Math.rint(1e3 * Math.abs(Planar.ringArea(Planar.widened(mesh.positions()), ring))) / 1e3)
                .toList();
    }

    /** Every corner of every solid pixel, a hair inside it, is on the mesh; no border crosses; no triangle is turned over. */
    private static void assertSound(Bitmap image, Mesh mesh) {
        double[] xy = Planar.widened(mesh.positions());
        int[] triangles = mesh.indices().toArray();
        assertNull(Borders.crossing(xy, Borders.ofTriangles(triangles)));
        for (int t = 0; t < triangles.length; t += 3) {
            assertTrue(
                    Planar.area(xy, triangles[t], triangles[t + 1], triangles[t + 2]) > 0,
                    "a triangle is flat or reversed");
        }
        TriangleLocator shape = new TriangleLocator(xy, triangles);
        for (int i = 0; i < 4 * image.width() * image.height(); i++) {
            int x = i / 4 % image.width();
            int y = i / 4 / image.width();
            if (image.alpha(x, y) > 0) {
                assertNotNull(
                        shape.inside(
                                x + 0.01 + 0.98 * (i & 1) - image.width() / 2.0,
                                image.height() / 2.0 - y - 0.01 - 0.49 * (i & 2)),
                        "pixel " + x + ", " + y);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"16, 16", "1, 12", "12, 1", "2, 2", "10, 10"})
    void anOpaqueImageIsItsRectangle(int width, int height) {
        Bitmap image = Rigs.picture(width, height, (x, y) -> true);
        for (MeshSettings settings : List.of(EXACT, EXACT.withTolerance(0.5f))) {
            Mesh mesh = traced(image, settings);
            assertEquals(4, mesh.vertexCount());
            assertEquals(width * height, area(mesh), 1e-3);
            assertEquals(
                    new Bounds(-width / 2f, -height / 2f, width / 2f, height / 2f),
                    Bounds.around(mesh.positions().toArray()));
        }
        assertSound(image, traced(image, MeshSettings.DEFAULT));
    }

    @Test
    void artThatRunsIntoTheBordersIsCovered() {
        Bitmap image = Rigs.picture(16, 16, (x, y) -> x + y >= 15);
        assertSound(image, traced(image, EXACT));
        assertEquals(16 * 17 / 2.0, area(traced(image, EXACT)), 1e-3);
    }

    @Test
    void aRingHasAHoleAndCornersAreIslands() {
        assertEquals(List.of(9.0, 1.0), ringAreas(traced(Rigs.picture(3, 3, (x, y) -> x != 1 || y != 1), EXACT)));
        assertEquals(
                List.of(1.0, 1.0, 1.0, 1.0), ringAreas(traced(Rigs.picture(3, 3, (x, y) -> x != 1 && y != 1), EXACT)));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1, 2, 4})
    void aThinCSurvivesEveryTolerance(float tolerance) {
        Bitmap image = Rigs.picture(24, 24, (x, y) -> {
            double radius = Math.hypot(x - 11.5, y - 11.5);
            return radius <= 12 && radius >= 9 && !(x > 12 && Math.abs(y - 11.5) < 5);
        });
        assertSound(image, traced(image, EXACT.withTolerance(tolerance)));
    }

    @Test
    void pixelsThatTouchAtCornersAreOneIslandAndSpecksGo() {
        Bitmap image = Rigs.picture(40, 40, (x, y) -> (x.equals(y) && x < 20) || (x > 35 && y < 3));
        Mesh mesh = traced(image, MeshSettings.DEFAULT.withMinIsland(16));
        // The diagonal's 20 pixels are over the 16 of a speck only when counted together; the block has 12.
        assertSound(Rigs.picture(40, 40, (x, y) -> x.equals(y) && x < 20), mesh);
        assertTrue(mesh.islands().isEmpty());
    }

    @Test
    void limbsThatAreCloseStayApart() {
        Mesh mesh = traced(Rigs.picture(200, 400, (x, y) -> y < 60 || Math.abs(x - 99.5) > 1), MeshSettings.DEFAULT);
        TriangleLocator shape = new TriangleLocator(
                Planar.widened(mesh.positions()), mesh.indices().toArray());
        for (int y = -195; y < 120; y += 5) {
            int row = y;
            assertTrue(
                    IntStream.rangeClosed(-99, 99).anyMatch(x -> shape.inside(x / 100.0, row) == null),
                    "joined at " + y);
        }
    }

    @Test
    void noiseIsAlwaysCoveredByOutlinesThatNeverCross() {
        Random random = new Random(5);
        for (int trial = 0; trial < 300; trial++) {
            double fill = 0.15 + 0.75 * random.nextDouble();
            Bitmap image = Rigs.picture(
                    2 + random.nextInt(22), 2 + random.nextInt(22), (x, y) -> x + y == 0 || random.nextDouble() < fill);
            MeshSettings settings = new MeshSettings(
                    null,
                    trial % 4 == 0 ? null : (Float) (float) random.nextInt(5),
                    trial % 3 == 0 ? null : (Float) (random.nextInt(4) / 2f),
                    0,
                    trial % 2 == 0 ? null : (Integer) 0,
                    random.nextInt(3) * 0.3f);
            org.junit.jupiter.api.Assertions.assertAll(
                    "trial " + trial + " " + settings, () -> assertSound(image, traced(image, settings)));
        }
    }

    @Test
    void aBlankImageSaysSo() {
        RigException fault = assertThrows(
                RigException.class, () -> traced(Rigs.picture(8, 8, (x, y) -> false), MeshSettings.DEFAULT));
        assertTrue(fault.getMessage().contains("blank"), fault.getMessage());
    }

    @Test
    void theMeshIsDenserAtAJointAndWithTheSetting() {
        Bitmap image = Rigs.picture(400, 400, (x, y) -> true);
        Document rig = Rigs.with(Rigs.arm(), "skin", "art.png", null);
        Mesh mesh = Rigs.mesh(Meshing.trace(rig, SKIN, name -> image, MeshSettings.DEFAULT));
        ToDoubleFunction<Vec2> around = place -> IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> mesh.position(vertex).distance(place) < 45)
                .count();
        assertTrue(around.applyAsDouble(new Vec2(100, 0)) > 2 * around.applyAsDouble(new Vec2(-100, 0)));
        assertTrue(traced(image, MeshSettings.DEFAULT.withDensity(0.8f)).vertexCount()
                > 2 * traced(image, MeshSettings.DEFAULT).vertexCount());
    }
}

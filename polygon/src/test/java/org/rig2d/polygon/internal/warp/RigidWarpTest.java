package org.rig2d.polygon.internal.warp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.internal.plane.Barycentric;

class RigidWarpTest {
    private static final int COLUMNS = 41;

    /** Strips 10 long and 0.5 wide, each with a point every 0.25 along its lower side and its upper, in turn. */
    private static RigidWarp strips(float[] heights, int... pinned) {
        return new RigidWarp(
                points(heights),
                IntStream.range(0, heights.length * COLUMNS)
                        .filter(i -> i % COLUMNS < COLUMNS - 1)
                        .flatMap(i -> IntStream.of(2 * i, 2 * i + 2, 2 * i + 1, 2 * i + 1, 2 * i + 2, 2 * i + 3))
                        .toArray(),
                Arrays.stream(pinned).mapToObj(Barycentric::of).toList());
    }

    private static float[] points(float[] heights) {
        float[] points = new float[4 * COLUMNS * heights.length];
        for (int i = 0; i < points.length / 2; i++) {
            points[2 * i] = (i / 2 % COLUMNS) * 0.25f;
            points[2 * i + 1] = heights[i / (2 * COLUMNS)] + (i % 2) * 0.5f;
        }
        return points;
    }

    @Test
    void aBentStripKeepsItsLengthAndWidth() {
        float[] heights = {0};
        // Its start is clamped, and its end goes to where a quarter circle of length 9 from (1, 0) would take it.
        double radius = 9 / (Math.PI / 2);
        float[] moves = strips(heights, 0, 8, 80).moves(new double[] {0, 0, 0, 0, 1 + radius - 10, radius});
        Floats rest = Floats.of(points(heights));
        List<Vec2> bent = IntStream.range(0, 2 * COLUMNS)
                .mapToObj(i -> rest.point(i).plus(Floats.of(moves).point(i)))
                .toList();
        assertEquals(0, bent.get(80).distance(Vec2.of(1 + radius, radius)), 1e-3);
        double length = 0;
        for (int i = 0; i < 80; i += 2) {
            length += bent.get(i)
                    .lerp(bent.get(i + 1), 0.5)
                    .distance(bent.get(i + 2).lerp(bent.get(i + 3), 0.5));
            assertEquals(0.5, bent.get(i).distance(bent.get(i + 1)), 0.025);
        }
        assertEquals(10, length, 0.5);
    }

    @Test
    void whatOverlapsGoesAlongAndWhatLiesApartStays() {
        float[] moves = strips(new float[] {0, 0.4f, 2}, 0).moves(new double[] {1, 2});
        Floats moved = Floats.of(moves);
        assertEquals(0, moved.point(4 * COLUMNS - 1).distance(new Vec2(1, 2)), 1e-3);
        assertEquals(0, moved.point(4 * COLUMNS).length());
    }
}

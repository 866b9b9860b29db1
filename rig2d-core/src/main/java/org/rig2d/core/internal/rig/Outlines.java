package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;

/** The edges round a mesh, as pairs of vertices. */
public final class Outlines {
    /** The search for a crossing gives up after this many pairs of edges. */
    private static final int MOST_PAIRS = 1 << 22;

    private Outlines() {}

    /** Outlines run counter-clockwise and holes clockwise. A ring of fewer than three vertices has no edges. */
    public static int[] edgesOf(Mesh mesh) {
        int count = mesh.vertexCount() - mesh.internal();
        int[] holes = mesh.holes().toArray();
        int[] starts = IntStream.concat(
                        IntStream.of(0, count),
                        IntStream.concat(Arrays.stream(mesh.islands().toArray()), Arrays.stream(holes)))
                .sorted()
                .toArray();
        IntStream.Builder edges = IntStream.builder();
        for (int ring = 0; ring + 1 < starts.length; ring++) {
            int first = starts[ring];
            int size = starts[ring + 1] - first;
            double area = 0;
            for (int i = 0; i < size; i++) {
                area += mesh.position(first + i).cross(mesh.position(first + (i + 1) % size));
            }
            int turned = area < 0 == Arrays.binarySearch(holes, first) < 0 ? 1 : 0;
            for (int i = 0; size >= 3 && i < size; i++) {
                edges.add(first + (i + turned) % size).add(first + (i + 1 - turned) % size);
            }
        }
        return edges.build().toArray();
    }

    /** Whether any edge passes through another. Touching does not count. */
    static boolean crosses(Floats points, int[] edges) {
        Vec2[][] sorted = IntStream.range(0, edges.length / 2)
                .mapToObj(edge -> leftFirst(points.point(edges[2 * edge]), points.point(edges[2 * edge + 1])))
                .sorted(Comparator.comparingDouble(ends -> ends[0].x()))
                .toArray(Vec2[][]::new);
        int pairs = 0;
        for (int i = 0; i < sorted.length && pairs < MOST_PAIRS; i++) {
            for (int j = i + 1; j < sorted.length && sorted[j][0].x() <= sorted[i][1].x(); j++, pairs++) {
                if (parts(sorted[i], sorted[j]) && parts(sorted[j], sorted[i])) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Vec2[] leftFirst(Vec2 a, Vec2 b) {
        return a.x() <= b.x() ? new Vec2[] {a, b} : new Vec2[] {b, a};
    }

    /** Whether the ends of one edge lie on different sides of the line through another. */
    private static boolean parts(Vec2[] line, Vec2[] ends) {
        Vec2 along = line[1].minus(line[0]);
        return (double) along.cross(ends[0].minus(line[0])) * along.cross(ends[1].minus(line[0])) < 0;
    }
}

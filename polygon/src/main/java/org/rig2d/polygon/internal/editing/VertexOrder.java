package org.rig2d.polygon.internal.editing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.doc.Mesh;
import org.rig2d.polygon.internal.plane.Borders;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/**
 * Puts loose triangles in the order that a mesh has: rings first, then the internal vertices. Points that are in that
 * order already stay in it.
 *
 * @param order the point that each vertex is
 * @param shape a mesh with positions, rings, triangles and kept edges, and nothing else
 */
public record VertexOrder(int[] order, Mesh shape) {
    /** Requires counter-clockwise triangles. Points that no triangle has stay only if {@code spare} says so. */
    public static VertexOrder of(double[] xy, int[] triangles, int[] keptEdges, IntPredicate spare) {
        int[] vertexOf = new int[xy.length / 2];
        Arrays.fill(vertexOf, -1);
        IntList order = new IntList();
        IntConsumer place = point -> {
            if (vertexOf[point] < 0) {
                vertexOf[point] = order.size();
                order.add(point);
            }
        };
        IntList islands = new IntList();
        IntList holes = new IntList();
        for (int[] loop : loops(xy, triangles)) {
            int start = order.size();
            inOldOrder(loop).forEach(place);
            if (start > 0 && order.size() > start) {
                (Planar.ringArea(xy, loop) > 0 ? islands : holes).add(start);
            }
        }
        int inRings = order.size();
        BitSet used = new BitSet();
        Arrays.stream(triangles).forEach(used::set);
        IntStream.range(0, vertexOf.length)
                .filter(point -> used.get(point) || spare.test(point))
                .forEach(place);
        float[] positions = new float[2 * order.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) xy[2 * order.get(i / 2) + i % 2];
        }
        Mesh shape = Mesh.of(Floats.of(positions))
                .withInternal(inRings == 0 ? 0 : order.size() - inRings)
                .withIslands(Ints.of(islands.toArray()))
                .withHoles(Ints.of(holes.toArray()))
                .withIndices(Ints.of(
                        Arrays.stream(triangles).map(point -> vertexOf[point]).toArray()))
                .withEdges(renumbered(keptEdges, vertexOf));
        return new VertexOrder(order.toArray(), shape);
    }

    /** Lays out a working mesh, with the edges that it keeps. */
    public static VertexOrder of(TriangleMesh mesh, IntPredicate spare) {
        return of(mesh.points(), mesh.triangles(), keptEdges(mesh), spare);
    }

    public static int[] keptEdges(TriangleMesh mesh) {
        return IntStream.range(0, mesh.edgeCount())
                .filter(e -> mesh.isKept(e) && mesh.twin(e) < e)
                .flatMap(e -> IntStream.of(mesh.from(e), mesh.to(e)))
                .toArray();
    }

    /** Makes the triangle that starts at {@code first} wind the other way. */
    public static void reverse(int[] triangles, int first) {
        int second = triangles[first + 1];
        triangles[first + 1] = triangles[first + 2];
        triangles[first + 2] = second;
    }

    public static Ints reversed(Ints triangles) {
        int[] reversed = triangles.toArray();
        for (int t = 0; t < reversed.length; t += 3) {
            reverse(reversed, t);
        }
        return Ints.of(reversed);
    }

    /** The vertex that a point became, or -1. */
    public int vertexOf(int point) {
        return IntStream.range(0, order.length)
                .filter(vertex -> order[vertex] == point)
                .findFirst()
                .orElse(-1);
    }

    private static List<int[]> loops(double[] xy, int[] triangles) {
        List<int[]> loops = new ArrayList<>(Borders.loops(xy, Borders.ofTriangles(triangles)));
        loops.sort(Comparator.comparingInt(loop -> Arrays.stream(loop).min().orElse(0)));
        int outline = IntStream.range(0, loops.size())
                .filter(i -> Planar.ringArea(xy, loops.get(i)) > 0)
                .findFirst()
                .orElse(0);
        if (outline > 0) {
            loops.add(0, loops.remove(outline));
        }
        return loops;
    }

    /** From the lowest point, in the direction in which more points follow their predecessor. */
    private static IntStream inOldOrder(int[] loop) {
        int lowest = 0;
        int votes = 0;
        for (int i = 0; i < loop.length; i++) {
            int step = loop[(i + 1) % loop.length] - loop[i];
            votes += Math.abs(step) == 1 ? step : 0;
            lowest = loop[i] < loop[lowest] ? i : lowest;
        }
        int start = lowest;
        int direction = votes < 0 ? -1 : 1;
        return IntStream.range(0, loop.length).map(i -> loop[Math.floorMod(start + direction * i, loop.length)]);
    }

    private static Ints renumbered(int[] edges, int[] vertexOf) {
        IntList kept = new IntList();
        for (int e = 0; e < edges.length; e += 2) {
            if (vertexOf[edges[e]] >= 0 && vertexOf[edges[e + 1]] >= 0) {
                kept.add(vertexOf[edges[e]], vertexOf[edges[e + 1]]);
            }
        }
        return Ints.of(kept.toArray());
    }
}

package org.rig2d.polygon.internal.weights;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ints;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.editing.VertexOrder;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.Borders;
import org.rig2d.polygon.internal.plane.EarClipper;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.Refinement;
import org.rig2d.polygon.internal.plane.TriangleMesh;
import org.rig2d.polygon.internal.plane.UnionFind;

/**
 * An even mesh of a shape on which weights are solved, however coarse or fine its own mesh is. Weights vary over the
 * length of a bone, so a very fine mesh gains nothing from a solution at each of its vertices, and is cut afresh from
 * its border.
 */
final class SolverMesh {
    private static final int CELLS = 700;
    private static final int MOST_ADDED = 1500;
    private static final int MOST_CELLS = 2500;
    private static final int CELLS_PER_BONE = 100;

    final MeshArea shape;
    final int count;
    /** About the length of an edge. */
    final double spacing;
    /** For each point, the lowest point that triangles join it to; -1 if it is in no triangle. */
    final int[] island;

    private final MeshArea given;
    private final boolean recut;

    SolverMesh(MeshArea given, int bones) {
        this.given = given;
        int cells = Math.max(MOST_CELLS, CELLS_PER_BONE * bones);
        int way = winding(given);
        int[] triangles =
                way < 0 ? VertexOrder.reversed(Ints.of(given.triangles())).toArray() : given.triangles();
        MeshArea outline = way != 0 && given.xy().length / 2 > 1.5 * cells ? outline(given.xy(), triangles) : null;
        recut = outline != null;
        // Flips on triangles that are folded over would change what is joined to what.
        shape = outline != null
                ? refined(outline.xy(), outline.triangles(), cells, 2 * cells)
                : way == 0 ? given : refined(given.xy(), triangles, CELLS, MOST_ADDED);
        count = shape.xy().length / 2;
        spacing = Math.sqrt(shape.area() / count);
        island = islands(count, shape.triangles());
    }

    /** Where a vertex of the mesh is. */
    Barycentric place(int vertex) {
        return recut ? shape.nearest(given.point(vertex)) : Barycentric.of(vertex);
    }

    /** 1 if all triangles with an area are counter-clockwise, -1 if all are clockwise, and otherwise 0. */
    private static int winding(MeshArea shape) {
        int[] triangles = shape.triangles();
        return IntStream.range(0, triangles.length / 3)
                .map(t -> Planar.turn(shape.xy(), triangles[3 * t], triangles[3 * t + 1], triangles[3 * t + 2]))
                .distinct()
                .sum();
    }

    /** The border alone, filled. Null if it crosses or is cut, which filling it afresh would close up. */
    private static @Nullable MeshArea outline(double[] xy, int[] triangles) {
        int[] border = Borders.ofTriangles(triangles);
        int[] points = Arrays.stream(border).distinct().sorted().toArray();
        double[] own = Arrays.stream(points)
                .boxed()
                .flatMapToDouble(point -> DoubleStream.of(xy[2 * point], xy[2 * point + 1]))
                .toArray();
        long places = Arrays.stream(points)
                .mapToObj(point -> Vec2.of(xy[2 * point], xy[2 * point + 1]))
                .distinct()
                .count();
        Arrays.setAll(border, end -> Arrays.binarySearch(points, border[end]));
        return places < points.length || Borders.crossing(own, border) != null
                ? null
                : new MeshArea(own, EarClipper.fill(own, border));
    }

    private static MeshArea refined(double[] xy, int[] triangles, int cells, int mostAdded) {
        TriangleMesh mesh = new TriangleMesh(xy, triangles);
        mesh.makeDelaunay();
        double size = Math.sqrt(Planar.coveredArea(xy, triangles) / cells);
        new Refinement(mesh, (x, y) -> size, 15, mesh.pointCount() + mostAdded).run();
        return new MeshArea(mesh.points(), mesh.triangles());
    }

    private static int[] islands(int count, int[] triangles) {
        int[] above = new int[count];
        Arrays.fill(above, -1);
        Arrays.stream(triangles).forEach(point -> above[point] = point);
        for (int e = 0; e < triangles.length; e++) {
            int a = UnionFind.top(above, triangles[e]);
            int b = UnionFind.top(above, triangles[TriangleMesh.next(e)]);
            above[Math.max(a, b)] = Math.min(a, b);
        }
        for (int point = 0; point < count; point++) {
            above[point] = above[point] < 0 ? -1 : above[above[point]];
        }
        return above;
    }
}

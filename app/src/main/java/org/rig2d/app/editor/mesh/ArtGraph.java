package org.rig2d.app.editor.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/** The ways through some posed meshes: over their triangles, and from layer to layer where they overlap. None crosses a gap. */
final class ArtGraph {
    /**
     * A way along edges zigzags. Up to this much longer than the straight line it counts as that line, so a falloff is round
     * and the same on every layer, however each is meshed.
     */
    private static final float ZIGZAG = 1.25f;

    private record Reached(int vertex, float distance) {}

    private final List<PosedMesh> meshes;
    private final List<TriangleLocator> locators = new ArrayList<>();
    /** The vertices of all meshes are numbered in one row. This has each mesh's first, and then the count. */
    private final int[] first;

    private final Vec2[] points;
    private final IntList[] neighbours;

    ArtGraph(SelectedMeshes art) {
        meshes = art.meshes();
        first = new int[meshes.size() + 1];
        for (int mesh = 0; mesh < meshes.size(); mesh++) {
            PosedMesh own = meshes.get(mesh);
            first[mesh + 1] = first[mesh] + own.count();
            locators.add(new TriangleLocator(Planar.widened(Floats.of(own.points())), own.triangles()));
        }
        points = meshes.stream()
                .flatMap(mesh -> IntStream.range(0, mesh.count()).mapToObj(mesh::point))
                .toArray(Vec2[]::new);
        neighbours = new IntList[points.length];
        Arrays.setAll(neighbours, vertex -> new IntList());
        for (int mesh = 0; mesh < meshes.size(); mesh++) {
            if (isShape(mesh)) {
                for (int vertex = first[mesh] + 1; vertex < first[mesh + 1]; vertex++) {
                    join(vertex - 1, vertex);
                }
            } else {
                joinTriangles(mesh);
                joinOverlaps(mesh);
            }
        }
    }

    /** A shape's points are joined in a row, and nothing lies on it. */
    private boolean isShape(int mesh) {
        return meshes.get(mesh).triangles().length == 0;
    }

    /** Each edge, and the other diagonal of two triangles that make a convex quad. */
    private void joinTriangles(int mesh) {
        int[] triangles = meshes.get(mesh).triangles();
        Map<Long, Integer> opposite = new HashMap<>();
        for (int e = 0; e < triangles.length; e++) {
            int a = first[mesh] + triangles[e];
            int b = first[mesh] + triangles[TriangleMesh.next(e)];
            int c = first[mesh] + triangles[TriangleMesh.previous(e)];
            Integer d = opposite.put((long) Math.min(a, b) * points.length + Math.max(a, b), c);
            if (d == null) {
                join(a, b);
            } else if (side(c, d, a) * side(c, d, b) < 0) {
                join(c, d);
            }
        }
    }

    private double side(int from, int to, int vertex) {
        return points[to].minus(points[from]).cross(points[vertex].minus(points[from]));
    }

    /** Joins each vertex of another layer to the corners of the triangle that it lies on. */
    private void joinOverlaps(int mesh) {
        Bounds box = Bounds.around(meshes.get(mesh).points());
        for (int vertex = 0; box != null && vertex < points.length; vertex++) {
            Barycentric on = isOf(mesh, vertex) || !box.contains(points[vertex])
                    ? null
                    : locators.get(mesh).inside(points[vertex].x(), points[vertex].y());
            if (on != null) {
                join(vertex, first[mesh] + on.a());
                join(vertex, first[mesh] + on.b());
                join(vertex, first[mesh] + on.c());
            }
        }
    }

    private boolean isOf(int mesh, int vertex) {
        return vertex >= first[mesh] && vertex < first[mesh + 1];
    }

    private void join(int a, int b) {
        neighbours[a].add(b);
        neighbours[b].add(a);
    }

    /**
     * How much of a drag each vertex takes, by polygon: the picked all, and any within {@code radius} through the art less
     * the further they are. If it {@code carries}, those of other layers take at least as much as the place that they lie on.
     * A polygon that takes nothing is left out.
     */
    Map<NodeId, float[]> pull(Map<NodeId, Ints> picked, float radius, boolean carries) {
        IntList sources = new IntList();
        float[] shares = new float[points.length];
        for (int mesh = 0; mesh < meshes.size(); mesh++) {
            Ints own = picked.getOrDefault(meshes.get(mesh).polygon(), Ints.EMPTY);
            for (int vertex : own.toArray()) {
                sources.add(first[mesh] + vertex);
                shares[first[mesh] + vertex] = 1;
            }
        }
        for (int mesh = 0; mesh < meshes.size(); mesh++) {
            Ints own = picked.getOrDefault(meshes.get(mesh).polygon(), Ints.EMPTY);
            if (carries && !own.isEmpty() && !isShape(mesh)) {
                carry(mesh, own, shares);
            }
        }
        if (radius > 0) {
            soften(sources.toArray(), radius, shares);
        }
        Map<NodeId, float[]> pull = new HashMap<>();
        for (int mesh = 0; mesh < meshes.size(); mesh++) {
            if (IntStream.range(first[mesh], first[mesh + 1]).anyMatch(vertex -> shares[vertex] > 0)) {
                pull.put(meshes.get(mesh).polygon(), Arrays.copyOfRange(shares, first[mesh], first[mesh + 1]));
            }
        }
        return pull;
    }

    /** Line art stands a little outside its fill, so a vertex that is joined to a mesh is carried from beside it too. */
    private void carry(int mesh, Ints picked, float[] shares) {
        for (int vertex = 0; vertex < points.length; vertex++) {
            if (shares[vertex] == 1 || isOf(mesh, vertex) || !touches(vertex, mesh)) {
                continue;
            }
            Barycentric on = locators.get(mesh).nearest(points[vertex].x(), points[vertex].y());
            double share = on.mix(corner -> picked.search(corner) >= 0 ? 1 : 0);
            if (share > 0) {
                double gap = on.mixPoints(meshes.get(mesh)::point).distance(points[vertex]);
                double near = 2 - 4 * gap / spacing(mesh, first[mesh] + on.nearest());
                shares[vertex] = Math.max(shares[vertex], (float) share * smoothstep(near));
            }
        }
    }

    private boolean touches(int vertex, int mesh) {
        for (int i = 0; i < neighbours[vertex].size(); i++) {
            if (isOf(mesh, neighbours[vertex].get(i))) {
                return true;
            }
        }
        return false;
    }

    /** The mean distance from a vertex to its neighbours in its own mesh; never 0. */
    private double spacing(int mesh, int vertex) {
        return Float.MIN_NORMAL
                + Arrays.stream(neighbours[vertex].toArray())
                        .filter(other -> isOf(mesh, other))
                        .mapToDouble(other -> points[other].distance(points[vertex]))
                        .average()
                        .orElse(0);
    }

    /** Dijkstra's search from all the sources at once. */
    private void soften(int[] sources, float radius, float[] shares) {
        float[] way = new float[points.length];
        Arrays.fill(way, ZIGZAG * radius);
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::distance));
        for (int source : sources) {
            way[source] = 0;
            open.add(new Reached(source, 0));
        }
        while (!open.isEmpty()) {
            Reached next = open.remove();
            int at = next.vertex;
            if (next.distance > way[at]) {
                continue;
            }
            float straight = next.distance;
            for (int i = 0; i < sources.length && straight > 0; i++) {
                straight = Math.min(straight, points[at].distance(points[sources[i]]));
            }
            shares[at] = Math.max(shares[at], smoothstep(1 - Math.max(straight, next.distance / ZIGZAG) / radius));
            for (int i = 0; i < neighbours[at].size(); i++) {
                int other = neighbours[at].get(i);
                float further = next.distance + points[at].distance(points[other]);
                if (further < way[other]) {
                    way[other] = further;
                    open.add(new Reached(other, further));
                }
            }
        }
    }

    private static float smoothstep(double near) {
        double t = Math.max(0, Math.min(1, near));
        return (float) (t * t * (3 - 2 * t));
    }
}

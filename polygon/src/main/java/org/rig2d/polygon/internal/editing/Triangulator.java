package org.rig2d.polygon.internal.editing;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.Stitching;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/** Fills meshes with triangles. It remembers its last document's, so that an edit costs only what changed. */
public final class Triangulator {
    private IdentityHashMap<Mesh, Mesh> known = new IdentityHashMap<>();

    /** A mesh that was in the previous document gets the very same result again. */
    public Document apply(Document document) {
        IdentityHashMap<Mesh, Mesh> current = new IdentityHashMap<>();
        Document filled = document.mapNodes(node -> {
            Polygon polygon = node.polygon();
            Mesh mesh = node.mesh();
            if (polygon == null || mesh == null || mesh.isLinked() || mesh.isTriangulated() || Shapes.isShape(node)) {
                return node;
            }
            try {
                Mesh result = known.computeIfAbsent(mesh, Triangulator::filled);
                current.put(mesh, result);
                return node.withPolygon(polygon.withMesh(result));
            } catch (RigException fault) {
                throw new RigException(
                        "polygon '%s': %s".formatted(document.path(node.id()), fault.getMessage()), fault);
            }
        });
        known = current;
        return current.isEmpty() ? document : filled;
    }

    public static Mesh filled(Mesh mesh) {
        return mesh.isLinked() || mesh.isTriangulated()
                ? mesh
                : mesh.withPolygons(List.of()).withIndices(Ints.of(triangles(mesh)));
    }

    public static int[] triangles(Mesh mesh) {
        if (!mesh.indices().isEmpty() || mesh.isLinked()) {
            return mesh.indices().toArray();
        }
        if (mesh.isTriangulated()) {
            return mesh.polygons().stream().flatMapToInt(Ints::stream).toArray();
        }
        double[] xy = Planar.widened(mesh.positions());
        if (mesh.polygons().isEmpty()) {
            TriangleMesh filled = Rings.of(mesh).filled(xy, "the outline");
            Stitching stitching = new Stitching(filled);
            for (int e = 0; e < mesh.edges().size(); e += 2) {
                stitching.keepEdge(mesh.edges().get(e), mesh.edges().get(e + 1));
            }
            return filled.triangles();
        }
        IntList triangles = new IntList();
        for (int i = 0; i < mesh.polygons().size(); i++) {
            Ints loop = mesh.polygons().get(i);
            double[] own = Planar.widened(
                    Floats.ofPoints(loop.stream().mapToObj(mesh::position).toList()));
            Rings ring = new Rings(List.of(IntStream.range(0, loop.size()).toArray()), List.of());
            for (int corner : ring.filled(own, "hand-drawn polygon " + (i + 1)).triangles()) {
                triangles.add(loop.get(corner));
            }
        }
        return triangles.toArray();
    }
}

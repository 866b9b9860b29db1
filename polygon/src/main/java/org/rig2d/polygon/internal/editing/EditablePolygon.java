package org.rig2d.polygon.internal.editing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;

/**
 * A polygon as the tools see it. A linked mesh is followed to its {@code owner}, and a missing one is the default quad.
 *
 * @param owner the polygon node that holds the geometry and the weights
 */
public record EditablePolygon(Document document, NodeId owner, Polygon polygon, Mesh mesh, TextureSizes sizes) {
    public static EditablePolygon of(Document document, NodeId id, TextureSizes sizes) {
        Node owner = ownerOf(document, document.node(id));
        Polygon polygon = owner == null ? null : owner.polygon();
        if (owner == null || polygon == null) {
            throw new RigException((document.node(id).polygon() == null
                            ? "'%s' is not a polygon"
                            : "polygon '%s' is linked to a mesh that is missing")
                    .formatted(document.path(id)));
        }
        return new EditablePolygon(document, owner.id(), polygon, polygon.meshOrQuad(sizes), sizes);
    }

    /** The end of a node's chain of links; null if it leads nowhere or in a circle. */
    public static @Nullable Node ownerOf(Document document, Node node) {
        Node at = node;
        for (int links = 0; at != null && links <= document.nodes().size(); links++) {
            Mesh mesh = at.mesh();
            if (mesh == null || !mesh.isLinked()) {
                return at;
            }
            at = document.resolve(at.id(), mesh.link());
        }
        return null;
    }

    /** The owner, and every polygon that is linked to it. */
    public Set<NodeId> users() {
        Set<NodeId> users = new LinkedHashSet<>();
        for (Node node : document.polygons()) {
            Node source = ownerOf(document, node);
            if (source != null && source.id().equals(owner)) {
                users.add(node.id());
            }
        }
        return users;
    }

    public int count() {
        return mesh.vertexCount();
    }

    public double[] points() {
        return Planar.widened(mesh.positions());
    }

    public Floats uvs() {
        return polygon.uvsOf(mesh, sizes);
    }

    /** Whether it is one of the {@link Shapes}, and not art. */
    public boolean isShape() {
        return Shapes.isShape(document.node(owner));
    }

    /** Its triangles, each counter-clockwise in the mesh's space. A shape is not filled. */
    public int[] triangles() {
        if (!mesh.isTriangulated() && isShape()) {
            return new int[0];
        }
        int[] triangles = naming(() -> Triangulator.triangles(mesh));
        double[] xy = points();
        for (int t = 0; t < triangles.length; t += 3) {
            if (Planar.area(xy, triangles[t], triangles[t + 1], triangles[t + 2]) < 0) {
                VertexOrder.reverse(triangles, t);
            }
        }
        return triangles;
    }

    /** The hand-drawn edges, with the sides of hand-drawn polygons; two vertices each. */
    public int[] drawnEdges() {
        IntList edges = new IntList();
        edges.addAll(mesh.edges().toArray());
        for (Ints loop : mesh.polygons()) {
            for (int i = 0; i < loop.size(); i++) {
                edges.add(loop.get(i), loop.get((i + 1) % loop.size()));
            }
        }
        return edges.toArray();
    }

    /** The node that the bones are under: the polygon's skeleton, or else the root. */
    public NodeId skeleton() {
        Node skeleton = polygon.skeleton().isEmpty() ? null : document.resolve(owner, polygon.skeleton());
        return (skeleton == null ? document.root() : skeleton).id();
    }

    /** The node that a skin bone's reference leads to, or null. */
    public @Nullable NodeId resolve(Ref bone) {
        Node node = document.resolve(polygon.skeleton().isEmpty() ? owner : skeleton(), bone);
        return node == null ? null : node.id();
    }

    /** The bones that move some vertex of it. */
    public List<NodeId> weightedBones() {
        return mesh.bones().stream()
                .filter(skin -> skin.vertices().stream().anyMatch(vertex -> skin.weightOf(vertex) > 0))
                .map(skin -> resolve(skin.bone()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Whether every vertex has a weight. */
    public boolean isBound() {
        return !weightedBones().isEmpty()
                && IntStream.range(0, count())
                        .allMatch(vertex -> mesh.bones().stream().anyMatch(skin -> skin.weightOf(vertex) > 0));
    }

    /** Refuses a shape, for work on triangles or a texture. */
    public void checkIsArt() {
        if (isShape()) {
            throw fault("it is never drawn, so it has no triangles or texture; edit it with Points");
        }
    }

    public void check(int vertex) {
        if (vertex < 0 || vertex >= count()) {
            throw fault("there is no vertex %d; the mesh has %d".formatted(vertex, count()));
        }
    }

    /** Refuses a mesh whose outline or hand-drawn polygons cross themselves or enclose nothing. */
    public void checkFillable(Mesh changed) {
        naming(() -> Triangulator.triangles(changed));
    }

    /** The document with another mesh on the owner. Polygons that were stored under the same asset keep the old one. */
    public Document with(Mesh changed) {
        if (changed.equals(mesh)) {
            return document;
        }
        boolean shared = !changed.origin().isEmpty()
                && document.polygons().stream()
                        .anyMatch(node -> !node.id().equals(owner)
                                && node.mesh() != null
                                && node.mesh().origin().equals(changed.origin()));
        return document.update(
                owner, node -> node.withPolygon(polygon.withMesh(shared ? changed.withOrigin("") : changed)));
    }

    public RigException fault(String cause) {
        return new RigException("polygon '%s': %s".formatted(document.path(owner), cause));
    }

    /** Runs work whose faults should name this polygon. */
    public <T> T naming(Supplier<T> work) {
        try {
            return work.get();
        } catch (RigException unnamed) {
            throw fault(String.valueOf(unnamed.getMessage()));
        }
    }
}

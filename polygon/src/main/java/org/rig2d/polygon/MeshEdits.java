package org.rig2d.polygon;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshDraft;
import org.rig2d.polygon.internal.editing.TextureFrame;
import org.rig2d.polygon.internal.editing.VertexDataCarry;
import org.rig2d.polygon.internal.editing.VertexOrder;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.Borders;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.Stitching;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/**
 * Edits of a polygon's vertices that lose no work: UVs, weights, locks, every clip's deform keys and linked meshes all
 * come along. Places are in the polygon's own space. An edit of a linked mesh edits its source. One that would make the
 * outline cross itself is refused.
 */
public final class MeshEdits {
    /** A document, and the number of the vertex that was added to it. */
    public record Added(Document document, int vertex) {}

    /** Moving a point retriangulates around it once a triangle's smallest angle has about this sine. */
    private static final double SLIVER = 0.05;

    private MeshEdits() {}

    /** Adds a vertex inside the mesh, on an edge, or outside, which extends the outline. */
    public static Added add(Document document, NodeId polygon, Vec2 place, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        if (part.isShape()) {
            return ShapeEdits.add(part, place);
        }
        MeshDraft draft = new MeshDraft(part);
        int point = draft.add(place);
        VertexOrder layout = draft.layout();
        return new Added(draft.finish(layout), layout.vertexOf(point));
    }

    /** Removes vertices. The others keep their UVs, weights and deform keys. */
    public static Document remove(Document document, NodeId polygon, Ints vertices, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        if (part.isShape()) {
            return ShapeEdits.remove(part, vertices);
        }
        MeshDraft draft = new MeshDraft(part);
        vertices.stream().forEach(part::check);
        vertices.stream().forEach(draft::remove);
        return draft.finish(draft.layout());
    }

    /** Moves vertices over the art, which stays where it is. */
    public static Document move(Document document, NodeId polygon, Map<Integer, Vec2> places, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        Mesh old = part.mesh();
        Mesh moved = old.withPositions(put(part, old.positions(), places));
        if (part.isShape()) {
            return part.with(moved);
        }
        if (old.indices().isEmpty()) {
            part.checkFillable(moved);
        }
        Mesh shape = old.indices().isEmpty() || staysSound(part, moved, places.keySet())
                ? moved
                : refilled(part, moved, vertex -> !places.containsKey(vertex));
        List<Barycentric> same =
                IntStream.range(0, part.count()).mapToObj(Barycentric::of).toList();
        Mesh textured = MeshDraft.withUvs(part, shape, same);
        return part.users().size() == 1 ? part.with(textured) : VertexDataCarry.onto(part, textured, same);
    }

    /** Moves vertices and the art with them. */
    public static Document stretch(Document document, NodeId polygon, Map<Integer, Vec2> places, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        if (part.isShape()) {
            return move(document, polygon, places, sizes);
        }
        Mesh fixed = part.mesh().isTriangulated()
                ? part.mesh()
                : part.mesh()
                        .withEdges(Ints.of(part.drawnEdges()))
                        .withPolygons(List.of())
                        .withIndices(Ints.of(part.triangles()));
        return part.with(fixed.withUvs(part.uvs()).withPositions(put(part, fixed.positions(), places)));
    }

    /** Gives vertices other places on the texture. A linked mesh gets UVs of its own. */
    public static Document moveUvs(Document document, NodeId polygon, Map<Integer, Vec2> uvs, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        part.checkIsArt();
        if (part.owner().equals(polygon)) {
            return part.with(part.mesh().withUvs(put(part, part.uvs(), uvs)));
        }
        Polygon own = Objects.requireNonNull(document.node(polygon).polygon());
        Mesh linked = own.meshOrQuad(sizes);
        Floats before = linked.uvs().size() == 2 * part.count() ? linked.uvs() : own.uvsOf(part.mesh(), sizes);
        return document.update(polygon, node -> node.withPolygon(own.withMesh(linked.withUvs(put(part, before, uvs)))));
    }

    /** Undoes stretching: each vertex returns to its place on the art. Weights and keys stay. */
    public static Document resetShape(Document document, NodeId polygon, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        part.checkIsArt();
        Affine frame = TextureFrame.of(part);
        Floats uvs = part.uvs();
        return part.with(part.mesh()
                .withPositions(Floats.ofPoints(IntStream.range(0, part.count())
                        .mapToObj(vertex -> {
                            Vec2 home = frame.apply(uvs.point(vertex));
                            return home.distance(part.mesh().position(vertex)) < 1e-5 * (1 + home.length())
                                    ? part.mesh().position(vertex)
                                    : home;
                        })
                        .toList())));
    }

    /** Renumbers the vertices: the new vertex {@code i} is the old vertex {@code order.get(i)}. */
    public static Document reorder(Document document, NodeId polygon, Ints order, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        if (!Arrays.equals(
                order.stream().sorted().toArray(),
                IntStream.range(0, part.count()).toArray())) {
            throw part.fault("the new order must name each of the %d vertices once".formatted(part.count()));
        }
        if (part.isShape()) {
            return ShapeEdits.keep(part, order);
        }
        int[] vertexOf = new int[part.count()];
        IntStream.range(0, order.size()).forEach(vertex -> vertexOf[order.get(vertex)] = vertex);
        UnaryOperator<Ints> renumber =
                old -> Ints.of(old.stream().map(vertex -> vertexOf[vertex]).toArray());
        Mesh old = part.mesh();
        Mesh shape = old.withPositions(
                        Floats.ofPoints(order.stream().mapToObj(old::position).toList()))
                .withEdges(renumber.apply(old.edges()));
        shape = old.polygons().isEmpty()
                ? shape.withIndices(renumber.apply(Ints.of(part.triangles())))
                : shape.withPolygons(old.polygons().stream().map(renumber).toList());
        List<Barycentric> sources = order.stream().mapToObj(Barycentric::of).toList();
        return VertexDataCarry.onto(part, MeshDraft.withUvs(part, shape, sources), sources);
    }

    /** Makes an edge between two vertices, which meshing then keeps; or lets such an edge go. */
    public static Document keepEdge(Document document, NodeId polygon, int a, int b, boolean keep, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        part.check(a);
        part.check(b);
        TriangleMesh mesh = new MeshDraft(part).mesh();
        if (a == b || !new Stitching(mesh).keepEdge(a, b)) {
            throw part.fault("that edge would leave the outline, or cross a point or a hand-drawn edge");
        }
        mesh.setKept(mesh.edgeBetween(a, b), keep);
        return part.with(withTriangles(part.mesh(), mesh));
    }

    /** Draws the polygon with these hand-drawn loops alone. With none, its outline is triangulated afresh. */
    public static Document setPolygons(Document document, NodeId polygon, List<Ints> loops, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        part.checkIsArt();
        Mesh drawn = part.mesh().withIndices(Ints.EMPTY).withPolygons(loops);
        if (!loops.isEmpty()) {
            part.checkFillable(drawn);
            return part.with(drawn);
        }
        Mesh bare = part.mesh().polygons().isEmpty() ? part.mesh().withEdges(Ints.EMPTY) : drawn.withEdges(Ints.EMPTY);
        return part.with(refilled(
                new EditablePolygon(document, part.owner(), part.polygon(), bare, sizes), bare, vertex -> false));
    }

    /** Gives a polygon other positions, rings and triangles. Without UVs of their own, they leave the art in place. */
    public static Document replaceGeometry(Document document, NodeId polygon, Mesh shape, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        TriangleLocator old = new TriangleLocator(part.points(), part.triangles());
        List<Barycentric> sources = IntStream.range(0, shape.vertexCount())
                .mapToObj(vertex -> old.nearest(
                        shape.position(vertex).x(), shape.position(vertex).y()))
                .toList();
        return VertexDataCarry.onto(
                part, shape.uvs().isEmpty() ? MeshDraft.withUvs(part, shape, sources) : shape, sources);
    }

    private static boolean staysSound(EditablePolygon part, Mesh moved, Set<Integer> vertices) {
        double[] before = part.points();
        double[] after = Planar.widened(moved.positions());
        int[] triangles = part.triangles();
        for (int t = 0; t < triangles.length; t += 3) {
            int a = triangles[t];
            int b = triangles[t + 1];
            int c = triangles[t + 2];
            if ((vertices.contains(a) || vertices.contains(b) || vertices.contains(c))
                    && Planar.smallestSine(after, a, b, c)
                            < Math.min(SLIVER, Planar.smallestSine(before, a, b, c) / 2)) {
                return false;
            }
        }
        int[] border = Borders.ofTriangles(triangles);
        return Borders.crossing(after, border) == null || Borders.crossing(before, border) != null;
    }

    private static Mesh refilled(EditablePolygon part, Mesh moved, IntPredicate stay) {
        MeshDraft draft = new MeshDraft(part);
        draft.refill(Planar.widened(moved.positions()), stay);
        return withTriangles(moved, draft.mesh());
    }

    private static Mesh withTriangles(Mesh mesh, TriangleMesh triangles) {
        return mesh.withPolygons(List.of())
                .withIndices(Ints.of(triangles.triangles()))
                .withEdges(Ints.of(VertexOrder.keptEdges(triangles)));
    }

    private static Floats put(EditablePolygon part, Floats pairs, Map<Integer, Vec2> changes) {
        float[] changed = pairs.toArray();
        changes.forEach((vertex, pair) -> {
            part.check(vertex);
            changed[2 * vertex] = pair.x();
            changed[2 * vertex + 1] = pair.y();
        });
        return Floats.of(changed);
    }
}

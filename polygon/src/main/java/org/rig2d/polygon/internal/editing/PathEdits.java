package org.rig2d.polygon.internal.editing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.curve.PathLine;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.internal.plane.Barycentric;

/**
 * Edits to paths, which carry weights and deform keys along. Point {@code p} is vertex {@code 3p + 1} of the path's mesh,
 * between its two handles; {@code MeshEdits.move} moves any of them.
 */
public final class PathEdits {
    private PathEdits() {}

    /** Adds an open path. Its vertices, three to a point, are in the world of the setup pose. */
    public static NodeEdits.Added add(Document document, NodeId parent, String name, List<Vec2> vertices) {
        Affine toParent = Placements.setup(document).world(parent).inverse();
        Vec2 origin = vertices.size() < 2 ? Vec2.ZERO : toParent.apply(vertices.get(1));
        Floats own = Floats.ofPoints(
                Lists.map(vertices, vertex -> toParent.apply(vertex).minus(origin)));
        return NodeEdits.add(
                document,
                parent,
                name,
                node -> PathNodes.asPath(document, node, own).withTransform(Transform.at(origin, 0)));
    }

    /** Adds a new first or last point, with the weights and keys of the old one. {@code place} is in the mesh's space. */
    public static Document extend(Document document, NodeId path, boolean atStart, Vec2 place) {
        EditablePolygon part = partOf(document, path);
        List<Barycentric> sources = copies(part);
        List<Vec2> positions = positions(part, sources);
        int at = atStart ? 0 : part.count();
        sources.addAll(at, Collections.nCopies(3, Barycentric.of(atStart ? 1 : part.count() - 2)));
        positions.addAll(at, Collections.nCopies(3, place));
        return VertexDataCarry.onto(part, Mesh.of(Floats.ofPoints(positions)), sources);
    }

    /** Adds a point after {@code point}, at {@code t} from 0 to 1 of the way to the next. The curve stays as it is. */
    public static Document split(Document document, NodeId path, int point, double t) {
        EditablePolygon part = partOf(document, path);
        part.check(3 * point + 1);
        int out = 3 * point + 2;
        int in = (out + 1) % part.count();
        // De Casteljau's construction. The point itself mixes four vertices, and so takes a second pass.
        List<Barycentric> sources = copies(part);
        sources.set(out, Barycentric.between(out - 1, out, t));
        sources.set(in, Barycentric.between(in, in + 1, t));
        Barycentric before = new Barycentric(out - 1, out, in, 2 * t * (1 - t), t * t);
        sources.addAll(out + 1, List.of(before, before, new Barycentric(out, in, in + 1, 2 * t * (1 - t), t * t)));
        EditablePolygon rough = partOf(remade(part, sources), path);
        List<Barycentric> again = copies(rough);
        again.set(out + 2, Barycentric.between(out + 1, out + 3, t));
        return remade(rough, again);
    }

    /** Removes points, each with its handles. */
    public static Document remove(Document document, NodeId path, Ints points) {
        EditablePolygon part = partOf(document, path);
        points.stream().forEach(point -> part.check(3 * point + 1));
        List<Barycentric> left =
                Lists.filter(copies(part), vertex -> points.stream().noneMatch(point -> point == vertex.a() / 3));
        if (left.size() < 6) {
            throw part.fault("a path needs at least 2 points");
        }
        return remade(part, left);
    }

    /** Makes it run the other way. A closed path keeps its start. */
    public static Document reverse(Document document, NodeId path) {
        EditablePolygon part = partOf(document, path);
        List<Barycentric> sources = copies(part);
        Collections.reverse(sources);
        Collections.rotate(sources, lineOf(document, path).closed() ? 3 : 0);
        return remade(part, sources);
    }

    /** With each handle weighted as its point is, so that the path stays smooth there. Empty {@code vertices} are all. */
    public static Document withHandlesAsPoints(EditablePolygon part, Ints vertices) {
        int whole = part.count() / 3 * 3;
        return part.with(part.mesh().withBones(Lists.map(part.mesh().bones(), skin -> {
            float[] weights = skin.denseWeights(part.count());
            (vertices.isEmpty() ? IntStream.range(0, whole) : vertices.stream())
                    .filter(vertex -> vertex < whole
                            && !skin.locked()
                            && part.mesh().locked().search(vertex) < 0)
                    .forEach(vertex -> weights[vertex] = skin.weightOf(vertex / 3 * 3 + 1));
            return skin.withDenseWeights(weights);
        })));
    }

    private static EditablePolygon partOf(Document document, NodeId path) {
        EditablePolygon part = EditablePolygon.of(document, path, TextureSizes.NONE);
        if (!PathNodes.isPath(document.node(part.owner()))) {
            throw part.fault("it is not a path");
        }
        if (part.polygon().mesh() == null || part.count() == 0 || part.count() % 3 != 0) {
            throw part.fault("it " + PathNodes.faultOf(part.polygon().mesh() == null ? 0 : part.count()));
        }
        return part;
    }

    /** In the mesh's space. */
    public static PathLine lineOf(Document document, NodeId path) {
        EditablePolygon part = partOf(document, path);
        BezierPath curve =
                Objects.requireNonNull(part.document().node(part.owner()).component(BezierPath.class));
        return new PathLine(part.mesh().positions(), curve.closed());
    }

    private static List<Barycentric> copies(EditablePolygon part) {
        return new ArrayList<>(
                IntStream.range(0, part.count()).mapToObj(Barycentric::of).toList());
    }

    private static List<Vec2> positions(EditablePolygon part, List<Barycentric> sources) {
        return new ArrayList<>(Lists.map(sources, source -> source.mixPoints(part.mesh()::position)));
    }

    private static Document remade(EditablePolygon part, List<Barycentric> sources) {
        return VertexDataCarry.onto(part, Mesh.of(Floats.ofPoints(positions(part, sources))), sources);
    }
}

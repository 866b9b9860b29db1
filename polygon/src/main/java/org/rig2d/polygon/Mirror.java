package org.rig2d.polygon;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.Correspondence;
import org.rig2d.polygon.internal.editing.DocumentTracks;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.editing.VertexOrder;
import org.rig2d.polygon.internal.mirror.Reflection;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.weights.WeightTable;

/** Edits that reflect. Doing a reflection twice gives the original. For poses and clips see {@link Symmetry}. */
public final class Mirror {
    private Mirror() {}

    /** Reflects everything about the world's origin: bones, polygons, clips, modifiers and bodies. Names stay. */
    public static Document character(Document document, Axis axis, TextureSizes sizes) {
        NodeId root = document.root().id();
        return new Reflection(document, Map.of(root, root), axis.mirrorThrough(Vec2.ZERO), ref -> ref, sizes).run();
    }

    /** Reflects the bones, with their keys, modifiers, targets and bodies, about the root. Art that is not below them stays. */
    public static Document rig(Document document, Axis axis, TextureSizes sizes) {
        Set<NodeId> moving = new HashSet<>();
        for (Node node : document.nodes()) {
            Modifier modifier = node.modifier();
            Node target = modifier == null ? null : document.resolve(node.id(), modifier.target());
            if (node.isBone() || modifier != null || node.body() != null) {
                moving.add(node.id());
            }
            if (target != null) {
                moving.add(target.id());
            }
        }
        moving.remove(document.root().id());
        if (document.bones(document.root().id()).isEmpty()) {
            throw new RigException("there are no bones to mirror; add a bone first");
        }
        return nodes(
                document,
                moving,
                axis.mirrorThrough(
                        Placements.setup(document).world(document.root().id()).origin()),
                sizes);
    }

    /** Turns a node over where it stands, with all below it. */
    public static Document branch(Document document, NodeId top, Axis axis, TextureSizes sizes) {
        return nodes(
                document,
                Set.of(top),
                axis.mirrorThrough(Placements.setup(document).world(top).origin()),
                sizes);
    }

    private static Document nodes(Document document, Set<NodeId> moving, Affine mirror, TextureSizes sizes) {
        Map<NodeId, NodeId> tops = new HashMap<>();
        for (Node node : document.nodes()) {
            if (moving.contains(node.id())
                    && tops.keySet().stream().noneMatch(top -> document.isWithin(node.id(), top))) {
                tops.put(node.id(), Objects.requireNonNullElse(node.parent(), node.id()));
            }
        }
        return new Reflection(document, tops, mirror, ref -> ref, sizes).run();
    }

    /**
     * Makes the twins that a limb lacks, on the other side of the character: its nodes, the polygons of that side that it
     * moves, its modifiers with their targets, and all their keys. A limb whose name has no side gets one. If nothing is
     * missing, nothing changes.
     */
    public static Document makeTwin(Document document, NodeId limb, Axis axis, TextureSizes sizes) {
        return Twinning.complete(document, limb, axis, sizes);
    }

    /** Turns vertices over about their own middle, with their art and their deform keys. Empty means all. */
    public static Document vertices(Document document, NodeId polygon, Ints vertices, Axis axis, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        vertices.stream().forEach(part::check);
        BitSet picked = new BitSet();
        (vertices.isEmpty() ? IntStream.range(0, part.count()) : vertices.stream()).forEach(picked::set);
        Affine toWorld = new BindPose(part).meshToWorld();
        Bounds box = Objects.requireNonNull(Bounds.around(Floats.ofPoints(picked.stream()
                        .mapToObj(vertex -> toWorld.apply(part.mesh().position(vertex)))
                        .toList())
                .toArray()));
        Affine mirror =
                toWorld.inverse().times(axis.mirrorThrough(box.center())).times(toWorld);
        Document moved = MeshEdits.stretch(
                document,
                polygon,
                picked.stream()
                        .boxed()
                        .collect(Collectors.toMap(
                                vertex -> vertex,
                                vertex -> mirror.apply(part.mesh().position(vertex)))),
                sizes);
        BiFunction<Floats, IntUnaryOperator, Floats> turned = (pairs, vertexAt) -> Floats.ofPoints(IntStream.range(
                        0, pairs.size() / 2)
                .mapToObj(
                        i -> picked.get(vertexAt.applyAsInt(i)) ? mirror.applyToVector(pairs.point(i)) : pairs.point(i))
                .toList());
        EditablePolygon stretched = EditablePolygon.of(moved, polygon, sizes);
        Mesh mesh = stretched.mesh();
        moved = stretched.with(mesh.withIndices(
                        picked.cardinality() == part.count() ? VertexOrder.reversed(mesh.indices()) : mesh.indices())
                .withBones(mesh.bones().stream()
                        .map(skin -> skin.withOffsets(turned.apply(skin.offsets(), skin.vertices()::get)))
                        .toList()));
        return DocumentTracks.mapDeforms(
                moved,
                part.users(),
                track -> DocumentTracks.mapKeys(
                        track,
                        key -> DocumentTracks.mapDeform(
                                key,
                                offsets -> turned.apply(offsets, vertex -> vertex),
                                all -> all.stream()
                                        .map(each -> new Value.Correction(
                                                each.bone(),
                                                each.vertices(),
                                                turned.apply(each.offsets(), each.vertices()::get)))
                                        .toList())));
    }

    /** The vertices of a polygon on one side of the character's mirror, or on it: where x (or y) is greater, or less. */
    public static Ints side(Document document, NodeId polygon, Axis axis, boolean greater, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        MeshArea shape = MeshArea.of(part);
        Affine mirror = Symmetry.of(document, axis).mirror();
        double slack = 1e-4 * Math.sqrt(shape.area());
        return Ints.of(IntStream.range(0, part.count())
                .filter(vertex ->
                        (greater ? 1 : -1) * axis.of(shape.point(vertex).minus(mirror.apply(shape.point(vertex))))
                                >= -slack)
                .toArray());
    }

    /**
     * Copies the weights of some vertices to the other side, to the twin bones. That is the twin polygon if there is one,
     * and otherwise the rest of this one. The two sides need not have the same vertices. Locks hold.
     */
    public static Document weights(Document document, NodeId polygon, Ints from, Axis axis, TextureSizes sizes) {
        Symmetry symmetry = Symmetry.of(document, axis);
        EditablePolygon source = EditablePolygon.of(document, polygon, sizes);
        EditablePolygon target = EditablePolygon.of(document, symmetry.other(polygon), sizes);
        List<NodeId> bones = WeightEdits.bones(document, polygon);
        if (bones.isEmpty()) {
            throw source.fault("it has no weights to mirror; bind it first");
        }
        BitSet picked = new BitSet();
        from.stream().forEach(source::check);
        from.stream().forEach(picked::set);
        boolean same = source.owner().equals(target.owner());
        Correspondence pairs = new Correspondence(source, target, symmetry.mirror());
        double slack = 1e-3 * Math.sqrt(MeshArea.of(source).area());
        WeightTable theirs = new WeightTable(source, List.of());
        WeightTable table =
                new WeightTable(target, bones.stream().map(symmetry::other).toList());
        for (int vertex = 0; vertex < target.count(); vertex++) {
            Barycentric place = pairs.source(vertex);
            boolean own = same && picked.get(vertex);
            if (own ? pairs.twin(vertex, slack) != vertex : place.mix(at -> picked.get(at) ? 1 : 0) < 0.25) {
                continue;
            }
            // A vertex on the mirror is shared evenly between the sides.
            float[] row = own ? table.shares(vertex) : new float[table.width()];
            for (NodeId bone : bones) {
                row[table.column(symmetry.other(bone))] +=
                        (float) Math.max(0, place.mix(at -> theirs.shares(at)[theirs.column(bone)]));
            }
            int had = (int) IntStream.range(0, theirs.width())
                    .filter(column -> theirs.row(place.nearest())[column] > 0)
                    .count();
            table.share(vertex, row, Math.max(had, WeightTable.AUTOMATIC_INFLUENCES));
        }
        return table.finish(column -> column >= target.mesh().bones().size());
    }
}

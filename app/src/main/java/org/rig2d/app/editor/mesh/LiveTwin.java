package org.rig2d.app.editor.mesh;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.Symmetry;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.Correspondence;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.editing.TextureFrame;

/** The other side of a polygon while live symmetry is on: its twin, or its own other half. Made afresh for each edit. */
final class LiveTwin {
    private final Symmetry symmetry;
    private final EditablePolygon source;
    private final EditablePolygon target;
    private final NodeId polygon;
    private final Correspondence pairs;
    /** Traced sides are never quite alike, so a twin may stand this far from the exact image. */
    private final double slack;

    private LiveTwin(Editor editor, NodeId of) {
        symmetry = Symmetry.of(editor.document(), Axis.X);
        polygon = symmetry.other(of);
        source = EditablePolygon.of(editor.document(), of, editor.art());
        target = EditablePolygon.of(editor.document(), polygon, editor.art());
        pairs = new Correspondence(source, target, symmetry.mirror());
        slack = 0.75 * Math.sqrt(MeshArea.of(target).area() / Math.max(16, target.count()));
    }

    /** Null while symmetry is off, for a path with no twin, and for twins that are linked to one mesh, where one edit does for both. */
    static @Nullable LiveTwin of(Editor editor, NodeId polygon) {
        LiveTwin twin = editor.symmetry().get() ? new LiveTwin(editor, polygon) : null;
        boolean path = PathNodes.isPath(editor.shown().node(polygon));
        return twin == null || (twin.isSame() && (path || !twin.polygon.equals(polygon))) ? null : twin;
    }

    NodeId polygon() {
        return polygon;
    }

    boolean isSame() {
        return source.owner().equals(target.owner());
    }

    NodeId bone(NodeId bone) {
        return symmetry.other(bone);
    }

    /** -1 if it has none. */
    int vertex(int vertex) {
        return pairs.twin(vertex, slack);
    }

    /** The image of a move in the mesh. */
    Vec2 offset(Vec2 move) {
        return pairs.offset(move);
    }

    Ints vertices(Ints vertices) {
        return Ints.of(vertices.stream()
                .map(this::vertex)
                .filter(twin -> twin >= 0)
                .distinct()
                .sorted()
                .toArray());
    }

    /** The vertices of both, ascending. */
    static Ints union(Ints some, Ints others) {
        return Ints.of(IntStream.concat(some.stream(), others.stream())
                .distinct()
                .sorted()
                .toArray());
    }

    /** An amount for some vertices, at their images. */
    Map<Integer, Float> amounts(Map<Integer, Float> amounts) {
        Map<Integer, Float> images = new HashMap<>();
        for (int vertex = 0; vertex < pairs.count(); vertex++) {
            float amount = (float) pairs.source(vertex).mix(from -> amounts.getOrDefault(from, 0f));
            if (amount > 1e-4 && pairs.gap(vertex) <= 3 * slack) {
                images.put(vertex, amount);
            }
        }
        return images;
    }

    /**
     * Moves of vertices in their mesh, with their images, by polygon. Where both of a pair are moved, the one on the side of
     * {@code leader} decides; a vertex on the mirror slides along it.
     */
    private Map<NodeId, Map<Integer, Vec2>> moves(NodeId of, Map<Integer, Vec2> moves, int leader) {
        Map<Integer, Vec2> images = isSame() ? new HashMap<>(moves) : new HashMap<>();
        Vec2 lead = source.mesh().position(leader);
        moves.forEach((vertex, move) -> {
            int twin = vertex(vertex);
            if (isSame() && twin == vertex) {
                images.put(vertex, move.lerp(pairs.offset(move), 0.5));
            } else if (twin >= 0
                    && !(isSame()
                            && moves.containsKey(twin)
                            && source.mesh().position(twin).distance(lead)
                                    < source.mesh().position(vertex).distance(lead))) {
                images.put(twin, pairs.offset(move));
            }
        });
        return isSame() ? Map.of(of, images) : Map.of(of, moves, polygon, images);
    }

    /** The document with vertices moved over their texture by {@code move}, in UVs, and their twins over theirs. */
    Document uvsMoved(Document document, NodeId of, Ints vertices, Vec2 move, int leader) {
        Map<Integer, Vec2> moves = new HashMap<>();
        Vec2 inMesh = TextureFrame.of(source).applyToVector(move);
        vertices.stream().forEach(vertex -> moves.put(vertex, inMesh));
        Document result = document;
        for (Map.Entry<NodeId, Map<Integer, Vec2>> side :
                moves(of, moves, leader).entrySet()) {
            EditablePolygon part = side.getKey().equals(of) ? source : target;
            Affine toUvs = TextureFrame.of(part).inverse();
            Floats before = part.uvs();
            Map<Integer, Vec2> places = new HashMap<>();
            side.getValue()
                    .forEach((vertex, by) ->
                            places.put(vertex, before.point(vertex).plus(toUvs.applyToVector(by))));
            result = MeshEdits.moveUvs(result, side.getKey(), places, part.sizes());
        }
        return result;
    }

    /** Whether both sides have meshes of their own. A linked mesh may have other UVs than the one that it follows. */
    boolean ownsUvs(NodeId of) {
        return source.owner().equals(of) && target.owner().equals(polygon);
    }

    /** The image of a place of the mesh, in the other side's mesh; null if it is the place itself, or off the art. */
    @Nullable
    Vec2 place(Vec2 place) {
        Vec2 world = new BindPose(source).meshToWorld().apply(place);
        Vec2 image = pairs.across().apply(world);
        boolean apart = !isSame() || image.distance(world) > slack / 3;
        return apart
                        && MeshArea.of(target).distance(image)
                                <= MeshArea.of(source).distance(world) + slack
                ? new BindPose(target).meshToWorld().inverse().apply(image)
                : null;
    }
}

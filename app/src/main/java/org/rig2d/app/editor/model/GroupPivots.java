package org.rig2d.app.editor.model;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/**
 * Where groups of art turn. A group of layers arrives with its origin in the middle of the canvas, and keys of its angle
 * would swing it round that. So its first turn takes the origin to the middle of its art, which moves nothing.
 */
public final class GroupPivots {
    private static final Set<Property> ABOUT_THE_ORIGIN = Set.of(
            Property.ANGLE,
            Property.ROTATION,
            Property.ROTATION_EULER,
            Property.SCALE,
            Property.SCALE_X,
            Property.SCALE_Y,
            Property.SKEW);

    /** A pivot may stand off its art by this share of the art's size. */
    private static final float SLACK = 0.25f;

    private GroupPivots() {}

    /** The middle of the art that some nodes turn about as one, in the pose. Null if each turns about its own origin. */
    public static @Nullable Vec2 middle(Editor editor, List<Node> tops) {
        Document document = editor.shown();
        if (tops.isEmpty() || !tops.stream().allMatch(node -> isArt(document, node))) {
            return null;
        }
        Node last = tops.get(tops.size() - 1);
        Affine frame = editor.pose().world(last.id());
        Bounds box = box(editor, tops, frame, polygon -> editor.pose().vertices(polygon));
        return box == null || (tops.size() == 1 && hasPivot(document, last, box)) ? null : frame.apply(box.center());
    }

    /** With the origin of each of these that is a group with no pivot yet in the middle of its art. */
    public static Document centred(Editor editor, Document document, Collection<NodeId> ids) {
        Document work = document;
        for (NodeId id : ids) {
            Node group = work.node(id);
            if (group.polygon() != null || !isArt(work, group) || isTurnedByKeys(work, id) || isAimedAt(work, id)) {
                continue;
            }
            Document from = work;
            Bounds box = box(editor, List.of(group), Placements.setup(work).world(id), polygon -> {
                double[] points = BindPose.inSetup(EditablePolygon.of(from, polygon, editor.art()))
                        .points();
                float[] narrow = new float[points.length];
                for (int i = 0; i < points.length; i++) {
                    narrow[i] = (float) points[i];
                }
                return narrow;
            });
            if (box != null && !hasPivot(work, group, box) && box.center().length() > 1e-3) {
                Transform local = group.transform();
                work = BoneEdits.place(
                        work, id, local.withPosition(local.matrix().apply(box.center())), BoneEdits.Compensation.ALL);
            }
        }
        return work;
    }

    /** Shows the groups that these values turn or scale as {@link #centred}, if that would be keyed. */
    public static void prepare(Editor editor, Collection<Channel> channels) {
        // A loose position is one of the old origin.
        if (editor.isAnimating()
                && editor.shown() == editor.document()
                && !editor.posing().hasLooseChanges()) {
            Document centred = centred(
                    editor,
                    editor.document(),
                    channels.stream()
                            .filter(channel -> ABOUT_THE_ORIGIN.contains(channel.property()))
                            .map(Channel::node)
                            .toList());
            if (centred != editor.document()) {
                editor.preview(centred);
            }
        }
    }

    /** As {@link Posing#commit}, in one undo step with what {@link #prepare} has shown. */
    public static void commit(Editor editor, String step, Map<Channel, Value> values) {
        Document before = editor.document();
        if (editor.shown() != before && !values.isEmpty()) {
            editor.commit(step, editor.shown());
        }
        Document centred = editor.document();
        editor.posing().commit(step, values);
        if (centred != before && centred != editor.document()) {
            editor.history().joinLastTwo();
        }
    }

    private static boolean isArt(Document document, Node node) {
        return node.parent() != null && document.bones(node.id()).isEmpty();
    }

    /** A picture has, and so has a group whose origin is on its art and was put there or is in use. */
    private static boolean hasPivot(Document document, Node node, Bounds art) {
        return node.polygon() != null
                || (art.grown(SLACK * Math.max(art.width(), art.height())).contains(Vec2.ZERO)
                        && (!node.transform().position().equals(Vec2.ZERO) || isTurnedByKeys(document, node.id())));
    }

    private static boolean isTurnedByKeys(Document document, NodeId id) {
        return document.animator().clips().stream()
                .anyMatch(clip -> ABOUT_THE_ORIGIN.stream().anyMatch(turn -> KeyEdits.hasTrack(clip, id, turn)));
    }

    private static boolean isAimedAt(Document document, NodeId id) {
        return document.nodes().stream()
                .anyMatch(owner -> owner.modifier() != null
                        && Stream.of(owner.modifier().bone(), owner.modifier().target())
                                .map(ref -> document.resolve(owner.id(), ref))
                                .anyMatch(node -> node != null && node.id().equals(id)));
    }

    /** Round the art that shows below some nodes, in a frame that turns with them so that its middle stays. */
    private static @Nullable Bounds box(
            Editor editor, List<Node> tops, Affine frame, Function<NodeId, float[]> vertices) {
        Affine inward = frame.inverse();
        Bounds box = null;
        for (NodeId polygon :
                editor.selection().artOf(tops.stream().map(Node::id).toList())) {
            float[] points = vertices.apply(polygon);
            for (int i = 0; i < points.length; i += 2) {
                Vec2 local = inward.apply(new Vec2(points[i], points[i + 1]));
                points[i] = local.x();
                points[i + 1] = local.y();
            }
            box = box == null ? Bounds.around(points) : box.union(Bounds.around(points));
        }
        return box;
    }
}

package org.rig2d.app.editor.rig;

import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.Sides;

/** Finds the bone of a skeleton's trunk that a new limb hangs from. */
final class TrunkBones {
    private TrunkBones() {}

    /** The trunk's bone nearest to a point, in the skeleton of {@code within} or else the largest. Null if there are only limbs. */
    static @Nullable Node nearest(Pose pose, @Nullable Node within, Vec2 at) {
        Document document = pose.document();
        Node top = document.nodes().stream()
                .filter(node -> isMiddle(node) && !hasBoneAbove(document, node))
                .max(Comparator.comparing((Node node) -> within != null && document.isWithin(within.id(), node.id()))
                        .thenComparing(node -> document.bones(node.id()).size()))
                .orElse(null);
        // A shoulder is often nearer to the neck than to the chest.
        return Stream.iterate(top, Objects::nonNull, node -> next(document, node))
                .filter(node -> node == top || !Sides.words(node.name()).contains("neck"))
                .min(Comparator.comparing(
                        node -> at.distanceToSegment(pose.world(node.id()).origin(), BoneOverlay.tip(pose, node))))
                .orElse(null);
    }

    /** The bone that carries on from its tip or, as from a root bone on the floor, a loose one that the limbs hang below. */
    private static @Nullable Node next(Document document, Node bone) {
        Node joined = BoneEdits.joined(document, bone.id());
        return joined != null && isMiddle(joined)
                ? joined
                : document.children(bone.id()).stream()
                        .filter(child -> isMiddle(child)
                                && 2 * document.bones(child.id()).size()
                                        > document.bones(bone.id()).size()
                                && forks(document, child))
                        .findFirst()
                        .orElse(null);
    }

    private static boolean forks(Document document, Node top) {
        return document.bones(top.id()).stream()
                .anyMatch(bone -> document.children(bone.id()).stream()
                                .filter(Node::isBone)
                                .count()
                        > 1);
    }

    private static boolean isMiddle(Node node) {
        return node.isBone() && Sides.of(node.name()) == 0;
    }

    private static boolean hasBoneAbove(Document document, Node node) {
        return Stream.iterate(document.parent(node.id()), Objects::nonNull, above -> document.parent(above.id()))
                .anyMatch(Node::isBone);
    }
}

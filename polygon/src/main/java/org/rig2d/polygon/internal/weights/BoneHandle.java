package org.rig2d.polygon.internal.weights;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.internal.editing.MeshArea;

/**
 * A bone as lines in the world.
 *
 * @param tips its own tip, then the heads of its further child bones
 * @param hinged whether it hangs from another bone
 * @param leaf whether no bone hangs from it
 */
public record BoneHandle(Node bone, Vec2 head, List<Vec2> tips, boolean hinged, boolean leaf) {
    public static BoneHandle of(Document document, Placements pose, NodeId id) {
        Set<NodeId> targets = targets(document);
        List<Vec2> joints = document.children(id).stream()
                .filter(child -> child.isBone() && !targets.contains(child.id()))
                .map(child -> pose.world(child.id()).origin())
                .toList();
        Node parent = document.parent(id);
        Bone bone = document.node(id).bone();
        return new BoneHandle(
                document.node(id),
                pose.world(id).origin(),
                joints.isEmpty() ? List.of(pose.world(id).apply(bone == null ? Vec2.ZERO : bone.reach())) : joints,
                parent != null && parent.isBone(),
                joints.isEmpty());
    }

    /** The bones that chains reach for and those below a path, which are controls and carry no art. */
    static Set<NodeId> targets(Document document) {
        Set<NodeId> targets = new HashSet<>();
        for (Node node : document.nodes()) {
            if (PathNodes.isPath(node)) {
                document.bones(node.id()).forEach(control -> targets.add(control.id()));
            }
            Modifier modifier = node.modifier();
            boolean reaches = modifier != null
                    && !modifier.target().isEmpty()
                    && (ModifierType.of(modifier).aims()
                            || ModifierType.of(modifier).reaches());
            Node target = modifier != null && reaches ? document.resolve(node.id(), modifier.target()) : null;
            if (target != null && document.children(target.id()).stream().noneMatch(Node::isBone)) {
                targets.add(target.id());
            }
        }
        return targets;
    }

    public NodeId id() {
        return bone.id();
    }

    public Vec2 tip() {
        return tips.get(0);
    }

    /** To its own segment. */
    public double distance(Vec2 place) {
        return place.distanceToSegment(head, tip());
    }

    /** Whether it only places the character: a root that stands on the floor, outside the art or at its very edge. */
    boolean isStand(MeshArea shape) {
        return !hinged
                && !leaf
                && bone.name().toLowerCase(Locale.ROOT).endsWith("root")
                && (!shape.contains(tip()) || shape.clearance(head) < 0.25 * shape.clearance(tip()));
    }
}

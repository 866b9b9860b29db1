package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Selection;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.play.Pose;

/**
 * A modifier with what it refers to.
 *
 * @param chain the nodes that it acts on, root first
 * @param target null if it is missing, or the kind has none
 */
record ResolvedModifier(
        Node owner,
        Modifier modifier,
        List<NodeId> chain,
        @Nullable Node target) {
    static List<ResolvedModifier> all(Document document) {
        return document.nodes().stream()
                .filter(node -> node.modifier() != null)
                .map(node -> of(document, node.id()))
                .toList();
    }

    static ResolvedModifier of(Document document, NodeId id) {
        Node owner = document.node(id);
        Modifier modifier = Objects.requireNonNull(owner.modifier());
        Node target =
                ModifierType.of(modifier).hasTarget() && !modifier.target().isEmpty()
                        ? document.resolve(id, modifier.target())
                        : null;
        return new ResolvedModifier(owner, modifier, BoneChains.driven(document, id), target);
    }

    /** Those that are selected themselves or by their targets; failing any, those that act on a selected bone. */
    static List<ResolvedModifier> selected(Editor editor) {
        List<ResolvedModifier> all = all(editor.shown());
        List<ResolvedModifier> own = Lists.filter(all, each -> each.isSelected(editor.selection()));
        return !own.isEmpty()
                ? own
                : Lists.filter(all, each -> each.chain.stream().anyMatch(editor.selection()::contains));
    }

    ModifierType type() {
        return ModifierType.of(modifier);
    }

    NodeId id() {
        return owner.id();
    }

    String title() {
        return type().title() + ": " + owner.name();
    }

    boolean isSelected(Selection selection) {
        return selection.contains(owner.id()) || (target != null && selection.contains(target.id()));
    }

    /** The bone's own limit, or null. */
    IkSettings.@Nullable Limit limitOf(NodeId bone) {
        return Lists.find(modifier.ik().limits(), limit -> limit.bone().is(bone));
    }

    /** The origin of each node of the chain, and then its tip. */
    List<Vec2> joints(Pose pose) {
        List<Vec2> joints =
                chain.stream().map(bone -> pose.world(bone).origin()).collect(Collectors.toCollection(ArrayList::new));
        if (!chain.isEmpty()) {
            List<Node> whole = BoneChains.of(pose.document(), pose.document().node(id()));
            Node last = whole.get(chain.size() - 1);
            Node child = whole.size() > chain.size()
                    ? whole.get(chain.size())
                    : BoneChains.tipOf(pose.document(), modifier, last);
            Bone bone = last.bone();
            joints.add(
                    child != null
                            ? pose.world(child.id()).origin()
                            : pose.world(last.id()).apply(bone == null ? Vec2.ZERO : bone.reach()));
        }
        return joints;
    }
}

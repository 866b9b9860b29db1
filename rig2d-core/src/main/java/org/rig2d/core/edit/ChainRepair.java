package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.internal.tree.BoneChains;

/** Keeps the chains of modifiers whole when bones go or move. */
final class ChainRepair {
    private ChainRepair() {}

    /** The bones of the node's modifier, root first; empty if it has no chain. */
    static List<NodeId> of(Document document, Node node) {
        Modifier modifier = node.modifier();

        if (modifier == null || !ModifierType.of(modifier).hasChain()) {
            return List.of();
        }
        return Lists.map(BoneChains.of(document, node), Node::id);
    }

    static @Nullable Node firstBone(Document document, NodeId id) {
        return BoneChains.firstBone(document, document.node(id));
    }

    /** {@code after}, with each chain that lost bones ending at the last one that still hangs from its root. */
    static Document mend(Document before, Document after, Consumer<String> effects) {
        return after.mapNodes(node -> {
            Modifier modifier = node.modifier();
            Node old = before.find(node.id());
            List<NodeId> chain = old == null ? List.of() : of(before, old);
            if (modifier != null && BoneChains.isList(modifier)) {
                return node.withModifier(mendList(node, modifier, chain, after, effects));
            }
            if (modifier == null || chain.isEmpty() || !after.contains(chain.get(0))) {
                return node;
            }
            List<NodeId> left = new ArrayList<>();
            for (NodeId bone : chain) {
                if (after.contains(bone) && (left.isEmpty() || after.isWithin(bone, left.get(left.size() - 1)))) {
                    left.add(bone);
                }
            }
            if (left.size() == chain.size()) {
                return node;
            }
            boolean twoBone = ModifierType.of(modifier).isLimb();
            NodeId last = left.get(left.size() - 1);
            effects.accept("The chain of '%s' now ends at '%s'."
                    .formatted(node.name(), after.node(last).name()));
            // One bone can still point at the target.
            Modifier shorter = twoBone && left.size() == 1
                    ? modifier.withKind(Modifier.Kind.LOOK_AT).withEnd(Ref.EMPTY)
                    : modifier.withEnd(Ref.to(last));
            return node.withModifier(shorter.withChainCount(Math.min(modifier.chainCount(), left.size())));
        });
    }

    private static Modifier mendList(
            Node owner, Modifier modifier, List<NodeId> bones, Document after, Consumer<String> effects) {
        List<NodeId> left = Lists.filter(bones, after::contains);
        if (left.isEmpty() || left.size() == bones.size()) {
            return modifier;
        }
        effects.accept("'%s' now has %s on its path.".formatted(owner.name(), Plurals.count(left.size(), "bone")));
        return BoneChains.listing(modifier, left);
    }

    /** With no limit, in the node's modifier, on a bone that is gone. */
    static Node withoutLimits(Node node, Predicate<Ref> gone) {
        return ComponentTypes.MODIFIER.update(node, modifier -> {
            IkSettings ik = modifier.ik();
            return modifier.withIk(ik.withLimits(Lists.filter(ik.limits(), limit -> !gone.test(limit.bone()))));
        });
    }
}

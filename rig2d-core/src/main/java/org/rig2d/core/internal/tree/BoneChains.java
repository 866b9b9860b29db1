package org.rig2d.core.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ModifierType;

/** Says which nodes a modifier drives, for the solvers, the edits and the editor alike. */
public final class BoneChains {
    /** The most bones in one chain. */
    public static final int LONGEST = 64;

    private BoneChains() {}

    /**
     * The chain of the node's modifier, root first; one node for the kinds that drive one. The third bone of a two-bone
     * chain only marks its tip. Empty if there is no modifier, or its bone is missing.
     */
    public static List<Node> of(Document document, Node owner) {
        Modifier modifier = owner.modifier();
        Node first = modifier == null ? null : document.resolve(owner.id(), modifier.bone());
        if (modifier == null || first == null) {
            return List.of();
        }
        ModifierType type = ModifierType.of(modifier);
        if (!type.hasChain()) {
            return List.of(first);
        }
        if (isList(modifier)) {
            return Stream.concat(
                            Stream.of(first),
                            modifier.path().nextBones().stream()
                                    .flatMap(bone -> Stream.ofNullable(document.resolve(owner.id(), bone))))
                    .distinct()
                    .toList();
        }
        int count = type.isLimb() ? 3 : modifier.chainCount();
        Node end = modifier.end().isEmpty() ? null : document.resolve(owner.id(), modifier.end());
        List<Node> chain = new ArrayList<>();
        if (end != null && document.isWithin(end.id(), first.id())) {
            chain = between(document, first, end);
        } else if (count == 0) {
            chain = between(document, first, deepest(document, first));
        } else {
            for (Node at = first; at != null && chain.size() < count; at = firstBone(document, at)) {
                chain.add(at);
            }
        }
        return List.copyOf(chain.subList(0, Math.min(LONGEST, chain.size())));
    }

    /** Whether it names its bones one by one, so that they need not hang from one another. */
    public static boolean isList(Modifier modifier) {
        return ModifierType.of(modifier).followsPath()
                && !modifier.path().nextBones().isEmpty();
    }

    /** With exactly these bones, of which there is at least one, in this order. */
    public static Modifier listing(Modifier modifier, List<NodeId> bones) {
        List<Ref> refs = bones.stream().map(Ref::to).toList();
        return modifier.withBone(refs.get(0))
                .withEnd(refs.size() == 1 ? refs.get(0) : Ref.EMPTY)
                .withChainCount(0)
                .withPath(modifier.path().withNextBones(refs.subList(1, refs.size())));
    }

    /** The nodes that a node's modifier acts on, root first; empty if it has none, or its bone is missing. */
    public static List<NodeId> driven(Document document, NodeId owner) {
        Node node = document.node(owner);
        Modifier modifier = node.modifier();
        return of(document, node).stream()
                .limit(modifier != null && ModifierType.of(modifier).isLimb() ? 2 : Long.MAX_VALUE)
                .map(Node::id)
                .toList();
    }

    /** The child whose origin is the tip of the chain's last node; null where that node's own reach is. */
    public static @Nullable Node tipOf(Document document, Modifier modifier, Node last) {
        // Aiming needs only a direction, which a bone has even with no length.
        ModifierType type = ModifierType.of(modifier);
        boolean ownReach = (!modifier.end().isEmpty() || isList(modifier))
                && last.bone() != null
                && (last.bone().length() > 0 || type.aims() || type.followsPath());
        return ownReach ? null : firstBone(document, last);
    }

    /** The nodes from {@code top} down to {@code bottom}, which must be at or below it. */
    public static List<Node> between(Document document, Node top, Node bottom) {
        List<Node> chain = new ArrayList<>();
        for (Node at = bottom; at != null && document.isWithin(at.id(), top.id()); at = document.parent(at.id())) {
            chain.add(0, at);
        }
        return chain;
    }

    public static @Nullable Node firstBone(Document document, Node node) {
        return document.children(node.id()).stream()
                .filter(Node::isBone)
                .findFirst()
                .orElse(null);
    }

    /** The bone that the most bones lead to; of equals, the first. */
    public static Node deepest(Document document, Node top) {
        List<Node> level = List.of(top);
        while (true) {
            List<Node> next = level.stream()
                    .flatMap(node -> document.children(node.id()).stream())
                    .filter(Node::isBone)
                    .toList();
            if (next.isEmpty()) {
                return level.get(0);
            }
            level = next;
        }
    }

    /** The node and those above it, nearest first. None for null. */
    public static Stream<Node> upFrom(Document document, @Nullable Node node) {
        return Stream.iterate(node, Objects::nonNull, below -> document.parent(below.id()));
    }
}

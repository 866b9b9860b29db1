package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.posed.SetupSkins;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.LocalTransforms;

/** Edits to a skeleton in its setup pose. Points are in the world. */
public final class BoneEdits {
    /** What stays where it is when a node moves. */
    public record Compensation(boolean children, boolean art) {
        /** Everything follows. */
        public static final Compensation NONE = new Compensation(false, false);
        /** Child bones follow; art stays. */
        public static final Compensation ART = new Compensation(false, true);
        /** Only the node itself moves. */
        public static final Compensation ALL = new Compensation(true, true);
    }

    private BoneEdits() {}

    /** Adds a bone that stands at its rest, from {@code head} to {@code tip}. */
    public static NodeEdits.Added add(Document document, NodeId parent, String name, Vec2 head, Vec2 tip) {
        Affine toParent = Placements.setup(document).world(parent).inverse();
        Vec2 position = toParent.apply(head);
        Vec2 reach = toParent.apply(tip).minus(position);
        NodeEdits.Added added = NodeEdits.add(
                document, parent, name, node -> node.asBone(Bone.of(position, reach.angle(), reach.length())));
        // A bone aims at its first child, so the one that carries on from its tip goes first.
        Bone above = document.node(parent).bone();
        return above != null
                        && joined(document, parent) == null
                        && ChainRepair.firstBone(document, parent) != null
                        && meets(above, position)
                ? new NodeEdits.Added(NodeEdits.reorder(added.document(), added.id(), 0), added.id())
                : added;
    }

    /** Adds a child bone from the parent's tip to {@code tip}. */
    public static NodeEdits.Added grow(Document document, NodeId parent, String name, Vec2 tip) {
        Affine world = Placements.setup(document).world(parent);
        Vec2 head = world.apply(document.node(parent).isBone() ? reach(document, parent) : Vec2.ZERO);
        return add(document, parent, name, head, tip);
    }

    /** Cuts a bone in two at {@code share} of its length. The new, outer bone takes the child bones past the cut. */
    public static NodeEdits.Added split(Document document, NodeId id, float share) {
        Checks.that(share > 0 && share < 1, "a bone is split between its ends: use a share above 0 and below 1");
        Vec2 reach = reach(document, id);
        Checks.that(reach.length() > 0, "a bone with no length can't be split");
        Document linked = Animators.linked(document);
        NodeEdits.Added added = NodeEdits.add(
                linked,
                id,
                document.node(id).name(),
                node -> node.asBone(Bone.of(reach.times(share), reach.angle(), reach.length() * (1 - share))));
        Document work = NodeEdits.reorder(added.document(), added.id(), 0);
        work = withReach(work, id, reach.length() * share, reach.angle());
        for (Node child : document.children(id)) {
            if (child.isBone() && child.transform().position().dot(reach) > share * reach.dot(reach)) {
                work = NodeEdits.reparent(work, child.id(), added.id());
            }
        }
        work = work.mapNodes(node -> {
            Node was = linked.find(node.id());
            Modifier modifier = was == null ? null : was.modifier();
            if (was == null || modifier == null || !ChainRepair.of(linked, was).contains(id)) {
                return node;
            }
            return node.withModifier(lengthened(modifier, ChainRepair.of(linked, was), id, added.id()));
        });
        return new NodeEdits.Added(work, added.id());
    }

    private static Modifier lengthened(Modifier modifier, List<NodeId> chain, NodeId split, NodeId outer) {
        if (BoneChains.isList(modifier)) {
            List<NodeId> longer = new ArrayList<>(chain);
            longer.add(chain.indexOf(split) + 1, outer);
            return BoneChains.listing(modifier, longer);
        }
        if (!ModifierType.of(modifier).isLimb()) {
            return modifier.withEnd(modifier.end().is(split) ? Ref.to(outer) : modifier.end())
                    .withChainCount(modifier.chainCount() == 0 ? 0 : modifier.chainCount() + 1);
        }
        // Three bones now span what two did, which takes a solver for longer chains.
        NodeId last = modifier.end().isEmpty() && chain.size() == 3 ? chain.get(1) : chain.get(chain.size() - 1);
        return chain.indexOf(split) > chain.indexOf(last)
                ? modifier
                : modifier.withKind(Modifier.Kind.FABRIK)
                        .withEnd(Ref.to(last.equals(split) ? outer : last))
                        .withChainCount(0);
    }

    /** From its head to its tip, in its own space. */
    public static float length(Document document, NodeId id) {
        return reach(document, id).length();
    }

    /** Sets a bone's length. One that ends at a child bone takes that joint along; the art stays. */
    public static Document setLength(Document document, NodeId id, float length) {
        Bone bone = boneOf(document, id).withLength(length);
        Document work = document.update(id, node -> node.withBone(bone));
        Node child = joined(document, id);
        Vec2 reach = reach(document, id);
        if (child == null) {
            return work;
        }
        Transform joint = child.transform().withPosition(Vec2.polar(length, reach.angle()));
        return place(work, child.id(), joint, Compensation.ALL);
    }

    /** Puts a bone's tip at a point and leaves its head. A tip that is a child's head moves that child. */
    public static Document setTip(Document document, NodeId id, Vec2 tip, Compensation compensation) {
        Bone bone = boneOf(document, id);
        Node child = joined(document, id);
        Placements setup = Placements.setup(document);
        Vec2 head = setup.world(id).origin();
        float now = setup.world(id).applyToVector(reach(document, id)).angle();
        Document turned = rotate(document, id, Trig.wrap(tip.minus(head).angle() - now), compensation);
        Vec2 reach = Placements.setup(turned).world(id).inverse().apply(tip);
        float angle = Math.abs(Trig.wrap(reach.angle() - bone.angle())) < 1e-4f ? bone.angle() : reach.angle();
        Document sized = withReach(turned, id, reach.length(), angle);
        return child == null ? sized : moveTo(sized, child.id(), tip, compensation);
    }

    /** Puts a node's origin at a point. */
    public static Document moveTo(Document document, NodeId id, Vec2 head, Compensation compensation) {
        Node node = document.node(id);
        Affine parent = LocalTransforms.parentWorld(Placements.setup(document), node);
        return place(
                document, id, node.transform().withPosition(parent.inverse().apply(head)), compensation);
    }

    /** Turns a node about its origin, counter-clockwise as seen in the world. */
    public static Document rotate(Document document, NodeId id, float radians, Compensation compensation) {
        Node node = document.node(id);
        Placements setup = Placements.setup(document);
        Affine world = setup.world(id);
        Affine turned = Transform.at(Vec2.ZERO, radians).matrix().times(world);
        Affine parent = LocalTransforms.parentWorld(setup, node);
        float angle = LocalTransforms.solve(parent, turned, LocalTransforms.inheritOf(node), node.transform())
                .angle();
        return place(document, id, node.transform().withAngle(angle), compensation);
    }

    /**
     * Gives any node a new setup pose; its keys shift with it. A bone's rest follows when the art is to stay, and also
     * while no weights depend on it.
     */
    public static Document place(Document document, NodeId id, Transform local, Compensation compensation) {
        Node node = document.node(id);
        if (local.equals(node.transform())) {
            return document;
        }
        Document work = new KeyCarry(node.transform(), local, Affine.IDENTITY)
                .apply(Animators.linked(document).update(id, old -> old.withTransform(local)), id);
        work = keepJoined(document, work, id);
        Placements was = Placements.setup(document);
        Placements now = Placements.setup(work);
        if (Math.abs(now.world(id).determinant()) < 1e-12) {
            return work;
        }
        boolean artStays = compensation.art() && node.polygon() == null;
        List<Node> held = new ArrayList<>();
        collectHeld(document, id, compensation.children(), artStays, held);
        for (Node child : held) {
            Affine parent = LocalTransforms.parentWorld(now, child);
            Transform kept = LocalTransforms.solve(
                    parent, was.world(child.id()), LocalTransforms.inheritOf(child), child.transform());
            Affine space = parent.inverse().times(LocalTransforms.parentWorld(was, child));
            work = work.update(child.id(), old -> old.withTransform(kept));
            work = new KeyCarry(child.transform(), kept, space).apply(work, child.id());
            work = keepJoined(document, work, child.id());
        }
        if (artStays || !SetupSkins.follow(document, id)) {
            work = restsFollow(document, work, id);
        }
        return artStays ? new SetupSkins(document).keptIn(work) : work;
    }

    /** The topmost nodes below {@code id} that stay in place. Art is anything with polygons and no bones in it, and a hit box. */
    private static void collectHeld(Document document, NodeId id, boolean children, boolean art, List<Node> held) {
        for (Node child : document.children(id)) {
            boolean isArt = child.polygon() != null
                    || child.component(Area.class) != null
                    || (document.bones(child.id()).isEmpty()
                            && document.subtree(child.id()).stream().anyMatch(each -> each.polygon() != null));
            if (isArt && !child.isBone() ? art : children) {
                held.add(child);
            } else if (art) {
                collectHeld(document, child.id(), false, true, held);
            }
        }
    }

    /** Moves rests as the setup pose moved, so that each bone's skinning matrix B · B₀⁻¹ stays: B₀' = B₀ · B⁻¹ · B'. */
    private static Document restsFollow(Document before, Document after, NodeId top) {
        Placements setup = Placements.setup(before);
        Placements rest = Placements.rest(before);
        Placements moved = Placements.setup(after);
        Map<NodeId, Affine> rests = new HashMap<>();
        return after.mapNodes(node -> {
            if (!after.isWithin(node.id(), top)) {
                return node;
            }
            Affine parent = rests.getOrDefault(node.parent(), LocalTransforms.parentWorld(rest, node));
            Inherit inherit = LocalTransforms.inheritOf(node);
            Bone bone = node.bone();
            Node result = node;
            if (bone != null) {
                Affine wanted = rest.world(node.id())
                        .times(setup.world(node.id()).inverse())
                        .times(moved.world(node.id()));
                boolean rested = LocalTransforms.isNear(rest.world(node.id()), setup.world(node.id()));
                result = Reparenting.resting(
                        node, rested ? node.transform() : LocalTransforms.solve(parent, wanted, inherit, bone.rest()));
            }
            Transform local =
                    result.bone() == null ? result.transform() : result.bone().rest();
            rests.put(node.id(), inherit.compose(parent, local));
            return result.equals(node) ? node : result;
        });
    }

    /** Puts the bones at and below {@code top} at their rests. */
    public static Document applyRest(Document document, NodeId top) {
        return document.mapNodes(node -> node.bone() != null && document.isWithin(node.id(), top)
                ? node.withTransform(node.bone().rest())
                : node);
    }

    /** Makes the setup pose of the bones at and below {@code top} their rest, which skins are then bound in. */
    public static Document overwriteRest(Document document, NodeId top) {
        return document.mapNodes(node -> node.isBone() && document.isWithin(node.id(), top)
                ? Reparenting.resting(node, node.transform())
                : node);
    }

    /**
     * The child bone that a bone ends at, or null. A bone with a length of its own ends at its first child only if that
     * child starts at its tip, so that a spine keeps its shape when an arm is hung on its side.
     */
    public static @Nullable Node joined(Document document, NodeId id) {
        Node child = ChainRepair.firstBone(document, id);
        Bone bone = document.node(id).bone();
        return child != null
                        && bone != null
                        && (bone.length() == 0 || meets(bone, child.transform().position()))
                ? child
                : null;
    }

    private static boolean meets(Bone bone, Vec2 point) {
        return bone.reach().distance(point) <= 0.02 * bone.length();
    }

    /** {@code after}, with the parent of a moved joint still ending at it. */
    private static Document keepJoined(Document before, Document after, NodeId id) {
        Node parent = before.parent(id);
        Bone bone = parent == null ? null : parent.bone();
        Vec2 position = after.node(id).transform().position();
        if (parent == null
                || bone == null
                || bone.length() == 0
                || joined(before, parent.id()) != before.node(id)
                || position.equals(before.node(id).transform().position())) {
            return after;
        }
        return withReach(after, parent.id(), position.length(), position.angle());
    }

    private static Document withReach(Document document, NodeId id, float length, float angle) {
        return document.update(
                id,
                node -> node.withBone(boneOf(document, id).withLength(length).withAngle(angle)));
    }

    private static Vec2 reach(Document document, NodeId id) {
        Node child = joined(document, id);
        return child == null ? boneOf(document, id).reach() : child.transform().position();
    }

    private static Bone boneOf(Document document, NodeId id) {
        Bone bone = document.node(id).bone();
        if (bone == null) {
            throw new RigException(
                    "'%s' is not a bone".formatted(document.node(id).name()));
        }
        return bone;
    }
}

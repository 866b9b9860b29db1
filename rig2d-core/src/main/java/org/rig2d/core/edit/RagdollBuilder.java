package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.posed.BoneArt;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;

/** Makes the body nodes for one rig's bones, in its setup pose. */
final class RagdollBuilder {
    private static final float SHORTEST = 1e-4f;
    /** The radius of a bone with no art, as a share of its length. */
    private static final float THICKNESS = 0.25f;

    private static final float FRICTION = 0.8f;
    /** How far a hinge turns either way, in radians, unless it is one of those below. */
    private static final float USUAL_TURN = 0.7f;

    /** A spine has several joints, and must not fold double. A bone with a fork at or below it counts as one. */
    private static final float TRUNK_TURN = 0.4f;

    /** A limb on the topmost body is taken for a leg, and one further out for an arm. */
    private static final float HIP_TURN = 1.4f;

    private static final float SHOULDER_TURN = 2.6f;
    /** From straight, and to its own side only. */
    private static final float KNEE_BEND = 2.2f;

    private final Document document;
    private final Placements setup;
    private final BoneArt art;
    private final float thickness;
    /** Each bone that gets a body, in tree order, with the art that the body stands for. */
    private final Map<NodeId, List<Vec2>> bodies = new LinkedHashMap<>();

    /** A {@code thickness} of 0 fits the art. */
    RagdollBuilder(Document document, NodeId rig, TextureSizes sizes, float thickness) {
        this.document = document;
        this.thickness = thickness;
        setup = Placements.setup(document);
        art = new BoneArt(document, sizes);
        List<Node> bones = document.bones(rig);
        boolean drawn = bones.stream().anyMatch(bone -> !art.of(bone.id()).isEmpty());
        Set<NodeId> targets = document.nodes().stream()
                .map(Node::modifier)
                .filter(Objects::nonNull)
                .map(modifier -> modifier.target().id())
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        for (Node bone : bones) {
            NodeId above = bodyAbove(bone.id());
            List<Vec2> own = art.of(bone.id());
            // A root that stands on the ground, or a control, is no part of the figure: it would hold it up
            // like a stilt.
            boolean figure = !own.isEmpty() || (drawn ? above != null : !targets.contains(bone.id()));
            if (figure && (tip(bone).length() > SHORTEST || (above == null && !own.isEmpty()))) {
                bodies.put(bone.id(), new ArrayList<>(own));
            } else if (above != null) {
                Objects.requireNonNull(bodies.get(above)).addAll(own);
            }
        }
    }

    /** As children of {@code container}, which stands at the world's origin. */
    List<Node> nodes(NodeId container, Predicate<NodeId> taken) {
        Map<NodeId, NodeId> ids = new HashMap<>();
        Set<NodeId> given = new HashSet<>();
        Map<NodeId, Collider> colliders = new LinkedHashMap<>();
        bodies.forEach((bone, points) -> {
            NodeId id = Document.newId(
                    document.node(bone).name() + "_body", each -> taken.test(each) || given.contains(each));
            given.add(id);
            ids.put(bone, id);
            colliders.put(bone, collider(document.node(bone), points).withFriction(FRICTION));
        });
        // Limbs that hang from a root with no body hinge on the largest among them, so the figure stays in one piece.
        NodeId trunk = colliders.entrySet().stream()
                .filter(entry -> bodyAbove(entry.getKey()) == null)
                .max(Comparator.comparingDouble(entry ->
                        entry.getValue().size().x() * entry.getValue().size().y()))
                .map(Map.Entry::getKey)
                .orElse(null);
        List<Node> nodes = new ArrayList<>();
        colliders.forEach((bone, collider) -> {
            NodeId above = bodyAbove(bone);
            NodeId partner = above != null ? above : bone.equals(trunk) ? null : trunk;
            NodeId id = Objects.requireNonNull(ids.get(bone));
            Joint joint = partner == null ? null : hinge(bone, partner, Objects.requireNonNull(ids.get(partner)));
            nodes.add(Node.of(id, document.node(bone).name(), container)
                    .withTransform(frame(bone))
                    .withBody(Body.DEFAULT.withBone(Ref.to(bone)))
                    .withCollider(collider)
                    .withJoint(joint));
        });
        return nodes;
    }

    private @Nullable NodeId bodyAbove(NodeId bone) {
        Node at = document.parent(bone);
        while (at != null && !bodies.containsKey(at.id())) {
            at = document.parent(at.id());
        }
        return at == null ? null : at.id();
    }

    /** The bone's place in the world, without scale. */
    private Transform frame(NodeId bone) {
        Affine world = setup.world(bone);
        return Transform.at(world.origin(), world.angle());
    }

    /** In its body's space: its first child's origin, or its own reach where that child sits on its origin. */
    private Vec2 tip(Node bone) {
        Affine inverse = frame(bone.id()).matrix().inverse();
        Vec2 tip = inverse.apply(setup.tip(bone.id()));
        return tip.length() > SHORTEST
                ? tip
                : inverse.apply(setup.world(bone.id())
                        .apply(Objects.requireNonNull(bone.bone()).reach()));
    }

    private Collider collider(Node bone, List<Vec2> points) {
        Vec2 tip = tip(bone);
        boolean pointed = tip.length() > SHORTEST;
        if (pointed && (thickness > 0 || points.size() < 3)) {
            boolean bare = bodies.values().stream().allMatch(List::isEmpty);
            return Capsules.along(tip, thickness > 0 ? thickness : bare ? THICKNESS : THICKNESS / 2);
        }
        Affine inverse = frame(bone.id()).matrix().inverse();
        List<Vec2> local = points.stream().map(inverse::apply).toList();
        // A first child that sits off to one side says little of how the art lies, so the tighter of two ways wins.
        float own = Objects.requireNonNull(bone.bone()).angle()
                * Math.signum((float) setup.world(bone.id()).determinant());
        return Stream.of(pointed ? tip.angle() : own, own)
                .map(direction -> Capsules.around(local, direction))
                .min(Comparator.comparingDouble(
                        each -> each.size().x() * each.size().y()))
                .orElseThrow();
    }

    private Joint hinge(NodeId bone, NodeId partner, NodeId partnerBody) {
        Vec2 limits = limits(document.node(bone));
        Node parent = document.parent(bone);
        boolean mirrored = parent != null && setup.world(parent.id()).determinant() < 0;
        return Joint.of(
                        Ref.to(partnerBody),
                        frame(partner).matrix().inverse().apply(frame(bone).position()))
                .withConnectedRotation(
                        Trig.wrap(frame(bone).angle() - frame(partner).angle()))
                .withLimits(mirrored ? new Vec2(-limits.y(), -limits.x()) : limits);
    }

    /** Whether it leaves a fork at a wide angle and goes on into another bone, as an arm or a leg does. */
    private boolean branchesOff(Node bone) {
        Node parent = document.parent(bone.id());
        if (parent == null || !parent.isBone() || BoneChains.firstBone(document, bone) == null) {
            return false;
        }
        float own = frame(bone.id()).angle() + tip(bone).angle();
        float theirs = frame(parent.id()).angle() + tip(parent).angle();
        return forks(parent) && (!bodies.containsKey(parent.id()) || Math.abs(Trig.wrap(own - theirs)) > 1);
    }

    /** From the setup pose, in the parent's sense of turning: what IK allows the bone, if it says. */
    private Vec2 limits(Node bone) {
        boolean trunk = document.bones(bone.id()).stream().anyMatch(this::forks);
        NodeId above = bodyAbove(bone.id());
        float limb = above == null || bodyAbove(above) == null ? HIP_TURN : SHOULDER_TURN;
        float turn = branchesOff(bone) ? limb : trunk ? TRUNK_TURN : USUAL_TURN;
        Vec2 limits = new Vec2(-turn, turn);
        for (Node owner : document.nodes()) {
            Modifier modifier = owner.modifier();
            if (modifier == null) {
                continue;
            }
            for (IkSettings.Limit limit : modifier.ik().limits()) {
                if (limit.bone().is(bone.id())) {
                    float off = Trig.wrap(bone.transform().angle()
                            - Objects.requireNonNull(bone.bone()).restRotation());
                    return new Vec2(Math.min(0, limit.min() - off), Math.max(0, limit.max() - off));
                }
            }
            int place = ModifierType.of(modifier).isLimb()
                    ? BoneChains.driven(document, owner.id()).indexOf(bone.id())
                    : -1;
            if (place == 0) {
                limits = new Vec2(-limb, limb);
            } else if (place == 1) {
                Vec2 first = bone.transform().position();
                Vec2 second = setup.world(Objects.requireNonNull(bone.parent()))
                        .inverse()
                        .apply(setup.tip(bone.id()))
                        .minus(first);
                float bent = Trig.wrap(second.angle() - first.angle());
                float most = modifier.ik().flipBend() ? KNEE_BEND : -KNEE_BEND;
                limits = new Vec2(Math.min(0, Math.min(0, most) - bent), Math.max(0, Math.max(0, most) - bent));
            }
        }
        return limits;
    }

    private boolean forks(Node bone) {
        return document.children(bone.id()).stream().filter(Node::isBone).count() > 1;
    }
}

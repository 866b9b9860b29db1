package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.studio.autorig.Facing;
import org.rig2d.studio.internal.figure.JointName;

/** The rig that is to move, measured in its setup pose. */
final class Puppet {
    /** Bones, and the places of the three joints and of the tip. With no lower bone, the bend is at the wrist. */
    record Member(
            NodeId upper, @Nullable NodeId lower, @Nullable NodeId end, Vec2 root, Vec2 bend, Vec2 wrist, Vec2 tip) {
        double length() {
            return root.distance(bend) + bend.distance(wrist);
        }
    }

    final Document rig;
    final Placements pose;
    /** Left, then right. */
    final List<Member> legs = new ArrayList<>();
    /** The same; either may be missing. */
    final List<@Nullable Member> arms = new ArrayList<>();

    final @Nullable NodeId head;
    /** What the pelvis moves: the hips, and any chain that is not joined to them. */
    final Set<NodeId> carriers = new LinkedHashSet<>();
    /** The bones from the hips up to the head, without it. */
    final List<NodeId> trunk = new ArrayList<>();

    final Vec2 pelvis;
    final double legLength;
    /** 1 or -1 if both feet point that way, and 0 for a figure that is drawn from the front. */
    final int pointing;
    /** 1 if it walks towards +x, or else -1. */
    final int facing;

    Puppet(Document rig, Map<String, NodeId> parts, Facing asked) {
        this.rig = rig;
        pose = Placements.setup(rig);
        for (String side : List.of("Left", "Right")) {
            Member leg = member(parts, side, "Leg", "Foot");
            if (leg == null || (!legs.isEmpty() && rig.isWithin(leg.upper, legs.get(0).upper))) {
                throw new RigException("the rig has no two legs that can be found; name their bones as thigh.L, shin.L"
                        + " and foot.L are, or pair them in the Bone map dock");
            }
            legs.add(leg);
            arms.add(member(parts, side, "Arm", "Hand"));
        }
        head = parts.get("Head");
        pelvis = legs.get(0).root.lerp(legs.get(1).root, 0.5);
        legLength = (legs.get(0).length() + legs.get(1).length()) / 2;
        pointing = pointing(
                legs.get(0).tip.minus(legs.get(0).wrist), legs.get(1).tip.minus(legs.get(1).wrist));
        facing = asked == Facing.AUTO ? guessFacing() : asked == Facing.LEFT ? -1 : 1;
        NodeId hips = parts.get("Hips");
        List<NodeId> tops = new ArrayList<>(List.of(legs.get(0).upper, legs.get(1).upper));
        arms.stream().filter(Objects::nonNull).forEach(arm -> tops.add(arm.upper));
        if (head != null) {
            tops.add(head);
        }
        tops.forEach(top -> carriers.add(carrier(top, hips)));
        if (tops.size() > 2) {
            BoneChains.upFrom(rig, rig.parent(tops.get(tops.size() - 1)))
                    .filter(node -> node.isBone() && carriers.stream().anyMatch(top -> rig.isWithin(node.id(), top)))
                    .forEach(node -> trunk.add(0, node.id()));
        }
    }

    static int pointing(Vec2 one, Vec2 other) {
        for (int way : new int[] {1, -1}) {
            if (way * one.x() > 0.4 * one.length() && way * other.x() > 0.4 * other.length()) {
                return way;
            }
        }
        return 0;
    }

    /** Where its feet point. Failing that: where its own clips go, away from a tail, or where its knees point. */
    private int guessFacing() {
        Node travel = travel(rig);
        double goes = rig.animator().clips().stream()
                .map(clip -> travel == null ? null : clip.findTrack(travel.id(), Property.POSITION))
                .filter(track -> track != null && !track.keys().isEmpty())
                .mapToDouble(track -> x(track.keys().get(track.keys().size() - 1))
                        - x(track.keys().get(0)))
                .sum();
        double tail = rig.nodes().stream()
                .filter(node -> node.isBone() && JointName.of(node.name()).kind() == JointName.Kind.TAIL)
                .mapToDouble(node -> pose.tip(node.id()).x() - pelvis.x())
                .sum();
        boolean kneesLeft = legs.stream()
                .allMatch(leg ->
                        leg.bend.minus(leg.root).cross(leg.wrist.minus(leg.bend)) > 0.01 * legLength * legLength);
        return DoubleStream.of(pointing, goes, -tail, kneesLeft ? -1 : 1)
                .filter(sign -> sign != 0)
                .mapToInt(sign -> sign < 0 ? -1 : 1)
                .findFirst()
                .orElseThrow();
    }

    private static float x(Key key) {
        return key.value().numbers().get(0);
    }

    private NodeId carrier(NodeId top, @Nullable NodeId hips) {
        if (hips != null && rig.isWithin(top, hips)) {
            return hips;
        }
        Node travel = travel(rig);
        return BoneChains.upFrom(rig, rig.node(top))
                .takeWhile(node -> (hips == null || !rig.isWithin(hips, node.id()))
                        && (travel == null || !travel.id().equals(node.id())))
                .filter(Node::isBone)
                .map(Node::id)
                .reduce(top, (below, above) -> above);
    }

    /** The node whose movement goes to the game, or null. */
    static @Nullable Node travel(Document rig) {
        return rig.animator().rootMotion().isEmpty()
                ? null
                : rig.resolve(rig.animatorNode().id(), rig.animator().rootMotion());
    }

    private @Nullable Member member(Map<String, NodeId> parts, String side, String limb, String last) {
        NodeId upper = parts.get(side + "Upper" + limb);
        if (upper == null) {
            return null;
        }
        NodeId lower = below(parts.get(side + "Lower" + limb), upper);
        NodeId end = below(parts.get(side + last), lower == null ? upper : lower);
        Vec2 root = pose.world(upper).origin();
        Vec2 wrist = end == null
                ? pose.tip(lower == null ? upper : lower)
                : pose.world(end).origin();
        Vec2 bend = lower == null ? wrist : pose.world(lower).origin();
        Vec2 tip = end == null
                ? wrist
                : pose.tip(BoneChains.deepest(rig, rig.node(end)).id());
        boolean bends = bend.distance(wrist) > 1e-5;
        return root.distance(bend) > 1e-5 ? new Member(upper, bends ? lower : null, end, root, bend, wrist, tip) : null;
    }

    private @Nullable NodeId below(@Nullable NodeId bone, NodeId top) {
        return bone != null && !bone.equals(top) && rig.isWithin(bone, top) ? bone : null;
    }

    /** The joint of each part that a skeleton has. */
    static Map<String, Integer> parts(JointTree tree, BodyPlan plan) {
        Map<String, Integer> parts = new LinkedHashMap<>();
        if (!plan.legs().isEmpty()) {
            int hips = tree.fork(plan.legs().get(0).upper(), plan.legs().get(1).upper());
            parts.put("Hips", hips);
            parts.put("Head", plan.head());
            put(parts, plan.arms(), "Arm", "Hand");
            put(parts, plan.legs(), "Leg", "Foot");
        }
        parts.values().removeIf(joint -> joint < 0 || tree.isEnd(joint));
        return parts;
    }

    private static void put(Map<String, Integer> parts, List<BodyPlan.Limb> pair, String limb, String last) {
        for (int i = 0; i < pair.size(); i++) {
            String side = i == 0 ? "Left" : "Right";
            parts.put(side + "Upper" + limb, pair.get(i).upper());
            parts.put(side + "Lower" + limb, pair.get(i).middle());
            parts.put(side + last, pair.get(i).end());
        }
    }
}

package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.studio.internal.shape.HumanoidJoints;

/**
 * A rig's humanoid bones, measured in its setup pose.
 *
 * @param hips the node that carries trunk and legs
 * @param spine the bones between hips and head, from the bottom
 * @param legs left, then right
 * @param facing 1 if it walks towards +x, or else -1
 */
record Biped(
        NodeId hips,
        Vec2 pelvis,
        List<NodeId> spine,
        @Nullable NodeId head,
        List<Arm> arms,
        List<Leg> legs,
        int facing) {

    /** An upper arm that is further than this from hanging is held out, and comes down. */
    private static final float HELD_OUT = 0.6f;

    private static final float LEVEL = 1.5f;

    /**
     * @param side 0 for left and 1 for right
     * @param outward the sign of the turn that lifts it from hanging away from the body
     * @param raised how far the upper arm is turned that way from hanging once it is at ease, in radians
     * @param bent how much further the forearm is
     * @param lowering the turn that brings the upper arm from its setup pose to ease, where every clip starts from
     * @param unbending the same for the forearm
     * @param separate whether it shares no mesh with the body, and so can turn any way
     */
    record Arm(
            int side,
            NodeId upper,
            @Nullable NodeId lower,
            @Nullable NodeId hand,
            int outward,
            float raised,
            float bent,
            float lowering,
            float unbending,
            boolean separate,
            Vec2 shoulder) {}

    /** {@code toe} leads from the ankle to the foot's tip. */
    record Leg(LegControl control, Vec2 hip, float length, Vec2 toe) {
        Vec2 ankle() {
            return control.ankle();
        }
    }

    /** {@code bones} are by the humanoid profile's names, {@code controls} are those of the left and right legs, and
     * {@code laden} names the bones that carry something. */
    static Biped of(
            Document document, Map<String, NodeId> bones, List<LegControl> controls, int facing, Set<String> laden) {
        Placements pose = Placements.setup(document);
        List<Leg> legs = new ArrayList<>();
        for (LegControl control : controls) {
            Vec2 hip = pose.world(control.upper()).origin();
            Vec2 knee =
                    control.lower() == null ? hip : pose.world(control.lower()).origin();
            NodeId foot = control.foot();
            Vec2 end = foot != null
                    ? pose.world(foot).origin()
                    : pose.tip(control.lower() == null ? control.upper() : control.lower());
            Vec2 toe = foot == null ? Vec2.ZERO : pose.tip(foot).minus(end);
            legs.add(new Leg(control, hip, hip.distance(knee) + knee.distance(end), toe));
        }
        NodeId hips = bones.getOrDefault("Hips", controls.get(0).upper());
        while (!document.isWithin(controls.get(0).upper(), hips)
                || !document.isWithin(controls.get(1).upper(), hips)) {
            hips = Objects.requireNonNull(document.node(hips).parent());
        }
        Vec2 middle = legs.get(0).hip().lerp(legs.get(1).hip(), 0.5);
        List<Arm> arms = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            String prefix = side == 0 ? "Left" : "Right";
            NodeId upper = bones.get(prefix + "UpperArm");
            if (upper != null) {
                NodeId lower = bones.get(prefix + "LowerArm");
                arms.add(arm(
                        document,
                        pose,
                        side,
                        upper,
                        lower,
                        bones.get(prefix + "Hand"),
                        middle,
                        laden.contains(prefix + "UpperArm")));
            }
        }
        List<NodeId> spine = Stream.of("Spine", "Chest", "UpperChest")
                .map(bones::get)
                .filter(Objects::nonNull)
                .toList();
        int way = facing != 0
                ? facing
                : HumanoidJoints.facing(legs.get(0).toe(), legs.get(1).toe());
        return new Biped(hips, pose.world(hips).origin(), spine, bones.get("Head"), arms, legs, way);
    }

    private static Arm arm(
            Document document,
            Placements pose,
            int side,
            NodeId upper,
            @Nullable NodeId lower,
            @Nullable NodeId hand,
            Vec2 middle,
            boolean laden) {
        Vec2 shoulder = pose.world(upper).origin();
        Vec2 elbow = lower == null ? pose.tip(upper) : pose.world(lower).origin();
        Vec2 arm = elbow.minus(shoulder);
        Vec2 forearm = lower == null
                ? arm
                : (hand == null ? pose.tip(lower) : pose.world(hand).origin()).minus(elbow);
        int outward = (Math.abs(arm.x()) > 0.7f * arm.length() ? arm.x() : shoulder.x() - middle.x()) >= 0 ? 1 : -1;
        boolean separate = document.nodes().stream()
                .map(Node::mesh)
                .filter(Objects::nonNull)
                .noneMatch(mesh -> {
                    List<NodeId> bones = mesh.bones().stream()
                            .map(bone -> bone.bone().id())
                            .filter(Objects::nonNull)
                            .toList();
                    return bones.contains(upper) && bones.stream().anyMatch(bone -> !document.isWithin(bone, upper));
                });
        float raised = outward * between(new Vec2(0, -1), arm);
        raised += raised < -2 ? (float) (2 * Math.PI) : 0;
        float bent = outward * between(arm, forearm);
        // An arm in one mesh with the body would fold the armpit if it came all the way down.
        float eased = raised < HELD_OUT ? raised : separate ? 0.2f : Math.max(0.5f, raised - 1.1f);
        // A forearm goes on holding its load as it was drawn, but no higher than level.
        float crook = laden ? Math.min(raised + bent, LEVEL) - eased : raised < HELD_OUT || bent < 0.2f ? bent : 0.2f;
        crook = lower == null || (laden && raised < HELD_OUT) ? bent : crook;
        return new Arm(
                side,
                upper,
                lower,
                hand,
                outward,
                eased,
                crook,
                outward * (eased - raised),
                outward * (crook - bent),
                separate,
                shoulder);
    }

    /** Adds to a posture what brings arms that are drawn raised or level down to ease. */
    void ease(Posture posture, MotionAmounts vigour) {
        for (Arm arm : arms) {
            double share = arm.separate() ? 1 : vigour.of(arm);
            posture.shoulder[arm.side()] += share * arm.lowering();
            posture.elbow[arm.side()] += share * arm.unbending();
        }
    }

    static float between(Vec2 from, Vec2 to) {
        return (float) StrictMath.atan2(from.cross(to), from.dot(to));
    }

    /** Of the shorter leg. */
    float legLength() {
        return Math.min(legs.get(0).length(), legs.get(1).length());
    }

    /** From 1 for legs that are drawn upright down to 0.3 for those that lie flat. */
    float uprightness() {
        return (float) Math.max(
                0.3,
                legs.stream()
                        .mapToDouble(leg ->
                                (leg.hip().y() - leg.ankle().y()) / leg.hip().distance(leg.ankle()))
                        .min()
                        .orElseThrow());
    }
}

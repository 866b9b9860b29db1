package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.HumanoidJoints;
import org.rig2d.studio.style.MotionStyle;

/**
 * A rig's humanoid bones, measured in its setup pose.
 *
 * @param hips the node that carries trunk and legs
 * @param spine the bones between hips and head, from the bottom
 * @param legs left, then right
 * @param chains further limbs, such as a tail
 * @param ground the height of the lowest sole
 * @param frontal from 0 for a figure that is seen from the side to 1 for one that faces the viewer
 * @param facing 1 if it walks towards +x, or else -1
 */
record Biped(
        Document document,
        Placements setup,
        BodyArt art,
        MotionStyle style,
        NodeId hips,
        Vec2 pelvis,
        List<NodeId> spine,
        @Nullable NodeId head,
        List<Arm> arms,
        List<Leg> legs,
        List<List<NodeId>> chains,
        @Nullable Face face,
        float ground,
        float height,
        float frontal,
        int facing) {

    /** A leg never quite locks: IK snaps there. */
    private static final double STRAIGHTEST = 0.994;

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
            Vec2 shoulder,
            Vec2 wrist,
            float length,
            @Nullable Prop prop) {
        /** The last of its bones. */
        NodeId end() {
            return hand != null ? hand : lower != null ? lower : upper;
        }
    }

    /** {@code toe} leads from the ankle to the foot's tip. */
    record Leg(LegControl control, Vec2 hip, float length, Vec2 toe, Sole sole, boolean separate) {
        Vec2 ankle() {
            return control.ankle();
        }

        /** The direction along x in which the foot sticks out, or 0 if it is as long either way. */
        int pointing() {
            var along = sole.rim().stream().mapToDouble(Vec2::x).summaryStatistics();
            double ahead = along.getMax() + along.getMin();
            return Math.abs(ahead) > 0.2 * (along.getMax() - along.getMin()) ? (int) Math.signum(ahead) : 0;
        }

        /** From hip to ankle in a step. A leg that is drawn bent stays a little bent. */
        double straightest() {
            return Math.min(STRAIGHTEST * length, 1.15 * hip.distance(ankle()));
        }

        double longest() {
            return Math.max(STRAIGHTEST * length, hip.distance(ankle()));
        }
    }

    /** A circle on the head, which hands and props keep out of. */
    record Face(Vec2 centre, float radius) {}

    /** {@code bones} are by the humanoid profile's names, {@code controls} are those of the left and right legs, and
     * {@code laden} names the bones that carry something. */
    static Biped of(
            Document document,
            BodyArt art,
            Map<String, NodeId> bones,
            List<LegControl> controls,
            int facing,
            Set<String> laden,
            List<List<NodeId>> chains,
            MotionStyle style) {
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
            List<Vec2> shoe = foot == null ? List.of() : BodyArt.points(art.below(foot));
            Sole sole = new Sole(Lists.map(
                    shoe.size() < 3 ? List.of(end, end.plus(toe)) : shoe, point -> point.minus(control.ankle())));
            legs.add(new Leg(
                    control,
                    hip,
                    hip.distance(knee) + knee.distance(end),
                    toe,
                    sole,
                    isSeparate(document, control.upper())));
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
                        art,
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
        double ground = legs.stream()
                .flatMap(leg -> Stream.concat(
                        leg.sole().rim().stream().map(leg.ankle()::plus),
                        BodyArt.points(art.below(leg.control().upper())).stream()))
                .mapToDouble(Vec2::y)
                .min()
                .orElseThrow();
        double top = BodyArt.points(art.below(hips)).stream()
                .mapToDouble(Vec2::y)
                .reduce(ground + legs.get(0).length(), Math::max);
        // Shoulders lie wider apart, beside the length of the arms, the more the figure faces the viewer.
        double breadth = arms.size() < 2
                ? 0
                : Math.abs(arms.get(0).shoulder().x() - arms.get(1).shoulder().x())
                        / Math.max(1e-6, arms.get(0).length());
        NodeId head = bones.get("Head");
        return new Biped(
                document,
                pose,
                art,
                style,
                hips,
                pose.world(hips).origin(),
                spine,
                head,
                arms,
                legs,
                chains,
                head == null ? null : faceOf(art, head, chains),
                (float) ground,
                (float) (top - ground),
                (float) Motion.ramp(breadth, 0.45, 1.1),
                way);
    }

    private static @Nullable Face faceOf(BodyArt art, NodeId head, List<List<NodeId>> chains) {
        List<BodyArt.Patch> skull = Lists.filter(
                art.below(head), patch -> chains.stream().noneMatch(chain -> chain.contains(patch.carrier())));
        Bounds box = Bounds.around(Floats.ofPoints(BodyArt.points(skull)).toArray());
        if (box == null) {
            return null;
        }
        float radius = Math.min(box.width(), box.height()) / 2;
        return new Face(new Vec2(box.minX() + box.width() / 2, box.minY() + radius), radius);
    }

    private static boolean isSeparate(Document document, NodeId limb) {
        return document.nodes().stream()
                .map(Node::mesh)
                .filter(Objects::nonNull)
                .noneMatch(mesh -> {
                    List<NodeId> bones = mesh.bones().stream()
                            .map(bone -> bone.bone().id())
                            .filter(Objects::nonNull)
                            .toList();
                    return bones.contains(limb) && bones.stream().anyMatch(bone -> !document.isWithin(bone, limb));
                });
    }

    private static Arm arm(
            Document document,
            BodyArt art,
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
        boolean separate = isSeparate(document, upper);
        Vec2 wrist = lower == null ? elbow : elbow.plus(forearm);
        float length = arm.length() + elbow.distance(wrist);
        Prop prop = Prop.in(art.below(hand != null ? hand : lower != null ? lower : upper), wrist, length, laden);
        float raised = outward * between(new Vec2(0, -1), arm);
        raised += raised < -2 ? (float) (2 * Math.PI) : 0;
        float bent = outward * between(arm, forearm);
        // An arm in one mesh with the body would fold the armpit if it came all the way down.
        float eased = raised < HELD_OUT ? raised : separate ? 0.2f : Math.max(0.5f, raised - 1.1f);
        // A forearm goes on holding its load as it was drawn, but no higher than level.
        float crook =
                prop != null ? Math.min(raised + bent, LEVEL) - eased : raised < HELD_OUT || bent < 0.2f ? bent : 0.2f;
        crook = lower == null || (prop != null && raised < HELD_OUT) ? bent : crook;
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
                shoulder,
                wrist,
                length,
                prop);
    }

    Vec2 origin(NodeId node) {
        return setup.world(node).origin();
    }

    /** Whether the feet point away from each other, or at the viewer, as in a front view. */
    boolean splayed() {
        int left = legs.get(0).pointing();
        int right = legs.get(1).pointing();
        return left == right ? left == 0 && frontal > 0.6 : frontal > (left == -right ? 0.1 : 0.6);
    }

    /** Whether an arm shows at the side of the body, and not before it. */
    boolean isAtSide(Arm arm) {
        return frontal > 0.3 && arm.outward() * (arm.shoulder().x() - pelvis.x()) > 0;
    }

    /** The sign of the turn that lifts an arm: out to its side, or else ahead. */
    int wayOf(Arm arm) {
        return isAtSide(arm) ? arm.outward() : facing;
    }

    /** The direction along x in which an arm strikes. It does not reach across a body that is seen from the front. */
    int aimOf(Arm arm) {
        return splayed() ? wayOf(arm) : facing;
    }

    /** All that the hips carry but for what can get out from under a body that lies. */
    List<BodyArt.Patch> trunkArt() {
        List<NodeId> limbs = Stream.of(
                        arms.stream().map(arm -> isAtSide(arm) ? arm.end() : arm.upper()),
                        legs.stream()
                                .map(leg -> splayed()
                                        ? Objects.requireNonNullElse(
                                                leg.control().lower(),
                                                leg.control().upper())
                                        : leg.control().upper()),
                        chains.stream().map(chain -> chain.get(0)).filter(base -> isSeparate(document, base)))
                .flatMap(each -> each)
                .toList();
        return art.of(node ->
                document.isWithin(node, hips) && limbs.stream().noneMatch(limb -> document.isWithin(node, limb)));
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

package org.rig2d.studio.internal.shape;

import java.util.List;
import java.util.function.Function;
import org.rig2d.core.Vec2;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/**
 * The humanoid template with its joints in place. Left is the figure's own left.
 *
 * @param girth half the width of the trunk
 */
public record HumanoidJoints(
        Vec2 pelvis,
        Vec2 neck,
        Vec2 crown,
        float girth,
        float headRadius,
        Extremity leftArm,
        Extremity rightArm,
        Extremity leftLeg,
        Extremity rightLeg) {

    /** An arm or a leg: shoulder, elbow, wrist and fingertip, or hip, knee, ankle and toe. */
    public record Extremity(Vec2 root, Vec2 middle, Vec2 wrist, Vec2 end, float radius, Nature nature) {
        /** Along a trail from shoulder to fingertip. The hand is a fifth of an arm, or a fist's width. */
        public static Extremity arm(MedialPath trail) {
            return arm(trail, trail.length());
        }

        /** {@code palm} is the last place where the wrist may be. */
        static Extremity arm(MedialPath trail, float palm) {
            float length = trail.length();
            float fist = 1.6f * trail.from(0.7f * length).greatestRadius();
            float wrist = length - Math.min(0.3f * length, Math.max(0.18f * length, fist));
            return along(trail, Math.min(wrist, palm));
        }

        /** Along a trail from hip to toe. The ankle is where it turns sideways, if it does. */
        public static Extremity leg(MedialPath trail) {
            float length = trail.length();
            Vec2 toe = trail.end();
            float corner = trail.best(
                    0.45f * length, 0.92f * length, s -> trail.at(s).distanceToSegment(trail.at(0.25f * length), toe));
            Vec2 foot = toe.minus(trail.at(corner));
            Vec2 shin = trail.at(corner).minus(trail.at(0.6f * corner));
            boolean turns = Math.abs(shin.y()) > Math.abs(shin.x())
                    && Math.abs(foot.x()) > Math.abs(foot.y())
                    && foot.dot(shin) < 0.8f * foot.length() * shin.length();
            float sole =
                    Math.max(0.12f * length, 1.3f * trail.from(0.7f * length).greatestRadius());
            return along(trail, turns ? corner - 0.3f * trail.radius(corner) : length - Math.min(0.3f * length, sole));
        }

        private static Extremity along(MedialPath trail, float wrist) {
            return new Extremity(
                    trail.start(),
                    trail.at(trail.joint(0, wrist)),
                    trail.at(wrist),
                    trail.end(),
                    trail.typicalRadius(),
                    Nature.FREE);
        }

        public static Extremity straight(Vec2 root, Vec2 wrist, Vec2 end, float radius, Nature nature) {
            return new Extremity(root, root.lerp(wrist, 0.5), wrist, end, radius, nature);
        }

        public float length() {
            return root.distance(middle) + middle.distance(wrist) + wrist.distance(end);
        }

        public Extremity withNature(Nature changed) {
            return new Extremity(root, middle, wrist, end, radius, changed);
        }

        private List<Vec2> joints() {
            return List.of(root, middle, wrist, end);
        }
    }

    /** 1 if the figure faces right or the viewer, and -1 if its feet point left. */
    public static int facing(Vec2 leftFoot, Vec2 rightFoot) {
        float left = leftFoot.x() / leftFoot.length();
        float right = rightFoot.x() / rightFoot.length();
        return left + right < -0.8f && Math.max(left, right) < 0.1f ? -1 : 1;
    }

    public SkeletonPlan plan() {

        Vec2 skull = neck.lerp(crown, 0.12);
        List<Vec2> spine = List.of(pelvis, pelvis.lerp(neck, 0.28), pelvis.lerp(neck, 0.6), neck);
        SkeletonPlan plan = new SkeletonPlan(true, List.of(), List.of())
                .withChain("", List.of("Hips", "Spine", "Chest"), spine, girth, Nature.FREE)
                .withChain("Chest", List.of("Neck"), List.of(neck, skull), Math.min(girth, headRadius) / 2, Nature.FREE)
                .withChain("Neck", List.of("Head"), List.of(skull, crown), headRadius, Nature.FREE);
        plan = with(plan, "Chest", "Left", leftArm, "UpperArm", "LowerArm", "Hand");
        plan = with(plan, "Chest", "Right", rightArm, "UpperArm", "LowerArm", "Hand");
        plan = with(plan, "Hips", "Left", leftLeg, "UpperLeg", "LowerLeg", "Foot");
        return with(plan, "Hips", "Right", rightLeg, "UpperLeg", "LowerLeg", "Foot");
    }

    /**
     * IK bends a knee the way that it is bent at rest, so a leg that is drawn about straight gets a slight bend.
     *
     * @param wanted the direction along x that the figure walks in; 0 leaves it to the feet
     */
    public static SkeletonPlan kneesForward(SkeletonPlan plan, int wanted) {
        Function<String, Vec2> toe =
                foot -> plan.bone(foot).tip().minus(plan.bone(foot).head());
        int facing = wanted != 0 ? wanted : facing(toe.apply("LeftFoot"), toe.apply("RightFoot"));
        SkeletonPlan result = plan;
        for (String side : List.of("Left", "Right")) {
            PlannedBone thigh = plan.bone(side + "UpperLeg");
            PlannedBone shin = plan.bone(side + "LowerLeg");
            Vec2 chord = shin.tip().minus(thigh.head());
            // The knee of a leg that lies flat can only go up. That of one that trails in a stride still goes forward.
            Vec2 forward = new Vec2(-chord.y(), chord.x())
                    .times(Math.abs(chord.x()) > 3 * Math.abs(chord.y()) ? Math.signum(chord.x()) : facing);
            float bend =
                    shin.head().minus(thigh.head()).dot(forward) / Math.max(Float.MIN_NORMAL, forward.dot(forward));
            Vec2 knee =
                    bend > 0.019f || bend < -0.12f ? shin.head() : shin.head().plus(forward.times(0.02f - bend));
            result = result.withBones(result.bones().stream()
                    .map(bone -> bone.equals(thigh)
                            ? bone.between(bone.head(), knee)
                            : bone.equals(shin) ? bone.between(knee, bone.tip()) : bone)
                    .toList());
        }
        return result;
    }

    private static SkeletonPlan with(SkeletonPlan plan, String parent, String side, Extremity limb, String... names) {
        List<String> sided = List.of(names).stream().map(name -> side + name).toList();
        return plan.withChain(parent, sided, limb.joints(), limb.radius, limb.nature);
    }
}

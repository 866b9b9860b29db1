package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/**
 * A reason to think that a fit is wrong.
 *
 * @param bones those whose heads are the joints to check
 */
public record FitDoubt(String reason, List<String> bones) {
    private static final List<String> ARM = List.of("UpperArm", "LowerArm", "Hand");
    private static final List<String> LEG = List.of("UpperLeg", "LowerLeg", "Foot");

    /** What no animator would accept in a humanoid. {@code inParts} if its limbs are layers of their own. */
    static List<FitDoubt> about(SkeletonPlan plan, FigureArt art, boolean inParts) {
        List<FitDoubt> doubts = new ArrayList<>();
        Bounds box = art.bounds();
        Clump all = new Clump(art.shown());
        for (String side : List.of("Left", "Right")) {
            String which = "the " + side.toLowerCase(Locale.ROOT);
            if (!inParts && plan.bone(side + "UpperArm").nature() == Nature.FUSED) {
                doubts.add(new FitDoubt(
                        which + " arm is not clear of the body, so it was guessed and hardly moves", of(side, ARM)));
            }
            if (!inParts && plan.bone(side + "UpperArm").nature() == Nature.LADEN) {
                doubts.add(
                        new FitDoubt(which + " arm seems to hold something, which starts at the wrist", of(side, ARM)));
            }
            if (plan.bone(side + "Foot").tip().y() > box.minY() + 0.15f * box.height()) {
                doubts.add(new FitDoubt(which + " foot is well off the ground", of(side, LEG)));
            }
            List<String> astray = Stream.concat(of(side, ARM).stream(), of(side, LEG).stream())
                    .filter(name -> all.distance(plan.bone(name).head()) > 0.02f * box.height())
                    .toList();
            if (!astray.isEmpty()) {
                doubts.add(new FitDoubt("joints on " + which + " side lie outside the art", astray));
            }
        }
        if (plan.bone("LeftFoot").nature() == Nature.FUSED
                || plan.bone("RightFoot").nature() == Nature.FUSED) {
            doubts.add(new FitDoubt(
                    "the legs cannot be told apart, so they were guessed and take small steps", both(LEG)));
        } else if (likeness(plan, LEG) < 0.7f
                || plan.bone("LeftUpperLeg").nature()
                        != plan.bone("RightUpperLeg").nature()) {
            doubts.add(new FitDoubt("the legs are very unlike, so one may be something else", both(LEG)));
        }
        if (likeness(plan, ARM) < 0.55f
                && both(ARM).stream().noneMatch(plan.named(Nature.FUSED, Nature.LADEN)::contains)) {
            doubts.add(new FitDoubt("one arm is much longer than the other", both(ARM)));
        }
        if (!inParts && Standing.isNeeded(plan) && plan.named(Nature.BURIED).isEmpty()) {
            doubts.add(new FitDoubt(
                    "the legs are drawn far from standing, and one picture can only bend so far", both(LEG)));
        }
        if (inParts
                && plan.bone("LeftUpperLeg").length() > 0.15f * box.height()
                && art.shown(Role.TORSO).stream()
                        .anyMatch(body -> body.bounds().minY() < box.minY() + 0.05f * box.height())) {
            doubts.add(new FitDoubt(
                    "the body's layer reaches the ground, so it may hold a leg that will not move", both(LEG)));
        }
        Vec2 up = plan.bone("Head").tip().minus(plan.bone("Hips").head());
        if (Math.abs(up.x()) > 0.4f * up.y()) {
            doubts.add(new FitDoubt("the head is not above the hips", List.of("Hips", "Neck")));
        }
        return doubts;
    }

    public static FitDoubt ofCutArm(String side) {
        return new FitDoubt(
                "the %s arm was cut out along a line in the drawing".formatted(side.toLowerCase(Locale.ROOT)),
                of(side, ARM));
    }

    private static float likeness(SkeletonPlan plan, List<String> limb) {
        float left = length(plan, of("Left", limb));
        float right = length(plan, of("Right", limb));
        return Math.min(left, right) / Math.max(left, right);
    }

    private static float length(SkeletonPlan plan, List<String> limb) {
        return (float) limb.subList(0, 2).stream()
                .map(plan::bone)
                .mapToDouble(PlannedBone::length)
                .sum();
    }

    private static List<String> of(String side, List<String> limb) {
        return Lists.map(limb, name -> side + name);
    }

    private static List<String> both(List<String> limb) {
        return Stream.concat(of("Left", limb).stream(), of("Right", limb).stream())
                .toList();
    }
}

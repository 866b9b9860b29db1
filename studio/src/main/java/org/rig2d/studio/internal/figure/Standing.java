package org.rig2d.studio.internal.figure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Transform;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/** Stands up a figure in parts that was drawn sitting, leaping or with its legs level, by turning their layers. */
final class Standing {
    private static final Vec2 DOWN = new Vec2(0, -1);
    private static final double WIDEST = Math.toRadians(42);

    private Standing() {}

    static boolean isNeeded(SkeletonPlan plan) {
        PlannedBone left = plan.bone("LeftUpperLeg");
        PlannedBone right = plan.bone("RightUpperLeg");
        Vec2 one = plan.bone("LeftFoot").head().minus(left.head());
        Vec2 other = plan.bone("RightFoot").head().minus(right.head());
        double splay = Math.max(Math.abs(turn(one, DOWN)), Math.abs(turn(other, DOWN)));
        double lifted = Math.max(Math.abs(turn(way(left), DOWN)), Math.abs(turn(way(right), DOWN)));
        return splay > WIDEST
                || lifted > 1.5 * WIDEST
                || Math.abs(turn(way(left), way(plan.bone("LeftLowerLeg"))))
                                + Math.abs(turn(way(right), way(plan.bone("RightLowerLeg"))))
                        > 3 * WIDEST
                || (splay > WIDEST / 2
                        && Math.abs(one.y() - other.y()) > 0.25f * Math.max(one.length(), other.length()));
    }

    static FigureArt of(FigureArt art, FigureBinding binding) {
        SkeletonPlan plan = binding.plan();
        Map<String, Affine> motions = new HashMap<>();
        for (PlannedBone bone : plan.bones()) {
            Affine motion = motions.getOrDefault(bone.parent(), Affine.IDENTITY);
            boolean thigh = bone.name().endsWith("UpperLeg");
            String side = bone.name().startsWith("Left") ? "Left" : "Right";
            // A leg on one layer turns as a whole, and keeps its bend.
            boolean jointed = binding.bones().values().stream()
                    .noneMatch(bones -> bones.containsAll(List.of(side + "UpperLeg", side + "LowerLeg")));
            if (thigh || (bone.name().endsWith("LowerLeg") && jointed)) {
                Vec2 head = motion.apply(bone.head());
                Vec2 tip = motion.apply(
                        jointed ? bone.tip() : plan.bone(side + "Foot").head());
                motion = about(head, turn(tip.minus(head), DOWN)).times(motion);
            } else if (bone.name().endsWith("Foot") && isFlatShoe(art, binding, bone)) {
                motion = about(motion.apply(bone.head()), -motion.angle()).times(motion);
            }
            motions.put(bone.name(), motion);
        }
        FigureArt stood = art;
        for (FigurePart piece : art.pieces()) {
            List<String> bones = binding.bones().getOrDefault(piece.id(), List.of());
            Affine motion = bones.isEmpty() ? Affine.IDENTITY : motions.getOrDefault(bones.get(0), Affine.IDENTITY);
            stood = motion.equals(Affine.IDENTITY) ? stood : stood.moved(piece, motion);
        }
        return stood;
    }

    /** Whether the foot is a layer of its own that stands flat on the ground already. */
    private static boolean isFlatShoe(FigureArt art, FigureBinding binding, PlannedBone foot) {
        float ground = art.bounds().minY() + 0.04f * art.bounds().height();
        return art.shown(Role.FOOT).stream()
                .anyMatch(piece -> List.of(foot.name()).equals(binding.bones().get(piece.id()))
                        && piece.bounds().minY() < ground
                        && piece.bounds().width() > 1.2f * piece.bounds().height());
    }

    private static Vec2 way(PlannedBone bone) {
        return bone.tip().minus(bone.head());
    }

    private static double turn(Vec2 from, Vec2 to) {
        return StrictMath.atan2(from.cross(to), from.dot(to));
    }

    private static Affine about(Vec2 pivot, double radians) {
        return Transform.at(pivot.minus(pivot.rotated(radians)), (float) radians)
                .matrix();
    }
}

package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/** Gives each branch of a medial tree a chain of bones: all of a creature's, or those that a humanoid has left over. */
final class LimbChains {
    /** Of the figure's size. */
    private static final float SHORTEST_LIMB = 0.05f;

    private LimbChains() {}

    /** A body along the thick part of the axis, and a chain for each limb. */
    static SkeletonPlan creature(MedialTree tree) {
        List<Integer> body = body(tree);
        MedialPath axis = tree.trail(body);
        float radius = axis.typicalRadius();
        SkeletonPlan plan = new SkeletonPlan(false, List.of(), List.of());
        if (axis.length() > 1.5f * radius) {
            plan = plan.withLimb("", "Body", axis);
        } else {
            Vec2 middle = tree.at(tree.root);
            Vec2 up = new Vec2(0, 0.6f * radius);
            plan = plan.withChain("", List.of("Body"), List.of(middle.minus(up), middle.plus(up)), radius, Nature.FREE);
        }
        return added(plan, tree, body);
    }

    /** From the foot of what stands on one stem; otherwise from end to end of what is thick, the thicker end first. */
    private static List<Integer> body(MedialTree tree) {
        float height = tree.bounds.height();
        float thick = 0.6f * tree.radius(tree.root);
        List<Integer> grounded = Lists.filter(tree.tips, tip -> tree.at(tip).y() < tree.bounds.minY() + 0.1f * height);
        if (!grounded.isEmpty()) {
            int foot = grounded.stream().reduce(tree::fork).orElseThrow();
            Vec2 stem = tree.at(tree.root).minus(tree.at(foot));
            if (stem.y() > 0.3f * height && Math.abs(stem.x()) < 0.5f * stem.y()) {
                return tree.path(foot, farthest(tree, foot, thick));
            }
        }
        int one = farthest(tree, tree.root, thick);
        int other = farthest(tree, one, thick);
        Vec2 along = tree.at(other).minus(tree.at(one));
        boolean forward = Math.abs(along.y()) > Math.abs(along.x())
                ? along.y() > 0
                : tree.at(one).distance(tree.at(tree.root)) < tree.at(other).distance(tree.at(tree.root));
        return forward ? tree.path(one, other) : tree.path(other, one);
    }

    /** The cell farthest from {@code start} of those that the root reaches without passing a thinner place. */
    private static int farthest(MedialTree tree, int start, float thick) {
        return tree.tips.stream()
                .flatMap(tip -> tree.path(tree.root, tip).stream().takeWhile(cell -> tree.radius(cell) >= thick))
                .max(Comparator.comparingDouble(cell -> tree.at(cell).distance(tree.at(start))))
                .orElse(tree.root);
    }

    /** The plan with a chain on each branch that leaves the {@code boned} cells. */
    static SkeletonPlan added(SkeletonPlan plan, MedialTree tree, List<Integer> boned) {
        SkeletonPlan grown = plan;
        Set<Integer> taken = new HashSet<>(boned);
        boolean[] body = tree.discs(boned);
        for (int tip : tree.tips) {
            List<Integer> path = new ArrayList<>(tree.path(boned.get(0), tip));
            while (path.size() > 1 && taken.contains(path.get(1))) {
                path.remove(0);
            }
            LimbBranch limb = LimbBranch.of(tree, path, body);
            if (limb.length() < SHORTEST_LIMB * tree.size() || limb.slenderness() < 2.1f) {
                continue;
            }
            MedialPath trail = limb.jointed();
            PlannedBone nearest = grown.nearest(trail.start());
            String parent = nearest.name();
            boolean onProp = nearest.distance(trail.start()) > 1.5f * nearest.radius() + 0.05f * tree.size();
            // Fingers, toes and whatever a hand holds move with it. So does anything on the ground, which is cut loose.
            boolean digit = onProp
                    || parent.endsWith("Foot")
                    || parent.endsWith("Hand")
                    || (parent.endsWith("LowerArm") && limb.length() < 0.2f * tree.size())
                    || (plan.humanoid() && trail.start().y() < tree.bounds.minY() + 0.1f * tree.bounds.height());
            if (!digit && (!plan.humanoid() || hangsLoose(plan, limb, nearest))) {
                grown = grown.withLimb(parent, "Limb", trail);
                taken.addAll(path);
                path.forEach(cell -> tree.cover(body, cell));
            }
        }
        return grown;
    }

    /** A brim, a hem, a prop and an arm that was missed stick out too, and must not sway like a tail. */
    private static boolean hangsLoose(SkeletonPlan plan, LimbBranch limb, PlannedBone nearest) {
        Vec2 hips = plan.bone("Hips").head();
        Nature arm = plan.bone(limb.base().x() > hips.x() ? "LeftUpperArm" : "RightUpperArm")
                .nature();
        boolean low = limb.base().y() < plan.bone("Spine").head().y();
        boolean high = limb.base().y()
                > plan.bone("Head").head().lerp(plan.bone("Head").tip(), 0.7).y();
        return limb.slenderness() > 3.5f
                && (arm == Nature.FREE
                        || high
                        || (low && arm == Nature.FUSED && !nearest.name().contains("Arm")));
    }
}

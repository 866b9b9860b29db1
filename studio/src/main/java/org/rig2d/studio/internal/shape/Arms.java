package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The branches that are a figure's arms, where its outline shows them. {@code left} is on the picture's right. */
record Arms(@Nullable LimbBranch left, @Nullable LimbBranch right) {
    /** The longest and most level pair that leaves the trunk between hips and head. {@code hips} is a height. */
    static Arms find(MedialTree tree, Trunk trunk, @Nullable Legs legs, float hips) {
        float height = tree.bounds.height();
        Set<Integer> axis = new HashSet<>(trunk.path());
        Set<Integer> inLegs = new HashSet<>();
        if (legs != null) {
            for (LimbBranch leg : List.of(legs.left(), legs.right())) {
                for (int i = 0; i < leg.path().size(); i++) {
                    if (leg.trail().placeOf(i) > leg.exit()) {
                        inLegs.add(leg.path().get(i));
                    }
                }
            }
        }
        boolean[] body = tree.discs(trunk.path());
        float chin = trunk.hasNeck() ? trunk.trail().at(trunk.neck()).y() : Float.POSITIVE_INFINITY;
        float span = trunk.crown().y() - hips;
        float shoulders = trunk.hasNeck() ? chin - 0.2f * (chin - hips) : hips + 0.5f * span;
        List<@Nullable LimbBranch> lefts = new ArrayList<>();
        List<@Nullable LimbBranch> rights = new ArrayList<>();
        lefts.add(null);
        rights.add(null);
        for (int tip : tree.tips) {
            List<Integer> path = tree.path(trunk.path().get(0), tip);
            int start = 0;
            while (start + 1 < path.size() && axis.contains(path.get(start + 1))) {
                start++;
            }
            LimbBranch limb = LimbBranch.of(tree, path.subList(start, path.size()), body);
            float y = limb.base().y();
            // What grows from a head is an ear, an antenna or hair.
            // With no neck to tell by, what is too long for an ear may grow higher.
            float highest = !trunk.hasNeck() && limb.length() > 0.5f * span ? 0.95f : 0.82f;
            boolean placed =
                    y > hips + 0.05f * span && y < hips + highest * span && y < chin + 0.4f * trunk.headRadius();
            if (placed
                    && limb.length() > 0.04f * height
                    && limb.slenderness() > 1.7f
                    && path.stream().noneMatch(inLegs::contains)) {
                (limb.base().x() > trunk.trail().at(trunk.level(y)).x() ? lefts : rights).add(limb);
            }
        }
        Arms best = new Arms(null, null);
        double most = 0;
        for (LimbBranch left : lefts) {
            for (LimbBranch right : rights) {
                double score = score(left, shoulders, height) + score(right, shoulders, height);
                if (left != null && right != null) {
                    score += 0.1 - Math.abs(left.base().y() - right.base().y()) / height;
                    // Arms come in pairs: one that is under half as long as the other has another partner, if any.
                    float longer = Math.max(left.length(), right.length());
                    score -= 0.2 * Math.max(0, 1 - 2 * Math.min(left.length(), right.length()) / longer);
                }
                if (score > most) {
                    most = score;
                    best = new Arms(left, right);
                }
            }
        }
        return best;
    }

    private static double score(@Nullable LimbBranch arm, float shoulders, float height) {
        return arm == null
                ? 0
                : 0.1
                        + (1.5 * Math.min(arm.length(), 0.35 * height)
                                        - Math.abs(arm.base().y() - shoulders))
                                / height;
    }

    int count() {
        return (left == null ? 0 : 1) + (right == null ? 0 : 1);
    }
}

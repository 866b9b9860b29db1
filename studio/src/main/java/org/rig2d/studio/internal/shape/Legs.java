package org.rig2d.studio.internal.shape;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;

/** The two branches that a figure stands on. {@code left} is the figure's own, on the picture's right. */
record Legs(int fork, LimbBranch left, LimbBranch right) {
    /** The lowest, most alike and most central pair; null if no two branches could be legs. */
    static @Nullable Legs find(MedialTree tree) {
        float height = tree.bounds.height();
        List<Integer> low = Lists.filter(tree.tips, tip -> tree.at(tip).y() < tree.bounds.minY() + 0.3f * height);
        Legs best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < low.size(); i++) {
            for (int j = 0; j < i; j++) {
                Legs pair = between(tree, low.get(i), low.get(j));
                double score = pair.areLimbs(tree) ? pair.score(tree) : Double.NEGATIVE_INFINITY;
                if (score > most) {
                    most = score;
                    best = pair;
                }
            }
        }
        return best;
    }

    private static Legs between(MedialTree tree, int a, int b) {
        int fork = tree.fork(a, b);
        boolean[] body = tree.discs(tree.path(fork, tree.root));
        LimbBranch one = LimbBranch.of(tree, tree.path(fork, a), body);
        LimbBranch other = LimbBranch.of(tree, tree.path(fork, b), body);
        return one.base().x() > other.base().x() ? new Legs(fork, one, other) : new Legs(fork, other, one);
    }

    float shorter() {
        return Math.min(left.length(), right.length());
    }

    Vec2 crotch() {
        return left.base().lerp(right.base(), 0.5);
    }

    /** The corners of a skirt are branches too, but they are blunt and have no gap between them. */
    private boolean areLimbs(MedialTree tree) {
        float height = tree.bounds.height();
        if (shorter() < 0.03f * height || Math.max(lift(tree, left), lift(tree, right)) > 0.22f) {
            return false;
        }
        if (Math.min(left.slenderness(), right.slenderness()) > 3) {
            return true;
        }
        if (Stream.of(left, right).anyMatch(limb -> limb.slenderness() < 3 && lift(tree, limb) > 0.12f)) {
            return false;
        }
        return gapAt(tree, 0.6) || gapAt(tree, 0.8);
    }

    private boolean gapAt(MedialTree tree, double share) {
        Vec2 a = left.outside().at(share * left.length());
        Vec2 b = right.outside().at(share * right.length());
        return IntStream.rangeClosed(0, 64).anyMatch(i -> !tree.shape.contains(a.lerp(b, i / 64.0)));
    }

    private double score(MedialTree tree) {
        float height = tree.bounds.height();
        double lengths = 2 * Math.min(shorter(), 0.3 * height) - 0.5 * Math.abs(left.length() - right.length());
        double offCentre = Math.abs(crotch().x() - tree.at(tree.root).x());
        double apart = left.base().distance(right.base());
        double high = Math.max(0, crotch().y() - tree.bounds.minY() - 0.55 * height);
        // A string or a cane may reach the ground too, but it is far thinner than the other leg.
        double unlike = Math.abs(
                Math.log(left.outside().typicalRadius() / right.outside().typicalRadius()));
        return (lengths - offCentre - 0.4 * apart - 2 * high) / height
                - 2 * (lift(tree, left) + lift(tree, right))
                - 0.25 * unlike;
    }

    /** How far above the ground a limb stays, as a share of the figure's height. */
    static float lift(MedialTree tree, LimbBranch limb) {
        return (limb.outside().floor() - tree.bounds.minY()) / tree.bounds.height();
    }
}

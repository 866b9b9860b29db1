package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.rig2d.studio.internal.figure.JointName.Kind;
import org.rig2d.studio.internal.figure.JointName.Stretch;

/**
 * Which joints of a skeleton are its limbs and its head. Names say it where they can, and the shape of the tree
 * otherwise. A missing joint is -1.
 *
 * @param legs left, then right; empty unless both are found
 * @param arms the same
 */
record BodyPlan(List<BodyPlan.Limb> legs, List<BodyPlan.Limb> arms, int head) {
    /** The three joints of a limb, such as hip, knee and ankle. A limb of one bone has no middle. */
    record Limb(int upper, int middle, int end) {}

    /** In a {@code flat} skeleton, y is known to be up. */
    static BodyPlan of(JointTree tree, boolean flat) {
        List<Limb> legs = named(tree, Kind.LEG);
        List<Limb> arms = named(tree, Kind.ARM);
        if (legs.isEmpty()) {
            legs = shaped(tree, Kind.LEG, arms, flat);
        }
        if (arms.isEmpty() && !legs.isEmpty()) {
            arms = shaped(tree, Kind.ARM, legs, flat);
        }
        return new BodyPlan(legs, arms, legs.isEmpty() ? -1 : head(tree, legs, arms, flat));
    }

    private static List<Limb> named(JointTree tree, Kind kind) {
        int left = anchor(tree, kind, -1);
        int right = anchor(tree, kind, 1);
        int fork = left < 0 || right < 0 ? left : tree.fork(left, right);
        if (left < 0 || right < 0 || fork == left || fork == right) {
            return List.of();
        }
        return both(limb(tree, kind, through(tree, fork, left)), limb(tree, kind, through(tree, fork, right)));
    }

    private static List<Limb> both(Limb left, Limb right) {
        return left.end < 0 || right.end < 0 ? List.of() : List.of(left, right);
    }

    private static List<Integer> through(JointTree tree, int fork, int joint) {
        List<Integer> chain = tree.path(fork, tree.parent(joint));
        chain.addAll(tree.chain(joint));
        return chain;
    }

    /** The joint whose name tells most of a limb: a hand or foot that hangs from one, or else a part of it. */
    private static int anchor(JointTree tree, Kind kind, int side) {
        for (Stretch stretch : List.of(Stretch.END, Stretch.LOWER, Stretch.UPPER, Stretch.WHOLE)) {
            int found = tree.all()
                    .filter(joint ->
                            tree.name(joint).kind() == kind && tree.name(joint).stretch() == stretch)
                    .filter(joint -> tree.side(joint) == side)
                    .filter(joint -> stretch != Stretch.END || hangsFromLimb(tree, joint, side))
                    .findFirst()
                    .orElse(-1);
            if (found >= 0) {
                return found;
            }
        }
        return -1;
    }

    private static boolean hangsFromLimb(JointTree tree, int joint, int side) {
        int parent = tree.parent(joint);
        return parent >= 0
                && !tree.isControl(parent)
                && tree.side(parent) == side
                && tree.name(parent).stretch() != Stretch.END;
    }

    private static Limb limb(JointTree tree, Kind kind, List<Integer> whole) {
        // Of joints in one place, the last is the one that bends.
        List<Integer> chain = new ArrayList<>();
        double tiny = tree.reach(whole.get(0)) / 200;
        for (int i = 0; i < whole.size(); i++) {
            int joint = whole.get(i);
            if (i + 1 == whole.size()
                    || tree.distance(joint, whole.get(i + 1)) > tiny
                    || is(tree, kind, Stretch.END).test(joint)) {
                chain.add(joint);
            }
        }
        if (chain.size() < 2) {
            return new Limb(-1, -1, -1);
        }
        int last = chain.size() - 1;
        int end = first(chain, 1, last + 1, is(tree, kind, Stretch.END));
        int middle = first(chain, 1, end < 0 ? last : end, is(tree, kind, Stretch.LOWER));
        int below = middle >= 0 ? middle : end >= 0 ? end : last;
        int upper = first(chain, 0, below, is(tree, kind, Stretch.UPPER));
        upper = upper >= 0 ? upper : first(chain, 0, below, is(tree, kind, Stretch.WHOLE));
        // In shoulder, arm, hand, the arm is a forearm.
        if (upper < 0 || (middle < 0 && upper == end - 1)) {
            upper = middle >= 0 ? middle - 1 : end >= 0 ? Math.max(0, end - 2) : longBones(tree, chain);
        }
        end = end >= 0 ? end : Math.min(last, middle >= 0 ? middle + 1 : upper + 2);
        int top = chain.get(upper);
        int bottom = chain.get(end);
        int bend = middle >= 0
                ? chain.get(middle)
                : chain.subList(upper + 1, end).stream()
                        .max(Comparator.comparingDouble(
                                joint -> Math.min(tree.distance(joint, top), tree.distance(joint, bottom))))
                        .orElse(-1);
        return new Limb(top, bend, tree.distance(top, bottom) > 0 ? bottom : -1);
    }

    private static IntPredicate is(JointTree tree, Kind kind, Stretch stretch) {
        return joint -> tree.name(joint).kind() == kind && tree.name(joint).stretch() == stretch;
    }

    private static int first(List<Integer> chain, int from, int to, IntPredicate test) {
        for (int i = from; i < to; i++) {
            if (test.test(chain.get(i))) {
                return i;
            }
        }
        return -1;
    }

    /** Where the two long bones start, past any short collar or hip bone. */
    private static int longBones(JointTree tree, List<Integer> chain) {
        int best = 0;
        double longest = 0;
        for (int i = 0; i + 2 < chain.size(); i++) {
            double shorter = Math.min(
                    tree.distance(chain.get(i), chain.get(i + 1)), tree.distance(chain.get(i + 1), chain.get(i + 2)));
            if (shorter > 1.1 * longest) {
                best = i;
                longest = shorter;
            }
        }
        return best;
    }

    /** The two most alike and longest chains that leave one joint and do not branch much. Legs are the lowest. */
    private static List<Limb> shaped(JointTree tree, Kind kind, List<Limb> taken, boolean flat) {
        List<Integer> tops = tree.all()
                .filter(joint -> tree.children(tree.parent(joint)).size() > 1 && isLimb(tree, kind, joint))
                .filter(joint -> taken.stream()
                        .noneMatch(limb -> tree.isWithin(limb.upper, joint) || tree.isWithin(joint, limb.upper)))
                .boxed()
                .sorted(Comparator.comparingDouble(joint -> -tree.reach(joint)))
                .limit(24)
                .toList();
        List<Limb> best = List.of();
        double most = Double.NEGATIVE_INFINITY;
        for (int one : tops) {
            for (int other : tops) {
                double shorter = Math.min(tree.reach(one), tree.reach(other));
                double alike = shorter / Math.max(tree.reach(one), tree.reach(other));
                if (one >= other || tree.parent(one) != tree.parent(other) || alike < 0.6) {
                    continue;
                }
                double score = shorter
                        * alike
                        * alike
                        * (tree.chain(one).size() == tree.chain(other).size() ? 1 : 0.7);
                if (kind == Kind.LEG && flat) {
                    score -= 2
                            * Math.max(
                                    tree.place(tree.tip(one)).y(),
                                    tree.place(tree.tip(other)).y());
                } else if (kind == Kind.LEG) {
                    score *= Math.pow(0.85, tree.path(-1, one).size());
                }
                // A figure that faces us, or faces right, has its left side on the right.
                boolean swapped = tree.side(one) == tree.side(other)
                        ? tree.place(one).x() + tree.place(tree.tip(one)).x() / 100
                                < tree.place(other).x()
                                        + tree.place(tree.tip(other)).x() / 100
                        : tree.side(one) > tree.side(other);
                List<Limb> pair = both(
                        limb(tree, kind, tree.chain(swapped ? other : one)),
                        limb(tree, kind, tree.chain(swapped ? one : other)));
                if (score > most && !pair.isEmpty()) {
                    most = score;
                    best = pair;
                }
            }
        }
        return best;
    }

    private static boolean isLimb(JointTree tree, Kind kind, int top) {
        List<Integer> chain = tree.chain(top);
        Set<Kind> fitting = Set.of(kind, Kind.UNKNOWN);
        return tree.reach(top) > 0
                && (fitting.contains(tree.name(top).kind())
                        || chain.stream().anyMatch(joint -> tree.name(joint).kind() == kind))
                && chain.stream()
                        .flatMap(joint -> tree.children(joint).stream())
                        .noneMatch(child -> !chain.contains(child) && tree.reach(child) > 0.6 * tree.reach(top));
    }

    /** With no name to go by, the last bone of the chain that leads furthest from the feet. */
    private static int head(JointTree tree, List<Limb> legs, List<Limb> arms, boolean flat) {
        List<Limb> limbs = Stream.concat(legs.stream(), arms.stream()).toList();
        IntPredicate free = joint -> !tree.isEnd(joint)
                && limbs.stream()
                        .noneMatch(limb -> tree.isWithin(joint, limb.upper) || tree.isWithin(limb.upper, joint));
        int named = tree.all()
                .filter(joint -> tree.name(joint).kind() == Kind.HEAD && free.test(joint))
                .findFirst()
                .orElse(-1);
        if (named >= 0) {
            return named;
        }
        int hip = legs.get(0).upper;
        int chest = arms.isEmpty() ? -1 : tree.fork(arms.get(0).upper, arms.get(1).upper);
        int neck = tree.all()
                .filter(joint -> free.test(joint) && (arms.isEmpty() || tree.parent(joint) == chest))
                .filter(joint ->
                        !Set.of(Kind.OTHER, Kind.TAIL).contains(tree.name(joint).kind()))
                .filter(joint -> !flat
                        || tree.place(tree.tip(joint)).y() > tree.place(hip).y())
                .boxed()
                .max(Comparator.comparingDouble(joint -> tree.distance(tree.tip(joint), hip)))
                .orElse(-1);
        if (neck < 0) {
            return -1;
        }
        List<Integer> chain = tree.chain(neck);
        int last = tree.tip(neck);
        return chain.stream()
                .filter(joint -> joint == last
                        || tree.children(joint).size() > 1
                        || tree.isEnd(tree.children(joint).get(0)))
                .findFirst()
                .orElse(neck);
    }
}

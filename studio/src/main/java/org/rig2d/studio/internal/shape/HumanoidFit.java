package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.studio.internal.shape.HumanoidJoints.Extremity;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/**
 * Fits the humanoid template to a medial tree: first the legs, then the trunk above them, then the arms on it. A limb
 * that the outline does not show is put where the template's proportions have it.
 */
final class HumanoidFit {
    /** Of the figure's height. A shorter leg could take no step, so its hip is moved up into the body. */
    static final float SHORTEST_LEG = 0.12f;

    private final MedialTree tree;
    private final float height;
    private final @Nullable Legs legs;
    private final Trunk trunk;
    private final boolean legsTogether;
    private final float hips;
    private final Arms arms;

    private final @Nullable Stance waddle;

    HumanoidFit(MedialTree tree) {
        this(tree, null);
    }

    /** With a {@code waddle}, it gets a stub at each end of that in place of legs. */
    HumanoidFit(MedialTree tree, @Nullable Stance waddle) {
        this.tree = tree;
        this.waddle = waddle;
        height = tree.bounds.height();
        legs = waddle == null ? Legs.find(tree) : null;
        trunk = Trunk.above(
                tree,
                legs == null ? base(tree) : legs.fork(),
                legs == null ? tree.bounds.minY() : legs.crotch().y());
        float ground = tree.bounds.minY();
        // Two feet on one slim column are legs drawn together. On a round belly they are all the legs there are.
        legsTogether = legs == null
                || (trunk.hasNeck()
                        && trunk.trail().start().y() < ground + 0.15f * height
                        && trunk.trail().radius(0.15f * height)
                                < (height > 2.2f * tree.bounds.width() ? 0.16f : 0.12f) * height
                        && trunk.neck() > 0.4f * height);
        float chin = trunk.hasNeck() ? trunk.trail().at(trunk.neck()).y() : ground + 0.7f * height;
        hips = waddle != null
                ? waddle.stub(1).root().y()
                : legs == null || legsTogether
                        ? ground + 0.52f * (chin - ground)
                        : legs.crotch().y();
        arms = Arms.find(tree, trunk, legs, hips);
    }

    /** The bottom of the axis of a figure with no legs to see. */
    private static int base(MedialTree tree) {
        float axis = tree.at(tree.root).x();
        return tree.cells.stream()
                .boxed()
                .min(Comparator.comparingDouble(cell -> tree.at(cell).y()
                        - 1.5 * tree.radius(cell)
                        + Math.abs(tree.at(cell).x() - axis)))
                .orElseThrow();
    }

    /** Whether the figure stands upright on two legs, or else has a head, a body thicker than a stem, and arms or shoes. */
    boolean isPlausible() {
        if (legs == null) {
            return trunk.hasNeck()
                    && (arms.count() == 2 || hasShoes())
                    && trunk.trail().radius(0.7f * trunk.neck()) > Math.max(0.055f * height, 0.4f * trunk.headRadius());
        }
        Vec2 up = trunk.crown().minus(legs.crotch());
        float thickest = trunk.trail().greatestRadius();
        Bounds core = tree.shape.boundsOf(tree.cells.stream()
                .filter(cell -> tree.radius(cell) > 0.6f * thickest)
                .toArray());
        boolean lying = core.width() - core.height() > thickest && thickest > 0.1f * height;
        boolean strider = legs.shorter() > 0.3f * height && arms.count() == 2;
        return Math.abs(up.x()) < 0.6f * up.y()
                && (!lying || trunk.hasNeck() && arms.count() == 2 || strider)
                && legs.left().base().distance(legs.right().base()) < up.y()
                && standingLimbs() < 4
                && (arms.count() == 2 || isCreature(legs, Math.abs(up.x()) / up.y()));
    }

    /** Furniture stands on legs too. What has no pair of arms must have a head, or else an upright body on two like legs. */
    private boolean isCreature(Legs on, float lean) {
        float leg = Math.min(
                on.left().outside().typicalRadius(), on.right().outside().typicalRadius());
        boolean alike =
                on.shorter() > 0.6f * Math.max(on.left().length(), on.right().length());
        return trunk.hasNeck()
                ? trunk.headRadius() > Math.max(1.2f * leg, 0.05f * height) && lean < 0.45f
                : lean < 0.25f
                        && alike
                        && trunk.girth() > 2.2f * leg
                        && (arms.count() > 0 || on.shorter() > 0.15f * height);
    }

    /** Whether its legs could take a step: a fold of a robe, a line of ground or a gap under an arm makes none. */
    boolean hasSoundLegs() {
        if (legs == null || legsTogether) {
            return trunk.trail().radius(trunk.level(tree.bounds.minY() + 0.12f * height)) < 0.16f * height;
        }
        float left = legs.left().outside().typicalRadius();
        float right = legs.right().outside().typicalRadius();
        float top = Math.max(legs.left().base().y(), legs.right().base().y()) - tree.bounds.minY();
        // With both arms accounted for, neither leg can be one.
        boolean armed =
                Stream.of(arms.left(), arms.right()).allMatch(arm -> arm != null && arm.length() > 0.15f * height);
        return Math.max(left, right) < 3 * Math.min(left, right)
                && (armed
                        || (top < 0.52f * height
                                && Math.max(Legs.lift(tree, legs.left()), Legs.lift(tree, legs.right())) < 0.15f))
                && Math.abs(legs.left().base().y() - legs.right().base().y()) < 0.15f * height
                && Math.max(legs.left().length(), legs.right().length()) < 2.2f * top + 0.05f * height;
    }

    /** Whether the art below the hips is one piece, which no step can part. */
    boolean hasNoLegs() {
        return legs == null || legsTogether;
    }

    boolean hasNeck() {
        return trunk.hasNeck();
    }

    /** How much of the shorter leg the outline shows, as a share of the height. */
    float legsShown() {
        return legs == null
                        || legsTogether
                        || Math.max(Legs.lift(tree, legs.left()), Legs.lift(tree, legs.right())) > 0.12f
                ? 0
                : legs.shorter() / height;
    }

    /** Whether it narrows from the trunk down to the ankles, and spreads again on the ground. */
    private boolean hasShoes() {
        float ground = tree.bounds.minY();
        float x = trunk.trail().start().x();
        float ankles =
                tree.shape.runThrough(new Vec2(x, ground + 0.12f * height)).length();
        float soles =
                tree.shape.runThrough(new Vec2(x, ground + 0.03f * height)).length();
        return ankles > 0.08f * height && ankles < 1.7f * trunk.girth() && soles > 1.25f * ankles;
    }

    /** How many long branches reach the ground, not counting arms. */
    private int standingLimbs() {
        List<Integer> taken = new ArrayList<>(trunk.path());
        int count = 0;
        for (int tip : tree.tips) {
            List<Integer> path = tree.path(tree.root, tip);
            LimbBranch limb = LimbBranch.of(tree, path, tree.discs(taken));
            boolean arm = Stream.of(arms.left(), arms.right()).anyMatch(other -> other != null && other.tip() == tip);
            if (!arm && limb.base().y() - tree.at(tip).y() > 0.12f * height && Legs.lift(tree, limb) < 0.12f) {
                count++;
            }
            taken.addAll(path);
        }
        return count;
    }

    /** {@code cuts} are the places where the silhouette's loops were opened. */
    SkeletonPlan plan(List<Slit> cuts) {
        List<Slit> slits = new ArrayList<>();
        Extremity leftLeg;
        Extremity rightLeg;
        if (waddle != null) {
            leftLeg = waddle.stub(1);
            rightLeg = waddle.stub(-1);
        } else if (legs == null || legsTogether) {
            leftLeg = halfOfColumn(1, legs == null ? null : legs.left());
            rightLeg = halfOfColumn(-1, legs == null ? null : legs.right());
            if (leftLeg.nature() == Nature.FREE) {
                Vec2 crotch = leftLeg.root().lerp(rightLeg.root(), 0.5);
                Vec2 heels = leftLeg.wrist().lerp(rightLeg.wrist(), 0.5);
                slits.add(new Slit(crotch.lerp(heels, 0.15), crotch.lerp(heels, 1.6)));
            }
        } else {
            GroundContact left = GroundContact.under(tree, legs.left());
            GroundContact right = GroundContact.under(tree, legs.right());
            boolean onGround =
                    Stream.of(left, right).anyMatch(footing -> footing != null && footing.overhang() > 0.1f * height);
            leftLeg = leg(legs.left(), onGround ? left : null, slits);
            rightLeg = leg(legs.right(), onGround ? right : null, slits);
        }
        Vec2 between = leftLeg.root().lerp(rightLeg.root(), 0.5);
        Vec2 crown = trunk.crown();
        Vec2 pelvis = between.lerp(crown, 0.05);
        Vec2 neck = neck(pelvis, crown);
        float girth = trunk.girth();
        Extremity leftArm = arm(arms.left(), arms.right(), 1, pelvis, neck);
        Extremity rightArm = arm(arms.right(), arms.left(), -1, pelvis, neck);
        leftArm = resting(leftArm, cuts);
        rightArm = resting(rightArm, cuts);
        for (Slit cut : cuts) {
            if (Stream.of(leftArm, rightArm, leftLeg, rightLeg)
                    .anyMatch(limb -> limb.nature() != Nature.FUSED && frees(cut, limb))) {
                slits.add(cut);
            }
        }
        float head = Math.min(trunk.headRadius(), 0.6f * neck.distance(crown));
        SkeletonPlan plan = new HumanoidJoints(pelvis, neck, crown, girth, head, leftArm, rightArm, leftLeg, rightLeg)
                .plan()
                .withSlits(slits);
        List<Integer> boned = new ArrayList<>(trunk.path());
        Stream.of(arms.left(), arms.right(), legs == null ? null : legs.left(), legs == null ? null : legs.right())
                .forEach(limb -> boned.addAll(limb == null ? List.of() : limb.path()));
        // What a cut left dangling is a part of the body's outline, and no tail.
        for (int tip : tree.tips) {
            if (cuts.stream().anyMatch(cut -> tree.at(tip).distanceToSegment(cut.from(), cut.to()) < 0.06f * height)) {
                boned.addAll(tree.path(tree.root, tip));
            }
        }
        return waddle != null
                ? plan.withNature(List.of("LeftFoot", "RightFoot"), Nature.FUSED)
                : LimbChains.added(plan, tree, boned);
    }

    private boolean frees(Slit cut, Extremity limb) {
        return cut.length() > 0.8f * limb.radius()
                && cut.from().lerp(cut.to(), 0.5).distanceToSegment(limb.wrist(), limb.end())
                        < 2.5f * limb.radius() + 0.02f * height;
    }

    /** A hand that lies on the hip stays there: a cut long enough to free it would take some of the hip along. */
    private Extremity resting(Extremity arm, List<Slit> cuts) {
        Vec2 upper = arm.middle().minus(arm.root());
        Vec2 lower = arm.end().minus(arm.middle());
        boolean bent = upper.dot(lower) < 0.75f * upper.length() * lower.length();
        return cuts.stream()
                        .anyMatch(cut -> frees(cut, arm) && cut.length() > (bent ? 3 * arm.radius() : 0.13f * height))
                ? arm.withNature(Nature.FUSED)
                : arm;
    }

    private Vec2 neck(Vec2 pelvis, Vec2 crown) {
        float shoulders = (float) Stream.of(arms.left(), arms.right())
                .mapToDouble(
                        arm -> arm == null ? pelvis.y() : arm.jointed().start().y())
                .max()
                .orElseThrow();
        if (trunk.hasNeck() && trunk.trail().at(trunk.neck()).y() > pelvis.y() + 0.05f * height) {
            Vec2 neck = trunk.trail().at(trunk.neck());
            // A head that is wider than the shoulders sits on them, though hair or a helmet hides where.
            float collar = shoulders + 0.04f * height;
            return arms.count() == 2
                            && trunk.headRadius() > 0.17f * height
                            && collar < neck.y()
                            && collar > pelvis.y() + 0.08f * height
                    ? new Vec2(neck.x(), collar)
                    : neck;
        }
        double share = (shoulders - pelvis.y()) / (crown.y() - pelvis.y()) + 0.1;
        return pelvis.lerp(crown, Math.max(0.55, Math.min(0.8, share)));
    }

    private Extremity leg(LimbBranch limb, @Nullable GroundContact footing, List<Slit> slits) {
        MedialPath trail = limb.jointed();
        if (footing != null) {
            slits.add(footing.cut());
            trail = trail.part(0, footing.sole());
        }
        Extremity leg = Extremity.leg(trail);
        float least = SHORTEST_LEG * height;
        if (leg.root().distance(leg.wrist()) >= least) {
            return leg;
        }
        Vec2 ankle = leg.root().lerp(leg.end(), 0.3);
        return Extremity.straight(ankle.plus(new Vec2(0, least)), ankle, leg.end(), leg.radius(), Nature.BURIED);
    }

    /** One side of what is below the hips. If that flares like a skirt, or is seen from the side, the legs stay joined. */
    private Extremity halfOfColumn(int side, @Nullable LimbBranch foot) {
        MedialPath axis = trunk.trail();
        float ground = tree.bounds.minY();
        float top = trunk.level(hips);
        float low = trunk.level(ground + 0.25f * (hips - ground));
        Vec2 hip = new Vec2(axis.at(top).x() + side * 0.45f * axis.radius(top), hips);
        Vec2 ankle = new Vec2(axis.at(low).x() + side * 0.5f * axis.radius(low), ground + 0.1f * (hips - ground));
        Vec2 toe = foot == null ? new Vec2(ankle.x() + side * 0.4f * axis.radius(low), ground) : tree.at(foot.tip());
        boolean joined = axis.radius(low) > 1.15f * axis.radius(top)
                || axis.part(low, top).greatestRadius() > 1.7f * axis.radius(low)
                || (toe.x() - axis.at(low).x()) * side < 0
                || axis.radius(low) > 0.13f * height;
        return Extremity.straight(hip, ankle, toe, axis.radius(low) / 2, joined ? Nature.FUSED : Nature.FREE);
    }

    private Extremity arm(@Nullable LimbBranch limb, @Nullable LimbBranch other, int side, Vec2 pelvis, Vec2 neck) {
        if (limb == null) {
            Vec2 shoulder = flank(neck.lerp(pelvis, 0.18), side);
            Vec2 fingers = flank(neck.lerp(pelvis, 0.92), side);
            return Extremity.straight(
                    shoulder, shoulder.lerp(fingers, 0.82), fingers, 0.2f * trunk.girth(), Nature.FUSED);
        }
        MedialPath trail = limb.jointed();
        MedialPath arm = trail.part(0, reach(limb, other));
        // Where it forks near its end, the prongs are fingers or a claw.
        float palm = arm.length();
        for (int tip : tree.tips) {
            int fork = tree.fork(tip, limb.tip());
            float place = arm.nearest(tree.at(fork));
            if (tip != limb.tip() && place > 0.55f * arm.length()) {
                palm = Math.min(palm, place - 0.5f * tree.radius(fork));
            }
        }
        Vec2 shoulder = flank(neck.lerp(pelvis, 0.18), side);
        Vec2 out = trail.end().minus(trail.start());
        boolean rises = trail.end().y() > trail.at(lowest(trail)).y() + 0.1f * height;
        boolean unpaired = other == null || limb.length() > 1.35f * other.length();
        boolean fromWaist = trail.start().y() < neck.lerp(pelvis, 0.4).y();
        boolean tooLong = trail.end().distance(shoulder) > 1.5f * Math.max(neck.distance(pelvis), 0.28f * height);
        boolean heldOut = other == null && Math.abs(out.x()) > -out.y() * (fromWaist || tooLong ? 1 : 4);
        // Arms start level with each other. What is far above the other one is carried on the back.
        if (other != null
                && trail.start().y() > other.jointed().start().y() + 0.14f * height
                && out.y() > -0.1f * height
                && trunk.hasNeck()) {
            return Extremity.arm(arm, palm).withNature(Nature.FUSED);
        }
        if (limb.length() > 0.17f * height && (heldOut || (unpaired && rises) || (legs != null && !isPlausible()))) {
            return holding(
                    trail,
                    shoulder,
                    Math.max(0.2f * height, 0.8f * neck.distance(pelvis)),
                    rises ? Math.min(palm, lowest(trail)) : palm);
        }
        Extremity fitted = Extremity.arm(arm, palm);
        boolean longer = other == null || limb.length() > 1.45f * other.length();
        if (trail.length() - arm.length() > (longer ? 0.1f : 0.3f) * height) {
            return fitted.withNature(Nature.LADEN);
        }
        // All that shows of this one is a hand or an elbow, and the rest would have to follow it.
        boolean stump = other == null
                ? limb.length() < 0.17f * height
                : limb.length() < 0.55f * other.length() && limb.length() < 0.12f * height;
        return stump || waddle != null ? fitted.withNature(Nature.FUSED) : fitted;
    }

    private static float lowest(MedialPath trail) {
        return trail.best(0, trail.length(), place -> -trail.at(place).y());
    }

    /** The one thing that sticks out of a figure whose arms are at its sides is mostly what it holds: that is all hand. */
    private static Extremity holding(MedialPath trail, Vec2 shoulder, float reach, float palm) {
        float length = trail.length();
        float grip = trail.best(
                0,
                0.8f * length,
                s -> trail.at(s).distance(shoulder) > reach || s > palm || s > 0.5f * reach + 0.2f * length
                        ? 1
                        : s / length);
        // Of an arm in a sleeve or against the body, the outline shows only the hand.
        boolean shown = grip > 0.5f * reach;
        Vec2 root = shown ? trail.start() : shoulder;
        return new Extremity(
                root,
                shown ? trail.at(grip / 2) : root.lerp(trail.at(grip), 0.5),
                trail.at(grip),
                trail.end(),
                trail.typicalRadius(),
                Nature.LADEN);
    }

    /** An arm much longer than the other, or than any arm, goes on into something that its hand holds. */
    private float reach(LimbBranch limb, @Nullable LimbBranch other) {
        MedialPath trail = limb.jointed();
        if (other != null && limb.length() < 1.45f * other.length()) {
            return 0.65f * height;
        }
        float thin = 0.45f * trail.part(0, 0.1f * height).typicalRadius();
        float grip = trail.best(0.04f * height, trail.length(), s -> trail.radius(s) < thin ? 1 : 0);
        if (trail.radius(grip) < thin && trail.length() - grip > 0.15f * height) {
            return grip;
        }
        return other != null && other.length() > 0.15f * height
                ? other.jointed().length()
                : 0.65f * height;
    }

    /** Level with a point of the axis, an arm's half width in from the figure's side. */
    private Vec2 flank(Vec2 axis, int side) {
        float reach = 0;
        float most = 1.3f * trunk.girth();
        while (reach < most && tree.shape.contains(axis.plus(new Vec2(side * reach, 0)))) {
            reach += tree.shape.cell;
        }
        return axis.plus(new Vec2(side * 0.78f * Math.max(reach, 0.02f * height), 0));
    }
}

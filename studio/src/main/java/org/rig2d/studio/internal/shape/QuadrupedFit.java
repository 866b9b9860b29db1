package org.rig2d.studio.internal.shape;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/** Fits a level body that has a pair of legs at each end. A far leg that is hidden is a copy of the near one, and a pair that is drawn joined is one leg. */
public final class QuadrupedFit {
    private QuadrupedFit() {}

    public static AnimalFit of(AnimalOutline outline, int wanted) {
        AnimalLegs stance = outline.stance();
        Map<String, List<String>> doubts = new LinkedHashMap<>();
        List<AnimalLimb> legs = stance.legs().size() < 2 ? guessedLegs(outline) : stance.legs();
        if (legs.size() > 4) {
            legs = List.of(legs.get(0), legs.get(1), legs.get(legs.size() - 2), legs.get(legs.size() - 1));
        }
        int parting = legs.size() == 3 && gap(legs, 1) > gap(legs, 0) ? 2 : legs.size() / 2;
        List<AnimalLimb> left = legs.subList(0, parting);
        List<AnimalLimb> right = legs.subList(parting, legs.size());
        Vec2 between = base(left).lerp(base(right), 0.5);
        double evidence = headSide(outline, between) + 0.7 * outline.faceSide(between.x());
        int facing = AnimalOutline.facing(wanted, evidence);
        List<AnimalLimb> front = facing > 0 ? right : left;
        List<AnimalLimb> hind = facing > 0 ? left : right;
        float ground = Math.max(between.y(), stance.belly().y());
        Slit waist = outline.column(new Vec2(between.x(), ground + 2 * outline.shape.cell));
        float girth = Math.max(
                0.4f * outline.radius, Math.min(outline.radius, (waist.to().y() - ground) / 2));
        Vec2 rump = new Vec2(base(hind).x(), ground + girth);
        Vec2 withers = new Vec2(
                rump.x() + facing * Math.max(0.3f * girth, facing * (base(front).x() - rump.x())), rump.y());
        SkeletonPlan plan = new SkeletonPlan(false, List.of(), stance.slits())
                .withChain(
                        "",
                        List.of("Hips", "Chest"),
                        List.of(rump, rump.lerp(withers, 0.5), withers),
                        girth,
                        Nature.FREE);
        plan = withHead(plan, "Chest", outline, outline.head(facing, 0.6), facing);
        Map<AnimalLimb, List<String>> limbs = new LinkedHashMap<>();
        Map<AnimalLimb, AnimalLimb> copies = new LinkedHashMap<>();
        boolean farSideHidden = stance.legs().size() == 2
                && (!outline.known.legs().isEmpty()
                        || (!stance.lined() && legs.stream().allMatch(leg -> leg.radius() < 0.22f * stance.spread())));
        for (boolean fore : new boolean[] {true, false}) {
            List<AnimalLimb> pair = fore ? front : hind;
            if (farSideHidden) {
                AnimalLimb drawn = pair.get(0);
                pair = List.of(drawn, drawn.behind(new Vec2((fore ? -facing : facing) * 1.3f * drawn.radius(), 0)));
                copies.put(pair.get(1), drawn);
            }
            AnimalLimb near = Collections.max(pair, Comparator.comparingDouble(AnimalLimb::depth));
            for (AnimalLimb leg : pair) {
                List<String> names =
                        AnimalLegs.bonesOf(AnimalLegs.side(leg == near, facing) + (fore ? "Front" : "Hind"));
                plan = AnimalLegs.withLeg(plan, fore ? "Chest" : "Hips", names, leg, fore ? facing : -facing);
                limbs.put(leg, names);
                if (stance.legs().size() < 2) {
                    doubts.merge("no legs are clear of the body, so they were guessed", names, QuadrupedFit::both);
                } else if (leg.end().y() - outline.bounds.minY()
                        > 0.35f * (leg.base().y() - outline.bounds.minY())) {
                    doubts.merge("a foot is well off the ground", names, QuadrupedFit::both);
                } else if (pair.size() == 1) {
                    doubts.merge("a pair of legs shows as one, and moves as one", names, QuadrupedFit::both);
                }
            }
        }
        if (stance.legs().size() > 4) {
            doubts.put("it stands on more than four limbs, and only the outer ones step", List.of());
        }
        if (wanted == 0 && Math.abs(evidence) < 0.25) {
            doubts.put(AnimalFit.FACING_UNSURE, List.of("Head"));
        }
        return new AnimalFit(
                outline.withTail(plan, "Hips", rump, facing),
                facing,
                likeness(outline, waist.to().y() - ground),
                limbs,
                copies,
                doubts);
    }

    private static List<String> both(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }

    /** Furniture has no thick body, or else no head to tell one end from the other. */
    private static AnimalFit.Likeness likeness(AnimalOutline outline, float thickness) {
        AnimalLegs stance = outline.stance();
        int count = stance.legs().size();
        boolean layered = !outline.known.legs().isEmpty();
        float clearance = stance.belly().y() - outline.bounds.minY();
        if (count < 2
                || thickness < 0.13f * outline.bounds.height()
                || outline.radius < 0.1f * outline.tree.size()
                || stance.spread() < 0.2f * outline.bounds.width()
                || stance.spread() < 0.48f * Math.min(thickness, 2.4f * outline.radius)
                || outline.bounds.width() < 0.6f * outline.bounds.height()) {
            return AnimalFit.Likeness.NONE;
        }
        float between = stance.legs().get(0).base().x() + stance.spread() / 2;
        boolean headed = outline.eye != null
                && outline.eye.y() > stance.belly().y()
                && Math.abs(outline.eye.x() - between) > 0.4f * stance.spread();
        boolean level = outline.core().width() > 1.1f * thickness;
        if (layered) {
            return count > 2 || (level && stance.spread() > 0.7f * thickness)
                    ? AnimalFit.Likeness.CLEAR
                    : AnimalFit.Likeness.FAINT;
        }
        // Over the legs of a man who stands astride there is a head, and no back.
        float back = outline.shape
                .runThrough(new Vec2(between, stance.belly().y() + 0.85f * thickness))
                .length();
        boolean noLegs = clearance < 0.08f * outline.bounds.height()
                || count > 4
                || (count == 2 && (stance.pointed() || back < 0.75f * stance.spread()))
                || stance.legs().stream().anyMatch(leg -> leg.radius() > 0.4f * stance.spread());
        boolean likely = outline.eye != null
                && count <= 4
                && !stance.pointed()
                && outline.hollow < 0.04f
                && outline.footing() < 0.5f;
        AnimalFit.Likeness faint = likely ? AnimalFit.Likeness.LIKELY : AnimalFit.Likeness.FAINT;
        if (noLegs
                || outline.crouches()
                || outline.symmetry() > (headed && outline.solidity() > 0.85f ? 0.95f : 0.87f)
                || (!headed && outline.hollow > 0.04f)) {
            return faint;
        }
        int signs = (headed ? 1 : 0)
                + (level ? 1 : 0)
                + (count > (level ? 2 : 3) ? 1 : 0)
                + (stance.spread() > thickness && level ? 1 : 0);
        boolean wide = outline.bounds.width() > 0.8f * outline.bounds.height();
        return signs > 1 && (wide || (count > 2 && headed && stance.spread() > 0.4f * outline.bounds.width()))
                ? AnimalFit.Likeness.CLEAR
                : signs > (wide ? 0 : 1) ? AnimalFit.Likeness.FAIR : faint;
    }

    /** Positive if the thick of the body reaches farther up and out on the right. A tail is thin. */
    private static double headSide(AnimalOutline outline, Vec2 between) {
        double[] reach = new double[2];
        for (int side = 0; side < 2; side++) {
            int facing = 2 * side - 1;
            for (float least : new float[] {0.3f, 0.45f, 0.6f}) {
                IntToDoubleFunction score =
                        cell -> facing * (outline.tree.at(cell).x() - between.x())
                                + 0.7 * outline.tree.at(cell).y()
                                + outline.tree.radius(cell);
                reach[side] += score.applyAsDouble(outline.thickest(least * outline.radius, score)) / 3;
            }
        }
        return (reach[1] - reach[0]) / outline.radius;
    }

    /** With a neck from the tip of {@code parent}, and a head through a cell of the axis. */
    static SkeletonPlan withHead(SkeletonPlan plan, String parent, AnimalOutline outline, int cell, int facing) {
        Vec2 start = plan.bone(parent).tip();
        float radius = outline.tree.radius(cell);
        Vec2 middle = Objects.requireNonNullElse(outline.known.head(), outline.tree.at(cell));
        Vec2 way = middle.distance(start) > 0.2f * outline.radius
                ? middle.minus(start)
                : new Vec2(facing * 0.2f * outline.radius, 0);
        Vec2 poll = start.plus(way.times(Math.max(0.35, 1 - 0.8 * radius / way.length())));
        Vec2 nose = start.plus(way).plus(new Vec2(facing * 0.6f * radius, 0.2f * radius));
        return plan.withChain(parent, List.of("Neck", "Head"), List.of(start, poll, nose), radius, Nature.FREE);
    }

    private static List<AnimalLimb> guessedLegs(AnimalOutline outline) {
        return Lists.map(List.of(-0.2f, 0.2f), aside -> {
            Slit body = outline.column(outline.middle()
                    .plus(new Vec2(aside * Math.min(outline.bounds.width(), 4 * outline.radius), 0)));
            Vec2 hip = body.from().plus(new Vec2(0, 0.3f * outline.radius));
            Vec2 ankle = hip.lerp(body.from(), 0.5);
            return new AnimalLimb(List.of(hip, ankle, ankle, body.from()), 0.2f * outline.radius, true, 0);
        });
    }

    private static float gap(List<AnimalLimb> legs, int after) {
        return legs.get(after + 1).base().x() - legs.get(after).base().x();
    }

    private static Vec2 base(List<AnimalLimb> pair) {
        return pair.get(0).base().lerp(pair.get(pair.size() - 1).base(), 0.5);
    }
}

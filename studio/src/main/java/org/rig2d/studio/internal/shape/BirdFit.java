package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/** Fits a body with wings, or one that is carried level on two legs, or both. */
public final class BirdFit {
    private BirdFit() {}

    public static AnimalFit of(AnimalOutline outline, int wanted) {
        AnimalLegs stance = outline.stance();
        boolean layered = !outline.known.wings().isEmpty();
        boolean spread = !layered && isSpread(outline);
        List<AnimalLimb> wings = layered ? outline.known.wings() : spread ? spreadWings(outline) : raisedWings(outline);
        boolean stands = stands(outline) && (layered || wings.size() < 2 || (!spread && isPlump(outline)));
        if (stands && !layered) {
            wings = List.of();
        }
        Vec2 body = stands ? overLegs(outline) : underWings(outline, wings);
        Vec2 crown = outline.tree.at(outline.thickest(
                0.25f * outline.radius, cell -> outline.tree.at(cell).y()));
        double evidence = outline.faceSide(body.x())
                + (stands ? 2 * (crown.x() - body.x()) / outline.radius : 0)
                - wings.stream()
                        .mapToDouble(wing -> (wing.end().x() - wing.base().x()) / outline.bounds.width())
                        .sum();
        int facing = AnimalOutline.facing(wanted, spread ? 1 : evidence);
        float radius = Math.max(0.3f * outline.radius, outline.tree.radius(Math.max(0, outline.shape.indexOf(body))));
        Vec2 half = spread ? new Vec2(0, 0.6f * radius) : new Vec2(facing * 0.5f * radius, 0);
        SkeletonPlan plan = new SkeletonPlan(false, List.of(), stands ? stance.slits() : List.of())
                .withChain("", List.of("Hips"), List.of(body.minus(half), body.plus(half)), radius, Nature.FREE);
        Map<AnimalLimb, List<String>> limbs = new LinkedHashMap<>();
        if (stands || outline.known.head() != null) {
            plan = QuadrupedFit.withHead(plan, "Hips", outline, outline.head(facing, 1.5), facing);
        } else {
            plan = withSpurs(plan, outline, wings, spread);
        }
        for (AnimalLimb leg : stands ? stance.legs() : List.<AnimalLimb>of()) {
            AnimalLimb near = Collections.max(stance.legs(), Comparator.comparingDouble(AnimalLimb::depth));
            limbs.put(leg, AnimalLegs.bonesOf(AnimalLegs.side(leg == near, facing)));
            plan = AnimalLegs.withLeg(plan, "Hips", Objects.requireNonNull(limbs.get(leg)), leg, -facing);
        }
        for (int i = 0; i < wings.size(); i++) {
            String stem = "Wing" + (i + 1);
            List<String> names = List.of(stem + "_1", stem + "_2");
            plan = plan.withChain(
                    "Hips", names, wings.get(i).joints(), wings.get(i).radius(), Nature.FREE);
            limbs.put(wings.get(i), names);
        }
        Map<String, List<String>> doubts = new LinkedHashMap<>();
        if (wings.isEmpty() && !stands) {
            doubts.put("neither wings nor legs are clear of the body, so it only hovers", List.of("Hips"));
        } else if (!stands && !layered && !spread) {
            doubts.put(
                    "what stands up from its back was taken for wings",
                    Lists.map(limbs.values(), names -> names.get(0)));
        }
        if (wanted == 0 && !spread && Math.abs(evidence) < 0.25) {
            doubts.put(AnimalFit.FACING_UNSURE, List.of("Hips"));
        }
        AnimalFit.Likeness likeness =
                stands ? standingLikeness(outline, body, crown) : flyingLikeness(outline, wings, spread);
        return new AnimalFit(
                stands ? outline.withTail(plan, "Hips", body, facing) : plan, facing, likeness, limbs, doubts);
    }

    private static boolean stands(AnimalOutline outline) {
        AnimalLegs stance = outline.stance();
        return stance.legs().size() == 2
                && stance.spread() < 1.15f * outline.radius
                && Math.abs(stance.belly().x() - outline.tree.centroid.x()) < outline.radius
                && stance.legs().stream()
                        .allMatch(leg -> leg.end().y() < outline.bounds.minY() + 0.08f * outline.bounds.height());
    }

    /** A bird's body is far thicker than its legs, and its head is smaller and well to one side. */
    private static AnimalFit.Likeness standingLikeness(AnimalOutline outline, Vec2 body, Vec2 crown) {
        float radius = outline.radius;
        float head = outline.tree.radius(outline.head((int) Math.signum(crown.x() - body.x()), 1.5));
        if (!isPlump(outline) || Math.abs(crown.x() - body.x()) < 0.35f * radius || outline.symmetry() > 0.87f) {
            return AnimalFit.Likeness.FAINT;
        }
        return head < 0.8f * radius && outline.stance().legs().stream().allMatch(leg -> leg.radius() < 0.35f * radius)
                ? AnimalFit.Likeness.CLEAR
                : AnimalFit.Likeness.FAIR;
    }

    private static boolean isPlump(AnimalOutline outline) {
        return outline.radius > 0.2f * outline.bounds.height()
                && outline.middle().y() - outline.stance().belly().y() < 1.3f * outline.radius
                && outline.shape.runThrough(outline.middle()).length() > 2.4f * outline.radius;
    }

    /** Ears and raised arms are small, claws hang from thin arms, and what flies does not sit on the ground. */
    private static AnimalFit.Likeness flyingLikeness(AnimalOutline outline, List<AnimalLimb> wings, boolean spread) {
        Bounds box = outline.bounds;
        if (wings.size() < 2
                || !outline.known.wings().isEmpty()
                || outline.stance().legs().size() > 3) {
            return wings.isEmpty() ? AnimalFit.Likeness.NONE : AnimalFit.Likeness.FAINT;
        }
        if (spread) {
            double[] depths = Stream.of(0f, 0.17f, 0.25f, 0.33f)
                    .map(aside -> outline.tree.centroid.x() + aside * box.width())
                    .mapToDouble(x -> IntStream.range(0, 20)
                            .mapToDouble(i -> outline.column(new Vec2(x, box.minY() + i * box.height() / 20))
                                    .length())
                            .max()
                            .orElseThrow())
                    .toArray();
            double narrowest = Math.min(depths[1], Math.min(depths[2], depths[3]));
            boolean onLegs = outline.stance().legs().stream()
                    .anyMatch(leg -> !leg.stub() && leg.radius() < 0.08f * box.height());
            return narrowest < 0.17 * box.height() || onLegs
                    ? AnimalFit.Likeness.FAINT
                    : (outline.symmetry() > 0.93f && depths[0] < 0.75 * box.height() && depths[1] > 0.5 * box.height())
                                    || (box.width() > 1.3f * box.height() && outline.footing() < 0.15f)
                            ? AnimalFit.Likeness.CLEAR
                            : outline.footing() < 0.3f ? AnimalFit.Likeness.FAIR : AnimalFit.Likeness.FAINT;
        }
        double area = wings.stream()
                .mapToDouble(wing -> 1.6 * wing.radius() * wing.base().distance(wing.end()))
                .sum();
        Vec2 eye = outline.eye;
        boolean eyeOnWing = eye != null
                && wings.stream()
                        .anyMatch(wing -> eye.distanceToSegment(wing.joints().get(1), wing.end()) < wing.radius());
        boolean alike = wings.get(1).radius() > 0.45f * wings.get(0).radius();
        boolean onLegs =
                outline.stance().legs().size() > 1 && outline.stance().belly().y() > box.minY() + 0.22f * box.height();
        return outline.footing() > 0.3f || eyeOnWing || onLegs || !alike
                ? AnimalFit.Likeness.FAINT
                : area > 0.3 * outline.shape.area() && eye != null && box.width() > box.height()
                        ? AnimalFit.Likeness.CLEAR
                        : AnimalFit.Likeness.FAIR;
    }

    private static Vec2 overLegs(AnimalOutline outline) {
        Vec2 belly = outline.stance().belly();
        return outline.tree.at(outline.thickest(
                0.6f * outline.radius,
                cell -> outline.tree.radius(cell) - 0.5 * outline.tree.at(cell).distance(belly)));
    }

    private static Vec2 underWings(AnimalOutline outline, List<AnimalLimb> wings) {
        Vec2 base = Silhouette.mean(Lists.map(wings, AnimalLimb::base));
        if (base == null || isSpread(outline)) {
            return base == null ? outline.middle() : base;
        }
        return outline.tree.at(outline.thickest(
                0,
                cell -> 1.5 * outline.tree.radius(cell)
                        - outline.tree.at(cell).distance(base)
                        - 2 * Math.max(0, outline.tree.at(cell).y() - base.y() + 0.3 * outline.radius)));
    }

    /** With a bone that never moves in each part that is no wing, such as the head, so that no wing drags it along. */
    private static SkeletonPlan withSpurs(
            SkeletonPlan start, AnimalOutline outline, List<AnimalLimb> wings, boolean spread) {
        SkeletonPlan plan = start;
        Vec2 body = start.bone("Hips").head().lerp(start.bone("Hips").tip(), 0.5);
        for (int tip : outline.tree.tips) {
            Vec2 end = outline.tree.at(tip);
            boolean onWing = spread
                    ? Math.abs(end.x() - body.x()) > 0.14f * outline.bounds.width()
                    : wings.stream()
                            .anyMatch(wing ->
                                    end.minus(wing.base()).dot(wing.end().minus(wing.base())) > 0
                                            && end.distanceToSegment(wing.base(), wing.end()) < 2.2f * wing.radius());
            PlannedBone nearest = plan.nearest(end);
            if (!onWing
                    && plan.bones().size() < 4
                    && nearest.distance(end) > nearest.radius() + 0.06f * outline.tree.size()) {
                plan = plan.withChain(
                        "Hips",
                        List.of("Body_" + plan.bones().size()),
                        List.of(body.lerp(end, 0.35), body.lerp(end, 0.9)),
                        0.5f * nearest.radius(),
                        Nature.FREE);
            }
        }
        return plan;
    }

    /** Seen from the front, with a wing to either side. */
    private static boolean isSpread(AnimalOutline outline) {
        return outline.symmetry() > (outline.eye == null ? 0.86f : 0.76f)
                && outline.bounds.width() > outline.bounds.height()
                && outline.solidity() < 0.85f
                && outline.bounds.width() > 3.5f * outline.radius
                && (outline.symmetry() > 0.89f || Math.abs(outline.faceSide(outline.tree.centroid.x())) < 0.5f);
    }

    private static List<AnimalLimb> spreadWings(AnimalOutline outline) {
        float x = outline.tree.centroid.x();
        float shoulder = 0.08f * outline.bounds.width();
        List<AnimalLimb> wings = new ArrayList<>();
        for (int side : new int[] {-1, 1}) {
            List<Vec2> points = Lists.filter(outline.shape.points(), point -> side * (point.x() - x) > 2 * shoulder);
            Vec2 middle = Silhouette.mean(points);
            Vec2 root = Silhouette.mean(Lists.filter(points, point -> side * (point.x() - x) < 2.5f * shoulder));
            if (middle == null || root == null) {
                return List.of();
            }
            Vec2 base = new Vec2(x + side * shoulder, root.y() - 0.25f * (middle.y() - root.y()));
            Vec2 way = middle.minus(base);
            double reach = points.stream()
                    .mapToDouble(point -> point.minus(base).dot(way))
                    .max()
                    .orElseThrow();
            Vec2 tip = base.plus(way.times(reach / way.dot(way)));
            float radius = points.size() * outline.shape.cell * outline.shape.cell / base.distance(tip);
            wings.add(new AnimalLimb(List.of(base, base.lerp(tip, 0.5), base.lerp(tip, 0.95)), radius, false, 0));
        }
        return wings;
    }

    /** The one or two large things that stand up from its back. */
    private static List<AnimalLimb> raisedWings(AnimalOutline outline) {
        float height = outline.bounds.height();
        List<Prong> prongs = Prong.of(outline.shape, -1, 0.13f * height).prongs().stream()
                .filter(prong -> prong.area() > 0.06f * outline.shape.area()
                        && prong.at(0).y() > outline.bounds.maxY() - 0.25f * height)
                .sorted(Comparator.comparingDouble(prong -> -prong.area()))
                .limit(2)
                .toList();
        double root =
                prongs.stream().mapToDouble(prong -> prong.at(1).y()).max().orElse(0);
        return Lists.map(prongs, prong -> {
            Prong wing = new Prong(Lists.filter(
                    prong.runs(), run -> run.from().y() >= root || prong.at(0).y() <= root + 0.1f * height));
            Vec2 inward = wing.at(0.85).minus(wing.at(0.15));
            Vec2 base = wing.at(0.85)
                    .plus(inward.times(0.55 * wing.width() / Math.max(inward.length(), outline.shape.cell)));
            return new AnimalLimb(
                    List.of(base, base.lerp(wing.at(0.1), 0.55), wing.at(0.1)), wing.width() / 2, false, 0);
        });
    }
}

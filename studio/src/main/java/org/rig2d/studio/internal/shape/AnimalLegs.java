package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/**
 * The legs that an animal stands on.
 *
 * @param legs from the picture's left to its right; none if it does not stand on two or more
 * @param belly the top of the gap under it
 * @param slits where legs that are drawn side by side must be cut apart
 * @param pointed whether they end in points, as fins do
 * @param lined whether a line runs up one of them, which is then a near and a far leg in one
 */
record AnimalLegs(List<AnimalLimb> legs, Vec2 belly, List<Slit> slits, boolean pointed, boolean lined) {
    static AnimalLegs of(AnimalOutline outline) {
        List<AnimalLimb> layers = outline.known.legs();
        if (!layers.isEmpty()) {
            List<AnimalLimb> legs = layers.stream()
                    .sorted(Comparator.comparingDouble(leg -> leg.base().x()))
                    .toList();
            return new AnimalLegs(
                    legs, legs.get(0).base().lerp(legs.get(legs.size() - 1).base(), 0.5), List.of(), false, false);
        }
        float ground = outline.bounds.minY();
        Prong.Arch belly = Prong.of(outline.shape, 1, 0.025f * outline.bounds.height()).arches().stream()
                .max(Comparator.comparingDouble(arch -> bellyLikeness(outline, arch)))
                .orElse(null);
        if (belly == null) {
            return new AnimalLegs(List.of(), outline.middle(), List.of(), false, false);
        }
        float clearance = belly.top().y() - ground;
        List<Prong> prongs = standing(outline, outline.shape, clearance);
        List<Slit> slits = new ArrayList<>(Lists.filter(
                outline.cuts, cut -> Math.max(cut.from().y(), cut.to().y()) < ground + 0.6f * clearance));
        boolean pointed = prongs.stream()
                .anyMatch(prong -> prong.run(0.2).length()
                                < 0.42f * prong.run(0.8).length()
                        && prong.run(0.4).length() < 0.7f * prong.run(0.8).length());
        Silhouette parted = outline.shape;
        boolean lined = false;
        if (prongs.size() > 1 && outline.bounds.width() > 0.7f * outline.bounds.height()) {
            InnerLines lines = new InnerLines(outline.shape, outline.pictures);
            for (int side : new int[] {-1, 1}) {
                List<Slit> line = lines.betweenLegs(
                        point -> side * (point.x() - belly.top().x()) > 0, ground + 0.9f * clearance);
                lined |= !line.isEmpty();
                Silhouette cut = parted;
                for (Slit slit : line) {
                    cut = cut.stroked(slit.from(), slit.to(), false);
                }
                List<Prong> more = line.isEmpty() ? prongs : standing(outline, cut, clearance);
                if (free(more) > free(prongs) + 0.15f * clearance
                        && more.size() <= 4
                        && isClean(line, more, ground, clearance)) {
                    parted = cut;
                    prongs = more;
                    slits.addAll(line);
                }
            }
        }
        List<AnimalLimb> legs = prongs.stream()
                .sorted(Comparator.comparingDouble(prong -> -prong.area()))
                .limit(6)
                .map(prong -> leg(prong, outline))
                .sorted(Comparator.comparingDouble(leg -> leg.base().x()))
                .toList();
        return new AnimalLegs(legs.size() < 2 ? List.of() : legs, belly.top(), slits, pointed, lined);
    }

    /** A large gap that reaches the ground, under the thick of the body. */
    private static double bellyLikeness(AnimalOutline outline, Prong.Arch arch) {
        double aside = 3 * (arch.top().x() - outline.tree.centroid.x()) / outline.bounds.width();
        float above = Math.min(2 * outline.radius, outline.column(arch.top()).length());
        return arch.area() * above / (1 + aside * aside * aside * aside * 8);
    }

    /** A line that wanders, or parts a sliver from a leg, would show as a tear. */
    private static boolean isClean(List<Slit> line, List<Prong> legs, float ground, float clearance) {
        Vec2 top = line.get(0).from();
        Vec2 bottom = line.get(line.size() - 1).to();
        DoubleSummaryStatistics widths = legs.stream().mapToDouble(Prong::width).summaryStatistics();
        return line.stream().allMatch(slit -> slit.to().distanceToSegment(top, bottom) < 0.06f * clearance)
                && top.y() > ground + 0.7f * clearance
                && widths.getMin() > 0.55 * widths.getMax();
    }

    private static double free(List<Prong> prongs) {
        return prongs.stream().mapToDouble(Prong::length).sum();
    }

    private static List<Prong> standing(AnimalOutline outline, Silhouette shape, float clearance) {
        float least = Math.max(0.025f * outline.bounds.height(), 0.38f * clearance);
        List<Prong> low = Prong.of(shape, 1, least).prongs().stream()
                .filter(prong -> prong.at(0).y() < outline.bounds.minY() + 0.5f * clearance)
                .map(prong -> prong.slim(0.4f * clearance))
                .toList();
        // A tail or a trunk may hang as low, but from higher up.
        return Lists.filter(low, prong -> prong.at(1).y() < outline.bounds.minY() + 1.35f * clearance);
    }

    private static AnimalLimb leg(Prong prong, AnimalOutline outline) {
        float radius = prong.width() / 2;
        float length = prong.length();
        Vec2 sole = prong.at(0);
        boolean stub = length < 2.2f * radius || length < 0.13f * outline.bounds.height();
        Vec2 ankle = prong.at(stub ? 0.5 : Math.max(0.2, Math.min(0.33, 1.2 * radius / length)));
        // The last runs lean toward the belly.
        Vec2 hip = new Vec2(prong.at(0.85).x(), prong.at(1).y() + (stub ? 0 : Math.min(0.5f * length, 1.2f * radius)));
        Vec2 knee = prong.at(((ankle.y() + hip.y()) / 2 - sole.y()) / length);
        return new AnimalLimb(
                List.of(hip, knee, ankle, new Vec2(prong.at(0.1).x(), sole.y())), radius, stub, -sole.y());
    }

    /** Between the hips of the first leg and the last. */
    float spread() {
        return legs.isEmpty()
                ? 0
                : legs.get(legs.size() - 1).base().x() - legs.get(0).base().x();
    }

    /**
     * With the bones of a leg. Those of a stub lie inside the body and carry no art, and the stub is the foot.
     *
     * @param bend the direction along x that its middle joint points in
     */
    static SkeletonPlan withLeg(SkeletonPlan plan, String parent, List<String> names, AnimalLimb leg, int bend) {
        Vec2 ankle = leg.joints().get(2);
        Vec2 hip = leg.stub() ? ankle.plus(new Vec2(0, 2.4f * leg.base().distance(leg.end()))) : leg.base();
        Vec2 along = ankle.minus(hip);
        Vec2 aside = new Vec2(-along.y(), along.x()).times(bend);
        float drawn = leg.stub() ? 0 : leg.joints().get(1).minus(hip).dot(aside) / aside.dot(aside);
        // A leg that is clearly drawn bent the other way goes on bending that way.
        Vec2 knee = hip.lerp(ankle, 0.5).plus(aside.times(drawn < -0.12f ? drawn : Math.max(0.03f, drawn)));
        return plan.withChain(
                parent,
                names,
                List.of(hip, knee, ankle, leg.end()),
                leg.radius(),
                leg.stub() ? Nature.BURIED : Nature.FREE);
    }

    static List<String> bonesOf(String leg) {
        return List.of(leg + "UpperLeg", leg + "LowerLeg", leg + "Foot");
    }

    /** The side of an animal that is toward the viewer, or else the other. */
    static String side(boolean near, int facing) {
        return near == facing > 0 ? "Right" : "Left";
    }
}

package org.rig2d.studio.internal.shape;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.rig2d.core.Vec2;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/** Fits one chain from tail to head along a body that is all length: a snake, a worm or an eel. */
public final class SnakeFit {
    private SnakeFit() {}

    public static AnimalFit of(AnimalOutline outline, int wanted) {
        MedialPath axis = MedialTree.axisOf(outline.shape);
        float radius = axis.typicalRadius();
        float slenderness = axis.length() / radius;
        // A forked tongue or the very edge of a round end is no place for a joint.
        float margin = Math.min(0.1f * axis.length(), 0.5f * radius);
        MedialPath line = axis.part(margin, axis.length() - margin);
        double evidence = headLikeness(outline, line.reversed(), radius) - headLikeness(outline, line, radius);
        boolean backward = wanted == 0
                ? evidence < 0
                : wanted * (line.end().x() - line.start().x()) < 0;
        MedialPath spine = backward ? line.reversed() : line;
        int count = Math.max(5, Math.min(12, Math.round(slenderness / 1.5f)));
        List<Vec2> joints = IntStream.rangeClosed(0, count)
                .mapToObj(i -> spine.at(spine.length() * i / count))
                .toList();
        List<String> names = IntStream.rangeClosed(1, count)
                .mapToObj(i -> i == count ? "Head" : "Body_" + i)
                .toList();
        SkeletonPlan plan =
                new SkeletonPlan(false, List.of(), List.of()).withChain("", names, joints, radius, Nature.FREE);
        List<Vec2> points = outline.shape.points();
        long along = points.stream()
                .filter(point -> plan.nearest(point).distance(point) < 1.6f * radius)
                .count();
        boolean even = along > 0.88f * points.size() && axis.greatestRadius() < 1.8f * radius;
        Map<String, List<String>> doubts = new LinkedHashMap<>();
        if (!even) {
            doubts.put("its coils touch, or it has limbs, so the chain may take a short cut", names);
        }
        if (wanted == 0 && Math.abs(evidence) < 0.15) {
            doubts.put(AnimalFit.FACING_UNSURE, List.of("Head"));
        }
        // What is upright and straight is a post or a stem.
        boolean lying =
                outline.bounds.width() > outline.bounds.height() || axis.length() > 1.5f * outline.bounds.height();
        AnimalFit.Likeness likeness = axis.length() < 6 * axis.greatestRadius()
                ? AnimalFit.Likeness.NONE
                : !even
                                || !lying
                                || (outline.eye == null
                                        && !(outline.marked && axis.length() > 1.5f * outline.tree.size()))
                        ? AnimalFit.Likeness.FAINT
                        : slenderness > 14
                                        && along > 0.95f * points.size()
                                        && outline.solidity() > 0.3f
                                        && outline.stance().legs().size() < 2
                                ? AnimalFit.Likeness.CLEAR
                                : AnimalFit.Likeness.FAIR;
        return new AnimalFit(
                plan,
                AnimalOutline.facing(wanted, spine.end().x() - spine.start().x()),
                likeness,
                Map.of(),
                doubts);
    }

    /** A head is thicker than a tail, is held higher, and has a face. */
    private static double headLikeness(AnimalOutline outline, MedialPath fromEnd, float radius) {
        Vec2 end = fromEnd.start();
        Vec2 named = outline.known.head();
        return fromEnd.part(0, 0.15 * fromEnd.length()).greatestRadius() / radius
                + 0.4 * end.y() / outline.tree.size()
                + (outline.eye != null && outline.eye.distance(end) < 3 * radius ? 0.7 : 0)
                - (named == null ? 0 : 5 * named.distance(end) / outline.tree.size());
    }
}

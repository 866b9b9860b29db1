package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiPredicate;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlacedImage;
import org.rig2d.studio.internal.shape.Silhouette;

/** Layers that are taken as one part, such as a line and its fill, roughly measured. */
final class Clump {
    private static final int CELLS = 28;

    final List<FigurePart> pieces;
    final Bounds bounds;
    final Vec2 middle;
    final float area;

    /** Along its longest way. */
    final float length;

    private final List<Vec2> points;
    private final float cell;

    Clump(List<FigurePart> pieces) {
        this.pieces = pieces;
        List<PlacedImage> pictures = Lists.map(pieces, FigurePart::picture);
        bounds =
                pictures.stream().map(PlacedImage::bounds).reduce(Bounds::union).orElseThrow();
        List<Vec2> solid = Silhouette.of(pictures, CELLS).points();
        points = solid.isEmpty() ? List.of(bounds.center()) : solid;
        cell = Math.max(bounds.width(), bounds.height()) / CELLS;
        middle = points.stream().reduce(Vec2.ZERO, Vec2::plus).times(1.0 / points.size());
        area = points.size() * cell * cell;
        double spread = 0;
        double slant = 0;
        for (Vec2 point : points) {
            Vec2 off = point.minus(middle);
            spread += off.x() * off.x() - off.y() * off.y();
            slant += 2 * off.x() * off.y();
        }
        Vec2 axis = Vec2.polar(1, StrictMath.atan2(slant, spread) / 2);
        DoubleSummaryStatistics along = points.stream().mapToDouble(axis::dot).summaryStatistics();
        length = (float) (along.getMax() - along.getMin()) + cell;
    }

    static Clump of(FigurePart piece) {
        return new Clump(List.of(piece));
    }

    static Clump joined(List<Clump> clumps) {
        return clumps.size() == 1
                ? clumps.get(0)
                : new Clump(
                        clumps.stream().flatMap(clump -> clump.pieces.stream()).toList());
    }

    /** Largest first. Each piece joins the first larger clump that it {@code belongs} to. */
    static List<Clump> gathered(List<FigurePart> pieces, BiPredicate<Clump, Clump> belongs) {
        List<List<Clump>> groups = new ArrayList<>();
        for (Clump one : pieces.stream()
                .map(Clump::of)
                .sorted(Comparator.comparingDouble(clump -> -clump.area))
                .toList()) {
            List<Clump> home = Lists.find(groups, group -> belongs.test(one, group.get(0)));
            if (home == null) {
                groups.add(new ArrayList<>(List.of(one)));
            } else {
                home.add(one);
            }
        }
        return Lists.map(groups, Clump::joined);
    }

    /** That of its largest layer. */
    Role role() {
        return pieces.get(0).role();
    }

    float width() {
        return area / length;
    }

    float slenderness() {
        return length / width();
    }

    Vec2 nearest(Vec2 point) {
        return Collections.min(points, Comparator.comparingDouble(point::distance));
    }

    Vec2 farthest(Vec2 point) {
        return Collections.max(points, Comparator.comparingDouble(point::distance));
    }

    float distance(Vec2 point) {
        return Math.max(0, nearest(point).distance(point) - cell);
    }

    /** The middle of its highest part. */
    Vec2 top() {
        Vec2 mean = Silhouette.mean(Lists.filter(points, point -> point.y() > bounds.maxY() - 0.2f * bounds.height()));
        return mean == null ? middle : mean;
    }

    /** The middle of the end that lies {@code towards}, a unit vector, however ragged or slanted that end is. */
    Vec2 end(Vec2 towards) {
        double last = points.stream().mapToDouble(towards::dot).max().orElseThrow();
        DoubleSummaryStatistics across = points.stream()
                .filter(point -> towards.dot(point) > last - 0.7f * width() - cell)
                .mapToDouble(towards::cross)
                .summaryStatistics();
        return towards.times(last - 0.1f * width())
                .plus(new Vec2(-towards.y(), towards.x()).times((across.getMin() + across.getMax()) / 2));
    }

    boolean touches(Clump other, float slack) {
        Bounds reach = other.bounds.grown(slack + cell);
        return points.stream().anyMatch(point -> reach.contains(point) && other.distance(point) <= slack);
    }

    /** The share of it that lies on the other. */
    float within(Clump other) {
        return (float) points.stream()
                        .filter(point -> FigurePart.covers(other.pieces, point))
                        .count()
                / points.size();
    }

    /** Whether the two fill much the same box. */
    boolean coincides(Clump other) {
        return coincide(bounds, other.bounds);
    }

    static boolean coincide(Bounds one, Bounds other) {
        Bounds both = one.union(other);
        float line = 0.06f * Math.max(both.width(), both.height());
        return both.width() - Math.min(one.width(), other.width()) < Math.max(line, 0.2f * both.width())
                && both.height() - Math.min(one.height(), other.height()) < Math.max(line, 0.2f * both.height());
    }

    /** From 1 for two of the same size down to 0. */
    float likeness(Clump other) {
        return (Math.min(area, other.area) / Math.max(area, other.area)
                        + Math.min(length, other.length) / Math.max(length, other.length))
                / 2;
    }
}

package org.rig2d.app.editor.areas;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Transform;

/**
 * A hit box as it is to stand in the world.
 *
 * @param ring a polygon's points, in the world; empty for any other shape
 */
record AreaDraft(Area.Shape shape, Vec2 middle, float angle, Vec2 size, List<Vec2> ring) {
    private static final int SIDES = 12;
    private static final int TRIALS = 12;

    static AreaDraft sized(Area.Shape shape, Vec2 middle, float angle, Vec2 size) {
        return new AreaDraft(shape, middle, angle, size, List.of());
    }

    static AreaDraft ring(List<Vec2> points) {
        return new AreaDraft(Area.Shape.POLYGON, mean(points), 0, Vec2.ONE, List.copyOf(points));
    }

    Affine frame() {
        return Transform.at(middle, angle).matrix();
    }

    /**
     * The one that matches some points of a grid best. A polygon holds them all. Any other lies along them, and is as large as
     * makes the most of what the two share against what they cover together.
     */
    static AreaDraft fitted(Area.Shape shape, Collection<Vec2> points, float step) {
        Vec2 middle = mean(points);
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (Vec2 point : points) {
            Vec2 away = point.minus(middle);
            xx += away.x() * away.x();
            xy += away.x() * away.y();
            yy += away.y() * away.y();
        }
        // What is about as wide as long has no direction of its own.
        boolean even = Math.hypot(2 * xy, xx - yy) < 0.05 * (xx + yy);
        float angle = even ? 0 : (float) (Math.atan2(2 * xy, xx - yy) / 2);
        List<Vec2> own = points.stream()
                .map(point -> point.minus(middle).rotated(-angle))
                .toList();
        if (shape == Area.Shape.POLYGON) {
            return ring(around(own, step).stream()
                    .map(point -> point.rotated(angle).plus(middle))
                    .toList());
        }
        Vec2 spread = Vec2.of(
                Math.sqrt(own.stream()
                                .mapToDouble(point -> point.x() * point.x())
                                .average()
                                .orElse(0))
                        + step / 8,
                Math.sqrt(own.stream()
                                .mapToDouble(point -> point.y() * point.y())
                                .average()
                                .orElse(0))
                        + step / 8);
        if (shape == Area.Shape.CIRCLE && spread.x() < 1.25 * spread.y()) {
            spread = Vec2.ONE.times((spread.x() + spread.y()) / 2);
        }
        Vec2 best = spread.times(2);
        double most = 0;
        // An even bar reaches 1.73 of its spread from its middle, and a disc 2.
        for (int i = 0; i < TRIALS * TRIALS; i++) {
            int along = i / TRIALS;
            int across = shape == Area.Shape.CIRCLE ? along : i % TRIALS;
            Vec2 half = Vec2.of(spread.x() * (1.55 + 0.06 * along), spread.y() * (1.55 + 0.06 * across));
            long shared =
                    own.stream().filter(point -> covers(shape, half, point)).count();
            double likeness = shared / (own.size() + areaOf(shape, half) / step / step - shared);
            if (likeness > most) {
                most = likeness;
                best = half;
            }
        }
        return sized(shape, middle, angle, best.times(2));
    }

    private static boolean covers(Area.Shape shape, Vec2 half, Vec2 point) {
        if (shape == Area.Shape.CIRCLE) {
            return Vec2.of(point.x() / half.x(), point.y() / half.y()).length() <= 1;
        }
        float radius = shape == Area.Shape.CAPSULE ? Math.min(half.x(), half.y()) : 0;
        return Vec2.of(
                                Math.max(0, Math.abs(point.x()) - half.x() + radius),
                                Math.max(0, Math.abs(point.y()) - half.y() + radius))
                        .length()
                <= radius;
    }

    private static double areaOf(Area.Shape shape, Vec2 half) {
        double radius = shape == Area.Shape.CAPSULE ? Math.min(half.x(), half.y()) : 0;
        return (shape == Area.Shape.CIRCLE ? Math.PI : 4) * half.x() * half.y() - (4 - Math.PI) * radius * radius;
    }

    /** The corners where the tangents of a few even directions meet, less those that are nearly one. */
    private static List<Vec2> around(List<Vec2> points, float step) {
        List<Vec2> corners = new ArrayList<>();
        double turn = 2 * Math.PI / SIDES;
        for (int side = 0; side < SIDES; side++) {
            double reach = reach(points, side * turn) + step / 2;
            double next = reach(points, (side + 1) * turn) + step / 2;
            Vec2 corner = Vec2.of(reach, (next - reach * Math.cos(turn)) / Math.sin(turn))
                    .rotated(side * turn);
            if (corners.stream().allMatch(other -> other.distance(corner) > 0.1 * Math.min(reach, next))) {
                corners.add(corner);
            }
        }
        return corners;
    }

    private static double reach(List<Vec2> points, double direction) {
        Vec2 way = Vec2.polar(1, direction);
        return points.stream().mapToDouble(way::dot).max().orElse(0);
    }

    private static Vec2 mean(Collection<Vec2> points) {
        return Vec2.of(
                points.stream().mapToDouble(Vec2::x).average().orElse(0),
                points.stream().mapToDouble(Vec2::y).average().orElse(0));
    }
}

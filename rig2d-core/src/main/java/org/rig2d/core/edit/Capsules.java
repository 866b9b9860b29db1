package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.internal.math.Trig;

/** Shapes a body's capsule. All is in the body's space, whose origin is the bone's. */
final class Capsules {
    private static final int SLICES = 7;
    private static final float THINNEST = 0.002f;

    private Capsules() {}

    /** From the origin to {@code tip}, with a radius of {@code thickness} times its length. */
    static Collider along(Vec2 tip, float thickness) {
        return of(tip.times(0.5), tip.angle(), tip.length(), 2 * thickness * tip.length());
    }

    /** As long as the art is in the bone's direction, and as wide as most slices across it are. */
    static Collider around(List<Vec2> art, float direction) {
        List<Vec2> turned = art.stream().map(point -> point.rotated(-direction)).toList();
        double start = turned.stream().mapToDouble(Vec2::x).min().orElseThrow();
        double length = turned.stream().mapToDouble(Vec2::x).max().orElseThrow() - start;
        List<DoubleSummaryStatistics> slices = new ArrayList<>(turned.stream()
                .collect(Collectors.groupingBy(
                        point -> Math.min(SLICES - 1, (int) ((point.x() - start) / length * SLICES)),
                        TreeMap::new,
                        Collectors.summarizingDouble(Vec2::y)))
                .values());
        double[] lows = slices.stream()
                .mapToDouble(DoubleSummaryStatistics::getMin)
                .sorted()
                .toArray();
        double[] highs = slices.stream()
                .mapToDouble(DoubleSummaryStatistics::getMax)
                .sorted()
                .toArray();
        double low = lows[(lows.length - 1) / 2];
        double high = highs[highs.length / 2];
        return of(Vec2.of(start + length / 2, (low + high) / 2).rotated(direction), direction, (float) length, (float)
                (high - low));
    }

    /** One wider than it is long lies crosswise. */
    private static Collider of(Vec2 centre, float direction, float length, float width) {
        Vec2 size = new Vec2(Math.max(THINNEST, Math.min(length, width)), Math.max(THINNEST, Math.max(length, width)));
        return Collider.of(Collider.Shape.CAPSULE, size)
                .withOffset(centre)
                .withOffsetRotation(Trig.wrap(length >= width ? direction - Trig.PI / 2 : direction));
    }
}

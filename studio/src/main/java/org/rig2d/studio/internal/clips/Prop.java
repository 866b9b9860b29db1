package org.rig2d.studio.internal.clips;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;

/**
 * What a hand holds.
 *
 * @param reach from the wrist to its far end, in the setup pose
 */
record Prop(Use use, Vec2 reach) {
    /** From the least fit for an attack to the most. */
    enum Use {
        CARRIED,
        SWUNG,
        FIRED
    }

    private static final Pattern FIRES =
            Pattern.compile("(?i)gun|rifle|pistol|revolver|blaster|cannon|(?<![a-z])(cross|long)?bow");

    /** Null for an empty hand. Art that reaches out of a hand by an arm's length is a prop, even if not {@code laden}. */
    static @Nullable Prop in(List<BodyArt.Patch> held, Vec2 wrist, float armLength, boolean laden) {
        List<Vec2> points =
                BodyArt.points(held).stream().map(point -> point.minus(wrist)).toList();
        Vec2 reach =
                points.stream().max(Comparator.comparingDouble(Vec2::length)).orElse(Vec2.ZERO);
        boolean fires =
                held.stream().anyMatch(patch -> FIRES.matcher(patch.name()).find());
        if (reach.length() == 0 || !(laden || fires || reach.length() > armLength)) {
            return null;
        }
        double length = extent(points, reach);
        double width = extent(points, new Vec2(-reach.y(), reach.x()));
        return new Prop(
                fires ? Use.FIRED : length > 1.7 * width && reach.length() > 0.6 * armLength ? Use.SWUNG : Use.CARRIED,
                reach);
    }

    private static double extent(List<Vec2> points, Vec2 way) {
        var along = points.stream().mapToDouble(way::dot).summaryStatistics();
        return along.getMax() - along.getMin();
    }
}

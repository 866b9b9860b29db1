package org.rig2d.polygon.internal.plane;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.rig2d.core.Vec2;

/** A place on a mesh, as shares of three of its points that add up to 1. Points may repeat. */
public record Barycentric(int a, int b, int c, double shareB, double shareC) {
    public static Barycentric of(int point) {
        return new Barycentric(point, point, point, 0, 0);
    }

    public static Barycentric between(int a, int b, double share) {
        return share <= 0 ? of(a) : share >= 1 ? of(b) : new Barycentric(a, b, b, share, 0);
    }

    /** Whether it is one point and no other. */
    public boolean isCopy() {
        return a == b && a == c;
    }

    public double mix(IntToDoubleFunction value) {
        double first = value.applyAsDouble(a);
        return isCopy()
                ? first
                : first + shareB * (value.applyAsDouble(b) - first) + shareC * (value.applyAsDouble(c) - first);
    }

    public Vec2 mixPoints(IntFunction<Vec2> value) {
        return Vec2.of(
                mix(point -> value.apply(point).x()),
                mix(point -> value.apply(point).y()));
    }

    /** The point with the largest share. */
    public int nearest() {
        return 1 - shareB - shareC >= Math.max(shareB, shareC) ? a : shareB >= shareC ? b : c;
    }
}

package org.rig2d.ik.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.check.Checks;

/** The game's own floor: the x and y of each point from left to right, and level beyond both ends. Never changed. */
final class RagdollFloor {
    private static final int MOST_POINTS = 10_000;

    private final float[] points;

    RagdollFloor(float... points) {
        Checks.that(
                points.length >= 2 && points.length % 2 == 0 && points.length <= 2 * MOST_POINTS,
                "a floor has from 1 to %d points".formatted(MOST_POINTS));
        for (int i = 0; i < points.length; i++) {
            Checks.factor("a point of the floor", points[i]);
            Checks.that(i < 2 || i % 2 == 1 || points[i] >= points[i - 2], "a floor's points run from left to right");
        }
        this.points = points;
    }

    int count() {
        return points.length / 2;
    }

    float x(int point) {
        return points[2 * point];
    }

    float y(int point) {
        return points[2 * point + 1];
    }

    double heightAt(double x) {
        int next = 0;
        while (next < count() && x(next) < x) {
            next++;
        }
        if (next == 0 || next == count()) {
            return y(next == 0 ? 0 : next - 1);
        }
        return y(next - 1) + (y(next) - y(next - 1)) * (x - x(next - 1)) / (x(next) - x(next - 1));
    }

    Object stored() {
        return points;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RagdollFloor floor && Arrays.equals(points, floor.points);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(points);
    }
}

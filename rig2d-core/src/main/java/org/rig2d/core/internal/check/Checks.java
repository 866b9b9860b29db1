package org.rig2d.core.internal.check;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ints;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;

/** The checks that keep invalid values from being built. */
public final class Checks {
    private Checks() {}

    public static void that(boolean holds, String message) {
        if (!holds) {
            throw new RigException(message);
        }
    }

    public static void finite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw new RigException("%s is %s; use a finite number".formatted(what, value));
        }
    }

    /** Allocates nothing, unlike a longer list. */
    public static void finite(String what, float x, float y) {
        finite(what, x);
        finite(what, y);
    }

    public static void finite(String what, float... values) {
        for (float value : values) {
            finite(what, value);
        }
    }

    public static void finite(String what, Vec2 value) {
        finite(what, value.x(), value.y());
    }

    /** For a number that others are multiplied by. */
    public static void factor(String what, float value) {
        finite(what, value);
        if (Math.abs(value) > Limits.MAGNITUDE) {
            throw new RigException("%s is %s; the limit is %s either way".formatted(what, value, Limits.MAGNITUDE));
        }
    }

    /** For an argument from a game, which no null checker has seen. */
    public static <T> T given(String what, @Nullable T value) {
        if (value == null) {
            throw new RigException(what + " is null");
        }
        return value;
    }

    public static void atLeast(String what, float value, float least) {
        if (!Float.isFinite(value) || value < least) {
            throw new RigException("%s is %s; use a finite number of %s or more".formatted(what, value, least));
        }
    }

    public static void positive(String what, float value) {
        if (!Float.isFinite(value) || value <= 0) {
            throw new RigException("%s is %s; use a finite number above 0".formatted(what, value));
        }
    }

    /** Every index names one of {@code count} vertices. */
    public static void vertices(String what, Ints indices, int count) {
        for (int i = 0; i < indices.size(); i++) {
            if (indices.get(i) < 0 || indices.get(i) >= count) {
                throw new RigException(
                        "%s names vertex %d, but the mesh has %d".formatted(what, indices.get(i), count));
            }
        }
    }

    public static void ascending(String what, Ints indices) {
        for (int i = 0; i < indices.size(); i++) {
            if (indices.get(i) <= (i == 0 ? -1 : indices.get(i - 1))) {
                throw new RigException("%s must rise from 0 or more with no repeats, but entry %d is %d"
                        .formatted(what, i + 1, indices.get(i)));
            }
        }
    }
}

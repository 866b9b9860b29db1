package org.rig2d.core.anim;

import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.internal.check.Checks;

/**
 * A value at a time.
 *
 * <p>A Bézier handle is an offset from the key, seconds then value, for each number of the value. A rotation has one
 * pair, in radians; a deform has one pair, whose second number is a share of the way between the two keys. An empty
 * handle is automatic: smooth, and never overshooting. A Hermite tangent is a rate per second for each number.
 *
 * @param ease reshapes the way <em>into</em> this key
 * @param interpolation of the way <em>out of</em> this key; null takes the track's
 */
@With
public record Key(
        float time,
        Value value,
        Ease ease,
        @Nullable Interpolation interpolation,
        Floats handleIn,
        Floats handleOut,
        Floats tangentIn,
        Floats tangentOut,
        Extras extras) {
    public Key {
        Checks.finite("a key's time", time);
        Checks.that(handleIn.size() % 2 == 0 && handleOut.size() % 2 == 0, "a handle needs pairs of time and value");
        time += 0f;
    }

    /** A key with linear easing and no handles of its own. */
    public static Key of(float time, Value value) {
        return new Key(
                time, value, Ease.LINEAR, null, Floats.EMPTY, Floats.EMPTY, Floats.EMPTY, Floats.EMPTY, Extras.EMPTY);
    }

    /** A key whose value is these numbers. */
    public static Key of(float time, float... numbers) {
        return of(time, Value.of(numbers));
    }
}

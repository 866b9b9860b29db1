package org.rig2d.core.anim;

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

    /** A copy with {@code time} replaced. */
    public Key withTime(float changed) {
        return new Key(changed, value, ease, interpolation, handleIn, handleOut, tangentIn, tangentOut, extras);
    }

    /** A copy with {@code ease} replaced. */
    public Key withEase(Ease changed) {
        return new Key(time, value, changed, interpolation, handleIn, handleOut, tangentIn, tangentOut, extras);
    }

    /** A copy with {@code interpolation} replaced. */
    public Key withInterpolation(@Nullable Interpolation changed) {
        return new Key(time, value, ease, changed, handleIn, handleOut, tangentIn, tangentOut, extras);
    }

    /** A copy with {@code handleIn} replaced. */
    public Key withHandleIn(Floats changed) {
        return new Key(time, value, ease, interpolation, changed, handleOut, tangentIn, tangentOut, extras);
    }

    /** A copy with {@code handleOut} replaced. */
    public Key withHandleOut(Floats changed) {
        return new Key(time, value, ease, interpolation, handleIn, changed, tangentIn, tangentOut, extras);
    }

    /** A copy with {@code tangentIn} replaced. */
    public Key withTangentIn(Floats changed) {
        return new Key(time, value, ease, interpolation, handleIn, handleOut, changed, tangentOut, extras);
    }

    /** A copy with {@code tangentOut} replaced. */
    public Key withTangentOut(Floats changed) {
        return new Key(time, value, ease, interpolation, handleIn, handleOut, tangentIn, changed, extras);
    }

    /** A copy with {@code extras} replaced. */
    public Key withExtras(Extras changed) {
        return new Key(time, value, ease, interpolation, handleIn, handleOut, tangentIn, tangentOut, changed);
    }

    /** A copy with {@code value} replaced. */
    public Key withValue(Value changed) {
        return new Key(time, changed, ease, interpolation, handleIn, handleOut, tangentIn, tangentOut, extras);
    }
}

package org.rig2d.core.anim;

import java.util.List;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.TrackProperties;

/** One step of a tween. */
public sealed interface TweenStep {
    /** Whether it starts with the step before it, not after all earlier ones have ended. */
    boolean parallel();

    /** Its unknown keys. */
    Extras extras();

    /** Waits. */
    @With
    record Interval(float seconds, boolean parallel, Extras extras) implements TweenStep {
        public Interval {
            Checks.atLeast("interval", seconds, 0);
        }
    }

    /** Tells the game. */
    @With
    record Invoke(Ref target, Value.Call call, boolean parallel, Extras extras) implements TweenStep {}

    /**
     * Takes a property to {@code value}, or by that much if {@code relative}.
     *
     * @param from where it starts; empty is where the property stands
     */
    @With
    record Change(
            Ref target,
            Property property,
            Floats value,
            boolean relative,
            Floats from,
            float duration,
            Ease ease,
            boolean parallel,
            Extras extras)
            implements TweenStep {
        public Change {
            Checks.atLeast("duration", duration, 0);
            Value end = new Value.Numbers(value);
            TrackProperties.check(property, end, end);
            TrackProperties.check(property, end, from.isEmpty() ? end : new Value.Numbers(from));
        }
    }

    /** Takes a property to a value. */
    static Change to(Ref target, Property property, float duration, Ease ease, float... value) {
        return new Change(target, property, Floats.of(value), false, Floats.EMPTY, duration, ease, false, Extras.EMPTY);
    }

    /** Changes a property by an amount. */
    static Change by(Ref target, Property property, float duration, Ease ease, float... amount) {
        return new Change(target, property, Floats.of(amount), true, Floats.EMPTY, duration, ease, false, Extras.EMPTY);
    }

    /** Waits. */
    static Interval interval(float seconds) {
        return new Interval(seconds, false, Extras.EMPTY);
    }

    /** Sends the game a call. */
    static Invoke call(String method, Object... args) {
        return new Invoke(Ref.EMPTY, new Value.Call(method, List.of(args)), false, Extras.EMPTY);
    }

    /** This step, starting with the one before it. */
    default TweenStep inParallel() {
        if (this instanceof Change c) {
            return new Change(c.target, c.property, c.value, c.relative, c.from, c.duration, c.ease, true, c.extras);
        }
        return this instanceof Invoke invoke
                ? new Invoke(invoke.target, invoke.call, true, extras())
                : new Interval(((Interval) this).seconds, true, extras());
    }
}

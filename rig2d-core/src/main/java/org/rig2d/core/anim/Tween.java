package org.rig2d.core.anim;

import java.util.List;
import org.rig2d.core.Extras;
import org.rig2d.core.internal.check.Checks;

/**
 * A motion from wherever things stand when it starts. Targets are relative to the animator's root.
 *
 * @param loops how many passes; 0 or less is endless
 * @param delay seconds to wait before each pass
 * @param then the name of a running tween to wait for, or empty
 */
public record Tween(
        String name, List<TweenStep> steps, int loops, float speed, float delay, String then, Extras extras) {
    public Tween {
        steps = List.copyOf(steps);
        Checks.that(!steps.isEmpty(), "a tween needs at least one step");
        Checks.positive("a tween's speed_scale", speed);
        Checks.atLeast("delay", delay, 0);
    }

    /** A tween that runs its steps once, at normal speed and with no delay. */
    public static Tween of(String name, TweenStep... steps) {
        return new Tween(name, List.of(steps), 1, 1, 0, "", Extras.EMPTY);
    }

    /** A copy with {@code name} replaced. */
    public Tween withName(String value) {
        return new Tween(value, steps, loops, speed, delay, then, extras);
    }

    /** A copy with {@code steps} replaced. */
    public Tween withSteps(List<TweenStep> value) {
        return new Tween(name, value, loops, speed, delay, then, extras);
    }

    /** A copy with {@code loops} replaced. */
    public Tween withLoops(int value) {
        return new Tween(name, steps, value, speed, delay, then, extras);
    }

    /** A copy with {@code speed} replaced. */
    public Tween withSpeed(float value) {
        return new Tween(name, steps, loops, value, delay, then, extras);
    }

    /** A copy with {@code delay} replaced. */
    public Tween withDelay(float value) {
        return new Tween(name, steps, loops, speed, value, then, extras);
    }

    /** A copy with {@code then} replaced. */
    public Tween withThen(String value) {
        return new Tween(name, steps, loops, speed, delay, value, extras);
    }

    /** A copy with {@code extras} replaced. */
    public Tween withExtras(Extras value) {
        return new Tween(name, steps, loops, speed, delay, then, value);
    }
}

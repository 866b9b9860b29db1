package org.rig2d.core.anim;

import java.util.List;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.internal.check.Checks;

/**
 * A motion from wherever things stand when it starts. Targets are relative to the animator's root.
 *
 * @param loops how many passes; 0 or less is endless
 * @param delay seconds to wait before each pass
 * @param then the name of a running tween to wait for, or empty
 */
@With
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
}

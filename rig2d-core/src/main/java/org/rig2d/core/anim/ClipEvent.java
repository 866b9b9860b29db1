package org.rig2d.core.anim;

import java.util.List;
import org.rig2d.core.Extras;
import org.rig2d.core.internal.check.Checks;

/** A named moment of a clip, such as a footstep. Arguments are values as {@link org.rig2d.core.Extras} holds them. */
public record ClipEvent(float time, String name, List<Object> args, Extras extras) {
    public ClipEvent {
        Checks.finite("an event's time", time);
        args = args.stream().map(Extras::normalise).toList();
    }

    /** An event with no arguments. */
    public static ClipEvent of(float time, String name) {
        return new ClipEvent(time, name, List.of(), Extras.EMPTY);
    }

    /** A copy with {@code time} replaced. */
    public ClipEvent withTime(float value) {
        return new ClipEvent(value, name, args, extras);
    }

    /** A copy with {@code name} replaced. */
    public ClipEvent withName(String value) {
        return new ClipEvent(time, value, args, extras);
    }

    /** A copy with {@code args} replaced. */
    public ClipEvent withArgs(List<Object> value) {
        return new ClipEvent(time, name, value, extras);
    }

    /** A copy with {@code extras} replaced. */
    public ClipEvent withExtras(Extras value) {
        return new ClipEvent(time, name, args, value);
    }
}

package org.rig2d.core.anim;

import java.util.List;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.internal.check.Checks;

/**
 * A named moment of a clip, such as a footstep. Arguments are values as {@link org.rig2d.core.Extras} holds them.
 *
 * @param sound null for a silent event
 */
@With
public record ClipEvent(
        float time,
        String name,
        List<Object> args,
        Extras extras,
        @Nullable EventSound sound) {
    public ClipEvent {
        Checks.finite("an event's time", time);
        args = args.stream().map(Extras::normalise).toList();
    }

    /** A silent event. */
    public ClipEvent(float time, String name, List<Object> args, Extras extras) {
        this(time, name, args, extras, null);
    }

    /** An event with no arguments. */
    public static ClipEvent of(float time, String name) {
        return new ClipEvent(time, name, List.of(), Extras.EMPTY);
    }
}

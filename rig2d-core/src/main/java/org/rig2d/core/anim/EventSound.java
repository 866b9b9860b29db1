package org.rig2d.core.anim;

import lombok.With;
import org.rig2d.core.internal.check.Checks;

/**
 * The sound that an event starts. The runtime reports it and plays nothing.
 *
 * @param file a WAV, Ogg or MP3 file, as a path from the rig's folder
 * @param volume 1 is as recorded
 * @param balance from -1, the left speaker alone, to 1, the right
 */
@With
public record EventSound(String file, float volume, float balance) {
    public EventSound {
        Checks.that(!file.isEmpty(), "a sound needs a file");
        Checks.atLeast("volume", volume, 0);
        Checks.that(balance >= -1 && balance <= 1, "balance must be from -1 to 1");
    }

    /** As recorded, from both speakers. */
    public static EventSound of(String file) {
        return new EventSound(file, 1, 0);
    }
}

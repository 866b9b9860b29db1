package org.rig2d.app.editor.sound;

import org.rig2d.studio.internal.sound.SoundMix;

/** Where the editor's sound goes. It plays one thing at a time, and no call waits for it. */
public interface Speaker {
    /** Plays a mix from a time on, in place of whatever plays, for so many seconds of the clock. */
    void play(SoundMix mix, double from, double speed, double seconds);

    void stop();

    /** The time of the mix that is being heard. */
    double position();

    /** Whether it has tried to play, and found no device. */
    boolean lacksDevice();
}

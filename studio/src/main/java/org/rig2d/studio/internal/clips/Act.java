package org.rig2d.studio.internal.clips;

import java.util.List;
import java.util.function.BiConsumer;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;

/**
 * One of an animal's clips, before it has keys.
 *
 * @param keys writes the tracks for some amounts of motion
 */
record Act(String name, int frames, Ending ending, List<ClipEvent> events, BiConsumer<Keying, MotionAmounts> keys) {
    /** Samples to a frame. */
    static final int FINENESS = 2;

    enum Ending {
        LOOPS,
        /** Goes back to the first state by itself. */
        RETURNS,
        /** Stays in its last pose. */
        HOLDS
    }

    /** How far through a clip of that many frames a sample is. */
    static double phase(int sample, int frames) {
        return (double) sample / (frames * FINENESS);
    }

    static ClipEvent event(double frame, String name) {
        return ClipEvent.of((float) frame / Clip.DEFAULT_FRAME_RATE, name);
    }
}

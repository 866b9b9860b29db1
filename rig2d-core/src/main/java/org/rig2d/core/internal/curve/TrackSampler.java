package org.rig2d.core.internal.curve;

import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;

/** Reads one track by itself, with the curves that playback is compiled from. */
public final class TrackSampler {
    private TrackSampler() {}

    /** The track's value at a time, in the shape of its keys. A method track gives its latest call. */
    public static Value sample(Track track, float time) {
        return TrackCurve.of(track).sample(time);
    }

    /**
     * The numbers that a graph of the track shows at a time: one continuous angle for any rotation, x and y for a
     * position or a scale, and for a deform the index of the last key plus the share of the way to the next.
     */
    public static float[] plot(Track track, float time) {
        return TrackCurve.of(track).plot(time);
    }
}

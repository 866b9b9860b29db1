package org.rig2d.studio.internal.speech;

import java.util.List;

/**
 * What a mouth does during a line.
 *
 * @param cues in order of time; each holds until the next
 * @param seconds when the line ends, and the mouth rests
 */
public record Speech(List<Cue> cues, double seconds) {
    /** A shape, from a time on. */
    public record Cue(double time, MouthShape shape) {}
}

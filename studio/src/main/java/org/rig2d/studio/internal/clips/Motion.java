package org.rig2d.studio.internal.clips;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.rig2d.core.anim.ClipEvent;

/**
 * A starter clip before it has keys.
 *
 * @param postures at even steps from the start to the end, both included
 * @param travel how far the ground moves under it meanwhile, along x
 */
record Motion(float seconds, boolean loops, List<Posture> postures, float travel, List<ClipEvent> events) {
    static List<Posture> sampled(int steps, DoubleFunction<Posture> atPhase) {
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> atPhase.apply((double) i / steps))
                .toList();
    }

    /** A sine with a period of 1. */
    static double wave(double phase) {
        return StrictMath.sin(2 * Math.PI * (phase - Math.floor(phase)));
    }

    /** Eases from 0 to 1 as {@code value} goes from {@code from} to {@code to}. */
    static double ramp(double value, double from, double to) {
        double share = within((value - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }

    static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}

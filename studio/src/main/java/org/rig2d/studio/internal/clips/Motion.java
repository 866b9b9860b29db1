package org.rig2d.studio.internal.clips;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import lombok.With;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;

/**
 * A starter clip before it has keys.
 *
 * @param postures at even steps from the start to the end, both included
 * @param travel how far the ground moves under it meanwhile, along x
 */
record Motion(
        float seconds,
        boolean loops,
        List<Posture> postures,
        @With float travel,
        List<ClipEvent> events) {
    /** Two postures to a frame, which gives truer handles. */
    static Motion of(int frames, boolean loops, List<ClipEvent> events, DoubleFunction<Posture> atFrame) {
        List<Posture> postures = IntStream.rangeClosed(0, 2 * frames)
                .mapToObj(i -> atFrame.apply(i / 2.0))
                .toList();
        return new Motion(frames / Clip.DEFAULT_FRAME_RATE, loops, postures, 0, events);
    }

    static ClipEvent event(int frame, String name) {
        return ClipEvent.of(frame / Clip.DEFAULT_FRAME_RATE, name);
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

    /**
     * A smooth curve through pairs of time and value, which eases into each extreme and never overshoots. It rests before
     * the first pair and after the last.
     */
    static double through(double time, double... pairs) {
        int k = 0;
        while (k + 4 < pairs.length && time > pairs[k + 2]) {
            k += 2;
        }
        double span = pairs[k + 2] - pairs[k];
        double u = within((time - pairs[k]) / span, 0, 1);
        return pairs[k + 1]
                + (pairs[k + 3] - pairs[k + 1]) * ramp(u, 0, 1)
                + span * u * (1 - u) * ((1 - u) * slope(pairs, k) - u * slope(pairs, k + 2));
    }

    private static double slope(double[] pairs, int k) {
        if (k == 0 || k + 2 == pairs.length) {
            return 0;
        }
        double before = (pairs[k + 1] - pairs[k - 1]) / (pairs[k] - pairs[k - 2]);
        double after = (pairs[k + 3] - pairs[k + 1]) / (pairs[k + 2] - pairs[k]);
        return before * after <= 0 ? 0 : 2 * before * after / (before + after);
    }

    static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}

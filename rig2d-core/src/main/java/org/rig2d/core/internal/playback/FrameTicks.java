package org.rig2d.core.internal.playback;

import org.rig2d.core.internal.curve.Ticks;

/** Cuts one update's time into whole ticks, and keeps the rest for the next. */
final class FrameTicks {
    /** Frame times come as rounded floats; this near a tick, they mean that tick. */
    private static final double TICK_SLACK = 1e-4;

    /** The share of a tick that has passed since the last one. It is 0 while ticks are being run. */
    double leftover;

    private double before;
    private double span;
    private long due;
    private long done;
    private long firstSimulated;
    private boolean shown;

    /** Of the ticks that the time holds, only the last {@code simulated} step springs and bodies. Its end may be {@code shown}. */
    void open(double seconds, int simulated, boolean shown) {
        this.shown = shown;
        before = leftover;
        leftover = 0;
        span = seconds * Ticks.PER_SECOND;
        due = (long) (before + span + TICK_SLACK);
        done = 0;
        firstSimulated = due - simulated + 1;
    }

    /** Moves on to the next tick, or closes the frame if there is none. */
    boolean next() {
        if (done < due) {
            done++;
            return true;
        }
        double left = before + span - due;
        leftover = due > 0 && left < TICK_SLACK ? 0 : left;
        return false;
    }

    boolean showsThisTick() {
        return shown && done == due && before + span - due < TICK_SLACK;
    }

    boolean simulates() {
        return done >= firstSimulated;
    }

    /** How far through the frame the present tick falls. */
    double share() {
        return (done - before) / span;
    }
}

package org.rig2d.core.internal.curve;

/** Clocks count ticks, not seconds, so that at normal speed they hold whole numbers and never drift. */
public final class Ticks {
    public static final int PER_SECOND = 60;

    private Ticks() {}

    /** A float holds 0.1 s only roughly; a time that close to a whole tick means that tick. */
    public static double of(double seconds) {
        double ticks = seconds * PER_SECOND;
        double whole = Math.rint(ticks);
        return Math.abs(ticks - whole) <= Math.abs(whole) * 2e-6 ? whole : ticks;
    }

    public static double seconds(double ticks) {
        return ticks / PER_SECOND;
    }
}

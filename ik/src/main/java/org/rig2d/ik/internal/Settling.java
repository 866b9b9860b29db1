package org.rig2d.ik.internal;

import org.rig2d.core.internal.rig.StateTransfer;

/**
 * Brings a fallen figure to rest. Capsules are perfectly round, so on their own they rock and roll for far longer than
 * flesh does: once it is down and slow, drag sets in. Speeds are of its fastest point, in metres a second.
 */
final class Settling {
    /** Faster than this it is still tumbling, and loses nothing. */
    private static final double TUMBLING = 2.5;
    /** The share of its speed that it comes to lose each tick, between these times after landing. */
    private static final double DRAG = 0.09;

    private static final int DRAG_FROM = 45;
    private static final int DRAG_FULL = 150;
    /** It is at rest after so many ticks below a speed, which rises with time so that a last creep ends too. */
    private static final int CALM_TICKS = 15;

    private static final double CALM = 0.05;
    private static final double CREEP = 0.4;
    private static final int CREEP_FULL = 250;

    private int landed;
    private int calm;

    /**
     * Counts a tick, and returns the share of its speed that the figure keeps.
     *
     * @param stirred whether the game or the clips have moved it
     * @param touching whether it lies on something
     */
    double tick(boolean stirred, boolean touching, double speed) {
        landed = stirred ? 0 : touching ? Math.min(CREEP_FULL, landed + 1) : Math.max(0, landed - 4);
        boolean slow = speed < CALM + (CREEP - CALM) * share(DRAG_FULL, CREEP_FULL);
        calm = stirred || !slow ? 0 : Math.min(CALM_TICKS, calm + 1);
        return isAtRest() ? 0 : speed > TUMBLING ? 1 : 1 - DRAG * share(DRAG_FROM, DRAG_FULL);
    }

    private double share(int from, int to) {
        return Math.max(0, Math.min(1, (landed - from) / (double) (to - from)));
    }

    boolean isAtRest() {
        return calm == CALM_TICKS;
    }

    void wake() {
        landed = 0;
        calm = 0;
    }

    void transfer(StateTransfer state) {
        landed = state.pass("landed", landed);
        calm = state.pass("calm", calm);
    }
}

package org.rig2d.ik.internal;

import org.rig2d.core.internal.rig.StateTransfer;

/** The game's world as springs feel it from the rig's own space: how it has slid past since the last tick, and which way is down. */
final class GameFrame {
    /** A placement whose area changes by more than this in a tick has been cut to, not moved. */
    private static final double CUT = 2;

    /** Whether the world has slid past. */
    boolean moved;

    /** The placement at the last tick; all zeros before the first. */
    private final float[] last = new float[6];

    /** A point (u, v) that stood still in the game has moved by (a·u + c·v + x, b·u + d·v + y). */
    private float a;

    private float b;
    private float c;
    private float d;
    private float x;
    private float y;

    /** Takes the placement of a pose, and keeps it if that is a tick's. */
    void take(float[] m, boolean isTick) {
        float[] was = last;
        moved = false;
        if (m[4] == was[4] && m[5] == was[5] && m[0] == was[0] && m[1] == was[1] && m[2] == was[2] && m[3] == was[3]) {
            return;
        }
        double inverse = 1 / area(m);
        double growth = area(was) * inverse;
        if (growth > 1 / CUT && growth < CUT) {
            moved = true;
            a = backX(m, 0, inverse);
            b = backY(m, 0, inverse);
            c = backX(m, 2, inverse);
            d = backY(m, 2, inverse);
            x = backX(m, 4, inverse);
            y = backY(m, 4, inverse);
        }
        if (isTick) {
            System.arraycopy(m, 0, was, 0, 6);
        }
    }

    private float backX(float[] m, int at, double inverse) {
        return (float) ((m[3] * ((double) last[at] - m[at]) - m[2] * ((double) last[at + 1] - m[at + 1])) * inverse);
    }

    private float backY(float[] m, int at, double inverse) {
        return (float) ((m[0] * ((double) last[at + 1] - m[at + 1]) - m[1] * ((double) last[at] - m[at])) * inverse);
    }

    private static double area(float[] m) {
        return (double) m[0] * m[3] - (double) m[1] * m[2];
    }

    /** How far a vector has turned; {@code point} is 1 for a point, which also slides. */
    float slideX(float u, float v, float point) {
        return a * u + c * v + x * point;
    }

    float slideY(float u, float v, float point) {
        return b * u + d * v + y * point;
    }

    /** A force along the rig's axes. It keeps the game's down, but is mirrored sideways and scaled with the character. */
    static float forceX(float[] m, SpringTuning tuning) {
        double area = area(m);
        return perSize(area, m[3] * tuning.forceX - m[2] * (area < 0 ? -tuning.forceY : tuning.forceY));
    }

    static float forceY(float[] m, SpringTuning tuning) {
        double area = area(m);
        return perSize(area, m[0] * (area < 0 ? -tuning.forceY : tuning.forceY) - m[1] * tuning.forceX);
    }

    private static float perSize(double area, float force) {
        return area == 1 ? force : Math.abs(area) < Link.TINY ? 0 : (float) (force / Math.sqrt(Math.abs(area)));
    }

    void transfer(StateTransfer state) {
        state.pass("placement", last);
    }
}

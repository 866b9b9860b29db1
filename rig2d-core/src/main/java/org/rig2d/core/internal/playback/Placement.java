package org.rig2d.core.internal.playback;

import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.rig.StateTransfer;

/** Where the game has put an instance, and where that was at the end of the last update. */
public final class Placement {
    private final float[] now = {1, 0, 0, 1, 0, 0};
    private final float[] last = {1, 0, 0, 1, 0, 0};
    private boolean flipX;
    private boolean flipY;

    /** Six floats, from rig space to the game's world, for reading only. */
    public float[] matrix() {
        return now;
    }

    public boolean isFlippedX() {
        return flipX;
    }

    public boolean isFlippedY() {
        return flipY;
    }

    /** Remembers which axes the game has mirrored; the matrix holds the mirroring itself. */
    public void noteFlips(boolean alongX, boolean alongY) {
        flipX = alongX;
        flipY = alongY;
    }

    private static void check(float a, float b, float c, float d, float x, float y) {
        Checks.factor("the placement's scale", Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d));
        Checks.finite("the placement", x);
        Checks.finite("the placement", y);
    }

    void set(float a, float b, float c, float d, float x, float y) {
        check(a, b, c, d, x, y);
        now[0] = a;
        now[1] = b;
        now[2] = c;
        now[3] = d;
        now[4] = x;
        now[5] = y;
    }

    /** The next move starts from here. */
    void settle() {
        System.arraycopy(now, 0, last, 0, 6);
    }

    /** Where it was, that share of the way through the frame. */
    void writeAt(double share, float[] out) {
        for (int i = 0; i < 6; i++) {
            // Arithmetic would turn a negative zero that stands still into a positive one, at some frame rates.
            out[i] = share >= 1 || now[i] == last[i] ? now[i] : (float) (last[i] + (now[i] - last[i]) * share);
        }
    }

    void transfer(StateTransfer state) {
        state.pass("placement", now);
        state.pass("before", last);
        if (state.isReading()) {
            check(last[0], last[1], last[2], last[3], last[4], last[5]);
            check(now[0], now[1], now[2], now[3], now[4], now[5]);
        }
        flipX = state.pass("flip_x", flipX);
        flipY = state.pass("flip_y", flipY);
    }
}

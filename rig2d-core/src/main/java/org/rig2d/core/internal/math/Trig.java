package org.rig2d.core.internal.math;

/**
 * The simulation's trigonometry: fast, accurate to a few float roundings, and the same bits on any JVM. World matrices take
 * their sines from a table and all else from a polynomial. The two differ in the last bits, which the pinned digests hold.
 */
public final class Trig {
    public static final float PI = (float) Math.PI;
    public static final float TAU = (float) (2 * Math.PI);

    /** The table serves angles smaller than this. */
    public static final float TABLE_LIMIT = 1000;

    private static final double TURN = 2 * Math.PI;
    private static final int STEPS = 1024;
    private static final float STEPS_PER_RADIAN = (float) (STEPS / TURN);
    private static final float STEP = (float) (TURN / STEPS);

    /** Adding 1.5 · 2²³ rounds a float to a whole number and leaves that number in its low bits. */
    private static final float ROUNDER = 12582912f;

    /** The sine of each step, for a turn and a quarter, so that the cosine lies a quarter on. */
    private static final float[] SINES = new float[STEPS + STEPS / 4];

    static {
        for (int i = 0; i < SINES.length; i++) {
            // Rounded, so that quarter turns are exactly 0 and ±1.
            SINES[i] = (float) (Math.rint(StrictMath.sin(i * 2 * Math.PI / STEPS) * 1e12) / 1e12);
        }
    }

    private Trig() {}

    /** The same direction within (−π, π]; half a turn is always +π. */
    public static float wrap(float angle) {
        if (angle > -PI && angle <= PI) {
            return angle;
        }
        float wrapped = (float) (angle - TURN * Math.rint(angle / TURN));
        return wrapped <= -PI + 1e-6f ? PI : wrapped;
    }

    public static float sin(float angle) {
        return (float) sinOfTurns(angle * (1 / TURN));
    }

    public static float cos(float angle) {
        return (float) sinOfTurns(angle * (1 / TURN) + 0.25);
    }

    /** The nearest step, turned by the rest r. As |r| < 0.0031, sin r = r and cos r = 1 − r²/2. */
    public static float tableSin(float angle) {
        float rounded = angle * STEPS_PER_RADIAN + ROUNDER;
        int step = Float.floatToRawIntBits(rounded) & (STEPS - 1);
        float r = angle - (rounded - ROUNDER) * STEP;
        return SINES[step] + r * (SINES[step + STEPS / 4] - SINES[step] * 0.5f * r);
    }

    /** Starts as {@link #tableSin} does, so that the compiler shares that work where both are called. */
    public static float tableCos(float angle) {
        float rounded = angle * STEPS_PER_RADIAN + ROUNDER;
        int step = Float.floatToRawIntBits(rounded) & (STEPS - 1);
        float r = angle - (rounded - ROUNDER) * STEP;
        return SINES[step + STEPS / 4] - r * (SINES[step] + SINES[step + STEPS / 4] * 0.5f * r);
    }

    /** Folds into a quarter turn either side of zero, then sums Taylor's series, whose first term left out is under 7e-10. */
    private static double sinOfTurns(double turns) {
        double t = turns - Math.rint(turns);
        double x = Math.copySign(TURN, t) * (0.25 - Math.abs(0.25 - Math.abs(t)));
        double s = x * x;
        double s2 = s * s;
        double low = 1 + s * (-1.0 / 6) + s2 * (1.0 / 120 + s * (-1.0 / 5040));
        double high = 1.0 / 362880 + s * (-1.0 / 39916800) + s2 * (1.0 / 6227020800.0);
        return x * (low + s2 * s2 * high);
    }

    /** The angle of a vector that is not zero, as near to {@code near} as whole turns bring it. Within 1e-6, in floats alone. */
    public static float angleNear(float y, float x, float near) {
        float ax = Math.abs(x);
        float ay = Math.abs(y);
        // From the diagonal, by Abramowitz and Stegun's 4.4.49.
        float t = (ay - ax) / (ay + ax);
        float s = t * t;
        float s2 = s * s;
        float low = 1 - 0.33333147f * s + s2 * (0.19993551f - 0.142089f * s);
        float high = 0.10656264f - 0.07528964f * s + s2 * (0.042909615f - 0.016165737f * s + 0.0028662257f * s2);
        float fromYAxis = PI / 4 - t * (low + s2 * s2 * high);
        float angle = signed(PI / 2 - signed(fromYAxis, x), y);
        return angle - TAU * ((angle - near) * (1 / TAU) + ROUNDER - ROUNDER);
    }

    /** The direction of (x, y); 0 for the origin. It has no branch that depends on the direction, which crowds would mispredict. */
    public static float atan2(double y, double x) {
        double ax = Math.abs(x);
        double ay = Math.abs(y);
        if (ax + ay == 0) {
            return 0;
        }
        // From the diagonal, atan(t) = t·(π/4 + (1 − t²)·q(t²)), which is exact on both axes. q interpolates at
        // Chebyshev's nodes, within 3e-9.
        double t = (ay - ax) / (ay + ax);
        double s = t * t;
        double s2 = s * s;
        double s4 = s2 * s2;
        double low = 0.21460182812 - 0.11873011472 * s + s2 * (0.081230625552 - 0.061178757572 * s);
        double high = 0.047223604026
                - 0.033754392673 * s
                + s2 * (0.019259870694 - 0.0072284946951 * s)
                + 0.0012749174843 * s4;
        double fromYAxis = Math.PI / 4 - t * (Math.PI / 4) - t * (1 - s) * (low + s4 * high);
        return (float) signed(Math.PI / 2 - signed(fromYAxis, x), y + 0.0);
    }

    /** As {@code Math.copySign}, but the size, which is known last, need not pass through the integer registers. */
    private static double signed(double size, double sign) {
        return Math.abs(size) * Math.copySign(1, sign);
    }

    private static float signed(float size, float sign) {
        return Math.abs(size) * Math.copySign(1, sign);
    }
}

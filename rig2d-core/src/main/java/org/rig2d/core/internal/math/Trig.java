package org.rig2d.core.internal.math;

/** Trigonometry from our own polynomials: fast, accurate to a few float roundings, and the same bits on any JVM. */
public final class Trig {
    public static final float PI = (float) Math.PI;
    public static final float TAU = (float) (2 * Math.PI);

    private static final double TURN = 2 * Math.PI;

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

    /** Folds into a quarter turn either side of zero, then sums Taylor's series, whose first term left out is under 7e-10. */
    private static double sinOfTurns(double turns) {
        double t = turns - Math.rint(turns);
        double x = TURN * Math.copySign(0.25 - Math.abs(0.25 - Math.abs(t)), t);
        double s = x * x;
        double s2 = s * s;
        double low = 1 + s * (-1.0 / 6) + s2 * (1.0 / 120 + s * (-1.0 / 5040));
        double high = 1.0 / 362880 + s * (-1.0 / 39916800) + s2 * (1.0 / 6227020800.0);
        return x * (low + s2 * s2 * high);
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
        return (float) Math.copySign(Math.PI / 2 - Math.copySign(fromYAxis, x), y + 0.0);
    }
}

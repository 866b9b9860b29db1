package org.rig2d.core.anim;

import org.rig2d.core.internal.math.Trig;

/** The eleven shapes that eases are made from, each in its "in" form. */
enum EaseCurve {
    SINE,
    QUAD,
    CUBIC,
    QUART,
    QUINT,
    EXPO,
    CIRC,
    BACK,
    ELASTIC,
    BOUNCE,
    SPRING;

    /** {@code wide} is the larger swing that back and elastic have in their in-out form. */
    double in(double u, boolean wide) {
        if (u <= 0 || u >= 1) {
            return u <= 0 ? 0 : 1;
        }
        return switch (this) {
            case SINE -> 1 - Trig.cos((float) (Math.PI / 2 * u));
            case QUAD -> u * u;
            case CUBIC -> u * u * u;
            case QUART -> u * u * u * u;
            case QUINT -> u * u * u * u * u;
            case EXPO -> doubling(10 * (u - 1));
            case CIRC -> 1 - Math.sqrt(1 - u * u);
            case BACK -> back(u, wide ? 1.70158 * 1.525 : 1.70158);
            case ELASTIC -> elastic(u, wide ? 0.45 : 0.3);
            case BOUNCE -> 1 - bounce(1 - u);
            case SPRING -> 1 - spring(1 - u);
        };
    }

    private static double doubling(double times) {
        return StrictMath.exp(times * 0.6931471805599453);
    }

    private static double back(double u, double swing) {
        return u * u * ((swing + 1) * u - swing);
    }

    private static double elastic(double u, double period) {
        return -doubling(10 * (u - 1)) * Trig.sin((float) ((u - 1 - period / 4) * 2 * Math.PI / period));
    }

    private static double bounce(double x) {
        double scaled = x * 2.75;
        double centre = scaled < 1 ? 0 : scaled < 2 ? 1.5 : scaled < 2.5 ? 2.25 : 2.625;
        double height = scaled < 1 ? 0 : scaled < 2 ? 0.75 : scaled < 2.5 ? 0.9375 : 0.984375;
        return (scaled - centre) * (scaled - centre) + height;
    }

    private static double spring(double x) {
        // exp and log, because StrictMath.pow allocates.
        double decay = x >= 1 ? 0 : StrictMath.exp(2.2 * StrictMath.log(1 - x));
        return (Trig.sin((float) (Math.PI * x * (0.2 + 2.5 * x * x * x))) * decay + x) * (1 + 1.2 * (1 - x));
    }
}

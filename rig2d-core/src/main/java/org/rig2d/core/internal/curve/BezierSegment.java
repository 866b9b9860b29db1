package org.rig2d.core.internal.curve;

/** A Bézier curve from time 0 to 1. Each search for a time starts from the last answer, so it is for one thread. */
final class BezierSegment {
    private static final int MOST_STEPS = 24;

    /** The time at parameter s is s·(x1 + s·(x2 + s·x3)). */
    private final double x1;

    private final double x2;
    private final double x3;
    private final double[] values;
    private double lastParameter;
    private double lastTime;
    private double lastRate = 1;

    /** The times of its two inner points, from 0 to 1, and the values of all four. */
    BezierSegment(double first, double second, double... values) {
        x1 = 3 * first;
        x2 = 3 * second - 6 * first;
        x3 = 1 + 3 * (first - second);
        this.values = values;
    }

    static double bernstein(double p0, double p1, double p2, double p3, double s) {
        double r = 1 - s;
        return r * r * (r * p0 + 3 * s * p1) + s * s * (3 * r * p2 + s * p3);
    }

    double at(double time) {
        if (time <= 0 || time >= 1) {
            return time <= 0 ? values[0] : values[3];
        }
        double guess = lastParameter + (time - lastTime) * lastRate;
        double s = guess > 0 && guess < 1 ? guess : time;
        double low = 0;
        double high = 1;
        for (int step = 0; step < MOST_STEPS; step++) {
            double error = s * (x1 + s * (x2 + s * x3)) - time;
            lastRate = 1 / (x1 + s * (2 * x2 + s * 3 * x3));
            // Newton's step, or bisection where that would leave the bracket. After a step this small the next is its
            // square.
            double next = s - error * lastRate;
            if (error == 0 || Math.abs(next - s) < 1e-5) {
                s = error == 0 ? s : next;
                break;
            }
            low = error < 0 ? s : low;
            high = error < 0 ? high : s;
            s = next > low && next < high ? next : (low + high) / 2;
        }
        lastParameter = s;
        lastTime = time;
        return bernstein(values[0], values[1], values[2], values[3], s);
    }
}

package org.rig2d.polygon.internal.warp;

import org.rig2d.core.Vec2;

/**
 * One stroke of a round brush over points. What it does to a point depends on the point's place alone, so layers that overlap
 * stay together.
 */
public final class WarpBrush {
    /** The longest step of a push, in radii. Under the steepest slope of the falloff, so that no step folds the art. */
    private static final double PUSH_STEP = 0.25;

    /** Smoothing gathers points in bins, this many to a radius, so that its cost does not grow with their square. */
    private static final int BINS = 3;

    private final float[] start;
    private final float[] moves;
    private final double radius;
    private final double strength;

    /** {@code strength} is the share of its effect that a dab has at its middle. */
    public WarpBrush(float[] points, double radius, double strength) {
        start = points;
        moves = new float[points.length];
        this.radius = radius;
        this.strength = strength;
    }

    /** The x and y of each point's move so far. The array is reused. */
    public float[] moves() {
        return moves;
    }

    /** Carries points along. At full strength, the one under the brush stays under it. */
    public void push(Vec2 from, Vec2 to) {
        int steps = (int) Math.min(200, Math.ceil(from.distance(to) / (PUSH_STEP * radius)));
        for (int step = 0; step < steps; step++) {
            Vec2 middle = from.lerp(to, step / (double) steps);
            Vec2 by = to.minus(from).times(strength / steps);
            for (int i = 0; i < moves.length; i += 2) {
                float share = (float) falloff(x(i) - middle.x(), y(i) - middle.y());
                moves[i] += share * by.x();
                moves[i + 1] += share * by.y();
            }
        }
    }

    /** Takes away some of each point's {@code deform}: how far it stood from its undeformed place as the stroke began. */
    public void restore(Vec2 middle, float[] deform) {
        for (int i = 0; i < moves.length; i += 2) {
            float share = (float) (strength * falloff(x(i) - middle.x(), y(i) - middle.y()));
            moves[i] -= share * (deform[i] + moves[i]);
            moves[i + 1] -= share * (deform[i + 1] + moves[i + 1]);
        }
    }

    /** Brings each point's {@code deform} toward the mean of those around it. The shape that was drawn is not smoothed. */
    public void smooth(Vec2 middle, float[] deform) {
        int side = 4 * BINS + 1;
        // For each bin, the count of its points and the sums of their x, y, dx and dy.
        double[] bins = new double[5 * side * side];
        for (int i = 0; i < moves.length; i += 2) {
            int column = bin(x(i) - middle.x());
            int row = bin(y(i) - middle.y());
            if (column >= 0 && column < side && row >= 0 && row < side) {
                int at = 5 * (row * side + column);
                bins[at]++;
                bins[at + 1] += x(i);
                bins[at + 2] += y(i);
                bins[at + 3] += deform[i] + moves[i];
                bins[at + 4] += deform[i + 1] + moves[i + 1];
            }
        }
        for (int i = 0; i < moves.length; i += 2) {
            double share = strength * falloff(x(i) - middle.x(), y(i) - middle.y());
            if (share == 0) {
                continue;
            }
            int column = bin(x(i) - middle.x());
            int row = bin(y(i) - middle.y());
            double total = 0;
            double dx = 0;
            double dy = 0;
            for (int r = Math.max(0, row - BINS); r <= Math.min(side - 1, row + BINS); r++) {
                for (int c = Math.max(0, column - BINS); c <= Math.min(side - 1, column + BINS); c++) {
                    int at = 5 * (r * side + c);
                    if (bins[at] > 0) {
                        double weight = falloff(bins[at + 1] / bins[at] - x(i), bins[at + 2] / bins[at] - y(i));
                        total += weight * bins[at];
                        dx += weight * bins[at + 3];
                        dy += weight * bins[at + 4];
                    }
                }
            }
            moves[i] += (float) (share * (dx / total - deform[i] - moves[i]));
            moves[i + 1] += (float) (share * (dy / total - deform[i + 1] - moves[i + 1]));
        }
    }

    private int bin(double offset) {
        return (int) Math.floor((offset / radius + 2) * BINS);
    }

    private double x(int i) {
        return start[i] + moves[i];
    }

    private double y(int i) {
        return start[i + 1] + moves[i + 1];
    }

    /** (1 - d²)² at d radii from the middle: level both there and at the rim. */
    private double falloff(double dx, double dy) {
        double inside = 1 - (dx * dx + dy * dy) / (radius * radius);
        return inside > 0 ? inside * inside : 0;
    }
}

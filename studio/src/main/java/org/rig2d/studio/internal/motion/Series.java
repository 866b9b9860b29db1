package org.rig2d.studio.internal.motion;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Sums on a number that is sampled at every frame. */
final class Series {
    private Series() {}

    static double[] of(int count, IntToDoubleFunction value) {
        double[] values = new double[count];
        Arrays.setAll(values, value);
        return values;
    }

    static double mean(double[] values) {
        return Arrays.stream(values).average().orElse(0);
    }

    /** The value that this share of them lies below; 0 if there are none. */
    static double percentile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? 0 : sorted[(int) (share * (sorted.length - 1))];
    }

    /** Blurred both ways over about that many frames. A straight line stays as it is. */
    static double[] smooth(double[] values, double frames) {
        int last = values.length - 1;
        int reach = Math.min(last, (int) (3 * frames));
        double[] weights = of(reach + 1, k -> Math.exp(-0.5 * k * k / (frames * frames)));
        return of(values.length, i -> {
            double sum = 0;
            double total = 0;
            for (int k = -reach; k <= reach; k++) {
                int at = i + k;
                double value = at < 0
                        ? 2 * values[0] - values[-at]
                        : at > last ? 2 * values[last] - values[2 * last - at] : values[at];
                sum += weights[Math.abs(k)] * value;
                total += weights[Math.abs(k)];
            }
            return sum / total;
        });
    }

    /** A smoother series that is nowhere below this one. */
    static double[] cover(double[] values) {
        int last = values.length - 1;
        double[] widened = of(
                values.length,
                i -> Math.max(values[i], Math.max(values[Math.max(0, i - 1)], values[Math.min(last, i + 1)])));
        double[] eased = smooth(widened, 1.2);
        return of(values.length, i -> Math.max(values[i], eased[i]));
    }

    /** Rises smoothly from 0 at {@code from} to 1 at {@code to}. */
    static double ramp(double value, double from, double to) {
        double share = clamp((value - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }

    static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    /** The same direction, within half a turn of 0. */
    static double wrap(double angle) {
        return Math.IEEEremainder(angle, 2 * Math.PI);
    }
}

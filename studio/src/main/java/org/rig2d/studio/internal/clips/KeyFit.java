package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.rig2d.core.Floats;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;

/**
 * Keys a sampled curve as an animator would: on whole frames, at its ends, its extremes, its corners and the ends of its
 * holds, and elsewhere only where a Bézier would stray. A key's handles lie in line unless the curve has a corner there.
 */
final class KeyFit {
    private final float[][] samples;
    private final int last;
    private final int frames;
    /** The samples from one place that may have a key to the next. */
    private final int stride;

    private final double tolerance;
    private final boolean loops;

    /** {@code samples} lie at even steps, both ends included: at most one a frame, or else a whole number. */
    KeyFit(float[][] samples, int frames, double tolerance, boolean loops) {
        this.samples = samples;
        this.frames = frames;
        this.tolerance = tolerance;
        this.loops = loops;
        last = samples.length - 1;
        stride = last % frames == 0 ? last / frames : (last + frames - 1) / frames;
    }

    /** {@code wanted} are samples that get a key in any case. */
    List<Key> keys(List<Integer> wanted) {
        TreeSet<Integer> knots = new TreeSet<>(List.of(0, last));
        knots.addAll(wanted);
        TreeSet<Integer> extremes = new TreeSet<>();
        for (int i = stride; i + stride <= last; i += stride) {
            if (isEven(i - 2 * stride, i) != isEven(i, i + 2 * stride) && isHoldsEnd(i)) {
                knots.add(i);
            } else if (isExtreme(i) || isCorner(i)) {
                extremes.add(i);
            }
        }
        List<Integer> all = new ArrayList<>(List.of(0));
        knots.tailSet(0, false).forEach(knot -> split(all.get(all.size() - 1), knot, extremes, all));
        for (int k = all.size() - 2; k > 0; k--) {
            int at = all.get(k);
            if (!knots.contains(at) && !extremes.contains(at) && worst(all.get(k - 1), all.get(k + 1)) < 0) {
                all.remove(k);
            }
        }
        List<Key> keys = new ArrayList<>();
        for (int k = 0; k < all.size(); k++) {
            int at = all.get(k);
            keys.add(Key.of(time(at), samples[at])
                    .withHandleIn(k == 0 ? Floats.EMPTY : handle(at, all.get(k - 1)))
                    .withHandleOut(at == last ? Floats.EMPTY : handle(at, all.get(k + 1))));
        }
        return keys;
    }

    private void split(int from, int to, TreeSet<Integer> extremes, List<Integer> knots) {
        int worst = worst(from, to);
        if (worst < 0) {
            knots.add(to);
            return;
        }
        int at = extremes.subSet(from, false, to, false).stream()
                .reduce((a, b) -> Math.abs(a - worst) <= Math.abs(b - worst) ? a : b)
                .orElse(worst);
        split(from, at, extremes, knots);
        split(at, to, extremes, knots);
    }

    /** The place for a key nearest to where one Bézier strays most, or -1 if it is close enough or there is none. */
    private int worst(int from, int to) {
        double most = tolerance;
        int worst = -1;
        for (int c = 0; c < samples[0].length && to - from >= 2 * stride; c++) {
            double a = samples[from][c];
            double d = samples[to][c];
            double b = a + slope(from, c, 1) * (to - from) / 3;
            double e = d - slope(to, c, -1) * (to - from) / 3;
            for (int i = from + 1; i < to; i++) {
                double u = (double) (i - from) / (to - from);
                double r = 1 - u;
                double error = Math.abs(r * r * (r * a + 3 * u * b) + u * u * (3 * r * e + u * d) - samples[i][c]);
                if (error > most) {
                    most = error;
                    worst = Math.max(from + stride, Math.min(to - stride, Math.round((float) i / stride) * stride));
                }
            }
        }
        return worst;
    }

    private float time(int sample) {
        return Math.round((double) frames * sample / last) / Clip.DEFAULT_FRAME_RATE;
    }

    private Floats handle(int at, int towards) {
        float[] pairs = new float[2 * samples[at].length];
        for (int c = 0; c < samples[at].length; c++) {
            pairs[2 * c] = (time(towards) - time(at)) / 3;
            pairs[2 * c + 1] = (float) (slope(at, c, Integer.signum(towards - at)) * (towards - at) / 3);
        }
        return Floats.of(pairs);
    }

    /** The change from a sample to the next. A loop goes round, and any other clip rests beyond its ends. */
    private double step(int i, int c) {
        int at = loops ? Math.floorMod(i, last) : i;
        return at < 0 || at >= last ? 0 : (double) samples[at + 1][c] - samples[at][c];
    }

    /** Per sample, on the side that {@code way} gives. */
    private double slope(int i, int c, int way) {
        double before = step(i - 1, c);
        double after = step(i, c);
        if (isCorner(i, c)) {
            return way > 0 ? after : before;
        }
        if (isEven(i - 2 * stride, i) || isEven(i, i + 2 * stride)) {
            return isEven(i, i + 2 * stride) ? after : before;
        }
        return before * after <= 0 ? 0 : (before + after) / 2;
    }

    private boolean isCorner(int i) {
        return isCorner(i, 0) || isCorner(i, samples[0].length - 1);
    }

    private boolean isCorner(int i, int c) {
        double kink = Math.abs(step(i, c) - step(i - 1, c));
        return kink * stride > tolerance
                && kink > 1.5 * (Math.abs(step(i + 1, c) - step(i, c)) + Math.abs(step(i - 1, c) - step(i - 2, c)));
    }

    /** Whether every number holds still, or goes at an even speed. */
    private boolean isEven(int from, int to) {
        for (int c = 0; c < samples[0].length; c++) {
            for (int i = from + 1; i < to; i++) {
                if (Math.abs(step(i, c) - step(from, c)) > 3e-4 * tolerance + 3 * Math.ulp(samples[0][c])) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isHoldsEnd(int i) {
        return !isEven(i - stride, i + stride);
    }

    private boolean isExtreme(int i) {
        for (int c = 0; c < samples[0].length; c++) {
            if ((samples[i][c] - samples[i - stride][c]) * (samples[i + stride][c] - samples[i][c]) < 0) {
                return true;
            }
        }
        return false;
    }
}

package org.rig2d.studio.internal.motion;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/** Finds the cycle in a motion, and closes it. */
final class LoopSearch {
    private static final int SHORTEST = 12;
    private static final int LONGEST = 4 * MotionFit.RATE;
    /** Net travel below this, in legs' lengths, is drift. */
    private static final double DRIFT = 0.15;

    private LoopSearch() {}

    /**
     * The first and last frame of the stretch whose ends are most alike, in pose and in speed, for how much happens
     * between them, and whose poses are typical of the whole. That is all of it, if it ends as it starts.
     */
    static int[] cycle(List<Vector3d[]> frames) {
        int last = frames.size() - 1;
        int[] best = {0, last};
        if (apart(frames.get(0), frames.get(last)) < 0.005) {
            return best;
        }
        double least = Double.POSITIVE_INFINITY;
        double[] oddness = oddness(frames);
        for (int from = 0; from + SHORTEST < last; from++) {
            double furthest = 0;
            double odd = 0;
            for (int to = from + 1; to < last && to <= from + LONGEST; to++) {
                double gap = apart(frames.get(from), frames.get(to));
                furthest = Math.max(furthest, gap);
                odd += oddness[to];
                if (to - from >= SHORTEST && gap < furthest) {
                    double seam = gap + apart(frames.get(from + 1), frames.get(to + 1));
                    double cost = (seam + 0.04 + odd / (to - from)) / furthest * (1 + 0.005 * (to - from));
                    if (cost < least) {
                        least = cost;
                        best = new int[] {from, to};
                    }
                }
            }
        }
        return best;
    }

    /** How far the pose, averaged over a second or so, is from the usual one: a start, a turn or a rest is far. */
    private static double[] oddness(List<Vector3d[]> frames) {
        double[] squares = new double[frames.size()];
        for (int number = 0; number < 3 * Performer.TRAVEL; number++) {
            int at = number;
            double[] slow = Series.smooth(
                    Series.of(squares.length, i -> frames.get(i)[at / 3].get(at % 3)), MotionFit.RATE / 2.0);
            double usual = Series.percentile(slow, 0.5);
            Arrays.setAll(squares, i -> squares[i] + (slow[i] - usual) * (slow[i] - usual));
        }
        return Series.of(squares.length, i -> Math.sqrt(squares[i] / Performer.TRAVEL));
    }

    private static double apart(Vector3d[] one, Vector3d[] other) {
        double sum = 0;
        for (int mark = 0; mark < Performer.TRAVEL; mark++) {
            sum += one[mark].distanceSquared(other[mark]);
        }
        return Math.sqrt(sum / Performer.TRAVEL);
    }

    /** Spreads the difference between the last frame and the first over all of them. */
    static void close(List<Vector3d[]> frames) {
        int last = frames.size() - 1;
        for (int mark = 0; mark <= Performer.TRAVEL; mark++) {
            Vector3d gap = new Vector3d(frames.get(last)[mark]).sub(frames.get(0)[mark]);
            if (mark == Performer.TRAVEL) {
                gap.mul(Math.abs(gap.x) < DRIFT ? 1 : 0, 1, Math.abs(gap.z) < DRIFT ? 1 : 0);
            }
            for (int i = 1; i <= last; i++) {
                frames.get(i)[mark].fma(-(double) i / last, gap);
            }
        }
    }
}

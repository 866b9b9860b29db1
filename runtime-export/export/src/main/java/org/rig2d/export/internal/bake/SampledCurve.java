package org.rig2d.export.internal.bake;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A curve sampled as rows of numbers at ascending times. It is thinned to straight lines, for formats that can't hold the
 * Béziers that {@code KeyReduction} fits.
 */
public final class SampledCurve {
    /** How far a baked position, angle or scale may stray: a fiftieth of a pixel, at a unit from its node. */
    public static final float TOLERANCE = 0.0002f;

    /** How far a baked vertex may stray: a tenth of a pixel. */
    public static final float VERTEX_TOLERANCE = 0.001f;

    private static final double QUARTER_TURN = Math.PI / 2;

    private final double[] times;
    private final float[][] rows;

    SampledCurve(double[] times, float[][] rows) {
        this.times = times;
        this.rows = rows;
    }

    public int size() {
        return rows.length;
    }

    public float time(int index) {
        return (float) times[index];
    }

    /** For reading only. */
    public float[] row(int index) {
        return rows[index];
    }

    public SampledCurve map(UnaryOperator<float[]> change) {
        return new SampledCurve(times, Arrays.stream(rows).map(change).toArray(float[][]::new));
    }

    /** Whether every row is near this one. */
    public boolean staysAt(float[] row, float tolerance) {
        return Arrays.stream(rows).allMatch(own -> distance(own, row, row, 0) <= tolerance);
    }

    /** The rows that straight lines need to pass near all the others; only the first if it does not move. */
    public SampledCurve thinned(float tolerance) {
        return thinned(tolerance, Double.POSITIVE_INFINITY);
    }

    /** As {@link #thinned} for an angle. No step is so long that turning the short way could go the wrong way. */
    public SampledCurve thinnedAngles() {
        return thinnedAngles(TOLERANCE);
    }

    public SampledCurve thinnedAngles(float tolerance) {
        return thinned(tolerance, QUARTER_TURN);
    }

    /** The rows that differ from the one before. */
    public SampledCurve changes() {
        return only(IntStream.range(0, rows.length).filter(i -> i == 0 || !Arrays.equals(rows[i], rows[i - 1])));
    }

    /** With its last row held until {@code end}. */
    public SampledCurve heldUntil(float end) {
        if (time(size() - 1) >= end) {
            return this;
        }
        double[] longer = Arrays.copyOf(times, size() + 1);
        float[][] held = Arrays.copyOf(rows, size() + 1);
        longer[size()] = end;
        held[size()] = rows[size() - 1];
        return new SampledCurve(longer, held);
    }

    /** Douglas and Peucker's way: cut each stretch at the row that strays most. */
    private SampledCurve thinned(float tolerance, double longestStep) {
        if (staysAt(rows[0], tolerance)) {
            return only(IntStream.of(0));
        }
        BitSet kept = new BitSet();
        kept.set(0);
        kept.set(rows.length - 1);
        Deque<Integer> starts = new ArrayDeque<>();
        starts.push(0);
        while (!starts.isEmpty()) {
            int from = starts.pop();
            int to = kept.nextSetBit(from + 1);
            int cut = to - from > 1 && distance(rows[from], rows[to], rows[to], 0) > longestStep ? (from + to) / 2 : -1;
            double most = tolerance;
            for (int i = from + 1; i < to; i++) {
                double strays =
                        distance(rows[i], rows[from], rows[to], (times[i] - times[from]) / (times[to] - times[from]));
                if (strays > most) {
                    most = strays;
                    cut = i;
                }
            }
            if (cut >= 0) {
                kept.set(cut);
                starts.push(from);
                starts.push(cut);
            }
        }
        return only(kept.stream());
    }

    private SampledCurve only(IntStream indices) {
        int[] kept = indices.toArray();
        return new SampledCurve(
                Arrays.stream(kept).mapToDouble(i -> times[i]).toArray(),
                Arrays.stream(kept).mapToObj(i -> rows[i]).toArray(float[][]::new));
    }

    /** The largest difference between a row and the point that share of the way between two others. */
    private static double distance(float[] row, float[] from, float[] to, double share) {
        double most = 0;
        for (int i = 0; i < row.length; i++) {
            most = Math.max(most, Math.abs(from[i] + share * (to[i] - from[i]) - row[i]));
        }
        return most;
    }
}

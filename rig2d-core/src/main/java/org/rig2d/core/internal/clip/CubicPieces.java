package org.rig2d.core.internal.clip;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.internal.curve.TrackCurve;

/**
 * Turns one number of a track into cubic pieces, so that playing any kind of curve is one polynomial. Steps, lines,
 * Catmull-Rom and Hermite segments are cubics already. Eases and Béziers are halved until a cubic fits.
 */
final class CubicPieces {
    /** A piece is {end, start, c0, c1, c2, c3}: up to its end, the value is c0 + c1·x + c2·x² + c3·x³, x seconds from its start. */
    static final int STRIDE = 6;

    /** The error allowed, as a share of the segment's range of values. */
    private static final double TOLERANCE = 4e-5;

    private static final int DEEPEST = 14;

    private final MemoryBudget allowance;
    private float[] data = new float[8 * STRIDE];
    private int size;

    private CubicPieces(MemoryBudget allowance) {
        this.allowance = allowance;
    }

    static float[] fit(TrackCurve curve, int component, MemoryBudget allowance) {
        CubicPieces pieces = new CubicPieces(allowance);
        List<Key> keys = curve.keys();
        pieces.addFirst(keys, curve.keyed(0, component));
        for (int i = 0; i < keys.size() - 1; i++) {
            if (curve.span(i) > 0) {
                pieces.addSegment(curve, i, component);
            }
        }
        pieces.hold(Float.POSITIVE_INFINITY, curve.keyed(keys.size() - 1, component));
        return pieces.toArray();
    }

    /** Holds each key's value, as {@code valueOf} numbers it, until the next key. */
    static float[] steps(List<Key> keys, ToDoubleFunction<Key> valueOf, MemoryBudget allowance) {
        CubicPieces pieces = new CubicPieces(allowance);
        pieces.addFirst(keys, valueOf.applyAsDouble(keys.get(0)));
        for (int i = 0; i < keys.size(); i++) {
            pieces.hold(
                    i + 1 < keys.size() ? keys.get(i + 1).time() : Float.POSITIVE_INFINITY,
                    valueOf.applyAsDouble(keys.get(i)));
        }
        return pieces.toArray();
    }

    /** How far apart the highest and the lowest start of a piece lie. */
    static float range(float[] pieces) {
        float low = pieces[2];
        float high = low;
        for (int p = 0; p < pieces.length; p += STRIDE) {
            low = Math.min(low, pieces[p + 2]);
            high = Math.max(high, pieces[p + 2]);
        }
        return high - low;
    }

    /** The same curve, moved up by {@code offset}. */
    static float[] raised(float[] pieces, double offset) {
        float[] raised = pieces.clone();
        for (int p = 0; p < raised.length; p += STRIDE) {
            raised[p + 2] = (float) (raised[p + 2] + offset);
        }
        return raised;
    }

    /** The value at a time, searching onward from the piece at {@code p}. */
    static float value(float[] data, int from, float time) {
        int p = from;
        while (time >= data[p]) {
            p += STRIDE;
        }
        return valueWithin(data, p, time);
    }

    /** The value at a time that the piece at {@code p} holds. */
    static float valueWithin(float[] data, int p, float time) {
        float last = data[p + 5];
        float x = time - data[p + 1];
        return data[p + 2] + x * (data[p + 3] + x * (data[p + 4] + x * last));
    }

    private void addFirst(List<Key> keys, double value) {
        float first = keys.get(0).time();
        // Where the track starts with a jump, the first key still holds at its own time.
        boolean jumps = keys.size() > 1
                && keys.get(1).time() == first
                && keys.get(keys.size() - 1).time() > first;
        hold(jumps ? Math.nextUp(first) : first, value);
    }

    private void addSegment(TrackCurve curve, int segment, int component) {
        float start = curve.keys().get(segment).time();
        float end = curve.keys().get(segment + 1).time();
        double from = curve.keyed(segment, component);
        double to = curve.keyed(segment + 1, component);
        Interpolation how = curve.interpolationAfter(segment);
        if (how == Interpolation.STEP) {
            hold(end, from);
        } else if (how == Interpolation.LINEAR
                && (from == to || curve.keys().get(segment + 1).ease() == Ease.LINEAR)) {
            add(start, end, from, (to - from) / curve.span(segment), 0, 0);
        } else {
            DoubleUnaryOperator along = curve.along(segment, component);
            double span = curve.span(segment);
            DoubleUnaryOperator exact = time -> along.applyAsDouble((time - start) / span);
            double range = Math.abs(to - from);
            for (int i = 1; i < 4; i++) {
                range = Math.max(range, Math.abs(along.applyAsDouble(i / 4.0) - from));
            }
            halve(exact, start, end, Math.max(range * TOLERANCE, 1e-7 * (1 + Math.abs(from))), 0);
        }
    }

    /** Passes a cubic through the ends and the quarter points, Chebyshev's nodes, and checks it between them. */
    private void halve(DoubleUnaryOperator exact, float start, float end, double tolerance, int depth) {
        double span = (double) end - start;
        double y0 = exact.applyAsDouble(start);
        double y1 = exact.applyAsDouble(start + span / 4) - y0;
        double y2 = exact.applyAsDouble(start + 3 * span / 4) - y0;
        double y3 = exact.applyAsDouble(end) - y0;
        double c1 = 8 * y1 - 8 * y2 / 3 + y3;
        double c2 = (-56 * y1 + 40 * y2 - 16 * y3) / 3;
        double c3 = (32 * y1 - 32 * y2 + 16 * y3) / 3;
        boolean fits = true;
        for (int i = 0; fits && i < 5; i++) {
            double u = 0.06 + 0.22 * i;
            fits = Math.abs(y0 + u * (c1 + u * (c2 + u * c3)) - exact.applyAsDouble(start + u * span)) <= tolerance;
        }
        float middle = (float) (start + span / 2);
        if (fits || depth == DEEPEST || middle <= start || middle >= end) {
            add(start, end, y0, c1 / span, c2 / (span * span), c3 / (span * span * span));
        } else {
            halve(exact, start, middle, tolerance, depth + 1);
            halve(exact, middle, end, tolerance, depth + 1);
        }
    }

    private void hold(float end, double value) {
        add(0, end, value, 0, 0, 0);
    }

    private void add(float start, float end, double c0, double c1, double c2, double c3) {
        // A segment so short that its slopes overflow is as good as a step.
        boolean flat = !Float.isFinite((float) (Math.abs(c1) + Math.abs(c2) + Math.abs(c3)))
                || (c1 == 0 && c2 == 0 && c3 == 0);
        int last = size - STRIDE;
        if (flat
                && last >= 0
                && data[last + 2] == (float) c0
                && data[last + 3] == 0
                && data[last + 4] == 0
                && data[last + 5] == 0) {
            data[last] = Math.max(data[last], end);
            return;
        }
        if (size == data.length) {
            // Once here, and once more in the clip's table.
            allowance.spend(2L * size);
            data = Arrays.copyOf(data, 2 * size);
        }
        data[size++] = end;
        data[size++] = flat ? 0 : start;
        data[size++] = (float) c0;
        data[size++] = flat ? 0 : (float) c1;
        data[size++] = flat ? 0 : (float) c2;
        data[size++] = flat ? 0 : (float) c3;
    }

    private float[] toArray() {
        return Arrays.copyOf(data, size);
    }
}

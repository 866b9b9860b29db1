package org.rig2d.importers.internal.rig;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Track;
import org.rig2d.importers.internal.RigBuilder;

/**
 * Makes keys for a curve that no keys of the source spell, such as the sum of two curves. It keeps the times that it is
 * given, and adds keys only where a line or a cubic between them would stray. {@code KeyReduction} works the other way
 * round: it drops keys from a dense track, and would not spare the times that the artist keyed.
 */
public final class CurveFit {
    /** No segment is halved below about a tick. */
    private static final double SHORTEST = 1.0 / 100;

    private static final int DEEPEST = 6;
    private static final double[] PROBES = {1 / 12.0, 1 / 6.0, 0.5, 5 / 6.0, 11 / 12.0};

    private final DoubleFunction<double[]> curve;
    private final double tolerance;
    private final boolean angle;
    private final TrackBuilder keys;

    private CurveFit(DoubleFunction<double[]> curve, double tolerance, boolean angle, RigBuilder rig) {
        this.curve = curve;
        this.tolerance = tolerance;
        this.angle = angle;
        keys = new TrackBuilder(rig);
    }

    /** @param times ascending; the curve may jump or bend only at these, and has its new value there */
    public static TrackBuilder of(DoubleFunction<double[]> curve, double[] times, double tolerance, RigBuilder rig) {
        return new CurveFit(curve, tolerance, false, rig).through(times);
    }

    /** As {@link #of}, for one angle that is known only up to whole turns. It takes the turn that keeps it smooth. */
    public static TrackBuilder ofAngle(
            DoubleFunction<double[]> curve, double[] times, double tolerance, RigBuilder rig) {
        return new CurveFit(curve, tolerance, true, rig).through(times);
    }

    /** The ascending times at which any of the tracks has a key. */
    public static double[] times(List<Track> tracks) {
        return tracks.stream()
                .flatMap(track -> track.keys().stream())
                .mapToDouble(Key::time)
                .sorted()
                .distinct()
                .toArray();
    }

    private TrackBuilder through(double[] times) {
        double[] from = curve.apply(times[0]);
        keys.add(times[0], TrackBuilder.value(from));
        for (int i = 1; i < times.length; i++) {
            double justBefore = Math.max(times[i - 1], Math.nextDown((float) times[i]));
            double[] middle = at((times[i - 1] + justBefore) / 2, from);
            double[] arriving = at(justBefore, middle);
            double[] to = at(times[i], arriving);
            if (distance(arriving, to) <= tolerance) {
                segment(times[i - 1], from, times[i], to, 0);
            } else {
                if (distance(from, arriving) > tolerance || distance(from, middle) > tolerance) {
                    segment(times[i - 1], from, times[i], arriving, 0);
                }
                keys.add(times[i], TrackBuilder.value(to));
            }
            from = to;
        }
        return keys;
    }

    private void segment(double start, double[] from, double end, double[] to, int depth) {
        double span = end - start;
        double[] first = at(start + span / 3, mix(from, to, 1 / 3.0));
        double[] second = at(end - span / 3, mix(from, to, 2 / 3.0));
        // The inner control points of the cubic through the four samples.
        double[] leaving = new double[from.length];
        double[] arriving = new double[from.length];
        Arrays.setAll(leaving, c -> (-5 * from[c] + 18 * first[c] - 9 * second[c] + 2 * to[c]) / 6);
        Arrays.setAll(arriving, c -> (2 * from[c] - 9 * first[c] + 18 * second[c] - 5 * to[c]) / 6);
        double offLine = Math.max(distance(first, mix(from, to, 1 / 3.0)), distance(second, mix(from, to, 2 / 3.0)));
        double offCubic = 0;
        for (double u : PROBES) {
            double[] between = mix(leaving, arriving, u);
            double[] cubic = mix(mix(mix(from, leaving, u), between, u), mix(between, mix(arriving, to, u), u), u);
            double[] wanted = at(start + u * span, mix(from, to, u));
            offLine = Math.max(offLine, distance(wanted, mix(from, to, u)));
            offCubic = Math.max(offCubic, distance(wanted, cubic));
        }
        if (offLine > tolerance && offCubic <= tolerance) {
            keys.bezier(handle(span / 3, leaving, from), handle(-span / 3, arriving, to), end, TrackBuilder.value(to));
        } else if (offLine <= tolerance || span < 2 * SHORTEST || depth == DEEPEST) {
            keys.line(end, TrackBuilder.value(to));
        } else {
            double half = (float) (start + span / 2);
            double[] middle = at(half, mix(first, second, 0.5));
            segment(start, from, half, middle, depth + 1);
            segment(half, middle, end, to, depth + 1);
        }
    }

    private double[] at(double time, double[] near) {
        double[] value = curve.apply(time);
        return angle ? new double[] {near[0] + Math.IEEEremainder(value[0] - near[0], 2 * Math.PI)} : value;
    }

    private static double[] handle(double seconds, double[] control, double[] key) {
        return IntStream.range(0, 2 * key.length)
                .mapToDouble(i -> i % 2 == 0 ? seconds : control[i / 2] - key[i / 2])
                .toArray();
    }

    private static double[] mix(double[] from, double[] to, double share) {
        double[] mixed = new double[from.length];
        Arrays.setAll(mixed, c -> from[c] + (to[c] - from[c]) * share);
        return mixed;
    }

    private static double distance(double[] one, double[] other) {
        double most = 0;
        for (int c = 0; c < one.length; c++) {
            most = Math.max(most, Math.abs(one[c] - other[c]));
        }
        return most;
    }
}

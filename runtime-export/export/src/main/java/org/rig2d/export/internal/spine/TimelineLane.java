package org.rig2d.export.internal.spine;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.internal.curve.TrackCurve;

/**
 * One number of a timeline: {@code base + factor} times one number of a track.
 *
 * @param tolerance how far Spine may play it from the track, in the track's units
 * @param kept whether the track is the artist's own, and so is written even if it changes nothing
 */
record TimelineLane(
        TrackCurve curve, int component, double base, double factor, double tolerance, Clock clock, boolean kept) {
    /** Spine plays a curve as so many straight pieces. */
    private static final int PIECES = 10;

    /** From the seconds of an animation to those of a track, which goes there and back if it {@code turns}. */
    record Clock(double speed, double length, boolean turns) {
        double at(double time) {
            return turns && time * speed > length ? 2 * length - time * speed : time * speed;
        }

        /** When the animation comes to a time of the track. */
        DoubleStream whenAt(double time) {
            double within = Math.max(0, Math.min(length, time));
            return (turns ? DoubleStream.of(within, 2 * length - within) : DoubleStream.of(within))
                    .map(each -> each / speed)
                    .distinct();
        }
    }

    /** The four times and values of a Bézier. */
    record Span(double[] times, double[] values) {
        boolean isFlat() {
            return Arrays.stream(values).allMatch(value -> isSame(value, values[0]));
        }

        boolean isStraight() {
            double slope = (values[3] - values[0]) / (times[3] - times[0]);
            return IntStream.of(1, 2).allMatch(i -> isSame(values[i], values[0] + slope * (times[i] - times[0])));
        }
    }

    static boolean isSame(double one, double other) {
        return Math.abs(one - other) <= 2e-5 * (1 + Math.abs(one));
    }

    TimelineLane times(double more) {
        return new TimelineLane(curve, component, base * more, factor * more, tolerance, clock, kept);
    }

    TimelineLane plus(double more) {
        return new TimelineLane(curve, component, base + more, factor, tolerance, clock, kept);
    }

    /** Whether it needs no timeline, where the setup pose has that value. */
    boolean restsAt(double setup) {
        return !kept
                && curve.keys().size() == 1
                && Math.abs(at(0, 0) - setup) <= Math.abs(factor) * tolerance / 10 + 1e-6;
    }

    DoubleStream knots() {
        return curve.keys().stream().flatMapToDouble(key -> clock.whenAt(key.time()));
    }

    int segmentAt(double time) {
        return curve.segmentAt((float) clock.at(time));
    }

    /** Its value at a time, coming from the segment that holds {@code inside}. */
    double at(double time, double inside) {
        int segment = segmentAt(inside);
        return base
                + factor
                        * (curve.isBetweenKeys(segment)
                                ? curve.along(segment, component).applyAsDouble(share(segment, time))
                                : curve.keyed(segment, component));
    }

    private double share(int segment, double time) {
        return Math.max(0, Math.min(1, curve.share(segment, (float) clock.at(time))));
    }

    /** Between two times with no key between: that part of the track's own Bézier, or else the cubic through four points. */
    Span span(double from, double to) {
        double middle = (from + to) / 2;
        int segment = segmentAt(middle);
        double third = (to - from) / 3;
        double[] times = {from, from + third, to - third, to};
        if (curve.isBetweenKeys(segment)
                && curve.interpolationAfter(segment) == Interpolation.BEZIER
                && curve.keys().get(segment + 1).ease() == Ease.LINEAR
                && share(segment, from) != share(segment, to)) {
            return partOfBezier(segment, from, to);
        }
        double[] f = Arrays.stream(times).map(time -> at(time, middle)).toArray();
        return new Span(times, new double[] {
            f[0],
            (-5 * f[0] + 18 * f[1] - 9 * f[2] + 2 * f[3]) / 6,
            (2 * f[0] - 9 * f[1] + 18 * f[2] - 5 * f[3]) / 6,
            f[3]
        });
    }

    private Span partOfBezier(int segment, double from, double to) {
        Floats out = curve.handle(segment, true);
        Floats in = curve.handle(segment + 1, false);
        double[] x = {
            0,
            Math.max(0, Math.min(1, out.get(2 * component) / curve.span(segment))),
            Math.max(0, Math.min(1, 1 + in.get(2 * component) / curve.span(segment))),
            1
        };
        double first = curve.keyed(segment, component);
        double last = curve.keyed(segment + 1, component);
        double[] y = {first, first + out.get(2 * component + 1), last + in.get(2 * component + 1), last};
        double start = share(segment, from);
        double end = share(segment, to);
        double[] along = {parameter(x, start), parameter(x, end)};
        double[] times = new double[4];
        double[] values = new double[4];
        for (int i = 0; i < 4; i++) {
            double[] at = {along[i > 0 ? 1 : 0], along[i > 1 ? 1 : 0], along[i > 2 ? 1 : 0]};
            times[i] = from + (to - from) * (blossom(x, at) - start) / (end - start);
            values[i] = base + factor * blossom(y, at);
        }
        return new Span(times, values);
    }

    /** Whether Spine's straight pieces of the span stay near the track: {@code care} times nearer than usual, by the time. */
    boolean isPlayedAlike(Span span, DoubleUnaryOperator care) {
        double middle = (span.times[0] + span.times[3]) / 2;
        for (int piece = 0; piece < PIECES; piece++) {
            double s = piece / (double) PIECES;
            double t = (piece + 1) / (double) PIECES;
            double time = (blossom(span.times, s, s, s) + blossom(span.times, t, t, t)) / 2;
            double value = (blossom(span.values, s, s, s) + blossom(span.values, t, t, t)) / 2;
            if (Math.abs(value - at(time, middle)) > Math.abs(factor) * tolerance / care.applyAsDouble(time) + 1e-9) {
                return false;
            }
        }
        return true;
    }

    private static double parameter(double[] x, double share) {
        if (share < 1e-5 || share > 1 - 1e-5) {
            return Math.rint(share);
        }
        double low = 0;
        for (double step = 0.5; step > 1e-9; step /= 2) {
            double s = low + step;
            low = blossom(x, s, s, s) <= share ? s : low;
        }
        return low;
    }

    /** De Casteljau's steps, each with a parameter of its own. */
    private static double blossom(double[] points, double... at) {
        double[] p = points.clone();
        for (int step = 0; step < 3; step++) {
            for (int i = 0; i < 3 - step; i++) {
                p[i] += at[step] * (p[i + 1] - p[i]);
            }
        }
        return p[0];
    }
}

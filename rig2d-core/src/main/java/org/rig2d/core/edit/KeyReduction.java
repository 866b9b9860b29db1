package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.property.TrackProperties;

/**
 * Makes the same motion from fewer keys. The keys that stay are a subset of the old ones, with their times and values;
 * each run between two of them becomes one line, or else one Bézier fitted by least squares.
 */
public final class KeyReduction {
    /**
     * How far a reduced curve may stray.
     *
     * @param distance world units, for positions and deforms
     * @param angle radians, for rotations and skews
     * @param other for scales, colours, mixes and the rest
     */
    public record Tolerance(float distance, float angle, float other) {
        /** A fifth of a pixel, a tenth of a degree and 0.2%. */
        public static final Tolerance FINE = new Tolerance(0.002f, (float) Math.toRadians(0.1), 0.002f);

        public Tolerance {
            Checks.atLeast("a tolerance", Math.min(distance, Math.min(angle, other)), 0);
        }

        /** Every allowance multiplied. */
        public Tolerance times(float factor) {
            return new Tolerance(distance * factor, angle * factor, other * factor);
        }

        float of(Property property) {
            if (TrackProperties.isPosition(property) || property.equals(Property.DEFORM)) {
                return distance;
            }
            return property.isRotation() || property.equals(Property.SKEW) ? angle : other;
        }
    }

    /** Curves are compared at samples, so this share of the tolerance is left for what lies between them. */
    private static final double MARGIN = 0.05;

    private final Track track;
    private final List<Key> keys;
    private final TrackCurve curve;
    private final boolean deform;
    private final double tolerance;

    private final List<Float> times = new ArrayList<>();
    private final List<float[]> values = new ArrayList<>();

    /** The place of each key among the samples. */
    private final int[] sampleOf;

    private KeyReduction(Track track, float tolerance) {
        this.track = track;
        this.tolerance = tolerance * (1 - MARGIN) + 1e-7;
        keys = track.keys();
        curve = TrackCurve.of(track);
        deform = track.property().equals(Property.DEFORM);
        sampleOf = new int[keys.size()];
        for (int k = 0; k < keys.size(); k++) {
            sampleOf[k] = times.size();
            float time = keys.get(k).time();
            int samples = k == keys.size() - 1 ? 1 : samplesAfter(k);
            for (int s = 0; s < samples; s++) {
                float at = s == 0 ? time : time + (keys.get(k + 1).time() - time) * s / samples;
                times.add(at);
                values.add(deform ? curve.sample(at).numbers().toArray() : curve.plot(at));
            }
        }
    }

    /** With every track reduced. */
    public static Clip reduce(Clip clip, Tolerance tolerance) {
        return clip.mapTracks(track -> reduce(track, tolerance.of(track.property())));
    }

    /** The track with fewer keys, no number of it further than {@code tolerance} from before; itself if none can go. */
    public static Track reduce(Track track, float tolerance) {
        return reduce(track, tolerance, key -> true);
    }

    /** Reduces a track, of which only the keys that are {@code removable} may go. */
    static Track reduce(Track track, float tolerance, Predicate<Key> removable) {
        Checks.atLeast("a tolerance", tolerance, 0);
        if (track.property().equals(Property.METHOD) || track.keys().size() < 2) {
            return track;
        }
        List<Key> kept =
                TrackCurve.isStepped(track.property(), track.keys().get(0).value())
                        ? changes(track.keys(), removable)
                        : new KeyReduction(track, tolerance).run(removable);
        return kept.size() == track.keys().size() ? track : track.withKeys(kept);
    }

    private static List<Key> changes(List<Key> keys, Predicate<Key> removable) {
        List<Key> kept = new ArrayList<>();
        for (Key key : keys) {
            if (kept.isEmpty()
                    || !removable.test(key)
                    || !key.value().equals(kept.get(kept.size() - 1).value())) {
                kept.add(key);
            }
        }
        return kept;
    }

    private int samplesAfter(int key) {
        if (keys.get(key + 1).ease() != Ease.LINEAR) {
            return 48;
        }
        return track.interpolationAfter(key) == Interpolation.LINEAR ? (deform ? 1 : 4) : 12;
    }

    private List<Key> run(Predicate<Key> removable) {
        if (deform
                && keys.stream()
                        .anyMatch(key ->
                                !((Value.Deform) key.value()).corrections().isEmpty())) {
            return keys;
        }
        if (keys.stream().skip(1).allMatch(removable) && isConstant()) {
            return List.of(keys.get(0));
        }
        if (deform
                && IntStream.range(0, keys.size()).anyMatch(k -> track.interpolationAfter(k) == Interpolation.CUBIC)) {
            // Such a segment leans on its neighbours, and no single handle can stand in for them.
            return keys;
        }
        List<Key> kept = new ArrayList<>();
        Key from = keys.get(0);
        int limit = 0;
        for (int i = 0; i < keys.size() - 1; ) {
            for (limit = Math.max(limit, i + 1); limit < keys.size() - 1 && canGo(limit, removable); ) {
                limit++;
            }
            int j = furthest(i, limit);
            Key to = keys.get(j);
            Fit fit = j > i + 1 ? fit(i, j) : null;
            if (fit != null) {
                from = KeyHandles.leaving(track, from, fit.out.isEmpty() ? Interpolation.LINEAR : Interpolation.BEZIER)
                        .withHandleOut(fit.out);
                to = to.withEase(Ease.LINEAR).withHandleIn(fit.in);
            } else if (track.interpolationAfter(i) == Interpolation.BEZIER && !deform) {
                // Automatic handles would follow the new neighbours, so they are fixed as they stand.
                from = from.withHandleOut(curve.handle(i, true));
                to = to.withHandleIn(curve.handle(j, false));
            } else if (track.interpolationAfter(i) == Interpolation.CUBIC) {
                from = KeyHandles.leaving(track, from, Interpolation.BEZIER)
                        .withHandleOut(catmullRomHandle(i, to.time() - from.time()));
                to = to.withHandleIn(catmullRomHandle(j, from.time() - to.time()));
            }
            kept.add(from);
            from = to;
            i = j;
        }
        kept.add(from);
        return kept;
    }

    /** A Catmull-Rom segment leaves a key at half the difference of its neighbours; a handle is a third of that. */
    private Floats catmullRomHandle(int key, float span) {
        float[] before = values.get(sampleOf[Math.max(0, key - 1)]);
        float[] after = values.get(sampleOf[Math.min(keys.size() - 1, key + 1)]);
        float[] pairs = new float[2 * before.length];
        for (int c = 0; c < before.length; c++) {
            pairs[2 * c] = span / 3;
            pairs[2 * c + 1] = Math.signum(span) * (after[c] - before[c]) / 6;
        }
        return Floats.of(pairs);
    }

    private boolean canGo(int key, Predicate<Key> removable) {
        return removable.test(keys.get(key)) && flows(key - 1) && flows(key);
    }

    /** Whether the way out of a key holds no jump. */
    private boolean flows(int key) {
        Key from = keys.get(key);
        Key to = keys.get(key + 1);
        boolean beforeJump = key + 2 < keys.size() && keys.get(key + 2).time() == to.time();
        boolean afterJump = key == 1 && keys.get(0).time() == from.time();
        return to.time() > from.time()
                && !beforeJump
                && !afterJump
                && (track.interpolationAfter(key) != Interpolation.STEP
                        || from.value().equals(to.value()));
    }

    private boolean isConstant() {
        if (IntStream.range(1, keys.size())
                .anyMatch(k -> keys.get(k).time() == keys.get(k - 1).time())) {
            return false;
        }
        int width = width(0, values.size() - 1);
        return IntStream.range(0, values.size())
                .allMatch(s -> IntStream.range(0, width).allMatch(c -> Math.abs(at(s, c) - at(0, c)) <= tolerance));
    }

    /** A far key up to {@code limit} that one segment reaches, found by doubling and then halving. */
    private int furthest(int from, int limit) {
        int good = from + 1;
        int bad = limit + 1;
        for (int reach = 2; good < limit && bad > limit; reach *= 2) {
            int to = Math.min(limit, from + reach);
            if (fit(from, to) == null) {
                bad = to;
            } else {
                good = to;
            }
        }
        while (bad - good > 1) {
            int middle = (good + bad) >>> 1;
            if (fit(from, middle) == null) {
                bad = middle;
            } else {
                good = middle;
            }
        }
        return good;
    }

    /** The handles of one segment; both empty for a line. */
    private record Fit(Floats out, Floats in) {}

    private @Nullable Fit fit(int fromKey, int toKey) {
        int first = sampleOf[fromKey];
        int last = sampleOf[toKey];
        int width = width(first, last);
        if (TrackCurve.turnsShortWay(track.property()) && Math.abs(at(last, 0) - at(first, 0)) > 3) {
            return null;
        }
        if (IntStream.range(0, width).allMatch(c -> error(first, last, c, 0, 0) <= tolerance)) {
            return new Fit(Floats.EMPTY, Floats.EMPTY);
        }
        if (deform) {
            return null;
        }
        float third = (times.get(last) - times.get(first)) / 3;
        float[] out = new float[2 * width];
        float[] in = new float[2 * width];
        for (int c = 0; c < width; c++) {
            double[] bulge = bulge(first, last, c);
            if (!(error(first, last, c, bulge[0], bulge[1]) <= tolerance)) {
                return null;
            }
            double rise = (at(last, c) - at(first, c)) / 3;
            out[2 * c] = third;
            out[2 * c + 1] = (float) (rise + bulge[0]);
            in[2 * c] = -third;
            in[2 * c + 1] = (float) (bulge[1] - rise);
        }
        return new Fit(Floats.of(out), Floats.of(in));
    }

    /** The cubic is the chord plus p·3u(1−u)² + q·3u²(1−u); this solves the normal equations for p and q. */
    private double[] bulge(int first, int last, int component) {
        double aa = 0;
        double ab = 0;
        double bb = 0;
        double ar = 0;
        double br = 0;
        for (int s = first + 1; s < last; s++) {
            double u = share(first, last, s);
            double a = 3 * u * (1 - u) * (1 - u);
            double b = 3 * u * u * (1 - u);
            double rest = offChord(first, last, s, component);
            aa += a * a;
            ab += a * b;
            bb += b * b;
            ar += a * rest;
            br += b * rest;
        }
        double determinant = aa * bb - ab * ab;
        return new double[] {(ar * bb - br * ab) / determinant, (br * aa - ar * ab) / determinant};
    }

    private double error(int first, int last, int component, double p, double q) {
        double worst = 0;
        for (int s = first + 1; s < last && worst <= tolerance; s++) {
            double u = share(first, last, s);
            worst = Math.max(
                    worst, Math.abs(offChord(first, last, s, component) - 3 * u * (1 - u) * (p * (1 - u) + q * u)));
        }
        return worst;
    }

    private double offChord(int first, int last, int sample, int component) {
        double from = at(first, component);
        return at(sample, component) - from - (at(last, component) - from) * share(first, last, sample);
    }

    private double share(int first, int last, int sample) {
        return ((double) times.get(sample) - times.get(first)) / ((double) times.get(last) - times.get(first));
    }

    private int width(int first, int last) {
        return values.subList(first, last + 1).stream()
                .mapToInt(value -> value.length)
                .max()
                .orElse(0);
    }

    private double at(int sample, int component) {
        float[] value = values.get(sample);
        return component < value.length ? value[component] : 0;
    }
}

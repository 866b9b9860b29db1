package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.list.Lists;

/** Reshapes the keys of a track and leaves its curve as it is. */
final class KeyHandles {
    /** How many lines stand in for a segment that no pair of Béziers can. */
    private static final int BAKED = 64;

    private KeyHandles() {}

    /** Pairs of time and value, each multiplied. */
    static Floats scaled(Floats handle, float time, float value) {
        float[] pairs = handle.toArray();
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = pairs[i] * (i % 2 == 0 ? time : value) + 0f;
        }
        return Floats.of(pairs);
    }

    static Floats times(Floats numbers, float factor) {
        return scaled(numbers, factor, factor);
    }

    static boolean isStepped(Track track) {
        return TrackCurve.isStepped(track.property(), track.keys().get(0).value());
    }

    /** A key that leaves in the given way, which it spells out only if its track says otherwise. */
    static Key leaving(Track track, Key key, Interpolation how) {
        return key.withInterpolation(how == track.interpolation() ? null : how);
    }

    /** With no segment that leans on a key beyond its own two: automatic handles are drawn, and splines are Béziers. */
    static Track frozen(Track track) {
        TrackCurve curve = TrackCurve.of(track);
        List<Key> keys = new ArrayList<>(track.keys());
        for (int i = 0; !isStepped(track) && i + 1 < keys.size(); i++) {
            Interpolation how = track.interpolationAfter(i);
            if (how == Interpolation.BEZIER) {
                keys.set(i, keys.get(i).withHandleOut(curve.handle(i, true)));
                keys.set(i + 1, keys.get(i + 1).withHandleIn(curve.handle(i + 1, false)));
            } else if (isSpline(how)
                    && !track.property().equals(Property.DEFORM)
                    && keys.get(i + 1).time() > keys.get(i).time()) {
                Floats[] handles = throughThirds(track, i);
                keys.set(i, leaving(track, keys.get(i), Interpolation.BEZIER).withHandleOut(handles[0]));
                keys.set(i + 1, keys.get(i + 1).withHandleIn(handles[1]));
            }
        }
        return track.withKeys(keys);
    }

    private static boolean isSpline(Interpolation how) {
        return how == Interpolation.CUBIC || how == Interpolation.HERMITE;
    }

    /** The handles of the cubic that meets a segment, without its ease, at its ends and thirds. */
    private static Floats[] throughThirds(Track track, int segment) {
        List<Key> around = track.keys()
                .subList(Math.max(0, segment - 1), Math.min(track.keys().size(), segment + 3));
        TrackCurve plain = TrackCurve.of(track.withKeys(Lists.map(around, key -> key.withEase(Ease.LINEAR))));
        float start = track.keys().get(segment).time();
        float third = (track.keys().get(segment + 1).time() - start) / 3;
        // The ends are read from just inside, as either may be one side of a jump.
        float[] y0 = plain.plot(Math.nextUp(start));
        float[] y1 = plain.plot(start + third);
        float[] y2 = plain.plot(start + 2 * third);
        float[] y3 = plain.plot(Math.nextDown(track.keys().get(segment + 1).time()));
        float[] out = new float[2 * y0.length];
        float[] in = new float[2 * y0.length];
        for (int c = 0; c < y0.length; c++) {
            out[2 * c] = third;
            out[2 * c + 1] = (-11 * y0[c] + 18 * y1[c] - 9 * y2[c] + 2 * y3[c]) / 6;
            in[2 * c] = -third;
            in[2 * c + 1] = (-11 * y3[c] + 18 * y2[c] - 9 * y1[c] + 2 * y0[c]) / 6;
        }
        return new Floats[] {Floats.of(out), Floats.of(in)};
    }

    /** With each drawn handle made automatic where that is the same handle. */
    static Track thawed(Track track) {
        TrackCurve automatic = TrackCurve.of(track.withKeys(
                Lists.map(track.keys(), key -> key.withHandleIn(Floats.EMPTY).withHandleOut(Floats.EMPTY))));
        List<Key> keys = new ArrayList<>(track.keys());
        for (int i = 0; !isStepped(track) && i < keys.size(); i++) {
            Key key = keys.get(i);
            boolean in = i == 0 || isClose(key.handleIn(), automatic.handle(i, false));
            boolean out = i == keys.size() - 1 || isClose(key.handleOut(), automatic.handle(i, true));
            keys.set(
                    i,
                    key.withHandleIn(in ? Floats.EMPTY : key.handleIn())
                            .withHandleOut(out ? Floats.EMPTY : key.handleOut()));
        }
        return track.withKeys(keys);
    }

    static boolean isClose(Floats a, Floats b) {
        return IntStream.range(0, Math.max(a.size(), b.size()))
                .allMatch(i -> Math.abs((i < a.size() ? a.get(i) : 0) - (i < b.size() ? b.get(i) : 0)) <= 1e-5f);
    }

    /** A {@linkplain #frozen frozen} track with a key at that time. */
    static Track split(Track track, float time) {
        int at = KeyEdits.indexAt(track.keys(), time);
        if (at >= 0) {
            return track;
        }
        int next = -1 - at;
        List<Key> keys = new ArrayList<>(track.keys());
        TrackCurve curve = TrackCurve.of(track);
        Key key = Key.of(time, curve.sample(time));
        if (isStepped(track)) {
            keys.add(next, key);
        } else if (next == 0 || next == keys.size()) {
            // Outside its keys a track holds still, as does a line between equal values.
            keys.add(next, key);
            int hold = Math.max(0, next - 1);
            keys.set(hold, leaving(track, keys.get(hold), Interpolation.LINEAR));
        } else {
            Interpolation how = track.interpolationAfter(next - 1);
            if (how != Interpolation.STEP && (keys.get(next).ease() != Ease.LINEAR || isSpline(how))) {
                return baked(track, next - 1, time);
            }
            keys.add(next, key.withInterpolation(keys.get(next - 1).interpolation()));
            if (how == Interpolation.BEZIER) {
                divide(track, keys, next);
            }
        }
        return track.withKeys(keys);
    }

    /** De Casteljau's construction: gives the new key at {@code at} and its neighbours the handles of the two halves. */
    private static void divide(Track track, List<Key> keys, int at) {
        Key from = keys.get(at - 1);
        Key to = keys.get(at + 1);
        boolean deform = track.property().equals(Property.DEFORM);
        TrackCurve curve = TrackCurve.of(track);
        float[] start = curve.plot(Math.nextUp(from.time()));
        float[] end = curve.plot(Math.nextDown(to.time()));
        float span = to.time() - from.time();
        float[][] handles = new float[4][2 * start.length];
        for (int c = 0; c < start.length; c++) {
            Vec2 last = new Vec2(span, deform ? 1 : end[c] - start[c]);
            Vec2 out = from.handleOut().point(c);
            Vec2 in = to.handleIn().point(c);
            Vec2 p1 = new Vec2(Math.max(0, Math.min(span, out.x())), out.y());
            Vec2 p2 = last.plus(new Vec2(Math.max(-span, Math.min(0, in.x())), in.y()));
            double s = parameterAt(p1.x(), p2.x(), span, keys.get(at).time() - from.time());
            Vec2 a = p1.times(s);
            Vec2 b = p1.lerp(p2, s);
            Vec2 d = p2.lerp(last, s);
            Vec2 point = a.lerp(b, s).lerp(b.lerp(d, s), s);
            Vec2[] offsets = {a, a.lerp(b, s).minus(point), b.lerp(d, s).minus(point), d.minus(last)};
            for (int h = 0; h < 4; h++) {
                // A deform's handle counts in shares of its own segment.
                float whole = !deform ? 1 : h < 2 ? point.y() : 1 - point.y();
                handles[h][2 * c] = offsets[h].x();
                handles[h][2 * c + 1] = Math.abs(whole) < 1e-6f ? 0 : offsets[h].y() / whole;
            }
        }
        keys.set(at - 1, from.withHandleOut(Floats.of(handles[0])));
        keys.set(at, keys.get(at).withHandleIn(Floats.of(handles[1])).withHandleOut(Floats.of(handles[2])));
        keys.set(at + 1, to.withHandleIn(Floats.of(handles[3])));
    }

    private static double parameterAt(double x1, double x2, double x3, double x) {
        double low = 0;
        double high = 1;
        for (int step = 0; step < 40; step++) {
            double s = (low + high) / 2;
            if (3 * s * (1 - s) * ((1 - s) * x1 + s * x2) + s * s * s * x3 < x) {
                low = s;
            } else {
                high = s;
            }
        }
        return low;
    }

    /** With one segment sampled and refitted to a thousandth of its range, so that it has a key at that time. */
    private static Track baked(Track track, int segment, float time) {
        TrackCurve curve = TrackCurve.of(track);
        List<Key> keys = new ArrayList<>(track.keys());
        Key from = keys.get(segment);
        Key to = keys.get(segment + 1);
        keys.set(segment, leaving(track, from, Interpolation.LINEAR));
        keys.set(segment + 1, to.withEase(Ease.LINEAR));
        float step = (to.time() - from.time()) / BAKED;
        Floats first = from.value().numbers();
        double range = 0;
        for (int i = 0; i < BAKED; i++) {
            float at = i == 0 ? time : from.time() + i * step;
            if (i == 0 || Math.abs(at - time) > step / 4) {
                Value value = curve.sample(at);
                keys.add(leaving(track, Key.of(at, value), Interpolation.LINEAR));
                for (int c = 0; c < value.numbers().size(); c++) {
                    range = Math.max(range, Math.abs(value.numbers().get(c) - (c < first.size() ? first.get(c) : 0)));
                }
            }
        }
        return KeyReduction.reduce(
                track.withKeys(keys),
                (float) range / 1000,
                key -> key.time() > from.time() && key.time() < to.time() && key.time() != time);
    }
}

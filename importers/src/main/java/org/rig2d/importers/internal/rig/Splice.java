package org.rig2d.importers.internal.rig;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.importers.internal.RigBuilder;

/** Builds a track out of stretches of other tracks of the same channel, laid end to end. */
public final class Splice {
    /** Where a stretch starts or ends within a curve, the cut part is sampled this often. */
    private static final int PIECES = 6;

    private final RigBuilder rig;
    private final List<Key> keys = new ArrayList<>();

    public Splice(RigBuilder rig) {
        this.rig = rig;
    }

    /**
     * Lays down a track from {@code start} to {@code stop}, showing at {@code start} what it has at {@code phase}.
     *
     * @param period the time after which it begins again; infinite if it holds its last key
     */
    public void play(Track track, double start, double stop, double phase, double period) {
        double from = phase;
        for (double at = start; ; from = 0) {
            double length = Math.min(stop - at, period - from);
            stretch(track, from, from + length, at - from);
            at += length;
            if (at >= stop - 1e-6) {
                return;
            }
        }
    }

    /** Holds one value from a time on. */
    public void hold(double time, Value value) {
        add(Key.of((float) time, value).withInterpolation(Interpolation.STEP));
    }

    public Track track(Track like) {
        return like.withKeys(keys.stream()
                .map(key -> key.interpolation() == like.interpolation() ? key.withInterpolation(null) : key)
                .toList());
    }

    private void stretch(Track track, double from, double to, double shift) {
        TrackCurve curve = TrackCurve.of(track);
        List<Key> source = track.keys();
        rig.spend(source.size() + TrackBuilder.OVERHEAD);
        if (from < source.get(0).time()) {
            hold(from + shift, source.get(0).value());
        }
        boolean moving = false;
        for (int i = 0; i < source.size() && source.get(i).time() <= to + 1e-6; i++) {
            Key key = source.get(i);
            double next = i + 1 < source.size() ? source.get(i + 1).time() : Double.POSITIVE_INFINITY;
            if (next <= from + 1e-6) {
                continue;
            }
            Interpolation way = i + 1 < source.size() ? track.interpolationAfter(i) : Interpolation.STEP;
            double begin = Math.max(from, key.time());
            double end = Math.min(to, next);
            if (begin - key.time() < 1e-6 && (next - end < 1e-6 || end - begin < 1e-6)) {
                add(key.withTime((float) (begin + shift)).withInterpolation(way));
                moving = false;
            } else {
                int pieces = way == Interpolation.STEP || way == Interpolation.LINEAR ? 1 : PIECES;
                moving = way != Interpolation.STEP;
                for (int piece = 0; piece < pieces; piece++) {
                    double time = begin + (end - begin) * piece / pieces;
                    add(Key.of((float) (time + shift), moving ? curve.sample((float) time) : key.value())
                            .withInterpolation(moving ? Interpolation.LINEAR : Interpolation.STEP));
                }
            }
        }
        if (moving) {
            hold(to + shift, curve.sample((float) to));
        }
    }

    private void add(Key key) {
        rig.spend(TrackBuilder.OVERHEAD + key.value().numbers().size());
        Key before = keys.isEmpty() ? null : keys.get(keys.size() - 1);
        if (before != null && key.time() - before.time() < 1e-5) {
            // The seam of two stretches is one key, unless the value jumps there.
            boolean same = before.value().equals(key.value());
            if (same || keys.size() == 1 || keys.get(keys.size() - 2).interpolation() == Interpolation.STEP) {
                keys.set(keys.size() - 1, key.withTime(before.time()).withHandleIn(before.handleIn()));
            } else {
                keys.add(key.withTime(before.time()));
            }
        } else {
            keys.add(key);
        }
    }
}

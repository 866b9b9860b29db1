package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.math.Trig;

/** Edits that treat a clip as a cycle. Each works on the whole of every track that holds a chosen key. */
public final class LoopEdits {
    private LoopEdits() {}

    /**
     * Plays tracks later by that many seconds: what leaves the clip's end comes back in at its start. The motion keeps
     * its shape, with a key on each side of the seam. Keys outside the clip, which never play, are dropped.
     */
    public static TimelineEdits.Changed offset(Clip clip, Set<KeyId> chosen, float seconds) {
        float length = clip.length();
        float shift = (float) (seconds - length * Math.floor(seconds / length));
        if (KeyEdits.sameTime(shift, 0) || KeyEdits.sameTime(shift, length)) {
            return new TimelineEdits.Changed(clip, chosen);
        }
        Set<KeyId> keys = new LinkedHashSet<>();
        Clip offset = clip.mapTracks(track -> {
            if (!isChosen(track, chosen)) {
                return track;
            }
            Track moved = track.property().equals(Property.METHOD)
                    ? track.withKeys(Lists.map(track.keys(), key -> key.withTime(wrapped(clip, key.time() + shift))))
                    : offset(clip, track, shift);
            moved.keys().forEach(key -> keys.add(KeyId.of(moved, key)));
            return moved;
        });
        List<ClipEvent> events = new ArrayList<>();
        for (ClipEvent event : clip.events()) {
            if (chosen.contains(KeyId.of(event))) {
                ClipEvent moved = event.withTime(wrapped(clip, event.time() + shift));
                keys.add(KeyId.of(moved));
                events.add(moved);
            } else {
                events.add(event);
            }
        }
        return new TimelineEdits.Changed(offset.withEvents(events), keys);
    }

    private static boolean isChosen(Track track, Set<KeyId> chosen) {
        return track.keys().stream().anyMatch(key -> chosen.contains(KeyId.of(track, key)));
    }

    private static float wrapped(Clip clip, float time) {
        return tidy(clip, time < clip.length() - KeyEdits.SAME_TIME ? time : time - clip.length());
    }

    /** A sum of two frame times is a frame time but for rounding. */
    private static float tidy(Clip clip, float time) {
        float frame = TimelineEdits.snapped(clip, time);
        return Math.max(0, KeyEdits.sameTime(frame, time) ? frame : time);
    }

    private static Track offset(Clip clip, Track track, float shift) {
        if (track.keys().size() == 1) {
            return track;
        }
        float length = clip.length();
        float cut = length - shift;
        List<Key> keys = KeyHandles.split(KeyHandles.split(KeyHandles.split(KeyHandles.frozen(track), 0), length), cut)
                .keys();
        int first = KeyEdits.indexAt(keys, 0);
        int seam = KeyEdits.indexAt(keys, cut);
        int last = firstAt(keys, KeyEdits.indexAt(keys, length));
        float turns = wholeTurns(track, keys.get(first).value(), keys.get(last).value());
        List<Key> moved = new ArrayList<>();
        for (int i = seam; i <= last; i++) {
            Key key = keys.get(i);
            float time = i == seam ? 0 : tidy(clip, i == last ? shift : key.time() - cut);
            moved.add(key.withTime(time).withValue(turned(key.value(), -turns)));
        }
        Key arriving = moved.remove(moved.size() - 1);
        Key leaving = keys.get(first).withTime(arriving.time());
        boolean held = KeyHandles.isStepped(track)
                || Objects.requireNonNullElse(keys.get(Math.max(0, last - 1)).interpolation(), track.interpolation())
                        == Interpolation.STEP;
        boolean closed = held || isSame(track, arriving.value(), leaving.value());
        if (!closed) {
            moved.add(arriving);
        }
        moved.add(leaving.withEase(arriving.ease())
                .withHandleIn(arriving.handleIn())
                .withTangentIn(arriving.tangentIn()));
        int end = firstAt(keys, seam);
        for (int i = first + 1; i <= end; i++) {
            moved.add(keys.get(i)
                    .withTime(i == end ? length : tidy(clip, keys.get(i).time() + shift)));
        }
        // The old seam may be a key that an earlier offset made; it goes if the curve does not need it.
        return KeyHandles.thawed(
                KeyReduction.reduce(track.withKeys(moved), 1e-5f, key -> key.time() == leaving.time()));
    }

    private static int firstAt(List<Key> keys, int index) {
        int first = index;
        while (first > 0 && keys.get(first - 1).time() == keys.get(index).time()) {
            first--;
        }
        return first;
    }

    private static boolean isSame(Track track, Value a, Value b) {
        return TrackCurve.turnsShortWay(track.property())
                ? Math.abs(Trig.wrap(TrackCurve.angleOf(a.numbers()) - TrackCurve.angleOf(b.numbers()))) < 1e-5f
                : KeyHandles.isClose(a.numbers(), b.numbers());
    }

    /** The whole turns, in radians, that an unwrapped angle makes between two values: a wheel's loop is closed. */
    private static float wholeTurns(Track track, Value from, Value to) {
        return track.property().equals(Property.ANGLE)
                ? Trig.TAU * Math.round((to.numbers().get(0) - from.numbers().get(0)) / Trig.TAU)
                : 0;
    }

    private static Value turned(Value value, float radians) {
        return radians == 0 ? value : Value.of(value.numbers().get(0) + radians);
    }

    /** Keys each track's first value at the clip's end. Béziers get one slope through the seam, so the loop has no hitch. */
    public static Clip close(Clip clip, Set<KeyId> chosen) {
        return clip.mapTracks(track -> isChosen(track, chosen)
                        && !track.property().equals(Property.METHOD)
                        && track.keys().size() > 1
                ? close(track, clip.length())
                : track);
    }

    private static Track close(Track track, float length) {
        TrackCurve curve = TrackCurve.of(track);
        Value start = curve.sample(0);
        Value end = turned(start, wholeTurns(track, start, curve.sample(length)));
        Track closed = KeyEdits.keyed(KeyEdits.keyed(track, 0, start), length, end);
        List<Key> keys = new ArrayList<>(closed.keys());
        int first = KeyEdits.indexAt(keys, 0);
        int last = KeyEdits.indexAt(keys, length);
        boolean curved = !KeyHandles.isStepped(track)
                && !track.property().equals(Property.DEFORM)
                && last - first >= 2
                && closed.interpolationAfter(first) == Interpolation.BEZIER
                && closed.interpolationAfter(last - 1) == Interpolation.BEZIER;
        if (!curved
                || (closed.equals(track)
                        && flowsThrough(
                                keys.get(last).handleIn(), keys.get(first).handleOut()))) {
            return closed;
        }
        // The seam is given the automatic handles that it would have between its two neighbours round the loop.
        Key before = keys.get(last - 1);
        Track around = Track.of(
                track.target(),
                track.property(),
                Key.of(before.time() - length, turned(before.value(), -wholeTurns(track, start, end))),
                Key.of(0, start),
                Key.of(keys.get(first + 1).time(), keys.get(first + 1).value()));
        keys.set(first, keys.get(first).withHandleOut(TrackCurve.of(around).handle(1, true)));
        keys.set(last, keys.get(last).withHandleIn(TrackCurve.of(around).handle(1, false)));
        return KeyHandles.thawed(closed.withKeys(keys));
    }

    private static boolean flowsThrough(Floats in, Floats out) {
        return !in.isEmpty()
                && in.size() == out.size()
                && IntStream.range(0, in.size() / 2).allMatch(c -> CurveEdits.areAligned(in.point(c), out.point(c)));
    }
}

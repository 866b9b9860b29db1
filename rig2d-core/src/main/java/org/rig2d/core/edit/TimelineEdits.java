package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.list.Lists;

/** Moves, copies and deletes chosen keys and events of a clip. A key that lands on another replaces it. */
public final class TimelineEdits {
    /** A clip, and what the chosen keys are called in it now. */
    public record Changed(Clip clip, Set<KeyId> keys) {}

    private TimelineEdits() {}

    /** Moves keys, but none to before 0. The clip grows to hold them. With {@code snap} they land on its frames. */
    public static Changed move(Clip clip, Set<KeyId> keys, float seconds, boolean snap) {
        return retime(clip, keys, 1, seconds >= 0 ? seconds : Math.max(seconds, -earliest(keys)), snap);
    }

    /** Scales the times of keys about a pivot, with their handles. A negative factor plays them backward. */
    public static Changed scale(Clip clip, Set<KeyId> keys, float pivot, float factor, boolean snap) {
        Checks.that(Float.isFinite(factor) && factor != 0, "keys can't be scaled by " + factor);
        double first = keys.stream()
                .mapToDouble(key -> (double) factor * key.time())
                .min()
                .orElse(0);
        return retime(clip, keys, factor, Math.max(pivot * (1.0 - factor), -first), snap);
    }

    /** The nearest time that is a whole frame of the clip. */
    public static float snapped(Clip clip, double seconds) {
        return (float) (Math.rint(seconds * clip.frameRate()) / clip.frameRate());
    }

    private static Changed retime(Clip clip, Set<KeyId> chosen, float factor, double shift, boolean snap) {
        DoubleUnaryOperator when =
                time -> Math.max(0, snap ? snapped(clip, factor * time + shift) : factor * time + shift);
        Set<KeyId> moved = new LinkedHashSet<>(2 * chosen.size());
        List<Track> tracks = new ArrayList<>();
        for (Track track : clip.tracks()) {
            List<Key> staying = new ArrayList<>();
            List<Key> going = new ArrayList<>();
            track.keys().forEach(key -> (chosen.contains(KeyId.of(track, key)) ? going : staying).add(key));
            List<Key> landed = landed(track, factor < 0 ? KeyReversal.of(track, going) : going, factor, when);
            landed.forEach(key -> moved.add(KeyId.of(track, key)));
            tracks.add(going.isEmpty() ? track : merged(track, staying, landed));
        }
        List<ClipEvent> events = new ArrayList<>();
        for (ClipEvent event : clip.events()) {
            boolean goes = chosen.contains(KeyId.of(event));
            events.add(goes ? event.withTime((float) when.applyAsDouble(event.time())) : event);
            if (goes) {
                moved.add(KeyId.of(events.get(events.size() - 1)));
            }
        }
        return grown(clip.withTracks(tracks).withEvents(events), moved);
    }

    /** The keys at their new times. Of those that snapping brings together the last stays, but a jump stays a jump. */
    private static List<Key> landed(Track track, List<Key> going, float factor, DoubleUnaryOperator when) {
        List<Key> landed = new ArrayList<>(going.size());
        for (int i = 0; i < going.size(); i++) {
            Key key = going.get(i);
            float time = (float) when.applyAsDouble(key.time());
            boolean crowded = i > 0
                    && going.get(i - 1).time() != key.time()
                    && !track.property().equals(Property.METHOD);
            while (crowded && !landed.isEmpty() && landed.get(landed.size() - 1).time() == time) {
                landed.remove(landed.size() - 1);
            }
            landed.add(stretched(key, Math.abs(factor)).withTime(time));
        }
        return landed;
    }

    private static Key stretched(Key key, float factor) {
        return factor == 1
                ? key
                : key.withHandleIn(KeyHandles.scaled(key.handleIn(), factor, 1))
                        .withHandleOut(KeyHandles.scaled(key.handleOut(), factor, 1))
                        .withTangentIn(KeyHandles.times(key.tangentIn(), 1 / factor))
                        .withTangentOut(KeyHandles.times(key.tangentOut(), 1 / factor));
    }

    /** Calls at one time are all made, so they never replace each other. */
    private static Track merged(Track track, List<Key> staying, List<Key> landed) {
        List<Key> keys = new ArrayList<>(staying);
        if (!track.property().equals(Property.METHOD)) {
            keys.removeIf(key -> KeyEdits.indexAt(landed, key.time()) >= 0);
        }
        keys.addAll(landed);
        return track.withKeys(keys);
    }

    private static Changed grown(Clip clip, Set<KeyId> keys) {
        float last = (float) keys.stream().mapToDouble(KeyId::time).max().orElse(0);
        return new Changed(last > clip.length() + KeyEdits.SAME_TIME ? clip.withLength(last) : clip, keys);
    }

    private static float earliest(Set<KeyId> keys) {
        return (float) keys.stream().mapToDouble(KeyId::time).min().orElse(0);
    }

    /** Keys some of the clip's tracks with the values that they have at a time. */
    public static Changed insert(Clip clip, List<Track> tracks, float time) {
        Checks.atLeast("a key's time", time, 0);
        Set<KeyId> keys = new LinkedHashSet<>();
        Clip keyed = clip.mapTracks(track -> {
            if (!tracks.contains(track)) {
                return track;
            }
            Track changed = KeyEdits.keyed(track, time, TrackCurve.of(track).sample(time));
            keys.add(KeyId.of(track, changed.keys().get(KeyEdits.indexAt(changed.keys(), time))));
            return changed;
        });
        return grown(keyed, keys);
    }

    /** Deletes keys and events. A track goes with its last key. */
    public static Clip delete(Clip clip, Set<KeyId> keys) {
        return filtered(clip, key -> !keys.contains(key));
    }

    /** A clip of the chosen keys alone, the first of them at time 0. */
    public static Clip copy(Clip clip, Set<KeyId> keys) {
        return move(filtered(clip, keys::contains), keys, -earliest(keys), false)
                .clip();
    }

    private static Clip filtered(Clip clip, Predicate<KeyId> stays) {
        return Animators.keepKeys(clip, (track, key) -> stays.test(KeyId.of(track, key)))
                .withEvents(Lists.filter(clip.events(), event -> stays.test(KeyId.of(event))));
    }

    /** Lays the keys and events of {@code copied} over a clip, starting at a time. */
    public static Changed paste(Clip clip, Clip copied, float time) {
        Clip placed = move(copied, KeyId.allOf(copied), time, false).clip();
        Clip pasted = clip;
        Set<KeyId> keys = new LinkedHashSet<>();
        for (Track track : placed.tracks()) {
            pasted = paste(pasted, track);
            for (Track each : pasted.tracks()) {
                if (each.target().equals(track.target()) && KeyEdits.overlap(each.property(), track.property())) {
                    each.keys().stream()
                            .filter(key -> KeyEdits.indexAt(track.keys(), key.time()) >= 0)
                            .forEach(key -> keys.add(KeyId.of(each, key)));
                }
            }
        }
        Set<ClipEvent> events = new LinkedHashSet<>(placed.events());
        clip.events().forEach(events::remove);
        placed.events().forEach(event -> keys.add(KeyId.of(event)));
        return grown(
                pasted.withEvents(
                        Stream.concat(clip.events().stream(), events.stream()).toList()),
                keys);
    }

    private static Clip paste(Clip clip, Track copied) {
        List<Track> rivals = Lists.filter(
                clip.tracks(),
                track -> track.target().equals(copied.target())
                        && KeyEdits.overlap(track.property(), copied.property()));
        List<Track> tracks = new ArrayList<>(clip.tracks());
        if (rivals.isEmpty()) {
            tracks.add(copied);
            return clip.withTracks(tracks);
        }
        Track into = rivals.get(rivals.size() - 1);
        NodeId node = copied.target().id();
        if (node != null && !into.property().equals(copied.property())) {
            Clip keyed = clip;
            for (Key key : copied.keys()) {
                keyed = KeyEdits.set(keyed, node, copied.property(), key.time(), key.value());
            }
            return keyed;
        }
        if (into.property().equals(copied.property())) {
            List<Key> keys = IntStream.range(0, copied.keys().size())
                    .mapToObj(i -> KeyHandles.leaving(into, copied.keys().get(i), copied.interpolationAfter(i)))
                    .toList();
            List<Key> staying = Lists.filter(into.keys(), key -> !keys.contains(key));
            tracks.set(tracks.lastIndexOf(into), merged(into, staying, keys));
        }
        return clip.withTracks(tracks);
    }
}

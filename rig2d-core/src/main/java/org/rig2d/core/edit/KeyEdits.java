package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.property.TrackProperties;

/**
 * Sets and removes single keys. A node's position, scale and angle each have several spellings; a key goes into the
 * track that already drives the channel, whichever spelling was asked for.
 */
public final class KeyEdits {
    /** Times closer than this many seconds are the same moment. */
    static final float SAME_TIME = 2e-4f;

    private KeyEdits() {}

    /**
     * Adds a key to a clip of the document's animator, or replaces the value of the one at that time, which keeps its
     * ease and handles. The clip grows to hold it. A new track of numbers is smooth: Bézier with automatic handles.
     * A new stepped one, such as a slot's, gets the setup value at 0, so that the change comes when it is keyed.
     */
    public static Document set(
            Document document, String clip, NodeId node, Property property, float time, Value value) {
        Checks.atLeast("a key's time", time, 0);
        TrackProperties.check(property, value, value);
        Clip before = linked(document, clip, node);
        Value setup = SetupValues.of(document, document.node(node), property);
        if (setup != null
                && TrackCurve.isStepped(property, value)
                && !hasTrack(before, node, property)
                && !setup.equals(value)) {
            before = set(before, node, property, 0, setup);
        }
        Clip keyed = set(before, node, property, time, value);
        return put(document, time > keyed.length() + SAME_TIME ? keyed.withLength(time) : keyed);
    }

    /** Whether a key stands at that time on any channel of the property. */
    public static boolean isKeyed(Clip clip, NodeId node, Property property, float time) {
        return driving(clip, node, property).stream().anyMatch(track -> indexAt(track.keys(), time) >= 0);
    }

    /** Whether the clip keys any channel of the property, at any time. */
    public static boolean hasTrack(Clip clip, NodeId node, Property property) {
        return !driving(clip, node, property).isEmpty();
    }

    /** Removes the keys that {@link #isKeyed} finds. A track goes with its last key. */
    public static Document remove(Document document, String clip, NodeId node, Property property, float time) {
        Clip before = linked(document, clip, node);
        if (!isKeyed(before, node, property, time)) {
            return document;
        }
        BiPredicate<Track, Key> doomed = (track, key) ->
                track.target().is(node) && overlap(track.property(), property) && sameTime(key.time(), time);
        return put(document, Animators.keepKeys(before, doomed.negate()));
    }

    static boolean sameTime(float a, float b) {
        return Math.abs(a - b) <= SAME_TIME;
    }

    /** The last key at that time, or else {@code -1 - i} where {@code i} is the place that such a key would take. */
    static int indexAt(List<Key> keys, float time) {
        int low = 0;
        int high = keys.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keys.get(middle).time() <= time + SAME_TIME) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low > 0 && sameTime(keys.get(low - 1).time(), time) ? low - 1 : -1 - low;
    }

    /** Whether two properties write a channel in common. */
    static boolean overlap(Property a, Property b) {
        return a.equals(b) || (a.isRotation() && b.isRotation()) || axes(a).contains(b) || axes(b).contains(a);
    }

    /** The single channels of a position or a scale; empty for any other property. */
    static List<Property> axes(Property property) {
        if (property.equals(Property.POSITION)) {
            return List.of(Property.POSITION_X, Property.POSITION_Y);
        }
        return property.equals(Property.SCALE) ? List.of(Property.SCALE_X, Property.SCALE_Y) : List.of();
    }

    private static Document put(Document document, Clip clip) {
        return document.withAnimator(document.animator().withClip(clip));
    }

    /** The clip, with the tracks that reach the node by a path linked to it. */
    private static Clip linked(Document document, String clip, NodeId node) {
        NodeId id = document.node(node).id();
        Node root = document.resolve(
                document.animatorNode().id(), document.animator().root());
        return document.animator().clip(clip).mapTracks(track -> {
            Node found =
                    root == null || track.target().id() != null ? null : document.resolve(root.id(), track.target());
            return found != null && found.id().equals(id) ? track.withTarget(Ref.to(id)) : track;
        });
    }

    /** The tracks that have the last word on the property's channels. */
    private static List<Track> driving(Clip clip, NodeId node, Property property) {
        List<Property> channels = axes(property).isEmpty() ? List.of(property) : axes(property);
        return channels.stream()
                .mapToInt(channel -> winner(clip, node, channel))
                .filter(index -> index >= 0)
                .distinct()
                .mapToObj(clip.tracks()::get)
                .toList();
    }

    private static int winner(Clip clip, NodeId node, Property channel) {
        for (int i = clip.tracks().size() - 1; i >= 0; i--) {
            Track track = clip.tracks().get(i);
            if (track.target().is(node) && overlap(track.property(), channel)) {
                return i;
            }
        }
        return -1;
    }

    static Clip set(Clip clip, NodeId node, Property property, float time, Value value) {
        List<Property> axes = axes(property);
        if (!axes.isEmpty() && winner(clip, node, axes.get(0)) != winner(clip, node, axes.get(1))) {
            Clip x = set(clip, node, axes.get(0), time, Value.of(value.numbers().get(0)));
            return set(x, node, axes.get(1), time, Value.of(value.numbers().get(1)));
        }
        List<Track> tracks = new ArrayList<>(clip.tracks());
        int at = winner(clip, node, property);
        if (at < 0) {
            Interpolation how = TrackCurve.isStepped(property, value) ? Interpolation.STEP : Interpolation.BEZIER;
            tracks.add(Track.of(Ref.to(node), property, Key.of(time, value)).withInterpolation(how));
        } else {
            tracks.set(at, keyed(tracks.get(at), time, respelt(tracks.get(at), property, time, value)));
        }
        return clip.withTracks(tracks);
    }

    /** The value in the shape of the track's keys. What it does not say is what the track has at that time. */
    private static Value respelt(Track track, Property property, float time, Value value) {
        Value now = TrackCurve.of(track).sample(time);
        if (property.isRotation()) {
            float angle = TrackCurve.angleOf(value.numbers());
            if (track.property().equals(Property.ANGLE) && !property.equals(Property.ANGLE)) {
                angle = now.numbers().get(0) + Trig.wrap(angle - now.numbers().get(0));
            }
            return TrackProperties.angleValue(angle, now.numbers().size());
        }
        if (!axes(track.property()).isEmpty()) {
            float[] numbers = now.numbers().toArray();
            int axis = axes(track.property()).indexOf(property);
            if (axis < 0) {
                System.arraycopy(value.numbers().toArray(), 0, numbers, 0, 2);
            } else {
                numbers[axis] = value.numbers().get(0);
            }
            return Value.of(numbers);
        }
        if (now instanceof Value.Flag && value instanceof Value.Numbers) {
            return Value.of(value.numbers().get(0) >= 0.5f);
        }
        return now instanceof Value.Numbers && value instanceof Value.Flag ? new Value.Numbers(value.numbers()) : value;
    }

    /** With a key at that time. One between two others travels as its segment did, and their handles keep their slopes. */
    static Track keyed(Track track, float time, Value value) {
        List<Key> keys = new ArrayList<>(track.keys());
        int at = indexAt(keys, time);
        if (at >= 0) {
            keys.set(at, keys.get(at).withValue(value));
            return track.withKeys(keys);
        }
        int next = -1 - at;
        Key key = Key.of(time, value)
                .withInterpolation(keys.get(Math.max(0, next - 1)).interpolation());
        if (next > 0 && next < keys.size()) {
            Key before = keys.get(next - 1);
            Key after = keys.get(next);
            float share = (time - before.time()) / (after.time() - before.time());
            keys.set(next - 1, before.withHandleOut(scaled(before.handleOut(), share, track)));
            keys.set(next, after.withHandleIn(scaled(after.handleIn(), 1 - share, track)));
            if (track.interpolationAfter(next - 1) == Interpolation.HERMITE && value instanceof Value.Numbers) {
                Floats slope = slope(track, time, Math.min(time - before.time(), after.time() - time) / 16);
                key = key.withTangentIn(slope).withTangentOut(slope);
            }
        }
        keys.add(next, key);
        return track.withKeys(keys);
    }

    private static Floats scaled(Floats handle, float share, Track track) {
        // A deform's handle counts in shares of its segment already.
        return KeyHandles.scaled(handle, share, track.property().equals(Property.DEFORM) ? 1 : share);
    }

    private static Floats slope(Track track, float time, float reach) {
        TrackCurve curve = TrackCurve.of(track);
        float[] before = curve.plot(time - reach);
        float[] slope = curve.plot(time + reach);
        for (int c = 0; c < slope.length; c++) {
            slope[c] = (slope[c] - before[c]) / (2 * reach);
        }
        return Floats.of(slope);
    }
}

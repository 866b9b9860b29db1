package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.TrackProperties;

/** Joins a node's position tracks into one whose keys can be turned. */
final class PositionTracks {
    private PositionTracks() {}

    /** With one {@code position} track for the node. An axis that was not keyed holds {@code setup}. */
    static Clip joined(Clip clip, NodeId id, Vec2 setup) {
        TransformTracks played = new TransformTracks(clip, id, Transform.at(setup, 0));
        List<Track> own = Lists.filter(played.tracks(), track -> TrackProperties.isPosition(track.property()));
        if (own.isEmpty()) {
            return clip;
        }
        Track one = own.get(0);
        List<Track> tracks = new ArrayList<>(clip.tracks());
        tracks.removeAll(own);
        if (own.size() > 1 || !hasOneTiming(one)) {
            Rekeying.Motion motion =
                    (time, like) -> Transform.at(played.at(time).position(), 0);
            tracks.addAll(Rekeying.follow(clip.withTracks(List.of()), id, Transform.at(setup, 0), own, motion)
                    .tracks());
        } else if (one.property().equals(Property.POSITION)) {
            return clip.mapTracks(track -> track.equals(one) ? withDrawnHandles(one) : track);
        } else {
            int axis = one.property().equals(Property.POSITION_X) ? 0 : 1;
            List<Key> keys = Lists.map(one.keys(), key -> widened(key, axis, setup));
            tracks.add(new Track(one.target(), Property.POSITION, one.interpolation(), keys, one.extras()));
        }
        return clip.withTracks(tracks);
    }

    /** Whether the handles of x and y reach equally far in time, without which no mix of the two is a Bézier. */
    private static boolean hasOneTiming(Track track) {
        TrackCurve curve = TrackCurve.of(track);
        return !track.property().equals(Property.POSITION)
                || IntStream.range(0, track.keys().size() - 1)
                        .filter(key -> track.interpolationAfter(key) == Interpolation.BEZIER)
                        .boxed()
                        .flatMap(key -> Stream.of(curve.handle(key, true), curve.handle(key + 1, false)))
                        .allMatch(handle -> Math.abs(handle.get(0) - handle.get(2)) < 1e-6);
    }

    /** Automatic handles are flat at the peaks of each axis, which lie elsewhere once the axes are mixed. */
    private static Track withDrawnHandles(Track track) {
        TrackCurve curve = TrackCurve.of(track);
        List<Key> keys = new ArrayList<>(track.keys());
        for (int key = 0; key + 1 < keys.size(); key++) {
            if (track.interpolationAfter(key) == Interpolation.BEZIER) {
                keys.set(key, keys.get(key).withHandleOut(curve.handle(key, true)));
                keys.set(key + 1, keys.get(key + 1).withHandleIn(curve.handle(key + 1, false)));
            }
        }
        return track.withKeys(keys);
    }

    private static Key widened(Key key, int axis, Vec2 setup) {
        float value = key.value().numbers().get(0);
        return new Key(
                key.time(),
                axis == 0 ? Value.of(value, setup.y()) : Value.of(setup.x(), value),
                key.ease(),
                key.interpolation(),
                handle(key.handleIn(), axis),
                handle(key.handleOut(), axis),
                tangent(key.tangentIn(), axis),
                tangent(key.tangentOut(), axis),
                key.extras());
    }

    private static Floats handle(Floats pair, int axis) {
        return pair.isEmpty()
                ? pair
                : Floats.of(pair.get(0), axis == 0 ? pair.get(1) : 0, pair.get(0), axis == 1 ? pair.get(1) : 0);
    }

    private static Floats tangent(Floats rate, int axis) {
        return rate.isEmpty() ? rate : Floats.of(axis == 0 ? rate.get(0) : 0, axis == 1 ? rate.get(0) : 0);
    }
}

package org.rig2d.core.edit;

import java.util.List;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.property.PropertyType;
import org.rig2d.core.internal.property.TrackProperties;

/** The local transform that one clip gives one node, at any time. */
final class TransformTracks {
    private final Transform setup;
    private final List<Track> tracks;
    private final List<TrackCurve> curves;

    TransformTracks(Clip clip, NodeId id, Transform setup) {
        this.setup = setup;
        tracks = clip.tracks().stream()
                .filter(track -> track.target().is(id) && TrackProperties.isTransform(track.property()))
                .toList();
        curves = tracks.stream().map(TrackCurve::of).toList();
    }

    List<Track> tracks() {
        return tracks;
    }

    Transform at(float time) {
        Transform local = setup;
        for (int i = 0; i < tracks.size(); i++) {
            float[] v = curves.get(i).plot(time);
            PropertyType type = TrackProperties.typeOf(tracks.get(i).property());
            local = switch (type.part()) {
                case POSITION -> local.withPosition(keyed(local.position(), type.axis(), v));
                case SCALE -> local.withScale(keyed(local.scale(), type.axis(), v));
                case SKEW -> local.withSkew(v[0]);
                case ANGLE, NONE -> local.withAngle(v[0]);
            };
        }
        return local;
    }

    private static Vec2 keyed(Vec2 old, int axis, float[] v) {
        return axis < 0 ? new Vec2(v[0], v[1]) : axis == 0 ? new Vec2(v[0], old.y()) : new Vec2(old.x(), v[0]);
    }
}

package org.rig2d.core.edit;

import java.util.List;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.clip.TrackCurve;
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
            local = switch (tracks.get(i).property().name()) {
                case "position" -> local.withPosition(new Vec2(v[0], v[1]));
                case "position/x" ->
                    local.withPosition(new Vec2(v[0], local.position().y()));
                case "position/y" ->
                    local.withPosition(new Vec2(local.position().x(), v[0]));
                case "scale" -> local.withScale(new Vec2(v[0], v[1]));
                case "scale/x" -> local.withScale(new Vec2(v[0], local.scale().y()));
                case "scale/y" -> local.withScale(new Vec2(local.scale().x(), v[0]));
                case "skew" -> local.withSkew(v[0]);
                default -> local.withAngle(v[0]);
            };
        }
        return local;
    }
}

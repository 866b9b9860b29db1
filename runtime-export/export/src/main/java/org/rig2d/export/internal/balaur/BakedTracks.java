package org.rig2d.export.internal.balaur;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.bake.Recording;
import org.rig2d.export.internal.bake.SampledCurve;

/** Recordings as linear keys. What one clip moves, all clips key, since Balaur leaves a property where a clip put it. */
final class BakedTracks {
    private static final Set<Property> LOOKS =
            Set.of(Property.VISIBLE, Property.TINT, Property.COLOR, Property.Z_INDEX, Property.SLOT, Property.DEFORM);

    private final BakedRig rig;
    private final List<List<Track>> tracks = new ArrayList<>();

    BakedTracks(BakedRig rig) {
        this.rig = rig;
        rig.recordings().forEach(recording -> tracks.add(new ArrayList<>()));
    }

    void addPlacement(int index, NodeId node) {
        add(node, Property.POSITION, moment -> pair(moment.local(index).position()), SampledCurve.TOLERANCE);
        addIfMoving(
                node,
                Property.ROTATION_EULER,
                new float[] {rig.still().local(index).angle()},
                SampledCurve.TOLERANCE,
                clip -> clip.angles(moment -> moment.local(index).angle()).thinnedAngles());
        add(node, Property.SCALE, moment -> pair(moment.local(index).scale()), SampledCurve.TOLERANCE);
        add(node, Property.SKEW, moment -> new float[] {moment.local(index).skew()}, SampledCurve.TOLERANCE);
    }

    void add(NodeId node, Property property, Function<RecordedPose, float[]> value, float tolerance) {
        addIfMoving(
                node,
                property,
                value.apply(rig.still()),
                tolerance,
                clip -> clip.curve(value).thinned(tolerance));
    }

    /** For a property that is always stepped. */
    void addSteps(NodeId node, Property property, Function<RecordedPose, float[]> value) {
        addIfMoving(
                node,
                property,
                value.apply(rig.still()),
                0,
                clip -> clip.curve(value).changes());
    }

    /** With their calls and the tracks of the game's own properties, and those of modifiers if these are {@code live}. */
    List<Clip> clips(boolean live) {
        List<Clip> clips = new ArrayList<>();
        for (Recording recording : rig.recordings()) {
            List<Track> all = new ArrayList<>(tracks.get(clips.size()));
            for (Track track : recording.clip().tracks()) {
                Property property = track.property();
                boolean solving = TrackProperties.isOfModifier(property) || TrackProperties.isOfRagdoll(property);
                if (!BalaurSupport.PLACING.contains(property)
                        && !LOOKS.contains(property)
                        && !property.equals(Property.INHERIT)
                        && (live || !solving)
                        && rig.document().findParameter(property.parameterName()) == null) {
                    all.add(withBaseCurves(track, recording));
                }
            }
            clips.add(recording.clip().withTracks(all));
        }
        return clips;
    }

    private Track withBaseCurves(Track track, Recording recording) {
        if (BalaurSupport.hasBaseCurves(track)) {
            return track;
        }
        if (!(track.keys().get(0).value() instanceof Value.Numbers)) {
            return track.withInterpolation(Interpolation.STEP);
        }
        return trackOf(track.target(), track.property(), recording.sample(track).thinned(SampledCurve.TOLERANCE));
    }

    private void addIfMoving(
            NodeId node, Property property, float[] still, float tolerance, Function<Recording, SampledCurve> keys) {
        List<SampledCurve> curves = rig.recordings().stream().map(keys).toList();
        if (!curves.stream().allMatch(curve -> curve.staysAt(still, tolerance))) {
            for (int clip = 0; clip < curves.size(); clip++) {
                tracks.get(clip).add(trackOf(Ref.to(node), property, curves.get(clip)));
            }
        }
    }

    private static Track trackOf(Ref target, Property property, SampledCurve curve) {
        List<Key> keys = IntStream.range(0, curve.size())
                .mapToObj(key -> Key.of(curve.time(key), valueOf(property, curve.row(key))))
                .toList();
        return Track.of(target, property, keys);
    }

    /** To five places, which is well within what baking allows and keeps the text short. */
    private static Value valueOf(Property property, float[] row) {
        float[] rounded = new float[row.length];
        for (int i = 0; i < row.length; i++) {
            rounded[i] = (float) (Math.round(row[i] * 1e5) / 1e5);
        }
        return property.equals(Property.DEFORM) ? Value.Deform.of(rounded) : Value.of(rounded);
    }

    private static float[] pair(Vec2 vector) {
        return new float[] {vector.x(), vector.y()};
    }
}

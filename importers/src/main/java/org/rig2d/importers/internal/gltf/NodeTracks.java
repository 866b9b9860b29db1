package org.rig2d.importers.internal.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.gltf.SceneNode.Moment;
import org.rig2d.importers.internal.rig.CurveFit;
import org.rig2d.importers.internal.rig.TrackBuilder;

/** The tracks of one node in one animation. */
final class NodeTracks {
    /** How far a fitted track may stray, in radians or as a share of the scene's size. */
    private static final double EXACT = 2e-5;

    private static final double PROJECTED = 5e-4;

    private final Flattening flat;
    private final NodeId id;
    private final int animation;
    private final RigBuilder rig;
    private final Map<Double, Transform> sampled = new HashMap<>();
    private final List<Track> tracks = new ArrayList<>();

    NodeTracks(Flattening flat, NodeId id, int animation, RigBuilder rig) {
        this.flat = flat;
        this.id = id;
        this.animation = animation;
        this.rig = rig;
    }

    List<Track> placement(double sceneSize) {
        Transform setup = rig.node(id).transform();
        double tolerance = flat.keepsNumbers ? EXACT : PROJECTED;
        double[] projected = flat.keepsNumbers ? new double[0] : timesUpToRoot();
        fit(
                Property.POSITION,
                times("translation", projected),
                tolerance * (flat.keepsNumbers ? 1 : sceneSize / 2),
                place -> new double[] {place.position().x(), place.position().y()});
        fit(Property.ANGLE, times("rotation", projected), 2 * tolerance, place ->
                new double[] {setup.angle() + Math.IEEEremainder(place.angle() - setup.angle(), 2 * Math.PI)});
        fit(Property.SCALE, times("scale", projected), tolerance, place ->
                new double[] {place.scale().x(), place.scale().y()});
        fit(Property.SKEW, projected, tolerance, place -> new double[] {place.skew()});
        return tracks;
    }

    static Track deform(GltfSampler sampler, Primitive primitive, NodeId polygon, RigBuilder rig) {
        List<Key> keys = new ArrayList<>();
        for (int i = 0; i < sampler.times.length; i++) {
            rig.spend(TrackBuilder.OVERHEAD);
            Key key = Key.of((float) sampler.times[i], primitive.deform(sampler.value(i)));
            if (sampler.interpolation == Interpolation.HERMITE) {
                key = key.withTangentIn(
                                primitive.rate(sampler.tangent(i, false)).numbers())
                        .withTangentOut(primitive.rate(sampler.tangent(i, true)).numbers());
            }
            keys.add(key);
        }
        return Track.of(Ref.to(polygon), Property.DEFORM, keys).withInterpolation(sampler.interpolation);
    }

    private double[] times(String path, double[] projected) {
        GltfSampler own = flat.node.channel(animation, path);
        return flat.keepsNumbers && own != null
                ? Arrays.stream(own.times).distinct().toArray()
                : projected;
    }

    /** What a node looks like from one side changes when anything above it turns. */
    private double[] timesUpToRoot() {
        double[] times = Stream.iterate(flat.node, Objects::nonNull, node -> node.parent)
                .flatMapToDouble(node -> node.times(animation))
                .sorted()
                .distinct()
                .toArray();
        rig.spend((long) times.length * flat.node.depth);
        return times;
    }

    private void fit(Property property, double[] times, double tolerance, Function<Transform, double[]> numbers) {
        if (times.length == 0) {
            return;
        }
        DoubleFunction<double[]> curve =
                time -> numbers.apply(sampled.computeIfAbsent(time, unused -> flat.local(new Moment(animation, time))));
        TrackBuilder keys = property.equals(Property.ANGLE)
                ? CurveFit.ofAngle(curve, times, tolerance, rig)
                : CurveFit.of(curve, times, tolerance, rig);
        Track track = keys.track(id, property);
        double[] setup = numbers.apply(rig.node(id).transform());
        boolean moves = track.keys().stream()
                .anyMatch(key -> !key.handleOut().isEmpty()
                        || IntStream.range(0, setup.length)
                                .anyMatch(c -> Math.abs(key.value().numbers().get(c) - setup[c]) > tolerance));
        if (moves || flat.keepsNumbers) {
            tracks.add(track);
        }
    }
}

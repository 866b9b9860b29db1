package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.property.InheritKeys;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.CurveFit;
import org.rig2d.importers.internal.rig.ImportedTexture;
import org.rig2d.importers.internal.rig.TrackBuilder;
import org.rig2d.importers.internal.spine.Timelines.Channel;

/** The tracks of one bone in one animation. Spine keys differences from the setup pose; a track holds the result. */
final class BoneTracks {
    private static final double DEGREE = Math.PI / 180;

    private final Timelines timelines;
    private final StraightPieces pieces;
    private final Version version;
    private final RigBuilder rig;
    private final NodeId bone;
    private final Transform setup;
    private final List<Track> tracks = new ArrayList<>();

    BoneTracks(NodeId bone, StraightPieces pieces, Timelines timelines, Version version, RigBuilder rig) {
        this.pieces = pieces;
        this.bone = bone;
        this.timelines = timelines;
        this.version = version;
        this.rig = rig;
        setup = rig.node(bone).transform();
    }

    List<Track> read(Json json) {
        Vec2 at = setup.position();
        Vec2 scale = setup.scale();

        for (Json line : json.fields()) {
            switch (line.key()) {
                case "translate" -> add(line, Property.POSITION, at.x(), at.y());
                case "translatex" -> add(line, Property.POSITION_X, at.x());
                case "translatey" -> add(line, Property.POSITION_Y, at.y());
                case "scale" -> add(line, Property.SCALE, scale.x(), scale.y());
                case "scalex" -> add(line, Property.SCALE_X, scale.x());
                case "scaley" -> add(line, Property.SCALE_Y, scale.y());
                case "inherit" -> inherit(line);
                case "rotate", "shear", "shearx", "sheary" -> timelines.skip(line);
                default -> {
                    timelines.skip(line);
                    rig.warn("'" + line.key() + "' keys are left out of the bones", json.key());
                }
            }
        }
        boolean both = json.has("shear");
        Term shearX = new Term(json.get(both ? "shear" : "shearx"), 0, both ? "x" : "value", 1);
        Term shearY = new Term(json.get(both ? "shear" : "sheary"), both ? 1 : 0, both ? "y" : "value", 1);
        sum(
                Property.ANGLE,
                setup.angle(),
                new Term(json.get("rotate"), 0, version.isOld() ? "angle" : "value", 1),
                shearX);
        sum(Property.SKEW, setup.skew(), shearY, new Term(shearX.line(), 0, shearX.name(), -1));
        return tracks;
    }

    private void inherit(Json line) {
        Inherit before = Objects.requireNonNull(rig.node(bone).bone()).inherit();
        tracks.add(timelines
                .steps(
                        line,
                        InheritKeys.valueOf(before),
                        key -> InheritKeys.valueOf(SpineSkeleton.inherit(key.get("inherit"))))
                .track(bone, Property.INHERIT));
    }

    /** One number of a timeline, in degrees, that is added to an angle or taken from it. */
    private record Term(Json line, int curve, String name, int sign) {}

    /** A key's numbers multiply the setup pose's scale, and are pixels that add to its position. */
    private void add(Json line, Property property, float... before) {
        Channel[] channels = new Channel[before.length];
        for (int c = 0; c < before.length; c++) {
            String name = before.length == 1 ? "value" : c == 0 ? "x" : "y";
            channels[c] = TrackProperties.isScale(property)
                    ? Channel.of(c, name, 1, 0, before[c])
                    : Channel.of(c, name, 0, before[c], 1 / ImportedTexture.PIXELS_A_UNIT);
        }
        tracks.add(finished(timelines.numbers(line, Value.of(before), channels), property));
    }

    /** Where only one of the two moves, its keys are kept as they are. Two curves add up to none of a key's kinds. */
    private void sum(Property property, float base, Term main, Term other) {
        Track first = track(main, property, base);
        Track second = track(other, property, base);
        if (isFlat(second, base)) {
            if (!main.line().items().isEmpty()) {
                tracks.add(first);
            }
        } else if (isFlat(first, base)) {
            tracks.add(second);
        } else {
            TrackCurve one = TrackCurve.of(first);
            TrackCurve two = TrackCurve.of(second);
            DoubleFunction<double[]> sum =
                    time -> new double[] {one.plot((float) time)[0] + two.plot((float) time)[0] - base};
            double[] times = CurveFit.times(List.of(first, second));
            tracks.add(CurveFit.of(sum, times, 0.03 * DEGREE, rig).track(bone, property));
        }
    }

    private Track track(Term term, Property property, float base) {
        Map<Json, Double> degrees = new IdentityHashMap<>();
        double before = 0;
        for (Json key : term.line().items()) {
            double keyed = key.get(term.name()).number(0);
            before = term.name().equals("angle") ? before + Math.IEEEremainder(keyed - before, 360) : keyed;
            degrees.put(key, before);
        }
        Channel channel = new Channel(term.curve(), key -> degrees.getOrDefault(key, 0.0), base, term.sign() * DEGREE);
        return finished(timelines.numbers(term.line(), Value.of(base), channel), property);
    }

    private Track finished(TrackBuilder keys, Property property) {
        return pieces.whereSeen(keys.track(bone, property), rig.node(bone).name());
    }

    private static boolean isFlat(Track track, float base) {
        return track.keys().stream()
                .allMatch(key -> key.value().numbers().get(0) == base
                        && Stream.of(key.handleIn(), key.handleOut())
                                .allMatch(handle -> handle.isEmpty() || handle.get(1) == 0));
    }
}

package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Track;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.TrackBuilder;

/**
 * Spine plays a curve as ten straight pieces. In a file from before 4.2, a bone's curve that is so steep that the
 * difference would show becomes those pieces; every other keeps its handles.
 */
final class StraightPieces {
    private static final int PIECES = 10;

    /** How far a curve may put the art from where its pieces do, as a share of the rig's height. */
    private static final double UNSEEN = 0.002;

    private final RigBuilder rig;

    /** For each bone, how far the bones below it can reach. */
    private final Map<String, Double> reaches = new HashMap<>();

    private final double height;
    private final boolean applies;

    StraightPieces(Json file, Version version, RigBuilder rig) {
        this.rig = rig;
        applies = version.compareTo(Version.V4_2) < 0;
        List<Json> bones = file.get("bones").items();
        double most = 0;
        for (int i = bones.size() - 1; i >= 0; i--) {
            Json bone = bones.get(i);
            double reach = reaches.merge(bone.name(), Math.abs(SpineSkeleton.units(bone.get("length"))), Math::max);
            double away = SpineSkeleton.placement(bone).position().length();
            reaches.merge(bone.get("parent").text(""), away + reach, Math::max);
            most = Math.max(most, reach);
        }
        double stated = SpineSkeleton.units(file.get("skeleton").get("height"));
        height = stated > 0 ? stated : most;
    }

    /** A track of a bone's position, angle, scale or skew. */
    Track whereSeen(Track track, String bone) {
        if (!applies || height <= 0) {
            return track;
        }
        double lever = TrackProperties.isPosition(track.property()) ? 1 : reaches.getOrDefault(bone, 0.0);
        List<Key> keys = track.keys();
        TrackBuilder changed =
                new TrackBuilder(rig).add(keys.get(0).time(), keys.get(0).value());
        boolean any = false;
        for (int i = 1; i < keys.size(); i++) {
            Key from = keys.get(i - 1);
            Key to = keys.get(i);
            Interpolation way = track.interpolationAfter(i - 1);
            if (way == Interpolation.STEP) {
                changed.add(to.time(), to.value());
            } else if (way != Interpolation.BEZIER || to.time() <= from.time()) {
                changed.line(to.time(), to.value());
            } else if (curves(from, to).stream().anyMatch(curve -> lever * curve.gap() > UNSEEN * height)) {
                addPieces(changed, curves(from, to), to);
                any = true;
            } else {
                changed.bezier(widened(from.handleOut()), widened(to.handleIn()), to.time(), to.value());
            }
        }
        return any ? changed.track(Objects.requireNonNull(track.target().id()), track.property()) : track;
    }

    private static void addPieces(TrackBuilder keys, List<Curve> curves, Key to) {
        TreeSet<Float> times = new TreeSet<>();
        for (Curve curve : curves) {
            IntStream.range(1, PIECES).forEach(piece -> times.add((float) curve.time(piece)));
        }
        for (float time : times.subSet(keys.last().time(), false, to.time(), false)) {
            keys.line(
                    time,
                    TrackBuilder.value(curves.stream()
                            .mapToDouble(curve -> curve.straight(time))
                            .toArray()));
        }
        keys.line(to.time(), to.value());
    }

    private static List<Curve> curves(Key from, Key to) {
        List<Curve> curves = new ArrayList<>();
        for (int c = 0; c < from.value().numbers().size(); c++) {
            double start = from.value().numbers().get(c);
            double end = to.value().numbers().get(c);
            Floats out = from.handleOut();
            Floats in = to.handleIn();
            curves.add(new Curve(
                    new double[] {from.time(), from.time() + out.get(2 * c), to.time() + in.get(2 * c), to.time()},
                    new double[] {start, start + out.get(2 * c + 1), end + in.get(2 * c + 1), end}));
        }
        return curves;
    }

    private static double[] widened(Floats numbers) {
        return IntStream.range(0, numbers.size()).mapToDouble(numbers::get).toArray();
    }

    /** One number between two keys, measured along its length in pieces. */
    private static final class Curve {
        private final double[] times;
        private final double[] values;

        Curve(double[] times, double[] values) {
            this.times = times;
            this.values = values;
        }

        double time(double along) {
            return cubic(times, along / PIECES);
        }

        double value(double along) {
            return cubic(values, along / PIECES);
        }

        /** Where the straight pieces stand at a time. */
        double straight(double time) {
            int piece = 1;
            while (piece < PIECES && time(piece) < time) {
                piece++;
            }
            double span = time(piece) - time(piece - 1);
            double share = span > 0 ? (time - time(piece - 1)) / span : 1;
            return value(piece - 1) + share * (value(piece) - value(piece - 1));
        }

        /** The most that the middle of a piece is off the curve. */
        double gap() {
            return IntStream.range(0, PIECES)
                    .mapToDouble(piece -> Math.abs(value(piece + 0.5) - straight(time(piece + 0.5))))
                    .max()
                    .orElseThrow();
        }

        private static double cubic(double[] p, double t) {
            double s = 1 - t;
            return s * s * (s * p[0] + 3 * t * p[1]) + t * t * (3 * s * p[2] + t * p[3]);
        }
    }
}

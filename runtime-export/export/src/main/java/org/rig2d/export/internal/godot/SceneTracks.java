package org.rig2d.export.internal.godot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.bake.Recording;
import org.rig2d.export.internal.bake.SampledCurve;
import org.rig2d.export.internal.godot.SceneFile.SceneNode;
import org.rig2d.export.internal.godot.SceneFile.Section;

/**
 * The properties of nodes, as they stand and through every clip. What one clip moves, all clips key, since Godot leaves a
 * property where the last clip put it.
 */
final class SceneTracks {
    /** How far a position, angle or scale may stray: a twentieth of a pixel, at a unit from its node. */
    static final float TOLERANCE = 0.0005f;

    /** A jump comes this many seconds early, so that rounding can't put its tick before it. */
    private static final double EARLY = 0.0002;

    /** A change from one moment to the next is a jump if it is this many times as fast as those on either side. */
    private static final double SUDDEN = 20;

    private enum Kind {
        LINEAR,
        ANGLE,
        STEP,
        /** Stepped, and never to be blended. */
        FRAME
    }

    private record Channel(
            String path, Kind kind, String still, List<SampledCurve> curves, Function<float[], String> spelling) {}

    private final SceneFile file;
    private final BakedRig rig;
    private final List<Channel> channels = new ArrayList<>();

    SceneTracks(SceneFile file, BakedRig rig) {
        this.file = file;
        this.rig = rig;
    }

    void linear(
            SceneNode node,
            String property,
            Function<RecordedPose, float[]> value,
            float tolerance,
            Function<float[], String> spelling) {
        node.put(property, spelling.apply(value.apply(rig.still())));
        keyed(node.path() + ":" + property, value, tolerance, spelling);
    }

    /** For a property that is no node's own, and whose standing value the caller writes. */
    void keyed(
            String path, Function<RecordedPose, float[]> value, float tolerance, Function<float[], String> spelling) {
        add(
                path,
                Kind.LINEAR,
                value.apply(rig.still()),
                clip -> clip.curve(value).thinned(tolerance),
                tolerance,
                spelling);
    }

    /** Of an angle that runs counter-clockwise. Each clip starts within half a turn of it, so that fades turn the short way. */
    void angle(SceneNode node, String property, ToDoubleFunction<RecordedPose> angle) {
        float[] still = {(float) angle.applyAsDouble(rig.still())};
        Function<float[], String> spelling = row -> Literals.real(-row[0]);
        node.put(property, spelling.apply(still));
        Function<Recording, SampledCurve> keys = clip -> {
            SampledCurve curve = clip.angles(angle).thinnedAngles(TOLERANCE);
            double turns = 2 * Math.PI * Math.rint((curve.row(0)[0] - still[0]) / (2 * Math.PI));
            return curve.map(row -> new float[] {(float) (row[0] - turns)});
        };
        add(node.path() + ":" + property, Kind.ANGLE, still, keys, TOLERANCE, spelling);
    }

    void flag(SceneNode node, String property, Predicate<RecordedPose> holds) {
        stepped(node, property, Kind.STEP, moment -> holds.test(moment) ? 1 : 0, on -> String.valueOf(on > 0));
    }

    /** A property that shows one of some numbered values. */
    void frames(SceneNode node, String property, ToIntFunction<RecordedPose> frame, IntFunction<String> spelling) {
        stepped(node, property, Kind.FRAME, frame, spelling);
    }

    boolean hasFrames() {
        return channels.stream().anyMatch(channel -> channel.kind == Kind.FRAME);
    }

    private void stepped(
            SceneNode node,
            String property,
            Kind kind,
            ToIntFunction<RecordedPose> number,
            IntFunction<String> spelling) {
        Function<RecordedPose, float[]> value = moment -> new float[] {number.applyAsInt(moment)};
        node.put(property, spelling.apply(number.applyAsInt(rig.still())));
        add(
                node.path() + ":" + property,
                kind,
                value.apply(rig.still()),
                clip -> clip.curve(value).changes(),
                0,
                row -> spelling.apply((int) row[0]));
    }

    private void add(
            String path,
            Kind kind,
            float[] still,
            Function<Recording, SampledCurve> keys,
            float tolerance,
            Function<float[], String> spelling) {
        List<SampledCurve> curves = rig.recordings().stream().map(keys).toList();
        if (!curves.stream().allMatch(curve -> curve.staysAt(still, tolerance))) {
            channels.add(new Channel(path, kind, spelling.apply(still), curves, spelling));
        }
    }

    /** How many tracks each clip gets. */
    int count() {
        return channels.size();
    }

    /** Writes the tracks of the recording of that index. */
    void write(Section animation, int recording) {
        for (int track = 0; track < channels.size(); track++) {
            Channel channel = channels.get(track);
            SampledCurve curve = channel.curves.get(recording);
            double step = Ticks.seconds(1) / rig.recordings().get(recording).steps();
            double[] times = new double[curve.size()];
            double[] eases = new double[curve.size()];
            boolean stepped = channel.kind == Kind.STEP || channel.kind == Kind.FRAME;
            for (int key = 0; key < times.length; key++) {
                boolean jumped = key > 0 && (stepped || eases[key - 1] == 0);
                times[key] = curve.time(key) - (jumped ? Math.min(EARLY, (curve.time(key) - times[key - 1]) / 2) : 0);
                // An ease of 0 holds a key until the next.
                eases[key] = !stepped && jumps(curve, key, step) ? 0 : 1;
            }
            write(
                    animation,
                    track,
                    times,
                    eases,
                    IntStream.range(0, times.length).mapToObj(curve::row).map(channel.spelling));
        }
    }

    /** Writes tracks that hold the pose with no clip. */
    void writeStill(Section animation) {
        for (int track = 0; track < channels.size(); track++) {
            write(animation, track, new double[] {0}, new double[] {1}, Stream.of(channels.get(track).still));
        }
    }

    private void write(Section animation, int track, double[] times, double[] eases, Stream<String> values) {
        Channel channel = channels.get(track);
        int interpolation =
                switch (channel.kind) {
                    case STEP, FRAME -> 0;
                    case LINEAR -> 1;
                    case ANGLE -> file.isGodot3() ? 1 : 3;
                };
        // Godot 3's AnimationTree sets a discrete key only as it passes it, even in a clip that is fading out.
        int update = channel.kind == Kind.FRAME || (channel.kind == Kind.STEP && !file.isGodot3()) ? 1 : 0;
        String keys = "{\n\"times\": %s,\n\"transitions\": %s,\n\"update\": %s,\n\"values\": %s\n}"
                .formatted(file.reals(times), file.reals(eases), update, Literals.list(values));
        put(animation, track, "value", channel.path, interpolation, keys);
    }

    static void put(Section animation, int track, String type, String path, int interpolation, String keys) {
        String prefix = "tracks/" + track + "/";
        animation
                .put(prefix + "type", Literals.text(type))
                .put(prefix + "path", Literals.path(path))
                .put(prefix + "interp", interpolation)
                .put(prefix + "loop_wrap", false)
                .put(prefix + "keys", keys);
    }

    /** Whether the way out of a key was a stepped one, which Godot must not smooth. */
    private static boolean jumps(SampledCurve curve, int key, double step) {
        return key + 1 < curve.size()
                && curve.time(key + 1) - curve.time(key) < step + EARLY
                && speed(curve, key) > SUDDEN * Math.max(speed(curve, key - 1), speed(curve, key + 1));
    }

    private static double speed(SampledCurve curve, int key) {
        double most = 0;
        for (int i = 0; key >= 0 && key + 1 < curve.size() && i < curve.row(key).length; i++) {
            most = Math.max(
                    most,
                    Math.abs(curve.row(key + 1)[i] - curve.row(key)[i]) / (curve.time(key + 1) - curve.time(key)));
        }
        return most;
    }
}

package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.internal.curve.DeformCurve;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.StoredPose;
import org.rig2d.core.play.Pose;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/**
 * A clip as the runtime plays it, on and between ticks, on every key and on both sides of every jump. Each number is written with the artist's
 * own keys if they give what was played, and otherwise with keys fitted to that.
 */
final class Take {
    /** Poses are taken this much late, so that a key has taken effect at its own time. */
    private static final double LATE = 2e-5;

    private static final double BEFORE_JUMP = 1e-3;
    private static final double BLUR = 4e-4;
    /** The most poses a tick. There are fewer where the places of all nodes in all of them would pass {@link #MOST_PLACES}. */
    static final int FINEST = 4;

    private static final int MOST_PLACES = 300_000;
    /** The share of a lane's tolerance that fitting may use. */
    private static final double FIT = 0.5;

    final TimelineLane.Clock clock;
    final double[] times;
    final List<PoseBuffer> poses;
    /** The same with no modifier at work. */
    final List<PoseBuffer> bare;
    /** The nodes of the constraints that are off in this clip, as what they do there is baked. */
    final BitSet off = new BitSet();

    private final ExportJob job;
    private final @Nullable Clip clip;
    private final Map<NodeId, List<Track>> tracks = new HashMap<>();

    /** With no clip, it is one pose of the rig as it stands. */
    Take(ExportJob job, Document document, @Nullable Clip clip) {
        ClipRecorder recorder = job.recorder(document, clip);
        double speed = document.animator().speed() > 0 ? document.animator().speed() : 1;
        clock = new TimelineLane.Clock(
                speed, clip == null ? 0 : clip.length(), recorder.loopMode() == LoopMode.PINGPONG);
        List<Track> all = clip == null ? List.of() : clip.tracks();
        all.stream()
                .filter(track -> document.find(track.target().id()) != null)
                .forEach(track -> tracks.computeIfAbsent(track.target().id(), id -> new ArrayList<>())
                        .add(0, track));
        this.job = job;
        this.clip = clip;
        times = clip == null
                ? new double[1]
                : timesOf(all, recorder.duration(), document.nodes().size());
        poses = record(recorder);
        Document plain = document.mapNodes(node -> node.withModifier(null).withRagdoll(null))
                .mapClips(each -> each.withTracks(Lists.filter(
                        each.tracks(),
                        track -> !List.of("modifier2d", "ragdoll")
                                .contains(TrackProperties.componentOf(track.property())))));
        bare = plain.nodes().equals(document.nodes()) ? poses : playedBy(plain);
    }

    /** Names its clip, if it has one, in a warning. */
    void warn(String pattern) {
        if (clip != null) {
            job.warn(null, clip.name(), pattern);
        }
    }

    /** The poses of another version of the rig, at the same times. */
    List<PoseBuffer> playedBy(Document version) {
        return record(job.recorder(version, clip));
    }

    private double[] timesOf(List<Track> all, double end, int nodes) {
        double[] ticks = ClipRecorder.ticksUntil(end);
        int parts = Math.max(1, Math.min(FINEST, MOST_PLACES / nodes / ticks.length));
        TreeSet<Double> found = new TreeSet<>(List.of(end));
        for (int i = 0; i < parts * (ticks.length - 1); i++) {
            found.add(ticks[i / parts] + (ticks[i / parts + 1] - ticks[i / parts]) * (i % parts) / parts);
        }
        for (Track track : all) {
            TrackCurve curve = TrackCurve.of(track);
            for (int i = 1; i < track.keys().size() && !track.property().equals(Property.METHOD); i++) {
                boolean jumps = curve.interpolationAfter(i - 1) == Interpolation.STEP || curve.span(i - 1) == 0;
                clock.whenAt(track.keys().get(i).time())
                        .flatMap(time -> jumps ? DoubleStream.of(time, time - BEFORE_JUMP) : DoubleStream.of(time))
                        .filter(time -> time > 0
                                && found.subSet(time - LATE / 2, time + LATE / 2)
                                        .isEmpty())
                        .forEach(found::add);
            }
        }
        return found.stream().mapToDouble(time -> time).toArray();
    }

    private List<PoseBuffer> record(ClipRecorder recorder) {
        List<PoseBuffer> copies = new ArrayList<>();
        recorder.play(Arrays.stream(times).map(time -> time + LATE).toArray(), (pose, index) -> {
            PoseBuffer played = PoseBuffer.of(pose);
            PoseBuffer copy = new PoseBuffer(played.rig());
            copy.setLayout(played.layout());
            copy.setWardrobe(played.wardrobe());
            new StoredPose(played).giveTo(copy);
            copies.add(copy);
        });
        return copies;
    }

    static double number(Pose pose, int node, Property property, int component) {
        return Objects.requireNonNull(pose.value(node, property)).numbers().get(component);
    }

    double end() {
        return times[times.length - 1];
    }

    /** The clip's tracks of these properties on a node, the one that wins first. */
    List<Track> tracks(Node node, Property... properties) {
        return Lists.filter(
                tracks.getOrDefault(node.id(), List.of()),
                track -> List.of(properties).contains(track.property()));
    }

    double[] sample(ToDoubleFunction<PoseBuffer> read) {
        return poses.stream().mapToDouble(read).toArray();
    }

    /** One number at each of the times. It may be that {@code component} of one of the tracks, or a multiple of it. */
    TimelineLane lane(double[] samples, List<Track> own, int component, double tolerance) {
        int largest = 0;
        for (int i = 0; i < samples.length; i++) {
            largest = Math.abs(samples[i]) > Math.abs(samples[largest]) ? i : largest;
        }
        for (Track track : own) {
            TrackCurve curve = TrackCurve.of(track);
            int at = Math.min(component, curve.width() - 1);
            double ratio = samples[largest] / curve.plot((float) clock.at(times[largest] + LATE))[at];
            for (double factor : new double[] {1, ratio}) {
                if (Double.isFinite(factor) && factor != 0 && gives(curve, at, factor, samples, tolerance / 4)) {
                    return new TimelineLane(curve, at, 0, factor, tolerance / Math.abs(factor), clock, true);
                }
            }
        }
        return fitted(new Property("number"), i -> Value.of((float) samples[i]), tolerance);
    }

    private boolean gives(TrackCurve curve, int component, double factor, double[] samples, double tolerance) {
        return IntStream.range(0, times.length).allMatch(i -> {
            double early = factor * curve.plot((float) clock.at(times[i] - BLUR))[component];
            double late = factor * curve.plot((float) clock.at(times[i] + BLUR))[component];
            double off = samples[i] - Math.max(Math.min(early, late), Math.min(Math.max(early, late), samples[i]));
            // A rotation that turns the short way is played within one turn.
            return Math.abs(
                            factor == 1 && curve.keys().get(0).value() instanceof Value.Numbers
                                    ? Math.IEEEremainder(off, 2 * Math.PI)
                                    : off)
                    <= tolerance;
        });
    }

    /** A deform, as a lane that counts the keys of a track whose values are a part's offsets. */
    TimelineLane deform(List<float[]> samples, List<Track> own, UnaryOperator<Value> toOffsets, double tolerance) {
        double reach = samples.stream()
                .mapToDouble(row -> distance(row, samples.get(0)))
                .max()
                .orElseThrow();
        for (Track track : own) {
            TrackCurve curve = TrackCurve.of(
                    track.withKeys(Lists.map(track.keys(), key -> key.withValue(toOffsets.apply(key.value())))));
            DeformCurve terms = new DeformCurve(curve);
            if (IntStream.range(0, curve.keys().size() - 1).noneMatch(terms::hasOuterTerms)
                    && IntStream.range(0, times.length)
                            .allMatch(i -> DoubleStream.of(LATE, -BLUR, BLUR)
                                    .anyMatch(shift -> distance(
                                                    samples.get(i),
                                                    curve.sample((float) clock.at(times[i] + shift))
                                                            .numbers()
                                                            .toArray())
                                            <= tolerance))) {
                return new TimelineLane(curve, 0, 0, 1, tolerance / Math.max(tolerance, reach), clock, true);
            }
        }
        return fitted(Property.DEFORM, i -> Value.Deform.of(samples.get(i)), tolerance);
    }

    static double distance(float[] one, float[] other) {
        double most = 0;
        for (int i = 0; i < one.length; i++) {
            most = Math.max(most, Math.abs(one[i] - (i < other.length ? other[i] : 0)));
        }
        return most;
    }

    TimelineLane flag(Predicate<PoseBuffer> read) {
        return fitted(new Property("flag"), i -> Value.of(read.test(poses.get(i))), 0.1);
    }

    private TimelineLane fitted(Property property, IntFunction<Value> sample, double tolerance) {
        List<Key> keys = IntStream.range(0, times.length)
                .mapToObj(i -> Key.of((float) times[i], sample.apply(i)))
                .toList();
        Track track =
                keys.stream().allMatch(key -> key.value().equals(keys.get(0).value()))
                        ? Track.of(Ref.EMPTY, property, keys.get(0))
                        : KeyReduction.reduce(Track.of(Ref.EMPTY, property, keys), (float) (FIT * tolerance));
        return new TimelineLane(
                TrackCurve.of(track), 0, 0, 1, tolerance, new TimelineLane.Clock(1, end(), false), false);
    }

    /** A key for each change of something that has nothing between its values; none if it stays as in the setup pose. */
    <T> ArrayNode steps(Function<PoseBuffer, T> read, T setup, boolean kept, BiConsumer<ObjectNode, T> write) {
        List<T> values = poses.stream().map(read).toList();
        ArrayNode keys = Spelt.array();
        boolean needed = kept || !values.stream().allMatch(setup::equals);
        for (int i = 0; needed && i < times.length; i++) {
            if (i == 0 || !values.get(i).equals(values.get(i - 1))) {
                write.accept(Spelt.key(keys, times[i]), values.get(i));
            }
        }
        return keys;
    }
}

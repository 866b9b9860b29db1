package org.rig2d.studio.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** Channel values recorded at each tick. */
final class ChannelRecording {
    /** Numbers nearer than this are the same. */
    private static final float SAME = 1e-5f;
    /** A loop whose end is this near its start is closed exactly. */
    private static final float SEAM = 0.005f;

    private final List<BakedChannel> channels;
    private final List<List<Key>> keys = new ArrayList<>();

    ChannelRecording(List<BakedChannel> channels) {
        this.channels = channels;
        channels.forEach(channel -> keys.add(new ArrayList<>()));
    }

    /** One pass of a clip alone, at every tick and at its very end. */
    static ChannelRecording of(
            Document document, TextureSizes sizes, Clip clip, List<BakedChannel> channels, DoubleConsumer progress) {
        ClipRecorder recorder = new ClipRecorder(
                document.withAnimator(document.animator()
                        .withSpeed(1)
                        .withRootMotion(Ref.EMPTY)
                        .withLayers(List.of())),
                alone -> RigAsset.of(Triangulation.of(alone), sizes),
                clip,
                ClipRecorder.UNTIL_SETTLED);
        double[] times =
                Arrays.stream(ClipRecorder.ticksUntil(clip.length())).distinct().toArray();
        ChannelRecording recording = new ChannelRecording(channels);
        recorder.play(times, (pose, index) -> {
            progress.accept(index / (double) times.length);
            recording.add((float) times[index], pose);
        });
        if (recorder.loopMode() == LoopMode.LINEAR) {
            recording.closeSeam();
        }
        return recording;
    }

    void add(float time, Pose pose) {
        for (int i = 0; i < channels.size(); i++) {
            BakedChannel channel = channels.get(i);
            List<Key> own = keys.get(i);
            Value value = pose.value(channel.node(), channel.property());
            if (value != null && channel.isAngle() && !own.isEmpty()) {
                float before = own.get(own.size() - 1).value().numbers().get(0);
                value = Value.of(before + Trig.wrap(value.numbers().get(0) - before));
            }
            if (value != null) {
                own.add(Key.of(time, value));
            }
        }
    }

    private void closeSeam() {
        for (List<Key> own : keys) {
            int last = own.size() - 1;
            if (last > 0 && isNear(own.get(0).value(), own.get(last).value(), SEAM)) {
                own.set(last, own.get(last).withValue(own.get(0).value()));
            }
        }
    }

    /** A reduced track for each channel that ever differs from the other recording, of the same moments. */
    List<Track> tracksUnlike(ChannelRecording other, KeyReduction.Tolerance tolerance, DoubleConsumer progress) {
        List<Track> tracks = new ArrayList<>();
        for (int i = 0; i < channels.size(); i++) {
            List<Key> own = keys.get(i);
            List<Key> theirs = other.keys.get(i);
            boolean same = own.size() == theirs.size()
                    && IntStream.range(0, own.size())
                            .allMatch(k ->
                                    isNear(own.get(k).value(), theirs.get(k).value(), SAME));
            if (same || own.isEmpty()) {
                continue;
            }
            progress.accept(i / (double) channels.size());
            Track track =
                    Track.of(Ref.to(channels.get(i).node()), channels.get(i).property(), own);
            tracks.addAll(KeyReduction.reduce(
                            Clip.of("baked", own.get(own.size() - 1).time() + 1, LoopMode.NONE, List.of(track)),
                            tolerance)
                    .tracks());
        }
        return tracks;
    }

    private static boolean isNear(Value one, Value other, float within) {
        Floats a = one.numbers();
        Floats b = other.numbers();
        return a.isEmpty()
                ? one.equals(other)
                : a.size() == b.size()
                        && IntStream.range(0, a.size()).allMatch(i -> Math.abs(a.get(i) - b.get(i)) <= within);
    }
}

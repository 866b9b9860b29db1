package org.rig2d.studio.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.internal.clip.Ticks;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** Channel values recorded at each tick. */
final class ChannelRecording {
    /** A loop is played for at least this many seconds first, so that its springs repeat. */
    private static final double LEAD_IN = 6;
    /** A loop's last key is read this long before it wraps round. */
    private static final double BEFORE_END = 2e-5;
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
    static ChannelRecording of(RigAsset asset, Clip clip, List<BakedChannel> channels, DoubleConsumer progress) {
        RigInstance instance = asset.instantiateStopped();
        instance.player().setRootMotion(null);
        instance.player().setSpeed(1);
        instance.player().setLoopMode(clip.loopMode());
        instance.player().play(clip.name());
        double length = Ticks.seconds(Ticks.of(clip.length()));
        boolean loops = clip.loopMode() != LoopMode.NONE && length > BEFORE_END;
        if (loops) {
            double cycle = clip.loopMode() == LoopMode.LINEAR ? length : 2 * length;
            instance.update(cycle * Math.ceil(LEAD_IN / cycle));
        }
        ChannelRecording recording = new ChannelRecording(channels);
        double at = 0;
        int last = (int) Math.ceil(Ticks.of(length) - 0.01);
        for (int tick = 0; tick <= last; tick++) {
            // A loop is read just inside both ends, where rounding could otherwise show the other one.
            double time = tick == last
                    ? length - (loops ? BEFORE_END : 0)
                    : Math.max(loops ? BEFORE_END : 0, Ticks.seconds(tick));
            progress.accept(tick / (last + 1.0));
            instance.update(time - at);
            at = time;
            recording.add(tick == last ? clip.length() : (float) Ticks.seconds(tick), instance.pose());
        }
        if (loops && clip.loopMode() == LoopMode.LINEAR) {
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

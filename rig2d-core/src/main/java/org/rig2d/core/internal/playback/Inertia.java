package org.rig2d.core.internal.playback;

import java.util.Arrays;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.StateTransfer;

/**
 * What an inertial transition of the base clips, or of one layer, has left to undo (David Bollo, "Inertialization", GDC
 * 2018). The change of clip is a cut between {@link #leave} and {@link #arrive}. How far each channel jumped, and how its
 * speed did, is then added back and brought to nothing along a quintic. One that interrupts another measures the pose
 * with the other in it, and so takes its place.
 */
final class Inertia {
    private static final float[] NONE = {};
    private static final int[] NO_CHANNELS = {};

    private final ClipPlayer player;

    /** How many of the player's layers lie under it. */
    private final int layers;

    /** The first {@code count} are the channels that jumped, ascending, with their offsets and speeds a tick. */
    private int[] channels = NO_CHANNELS;

    private float[] offsets = NONE;
    private float[] speeds = NONE;
    private int count;

    /** The same for the speed of root motion. */
    private float travelX;

    private float travelY;

    /** In ticks; the duration is 0 while there is nothing to undo. */
    private double elapsed;

    private double duration;

    /** The ticks of the transition that is being made, or 0. */
    private double leaving;

    Inertia(ClipPlayer player, int layers) {
        this.player = player;
        this.layers = layers;
    }

    boolean isActive() {
        return duration > 0;
    }

    /** Whether the cut that is being made will not show. */
    boolean isLeaving() {
        return leaving > 0;
    }

    /** Comes before a change of clip. Returns the seconds that the change must crossfade for: none if it is inertial. */
    float leave(FadeMode mode, float seconds) {
        if (mode != FadeMode.INERTIAL || Ticks.of(seconds) <= 0) {
            return seconds;
        }
        player.evaluator().mixer().motionBefore().measure(player, layers);
        leaving = Ticks.of(seconds);
        return 0;
    }

    /** Comes after the change. */
    void arrive() {
        if (leaving == 0) {
            return;
        }
        Evaluator evaluator = player.evaluator();
        ChannelMotion before = evaluator.mixer().motionBefore();
        ChannelMotion after = evaluator.mixer().motionAfter();
        clear();
        duration = leaving;
        leaving = 0;
        evaluator.parameters().retime(true);
        after.measure(player, layers);
        int parameters = evaluator.document().parameters().size();
        reserve(after.size());
        take(before, after, 0, parameters);
        if (count > 0) {
            // Blend spaces follow the parameters back, which undoes part of the jump already.
            after.measure(player, layers);
        }
        take(before, after, parameters, Math.min(before.size(), after.size()));
        travelX = before.travelX - after.travelX;
        travelY = before.travelY - after.travelY;
        evaluator.invalidate();
    }

    private void reserve(int size) {
        if (channels.length < size) {
            channels = new int[size];
            offsets = new float[size];
            speeds = new float[size];
        }
    }

    private void take(ChannelMotion before, ChannelMotion after, int from, int to) {
        ChannelLayout layout = player.evaluator().layout();
        for (int c = from; c < to; c++) {
            float offset = before.values[c] - after.values[c];
            if (layout.kindOf(c) != ChannelKind.STEP) {
                add(
                        c,
                        layout.kindOf(c) == ChannelKind.ANGLE ? Trig.wrap(offset) : offset,
                        before.speeds[c] - after.speeds[c]);
            }
        }
    }

    private void add(int channel, float offset, float speed) {
        if ((offset != 0 || speed != 0) && Float.isFinite(offset + speed)) {
            channels[count] = channel;
            offsets[count] = offset;
            speeds[count++] = speed;
        }
    }

    void clear() {
        count = 0;
        travelX = 0;
        travelY = 0;
        elapsed = 0;
        duration = 0;
    }

    void advance() {
        if (duration > 0 && ++elapsed >= duration) {
            clear();
        }
    }

    /**
     * What is left at a time of an offset that sets out at a speed, and is gone with no speed or acceleration after
     * {@code span}. One that is closing fast ends sooner, so as not to overshoot. One that is opening keeps its speed,
     * which the talk drops, and turns back.
     */
    static double left(double offset, double speed, double span, double time) {
        double end = offset * speed < 0 ? Math.min(span, -5 * offset / speed) : span;
        if (time >= end) {
            return 0;
        }
        double slope = speed * end;
        // Half the first acceleration: that which leaves no jerk at the end, unless that would hurry the offset along.
        double brake = -4 * slope - 10 * offset;
        double bend = brake * offset > 0 ? brake : 0;
        double u = time / end;
        double rest = 1 - u;
        return rest * rest * rest * (offset + u * (3 * offset + slope + u * (6 * offset + 3 * slope + bend)));
    }

    private float offsetAt(int index, float ahead) {
        return (float) left(offsets[index], speeds[index], duration, elapsed + ahead);
    }

    /** Adds what is left, {@code ahead} of a tick from now. */
    void apply(float[] values, float ahead) {
        for (int i = 0; i < count; i++) {
            values[channels[i]] += offsetAt(i, ahead);
        }
    }

    /** Adds what is left to a held pose, in which NaN stands for the value in {@code resting}, and ends. */
    void freezeInto(float[] held, float[] resting) {
        for (int i = 0; i < count; i++) {
            int c = channels[i];
            held[c] = (Float.isNaN(held[c]) ? resting[c] : held[c]) + offsetAt(i, 0);
        }
        clear();
    }

    /** Where it puts one channel that would otherwise be {@code below}. */
    float valueOf(int channel, float ahead, float below) {
        int index = Arrays.binarySearch(channels, 0, count, channel);
        return index < 0 ? below : below + offsetAt(index, ahead);
    }

    /** How far root motion goes along x or y in the next {@code ahead} of a tick, if the clips take it {@code below}. */
    double travel(boolean alongX, float ahead, double below) {
        return duration == 0
                ? below
                : below + ahead * left(alongX ? travelX : travelY, 0, duration, elapsed + ahead / 2);
    }

    /** Moves its offsets to the channels of a new version of the rig. */
    void carry(ChannelLayout old) {
        if (count > 0) {
            ChannelLayout layout = player.evaluator().layout();
            set(layout.carried(byChannel(offsets, old), old), layout.carried(byChannel(speeds, old), old));
        }
    }

    /** NaN where there is none. */
    private float[] byChannel(float[] values, ChannelLayout layout) {
        float[] byChannel = new float[layout.size()];
        Arrays.fill(byChannel, Float.NaN);
        for (int i = 0; i < count; i++) {
            byChannel[channels[i]] = values[i];
        }
        return byChannel;
    }

    private void set(float[] offsetsByChannel, float[] speedsByChannel) {
        count = 0;
        reserve(offsetsByChannel.length);
        for (int c = 0; c < offsetsByChannel.length; c++) {
            if (player.evaluator().layout().kindOf(c) != ChannelKind.STEP) {
                add(c, offsetsByChannel[c], speedsByChannel[c]);
            }
        }
    }

    void transfer(StateTransfer state) {
        if (state.isDigesting() && !isActive()) {
            return;
        }
        boolean active = state.pass("inertial", isActive());
        if (state.isRestoring()) {
            clear();
        }
        if (active) {
            ChannelLayout layout = player.evaluator().layout();
            state.enter("inertia");
            duration = state.pass("duration", duration);
            elapsed = state.pass("elapsed", elapsed);
            state.check("elapsed", elapsed >= 0 && elapsed < duration);
            travelX = state.pass("travel_x", travelX);
            travelY = state.pass("travel_y", travelY);
            set(
                    state.passChannels("offsets", byChannel(offsets, layout)),
                    state.passChannels("speeds", byChannel(speeds, layout)));
            state.leave();
        }
    }
}

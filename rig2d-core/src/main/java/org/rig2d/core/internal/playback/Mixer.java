package org.rig2d.core.internal.playback;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.PoseBuffer;

/** Writes the clips and layers of all of an evaluator's players, having first let them choose their {@link KeptTurns}. */
final class Mixer {
    /** A longer seek takes longer strides. */
    private static final int MOST_STRIDES = 600;

    private final Evaluator evaluator;
    private @Nullable PoseBuffer spare;
    private @Nullable MixScratch scratch;
    private @Nullable BitSet touched;
    private @Nullable ChannelMotion before;
    private @Nullable ChannelMotion after;
    private boolean chosen;

    Mixer(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** Says that a clock or a setting has changed. */
    void invalidate() {
        chosen = false;
    }

    /** Sets every channel as the clips have it, {@code alpha} of a tick from now. */
    void mix(PoseBuffer pose, float alpha) {
        if (mustChoose()) {
            write(pose, 0, true);
            if (alpha == 0) {
                return;
            }
        }
        write(pose, alpha, false);
    }

    /** Brings every choice of a way round up to date, and leaves the pose alone. */
    void choose() {
        if (mustChoose()) {
            write(spare(), 0, true);
        }
    }

    /** Has every mix remember its ways round, before a clock moves on. */
    void keepTurns() {
        choose();
        for (ClipPlayer player : evaluator.players()) {
            player.keepTurns();
        }
        invalidate();
    }

    /** Moves a playhead through the ticks between, so that mixes arrive by the way round that playing would take. */
    void seek(Playhead head, double tick) {
        evaluator.parameters().retime(head);
        double from = head.at;
        head.seek(tick);
        double to = head.at;
        invalidate();
        int strides = mustChoose() ? (int) Math.min(MOST_STRIDES, Math.ceil(Math.abs(to - from))) : 0;
        for (int i = 0; i < strides; i++) {
            head.at = from + (to - from) * i / strides;
            keepTurns();
        }
        head.at = to;
    }

    private boolean mustChoose() {
        if (!chosen) {
            for (ClipPlayer player : evaluator.players()) {
                if (player.mixesAngles()) {
                    return true;
                }
            }
        }
        return false;
    }

    private void write(PoseBuffer pose, float alpha, boolean choose) {
        rest(pose, alpha);
        for (ClipPlayer player : evaluator.players()) {
            player.applyClips(pose.channels(), alpha, choose, Limits.LAYERS);
        }
        chosen |= choose;
    }

    private void rest(PoseBuffer pose, float alpha) {
        evaluator.parameters().weigh(alpha);
        pose.reset();
        evaluator.overrides().apply(Overrides.Stage.RESTING, pose);
    }

    /** The channels of the {@link #spare} buffer, mixed no further than a player's base clips and so many of its layers. */
    float[] mixUpTo(ClipPlayer last, int layers, float alpha) {
        choose();
        PoseBuffer pose = spare();
        rest(pose, alpha);
        for (ClipPlayer player : evaluator.players()) {
            player.applyClips(pose.channels(), alpha, false, player == last ? layers : Limits.LAYERS);
            if (player == last) {
                break;
            }
        }
        return pose.channels();
    }

    /** For so many channels. */
    MixScratch scratch(int channels) {
        scratch = scratch == null || scratch.first.length != channels ? new MixScratch(channels) : scratch;
        return scratch;
    }

    /** Scratch for the channels that a mix visits; it is empty. */
    BitSet touched() {
        touched = touched == null ? new BitSet() : touched;
        touched.clear();
        return touched;
    }

    /** Scratch for the motion before an inertial transition. */
    ChannelMotion motionBefore() {
        before = before == null ? new ChannelMotion() : before;
        return before;
    }

    ChannelMotion motionAfter() {
        after = after == null ? new ChannelMotion() : after;
        return after;
    }

    /** A buffer for what a tick must work out, since a crowd may go on drawing the last pose. */
    PoseBuffer spare() {
        if (spare == null || spare.rig() != evaluator.rig()) {
            spare = new PoseBuffer(evaluator.rig());
        }
        spare.setLayout(evaluator.layout());
        return spare;
    }
}

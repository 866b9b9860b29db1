package org.rig2d.core.internal.playback;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.PoseBuffer;

/** Writes the clips and layers of all of an evaluator's players, having first let them choose their {@link KeptTurns}. */
final class Mixer {
    /** A longer seek takes longer strides. */
    private static final int MOST_STRIDES = 600;

    private final Evaluator evaluator;
    private @Nullable PoseBuffer spare;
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
        if (alpha != 0) {
            choose();
        }
        pose.reset(pose.layout().hasDeforms() && mayDeform());
        boolean choose = mustChoose();
        rest(pose.channels(), alpha);
        for (ClipPlayer player : evaluator.players()) {
            player.applyClips(pose.channels(), alpha, choose, Limits.LAYERS);
        }
        chosen |= choose;
    }

    /** Brings every choice of a way round up to date, and leaves the pose alone. */
    void choose() {
        if (mustChoose()) {
            ChannelLayout layout = evaluator.layout();
            float[] channels = MixScratch.of(layout.size()).discarded;
            System.arraycopy(layout.setup(), 0, channels, 0, layout.size());
            rest(channels, 0);
            ClipPlayer[] players = evaluator.players();
            for (int i = 0; i < players.length; i++) {
                // What comes after the last mix has no say in it.
                players[i].applyClips(
                        channels, 0, true, i < players.length - 1 ? Limits.LAYERS : players[i].layersUpToLastMix());
            }
            chosen = true;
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

    /** Whether anything that goes into a pose may write a deform. */
    private boolean mayDeform() {
        boolean may = evaluator.rig().drivesDeforms() || !evaluator.overrides().isEmpty();
        for (ClipPlayer player : evaluator.players()) {
            may |= player.mayDeform();
        }
        return may;
    }

    /** The channels hold their setup values. */
    private void rest(float[] channels, float alpha) {
        evaluator.parameters().weigh(alpha);
        evaluator.overrides().copy(Overrides.Stage.RESTING, channels);
    }

    /** The channels of the {@link #spare} buffer, mixed no further than a player's base clips and so many of its layers. */
    float[] mixUpTo(ClipPlayer last, int layers, float alpha) {
        choose();
        PoseBuffer pose = spare();
        pose.reset();
        rest(pose.channels(), alpha);
        for (ClipPlayer player : evaluator.players()) {
            player.applyClips(pose.channels(), alpha, false, player == last ? layers : Limits.LAYERS);
            if (player == last) {
                break;
            }
        }
        return pose.channels();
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

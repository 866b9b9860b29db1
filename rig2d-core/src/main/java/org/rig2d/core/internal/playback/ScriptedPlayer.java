package org.rig2d.core.internal.playback;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.play.Player;

/** The part of a player that runs a sequence and tweens. Most never do, so each runner is made when first needed. */
abstract class ScriptedPlayer implements Player {
    private @Nullable SequenceRunner sequence;
    private @Nullable TweenRunner tweens;

    abstract Evaluator evaluator();

    abstract ClipLibrary library();

    final SequenceRunner sequence() {
        sequence = sequence == null ? new SequenceRunner(evaluator(), (ClipPlayer) this) : sequence;
        return sequence;
    }

    final TweenRunner tweens() {
        tweens = tweens == null ? new TweenRunner(evaluator(), (ClipPlayer) this) : tweens;
        return tweens;
    }

    final boolean isTweening() {
        return tweens != null && !tweens.isIdle();
    }

    /** Writes its tweens, {@code alpha} of a tick from now. */
    final void applyTweens(float[] channels, float alpha) {
        if (tweens != null) {
            tweens.apply(channels, alpha);
        }
    }

    /** Moves the tweens on by a tick, then lets the sequence act unless it is {@code paused}. */
    final void advanceScripts(boolean paused) {
        if (tweens != null) {
            tweens.advance();
        }
        if (sequence != null && !paused) {
            sequence.advance();
        }
    }

    @Override
    public void playSequence(String name) {
        playSequence(
                RigProgram.named("sequence", name, library().animator().setup().sequences(), Sequence::name));
    }

    @Override
    public void playSequence(Sequence started) {
        sequence().play(Checks.given("the sequence", started));
    }

    @Override
    public void stopSequence() {
        sequence().stop();
    }

    @Override
    public void seekSequence(double seconds) {
        sequence().seek(seconds);
    }

    @Override
    public @Nullable String currentSequence() {
        return sequence == null ? null : sequence.current();
    }

    @Override
    public double sequenceTime() {
        return sequence().seconds();
    }

    @Override
    public void tween(String name) {
        tween(RigProgram.named("tween", name, library().animator().setup().tweens(), Tween::name));
    }

    @Override
    public void tween(Tween tween) {
        tweens().start(Checks.given("the tween", tween));
    }

    @Override
    public boolean isTweenRunning(String name) {
        return tweens != null && tweens.isRunning(name);
    }

    @Override
    public void stopTween(String name) {
        tweens().stop(name);
    }
}

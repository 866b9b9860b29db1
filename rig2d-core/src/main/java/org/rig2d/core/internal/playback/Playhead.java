package org.rig2d.core.internal.playback;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.TimedEvent;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.play.RigEvent;

/** A position in a clip, in ticks. It is never wrapped: pass n of a loop lies from n to n + 1 lengths. A seam belongs to the pass that the playhead is about to play. */
final class Playhead {
    /** A tick that covers more passes than this fires the marks of only so many. */
    private static final int MOST_PASSES = 1000;

    @Nullable
    CompiledClip clip;

    LoopMode loop = LoopMode.NONE;
    double at;
    boolean finished;
    /** Whether the marks at its start have yet to fire. */
    boolean fresh;

    private boolean backward;

    void start(@Nullable CompiledClip started, @Nullable LoopMode override, float speed) {
        clip = started;
        at = 0;
        finished = false;
        fresh = true;
        backward = false;
        setLoop(override);
        face(speed);
    }

    void setLoop(@Nullable LoopMode override) {
        LoopMode changed = override != null
                ? override
                : clip == null ? LoopMode.NONE : clip.source().loopMode();
        if (changed != loop && (at != 0 || backward)) {
            at = inClip(at);
            finished = false;
        }
        loop = changed;
    }

    /** A clip that plays once and has not moved yet starts from the end that it will move away from. */
    void face(float speed) {
        backward = speed == 0 ? backward : speed < 0;
        if (fresh && clip != null && loop == LoopMode.NONE) {
            at = speed < 0 ? clip.length() : 0;
        }
    }

    void seek(double tick) {
        at = loop == LoopMode.NONE ? inClip(tick) : tick;
        finished = false;
        fresh = false;
    }

    double length() {
        return clip == null ? 1 : clip.length();
    }

    double pass(double tick) {
        return loop == LoopMode.NONE ? 0 : backward ? Math.ceil(tick / length()) - 1 : Math.floor(tick / length());
    }

    /** The tick within the clip that a position shows. */
    double inClip(double tick) {
        double length = length();
        if (loop == LoopMode.NONE) {
            return tick < 0 ? 0 : tick > length ? length : tick;
        }
        double pass = pass(tick);
        double into = tick - pass * length;
        return loop == LoopMode.PINGPONG && isOdd(pass) ? length - into : into;
    }

    /** The time to sample, {@code ahead} ticks from now. */
    float seconds(double ahead) {
        return (float) Ticks.seconds(inClip(finished ? at : at + ahead));
    }

    /** Moves on by {@code step} ticks. */
    void advance(float step) {
        if (finished || step == 0) {
            return;
        }
        at += step;
        if (loop == LoopMode.NONE && (step > 0 ? at >= length() : at <= 0)) {
            at = step > 0 ? length() : 0;
            finished = true;
        }
    }

    void fireStart(Evaluator evaluator, int node) {
        fresh = false;
        if (clip != null) {
            for (TimedEvent mark : clip.marks()) {
                if (mark.tick() == inClip(at)) {
                    fire(evaluator, clip, mark, evaluator.ticks(), node, false);
                }
            }
        }
    }

    /** Fires the marks that lie after {@code from}, up to and including here, in the tick that has just moved it {@code step}. */
    void fireSince(double from, float step, Evaluator evaluator, int node) {
        if (clip == null || clip.marks().length == 0 || from == at) {
            return;
        }
        TimedEvent[] marks = clip.marks();
        double length = clip.length();
        boolean forward = at > from;
        double seam = (pass(from) + (forward ? 1 : 0)) * length;
        int passes = (int) Math.min(MOST_PASSES, Math.abs(pass(at) - pass(from)));
        for (int n = 0; n <= passes; n++) {
            double pass = pass(from) + (forward ? n : -n);
            boolean returning = loop == LoopMode.PINGPONG && isOdd(pass);
            for (int i = 0; i < marks.length; i++) {
                TimedEvent mark = marks[forward != returning ? i : marks.length - 1 - i];
                double into = returning ? length - mark.tick() : mark.tick();
                double place = pass * length + into;
                // A turning point belongs to the leg that arrives at it.
                boolean counts = loop != LoopMode.PINGPONG || into > 0;
                if (counts && (forward ? place > from && place <= at : place < from && place >= at)) {
                    boolean nextPass = n > 0 && (loop == LoopMode.LINEAR || place != seam);
                    fire(evaluator, clip, mark, evaluator.ticks() - 1 + (place - from) / step, node, nextPass);
                }
            }
        }
    }

    private void fire(
            Evaluator evaluator, CompiledClip clip, TimedEvent mark, double tick, int node, boolean nextPass) {
        boolean call = mark.node() >= 0;
        evaluator
                .events()
                .add(
                        call ? RigEvent.Kind.CALL : RigEvent.Kind.EVENT,
                        mark.name(),
                        clip.name(),
                        tick,
                        call ? mark.node() : node,
                        mark.args(),
                        nextPass ? this : null);
    }

    /** How far a channel goes while the playhead moves on by {@code step} ticks. */
    double travel(int channel, double step) {
        return finished ? 0 : travelled(channel, at + step) - travelled(channel, at);
    }

    /** How far a channel has got at a position, counting every completed pass of a loop. */
    private double travelled(int channel, double tick) {
        if (clip == null) {
            return 0;
        }
        double within = clip.valueOf(channel, (float) Ticks.seconds(inClip(tick)), 0);
        double lap = clip.valueOf(channel, clip.source().length(), 0) - clip.valueOf(channel, 0, 0);
        return loop == LoopMode.LINEAR ? within + pass(tick) * lap : within;
    }

    static boolean isOdd(double pass) {
        return ((long) pass & 1) != 0;
    }

    void transfer(StateTransfer state) {
        clip = state.passNullable(clip, clip == null ? 0 : clip.name().hashCode());
        loop = state.pass(loop, loop.ordinal());
        at = state.pass(at);
        finished = state.pass(finished);
        fresh = state.pass(fresh);
        // It shows only at a seam, where the pose tells it.
        backward = state.isDigesting() ? backward : state.pass(backward);
    }
}

package org.rig2d.core.internal.playback;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.internal.clip.BlendMix;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.CompiledSpace;
import org.rig2d.core.internal.clip.TimedEvent;
import org.rig2d.core.internal.clip.WayRound;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.play.RigEvent;

/** A position in a clip, in ticks. It is never wrapped: pass n of a loop lies from n to n + 1 lengths. A seam belongs to the pass that the playhead is about to play. */
final class Playhead {
    /** A tick that covers more passes than this fires the marks of only so many. */
    private static final int MOST_PASSES = 1000;

    /** Rounding is off by less than this many steps of a double. */
    private static final int MOST_NUDGES = 4;

    @Nullable
    CompiledClip clip;

    LoopMode loop = LoopMode.NONE;
    double at;
    boolean finished;
    /** Whether the marks at its start have yet to fire. */
    boolean fresh;

    private boolean backward;

    /** Of a blend space: its weights, the ticks that a pass takes at them, and the clip whose marks fire. */
    private @Nullable BlendMix mix;

    private double blendedLength;
    private @Nullable CompiledClip leader;

    /** Of one that keeps step: how long its steps take. It counts only once it is {@code paced}. */
    private @Nullable Pace pace;

    private boolean paced;

    void start(@Nullable CompiledClip started, @Nullable LoopMode override, float speed) {
        clip = started;
        blendedLength = started == null ? 1 : started.length();
        leader = null;
        paced = false;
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
            at = speed < 0 ? length() : 0;
        }
    }

    void seek(double tick) {
        at = loop == LoopMode.NONE ? inClip(tick) : tick;
        finished = false;
        fresh = false;
    }

    double length() {
        return clip == null ? 1 : clip.space() == null ? clip.length() : blendedLength;
    }

    /** Carries on in another version of its clip. */
    void rebind(@Nullable CompiledClip changed) {
        blendedLength = length();
        mix = null;
        leader = null;
        paced = false;
        clip = changed;
    }

    @Nullable
    CompiledSpace space() {
        return clip == null ? null : clip.space();
    }

    /** Weighs the clips of its blend space, which every other use of them needs first. */
    void weigh(CompiledSpace space, float x, float y) {
        mix = mix == null ? new BlendMix(space) : mix;
        mix.weigh(space, x, y);
    }

    /** Null unless it plays a blend space. */
    private @Nullable BlendMix blend() {
        return space() == null ? null : mix;
    }

    /** Gives a blend space the length and the leader that its weights call for, and keeps its phase. */
    void retime() {
        BlendMix blend = blend();
        if (clip == null || blend == null) {
            return;
        }
        double changed = blend.length(clip.length());
        if (changed != blendedLength) {
            double old = blendedLength;
            double was = at;
            double pass = pass(at);
            at = pass * changed + (at - pass * old) / old * changed;
            blendedLength = changed;
            // Rounding must not carry it over a mark or a seam, which would then fire twice or never.
            for (int source = 0; source < 2; source++) {
                CompiledClip marked = source == 0 ? clip : leader;
                for (int i = 0; marked != null && i < marked.marks().length; i++) {
                    TimedEvent mark = marked.marks()[i];
                    keepSide(
                            was - (pass * old + into(marked, mark, pass, old)),
                            pass * changed + into(marked, mark, pass, changed));
                }
            }
            for (int nudge = 0; nudge < MOST_NUDGES && pass(at) != pass; nudge++) {
                at = pass(at) < pass ? Math.nextUp(at) : Math.nextDown(at);
            }
        }
        paced = steps() > 0;
        if (paced) {
            pace().measure(blend, steps());
        }
        CompiledClip heaviest = blend.heaviest();
        if (heaviest != leader
                && (fresh
                        || leader == null
                        || heaviest == null
                        || MarkHandover.isSafe(leader, heaviest, inClip(at) / changed, loop == LoopMode.LINEAR))) {
            leader = heaviest;
        }
    }

    private int steps() {
        CompiledSpace space = space();
        return space == null ? 0 : space.steps();
    }

    private Pace pace() {
        pace = pace == null ? new Pace() : pace;
        return pace;
    }

    private boolean isPaced() {
        return paced && loop != LoopMode.PINGPONG;
    }

    /** The ticks of play that lead to a position. They differ from it only where steps are uneven. */
    double timeAt(double position) {
        return isPaced() ? pace().timeAt(position, length()) : position;
    }

    /** Its position after so many more ticks of play. */
    private double after(double ticks) {
        if (!isPaced() || ticks == 0) {
            return at + ticks;
        }
        double moved = pace().placeAt(timeAt(at) + ticks, length());
        // Rounding must not take it back over a mark.
        return ticks > 0 ? Math.max(at, moved) : Math.min(at, moved);
    }

    boolean deforms() {
        return clip != null && clip.deforms();
    }

    /** Adds every channel that its clip keys. */
    void addChannelsTo(BitSet channels) {
        if (clip != null) {
            clip.addChannelsTo(channels);
        }
    }

    private void keepSide(double side, double place) {
        at = side == 0 ? place : side < 0 ? Math.min(at, Math.nextDown(place)) : Math.max(at, Math.nextUp(place));
    }

    /** How far into a pass of {@code length} ticks a mark lies. */
    private double into(CompiledClip marked, TimedEvent mark, double pass, double length) {
        double tick = marked.length() == length ? mark.tick() : mark.tick() / marked.length() * length;
        return loop == LoopMode.PINGPONG && isOdd(pass) ? length - tick : tick;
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

    /** The time in its clip, {@code ahead} ticks from now. */
    float seconds(double ahead) {
        return (float) Ticks.seconds(tickAt(ahead));
    }

    private double tickAt(double ahead) {
        return inClip(finished ? at : after(ahead));
    }

    /** Writes what its clip keys. The position whose x channel is {@code heldAt}, unless that is -1, stays as it begins. */
    void sample(double ahead, float[] below, float[] out, int heldAt) {
        if (clip == null) {
            return;
        }
        double tick = tickAt(ahead);
        BlendMix blend = blend();
        if (blend != null) {
            blend.sample(tick, length(), below, out, heldAt);
        }
        clip.sample(clip.secondsAt(tick, length()), out);
        for (int c = heldAt; heldAt >= 0 && c < heldAt + 2; c++) {
            out[c] = clip.valueOf(c, 0, out[c]);
        }
    }

    /** Lays its clip over what {@code out} holds. */
    void layer(
            double ahead, float[] out, float weight, LayerMode mode, @Nullable BitSet mask, WayRound way, int heldAt) {
        double tick = tickAt(ahead);
        BlendMix blend = blend();
        if (blend != null) {
            blend.layer(tick, length(), out, weight, mode, mask, way, heldAt);
        }
        if (clip != null) {
            clip.layer(clip.secondsAt(tick, length()), out, weight, mode, mask, way, heldAt);
        }
    }

    /** Where its clip puts a parameter that would otherwise be {@code below}. */
    float parameter(int channel, double ahead, float below) {
        if (clip == null || !clip.keysChannel(channel)) {
            return below;
        }
        double tick = tickAt(ahead);
        BlendMix blend = blend();
        return blend == null || clip.keysItself(channel)
                ? clip.valueOf(channel, clip.secondsAt(tick, length()), below)
                : blend.valueOf(channel, tick, length(), below);
    }

    /** How much of a channel its clip decides, from 0 to 1. */
    float share(int channel) {
        BlendMix blend = blend();
        return clip != null && clip.keysItself(channel) ? 1 : blend == null ? 0 : blend.share(channel);
    }

    /** Moves on by {@code step} ticks. */
    void advance(float step) {
        if (finished || step == 0) {
            return;
        }
        at = after(step);
        if (loop == LoopMode.NONE && (step > 0 ? at >= length() : at <= 0)) {
            at = step > 0 ? length() : 0;
            finished = true;
        }
    }

    void fireStart(Evaluator evaluator, int node) {
        fresh = false;
        fireStart(clip, evaluator, node);
        fireStart(leader, evaluator, node);
    }

    private void fireStart(@Nullable CompiledClip marked, Evaluator evaluator, int node) {
        if (marked != null) {
            for (TimedEvent mark : marked.marks()) {
                if (into(marked, mark, 0, length()) == inClip(at)) {
                    fire(evaluator, marked, mark, evaluator.ticks(), node, false);
                }
            }
        }
    }

    /** Fires the marks that lie after {@code from}, up to and including here, in the tick that has just moved it {@code step}. */
    void fireSince(double from, float step, Evaluator evaluator, int node) {
        fireSince(clip, from, step, evaluator, node);
        fireSince(leader, from, step, evaluator, node);
    }

    private void fireSince(@Nullable CompiledClip marked, double from, float step, Evaluator evaluator, int node) {
        if (marked == null || marked.marks().length == 0 || from == at) {
            return;
        }
        TimedEvent[] marks = marked.marks();
        double length = length();
        boolean forward = at > from;
        double seam = (pass(from) + (forward ? 1 : 0)) * length;
        int passes = (int) Math.min(MOST_PASSES, Math.abs(pass(at) - pass(from)));
        for (int n = 0; n <= passes; n++) {
            double pass = pass(from) + (forward ? n : -n);
            boolean returning = loop == LoopMode.PINGPONG && isOdd(pass);
            for (int i = 0; i < marks.length; i++) {
                TimedEvent mark = marks[forward != returning ? i : marks.length - 1 - i];
                double into = into(marked, mark, pass, length);
                double place = pass * length + into;
                // A turning point belongs to the leg that arrives at it.
                boolean counts = loop != LoopMode.PINGPONG || into > 0;
                if (counts && (forward ? place > from && place <= at : place < from && place >= at)) {
                    boolean nextPass = n > 0 && (loop == LoopMode.LINEAR || place != seam);
                    fire(
                            evaluator,
                            marked,
                            mark,
                            evaluator.ticks() - 1 + (timeAt(place) - timeAt(from)) / step,
                            node,
                            nextPass);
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
                        mark.sound(),
                        nextPass ? this : null);
    }

    /** How far a channel goes while the playhead moves on by {@code step} ticks. */
    double travel(int channel, double step) {
        if (finished || clip == null) {
            return 0;
        }
        BlendMix blend = blend();
        if (blend == null || clip.keysItself(channel)) {
            return travelled(clip, channel, after(step)) - travelled(clip, channel, at);
        }
        double travel = 0;
        for (int i = 0; i < blend.count(); i++) {
            travel += blend.weight(i)
                    * (travelled(blend.clip(i), channel, after(step)) - travelled(blend.clip(i), channel, at));
        }
        return travel;
    }

    /** How far a channel has got at a position, counting every completed pass of a loop. */
    private double travelled(CompiledClip moving, int channel, double tick) {
        double within = moving.valueOf(channel, moving.secondsAt(inClip(tick), length()), 0);
        double lap = moving.valueOf(channel, moving.source().length(), 0) - moving.valueOf(channel, 0, 0);
        double laps = moving.lapsAt(loop == LoopMode.LINEAR ? pass(tick) : 0, inClip(tick), length());
        return loop == LoopMode.LINEAR || laps != 0 ? within + laps * lap : within;
    }

    private List<CompiledClip> members() {
        return Objects.requireNonNull(space()).members();
    }

    static boolean isOdd(double pass) {
        return ((long) pass & 1) != 0;
    }

    void transfer(StateTransfer state) {
        clip = state.passClip("clip", clip);
        loop = state.pass("loop", loop, LoopMode.values());
        at = state.pass("at", at);
        finished = state.pass("finished", finished);
        fresh = state.pass("fresh", fresh);
        // It shows only at a seam, where the pose tells it.
        backward = state.isDigesting() ? backward : state.pass("backward", backward);
        if (space() != null || !state.isDigesting()) {
            blendedLength = state.pass("length", blendedLength);
            state.check("length", space() == null || blendedLength > 0);
            leader = state.passNullable(
                    "leader",
                    leader,
                    leader == null ? 0 : leader.name().hashCode(),
                    same -> members().indexOf(same),
                    field -> members().get(field.whole(0, members().size() - 1)));
        }
        paced = steps() > 0 && state.pass("paced", paced);
        if (paced) {
            pace().transfer(state, steps());
        }
    }
}

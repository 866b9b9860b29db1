package org.rig2d.core.internal.playback;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.play.RigEvent;
import org.rig2d.core.play.Snapshot;

/** Fires a sequence's events at its player, each once a pass. */
final class SequenceRunner {
    /** A tick that covers more passes than this drops the rest. */
    private static final int MOST_PASSES = 1000;

    /** The start of one player's sequence holds the start of another's. Bytes follow that only so far. */
    private static final int MOST_NESTED = 2;

    private final Evaluator evaluator;
    private final ClipPlayer player;
    private @Nullable Sequence sequence;
    /** The instance just before the sequence began, which a seek replays from. */
    private @Nullable Snapshot before;

    private boolean running;
    /** In ticks. */
    private double length;

    private double at;
    private int next;

    SequenceRunner(Evaluator evaluator, ClipPlayer player) {
        this.evaluator = evaluator;
        this.player = player;
    }

    private void check(Sequence started) {
        RigProgram.check(
                started,
                evaluator.document(),
                player.library().animator().root(),
                player.library().names());
        started.events().forEach(SequenceRunner::checkNumbers);
    }

    void play(Sequence started) {
        check(started);
        // Forgotten first, so that snapshots do not chain.
        before = null;
        running = false;
        before = Snapshots.take(evaluator);
        begin(started);
    }

    /** What the player would refuse is refused now, and not in some later tick. */
    private static void checkNumbers(SequenceEvent event) {
        if (event instanceof SequenceEvent.Speed speed) {
            Checks.factor("speed", speed.value());
        } else if (event instanceof SequenceEvent.SetLayer layer && layer.weight() != null) {
            Checks.factor("a layer's weight", layer.weight());
        }
    }

    private void begin(Sequence started) {
        sequence = started;
        running = true;
        length = Ticks.of(started.length());
        at = 0;
        next = 0;
        fireDue(started);
    }

    void stop() {
        running = false;
    }

    void seek(double seconds) {
        Evaluator.checkElapsed(Math.max(0, seconds));
        Sequence sought = sequence;
        Snapshot start = before;
        if (sought == null || start == null) {
            throw new RigException("no sequence has been started, so there is none to seek in");
        }
        boolean paused = player.isPaused();
        Snapshots.restoreInPlace(evaluator, start);
        before = start;
        player.resume();
        begin(sought);
        evaluator.replaySilently(Math.max(0, seconds));
        if (paused) {
            player.pause();
        }
    }

    @Nullable
    String current() {
        return running && sequence != null ? sequence.name() : null;
    }

    double seconds() {
        return Ticks.seconds(at);
    }

    void advance() {
        Sequence playing = sequence;
        if (!running || playing == null) {
            return;
        }
        at++;
        fireDue(playing);
        for (int pass = 0; playing.loop() && at >= length; pass++) {
            at = pass < MOST_PASSES ? at - length : 0;
            next = 0;
            fireDue(playing);
        }
        if (at >= length) {
            at = length;
            running = false;
            evaluator.report(RigEvent.Kind.SEQUENCE_FINISHED, playing.name(), player.node());
        }
    }

    private void fireDue(Sequence playing) {
        while (next < playing.events().size()) {
            SequenceEvent event = playing.events().get(next);
            double due = Ticks.of(event.time());
            if (due > Math.min(at, length)) {
                return;
            }
            next++;
            if (event instanceof SequenceEvent.Blend blend) {
                player.withdrawNextPass(evaluator.ticks() - (at - due));
                player.restart(blend.clip(), blend.duration(), Ease.LINEAR);
            } else if (event instanceof SequenceEvent.SetLayer layer) {
                set(player.layer(layer.index()), layer);
            } else if (event instanceof SequenceEvent.Speed speed) {
                player.setSpeed(speed.value());
            } else if (event instanceof SequenceEvent.Cue cue) {
                evaluator
                        .events()
                        .add(
                                RigEvent.Kind.CUE,
                                cue.name(),
                                playing.name(),
                                evaluator.ticks() - (at - due),
                                player.node(),
                                List.of());
            }
        }
    }

    private static void set(LayerPlayer layer, SequenceEvent.SetLayer event) {
        Float given = event.weight();
        float weight = given != null ? given : layer.weight();
        // An empty layer shows nothing, so its fade starts from nothing.
        boolean fadesIn = layer.clip() == null && event.fade() > 0;
        if (fadesIn) {
            layer.setWeight(0);
        }
        if (event.clip() != null) {
            layer.setClip(event.clip().isEmpty() ? null : event.clip());
        }
        if (event.mode() != null) {
            layer.setMode(event.mode());
        }
        if (event.mask() != null) {
            layer.setMaskTo(event.mask());
        }
        if (given != null || fadesIn) {
            layer.fadeTo(weight, event.fade());
        }
    }

    /** Carries on in the new version of the sequence, if the animator has one, and stops if it can't be played any more. */
    void rebind(Animator setup) {
        Sequence old = sequence;
        before = null;
        if (old == null) {
            return;
        }
        Sequence changed = setup.sequences().stream()
                .filter(each -> each.name().equals(old.name()))
                .findFirst()
                .orElse(old);
        sequence = changed;
        length = Ticks.of(changed.length());
        next = (int) changed.events().stream()
                .filter(event -> Ticks.of(event.time()) <= at)
                .count();
        try {
            RigProgram.check(
                    changed,
                    evaluator.document(),
                    player.library().animator().root(),
                    player.library().names());
        } catch (RigException unplayable) {
            running = false;
        }
    }

    void transfer(StateTransfer state) {
        List<Sequence> own = player.library().animator().setup().sequences();
        sequence = state.passNullable(
                "sequence",
                sequence,
                sequence == null ? 0 : sequence.name().hashCode(),
                same -> StoredMotion.of(same, own),
                field -> StoredMotion.sequence(field, own));
        if (!state.isStored() || state.nesting() < MOST_NESTED) {
            RigProgram program = evaluator.program();
            int nesting = state.nesting() + 1;
            before = state.passNullable(
                    "before",
                    before,
                    0,
                    same -> SnapshotBytes.fieldsOf(program, same, nesting),
                    field -> SnapshotBytes.snapshotOf(field, program, nesting));
        }
        running = state.pass("running", running);
        length = state.pass("length", length);
        at = state.pass("at", at);
        next = state.pass("next", next, 0, Integer.MAX_VALUE);
        if (state.isReading() && running && sequence != null) {
            check(sequence);
            state.check("length", length == Ticks.of(sequence.length()));
        }
    }
}

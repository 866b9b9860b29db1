package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.sequence.MarkerStrip;
import org.rig2d.app.editor.animate.sequence.SequenceModel;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;

class SequenceJourneyTest extends AnimateJourney {
    private Point2D at(SequenceModel.Kind kind, double seconds) {
        return on("#sequence", MarkerStrip.class, strip -> strip.locate(kind, seconds));
    }

    private Sequence sequence() {
        return document().animator().sequences().get(0);
    }

    @Test
    void eventsAreAddedMovedAndSought() {
        animate(puppet(), "sequence");
        oneStep("Add sequence", () -> click("#do-sequence-add"));
        oneStep("Add event", () -> doubleClick(at(SequenceModel.Kind.BLEND, 2)));
        oneStep("Edit event", () -> choose("#dock-sequence #row-clip .combo-box", "crouch"));
        enter("#dock-sequence #row-fade .text-field", "1");
        oneStep("Move event", () -> drag(at(SequenceModel.Kind.BLEND, 2), at(SequenceModel.Kind.BLEND, 1)));
        assertEquals(
                new SequenceEvent.Blend(1, "crouch", 1, Extras.EMPTY),
                sequence().events().get(1));

        click(at(null, 1.5));
        assertEquals(0.75, hipHeight(), 0.01);
        click("#do-sequence-event-cue");
        enter("#row-cue .text-field", "ready");
        assertEquals(
                new SequenceEvent.Cue(1.5f, "ready", Extras.EMPTY),
                sequence().events().get(2));
        click(at(SequenceModel.Kind.CUE, 1.5));
        oneStep("Delete event", () -> keys(KeyCode.DELETE));

        // The loop is three seconds long, so the wave is back after that.
        oneStep("Loop sequence", () -> click("#do-sequence-loop"));
        click(at(null, 3.5));
        assertEquals(1, hipHeight(), 1e-4);
        click("#do-sequence-restart");
        until(() -> editor.playback().time() > 0 && editor.playback().time() < 3.5);
        click("#do-sequence-play");
        assertFalse(read(() -> editor.playback().isPlaying()));
        assertEquals(sequence(), saveAndRead().animator().sequences().get(0));
    }

    @Test
    void aTweenIsAuthoredAndPreviewed() {
        animate(puppet(), "tweens");
        select("Hips");
        oneStep("Add tween", () -> click("#do-tween-add"));
        oneStep("Add step", () -> click("#do-tween-step-wait"));
        oneStep("Move step", () -> click("#do-tween-stepUp"));
        oneStep("Edit step", () -> enter("#row-wait .text-field", "1"));
        click("#do-tween-play");
        keys(KeyCode.SPACE);
        // After the wait it rises by 0.5 in half a second, easing out: 1 − (1 − 0.4)² of the way at 0.2 s.
        enter("#frame", "36");
        assertEquals(1 + 0.5 * 0.64, hipHeight(), 0.01);
        assertEquals(document().animator().tweens(), saveAndRead().animator().tweens());
    }
}

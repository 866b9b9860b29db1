package org.rig2d.app.editor.animate.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Extras;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.edit.SequenceEdits;

/** A sequence that starts with the puppet's wave, and fades to its crouch from 2 s to 3 s. */
class MarkerStripTest extends HeadlessEditor {
    private SequenceModel sequences;
    private MarkerStrip strip;

    @BeforeEach
    void addASequence() {
        sequences = new SequenceModel(editor);
        strip = new MarkerStrip(sequences);
        animate(puppet());
        oneStep("Add sequence", sequences::add);
        oneStep("Add event", () -> doubleClick(strip, blend(2)));
        sequences
                .eventField(SequenceEvent.Blend.class, SequenceEvent.Blend::clip, (event, clip) -> crouch(event.time()))
                .set("crouch");
    }

    private static SequenceEvent crouch(float time) {
        return new SequenceEvent.Blend(time, "crouch", 1, Extras.EMPTY);
    }

    private Vec2 blend(double seconds) {
        return strip.locate(SequenceModel.Kind.BLEND, seconds);
    }

    private void scrub(double seconds) {
        click(strip, strip.locate(null, seconds));
    }

    @Test
    void aMarkerIsDraggedByItsFadeAndTheRulerSeeks() {
        oneStep("Move event", () -> drag(strip, blend(2.5), blend(1.5)));
        assertEquals(crouch(1), sequences.current().events().get(1));
        scrub(1.5);
        assertEquals(0.75, head("Hips").y(), 0.01);
    }

    @Test
    void aMarkerDraggedPastAnotherStaysSelectedAndIsTheOneDeleted() {
        scrub(3);
        sequences.addEvent(SequenceModel.Kind.CUE);
        drag(strip, strip.locate(SequenceModel.Kind.CUE, 3), strip.locate(SequenceModel.Kind.CUE, 1));
        assertEquals(new SequenceEvent.Cue(1, "cue", Extras.EMPTY), sequences.event());
        oneStep("Delete event", sequences::deleteEvent);
        assertEquals(crouch(2), sequences.current().events().get(1));
    }

    @Test
    void aLoopGetsASecondAfterItsLastFade() {
        oneStep("Loop sequence", () -> sequences.loops().set(true));
        assertEquals(4, sequences.duration().get());
        scrub(4.5);
        assertEquals(0.5, sequences.time(), 1e-6);
        assertNear(at(0, 1), head("Hips"));
    }

    @Test
    void deletingTheSequenceEndsItsPreview() {
        scrub(3.5);
        oneStep("Delete sequence", () -> sequences.delete(SequenceEdits::delete, SequenceEdits::deletionEffects));
        assertNull(editor.playback().script());
        assertNear(at(0, 1), head("Hips"));
    }
}

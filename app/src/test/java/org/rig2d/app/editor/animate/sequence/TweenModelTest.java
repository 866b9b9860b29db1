package org.rig2d.app.editor.animate.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Floats;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.edit.TweenEdits;

/** A new tween lifts the puppet's hips from 1 by 0.5 in half a second, easing out: 1 − (1 − u)². */
class TweenModelTest extends HeadlessEditor {
    private TweenModel tweens;

    @BeforeEach
    void addATween() {
        tweens = new TweenModel(editor);
        animate(puppet());
        select("Hips");
        oneStep("Add tween", tweens::add);
    }

    @Test
    void stepsPlayInTurnAndAnEditShowsAtOnce() {
        oneStep("Add step", () -> tweens.addStep(tweens.lift()));
        tweens.preview().seek(0.7);
        assertEquals(1.5 + 0.5 * 0.64, head("Hips").y(), 0.01);
        oneStep("Delete step", tweens::deleteStep);
        assertEquals(1.5, head("Hips").y(), 0.01);
        assertEquals(0, tweens.selected());
    }

    @Test
    void aStepAimedAtAnotherPropertyStartsAsNoChangeAndIsMovedUp() {
        TweenStep.Change lift = (TweenStep.Change) tweens.lift();
        TweenStep.Change turn = tweens.aimed(lift, lift.target(), Property.ANGLE);
        assertEquals(Floats.of(0), turn.value());
        tweens.addStep(turn);
        oneStep("Move step", () -> tweens.moveStep(-1));
        assertEquals(List.of(turn, lift), tweens.steps());
        assertEquals(0, tweens.selected());
    }

    @Test
    void aRenamedTweenStaysChosenAndDeletingTheLastEndsThePreview() {
        tweens.add();
        oneStep("Rename tween", () -> tweens.name(Tween::withName).set("hop"));
        assertEquals("hop", tweens.current().name());
        tweens.delete(TweenEdits::delete, TweenEdits::deletionEffects);
        tweens.preview().seek(0.2);
        tweens.delete(TweenEdits::delete, TweenEdits::deletionEffects);
        assertNull(editor.playback().script());
    }
}

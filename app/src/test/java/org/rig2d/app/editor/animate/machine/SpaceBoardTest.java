package org.rig2d.app.editor.animate.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.anim.BlendSpace.Point;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.internal.list.Lists;

/** Pip's walk, made into a blend in the Machine dock. */
class SpaceBoardTest extends HeadlessEditor {
    private MachineModel machines;
    private SpaceModel spaces;
    private SpaceBoard board;

    @BeforeEach
    void blendTheWalk() {
        machines = new MachineModel(editor);
        spaces = new SpaceModel(machines);
        board = new SpaceBoard(spaces);
        openPip();
        Document plain = ClipEdits.delete(document(), "move");
        animate(plain.withParameters(
                Lists.filter(plain.parameters(), each -> !each.name().equals("speed"))));
        machines.select("walk");
        oneStep("Add blend space", spaces::blend);
    }

    @Test
    void itGoesFromWalkToRunInStepAndItsPointsAreEdited() {
        assertEquals(
                List.of(new Point("walk", 0, 0), new Point("run", 1, 0)),
                spaces.space().points());
        assertEquals("footstep", spaces.space().sync());
        oneStep("Edit blend point", () -> drag(board, board.toPixels(0, 0), board.toPixels(0.25f, 0)));
        oneStep("Set the parameter's range", () -> spaces.range(true).set(at(0, 8)));
        assertEquals(
                List.of(new Point("walk", 2, 0), new Point("run", 8, 0)),
                spaces.space().points());
        oneStep("Set the blend's parameter", () -> spaces.y().set("slope"));
        oneStep("Add blend point", spaces::addPoint);
        assertEquals(1, spaces.place().get().y());
        oneStep("Delete blend point", spaces::removePoint);
        oneStep("Set the blend's parameter", () -> spaces.y().set(""));
        assertNull(spaces.axis(false));
    }

    @Test
    void aDragBesideThePointsTriesTheBlend() {
        drag(board, board.toPixels(0.3f, 0), board.toPixels(0.6f, 0));
        playUntil(() -> machines.live().equals("walk"));
        assertEquals(0.6f, editor.playback().instance().parameter("speed"), 1e-6);
        assertEquals("walk_blend", editor.playback().instance().player().currentClip());
    }

    @Test
    void aTransitionFromAnyStateComparesAndIsTriggered() {
        oneStep("Add transition", () -> machines.connect(StateMachine.ANY, "jump"));
        oneStep("Edit transition", () -> machines.comparisons().set("speed >= 0; lift > 2"));
        machines.transitionField(Transition::trigger, Transition::withTrigger).set("leap");
        assertTrue(new StateBoard(machines).places().containsKey(StateMachine.ANY));
        machines.trigger("leap");
        play(0.2);
        assertEquals("idle", machines.live());
        machines.parameter(document().parameter("lift")).set(3f);
        machines.trigger("leap");
        play(0.1);
        assertEquals("jump", machines.live());
    }
}

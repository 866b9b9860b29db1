package org.rig2d.app.editor.animate.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Transition;

/** A machine with a state for each of the puppet's clips. */
class StateBoardTest extends HeadlessEditor {
    private MachineModel machines;
    private StateBoard board;

    @BeforeEach
    void addTwoStates() {
        machines = new MachineModel(editor);
        board = new StateBoard(machines);
        animate(puppet());
        oneStep("Add state", machines::addState);
        oneStep("Add state", machines::addState);
        board.fit();
    }

    private Vec2 box(String state) {
        return board.locate(state, false);
    }

    private void connect(String from, String to) {
        oneStep("Add transition", () -> drag(board, board.locate(from, true), box(to)));
    }

    @Test
    void aTransitionIsDrawnFromADotToAnotherStateOnly() {
        drag(board, board.locate("wave", true), at(5, 5));
        drag(board, board.locate("wave", true), box("wave"));
        connect("wave", "crouch");
        assertEquals(
                List.of(Transition.of("wave", "crouch").withBlendTime(0.2f)),
                machines.machine().transitions());
    }

    @Test
    void aDragEndsWhereTheButtonIsLetGoEvenIfTheLastMoveWasLost() {
        Vec2 start = box("wave");
        hold(board, start, start.plus(at(0, 10))).release(pointer(start.plus(at(0, 50))));
        assertEquals(start.y() + 50, box("wave").y(), 5);
    }

    @Test
    void aStateMovesOnTheGridAloneAndKeepsItsPlaceWhenRenamed() {
        Vec2 wave = box("wave");
        Vec2 crouch = box("crouch");
        oneStep("Move state", () -> drag(board, wave, wave.plus(at(33, -38))));
        oneStep("Rename state", () -> machines.stateName().set(" greet "));
        assertEquals(wave.plus(at(30, -40)), box("greet"));
        assertEquals(crouch, box("crouch"));
        assertEquals("wave", machines.state().clipName());
    }

    @Test
    void aSwitchRunsTheMachineAndAClickTravels() {
        connect("crouch", "wave");
        connect("wave", "crouch");
        machines.transitionField(
                        Transition::condition,
                        (transition, name) -> transition.withCondition(name).withAdvance(Transition.Advance.AUTO))
                .set("tired");
        assertEquals(List.of("tired"), machines.conditions());
        machines.condition("tired").set(true);
        play(0.4);
        assertEquals("crouch", machines.live());
        assertNear(at(0, 0.5), head("Hips"));

        machines.condition("tired").set(false);
        click(board, box("wave"));
        play(0.4);
        assertEquals("wave", machines.live());
    }

    @Test
    void aDoubleClickOpensAGroupOrAddsAState() {
        click(board, box("crouch"));
        oneStep("Make group", machines::nest);
        machines.open("");
        doubleClick(board, box("crouch"));
        assertEquals("crouch", machines.group());
        oneStep("Add state", () -> doubleClick(board, at(700, 30)));
        assertEquals(
                Set.of("wave", "crouch", "crouch/crouch", "crouch/wave"),
                Set.copyOf(MachineModel.pathsIn(machines.machine())));
    }

    @Test
    void deletingAStateNamesTheTransitionsThatGoWithIt() {
        connect("wave", "crouch");
        click(board, box("crouch"));
        oneStep("Delete state", machines::deleteSelection);
        assertNotice("The transition from 'wave' to 'crouch' is removed.");
        assertEquals(List.of(), machines.machine().transitions());
    }

    @Test
    void undoingTheLastStateStopsTheMachine() {
        machines.preview().restart();
        play(0.1);
        editor.goToStep(0);
        assertNull(editor.playback().script());
        assertEquals("", machines.live());
    }
}

package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.machine.StateBoard;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.edit.MachineEdits;
import org.rig2d.runtime.format.RigFormat;

class MachineJourneyTest extends AnimateJourney {
    private Point2D state(String name, boolean port) {
        return on("#machine", StateBoard.class, board -> board.locate(name, port));
    }

    private void arrivesIn(String state) {
        fx(() -> IntStream.range(0, 4).forEach(frame -> editor.playback().advance(0.1)));
        assertEquals(state, read(() -> editor.playback().instance().machine().currentState()));
    }

    @Test
    void aMachineIsDrawnRunNestedAndSavedToItsOwnFile() {
        animate(puppet(), "machine");
        oneStep("Add state", () -> click("#do-machine-addState"));
        oneStep("Add state", () -> click("#do-machine-addState"));
        oneStep("Add transition", () -> drag(state("wave", true), state("crouch", false)));
        oneStep("Edit transition", () -> enter("#row-condition .text-field", "tired"));
        enter("#dock-machine #row-fade .text-field", "0,1");
        oneStep("Add transition", () -> drag(state("crouch", true), state("wave", false)));
        assertEquals(
                List.of(
                        Transition.of("wave", "crouch")
                                .withAdvance(Transition.Advance.AUTO)
                                .withCondition("tired")
                                .withBlendTime(0.1f),
                        Transition.of("crouch", "wave").withBlendTime(0.2f)),
                MachineEdits.of(document()).transitions());
        oneStep(
                "Move state",
                () -> drag(state("crouch", false), state("crouch", false).add(0, -40)));

        click("#do-machine-run");
        arrivesIn("wave");
        click("#switch-tired");
        arrivesIn("crouch");
        click("#switch-tired");
        click(state("wave", false));
        arrivesIn("wave");
        click("#do-machine-run");

        click(state("crouch", false));
        oneStep("Make group", () -> click("Make it a group"));
        click(state("crouch", false));
        oneStep("Rename state", () -> enter("#dock-machine #row-name .text-field", "low"));
        click("#do-machine-up");
        click("#switch-tired");
        arrivesIn("crouch/low");
        click("#do-machine-run");

        saveAndRead();
        Path own = folder.resolve("puppet.machine.toml");
        choosing(own);
        click("#do-machine-saveToFile");
        click(state("crouch", false));
        oneStep("Delete state", () -> keys(KeyCode.DELETE));
        assertTrue(
                notices().toString().contains("The transition from 'wave' to 'crouch' is removed."),
                notices().toString());
        assertEquals(2, RigFormat.loadMachine(own, warning -> {}).states().size());
        assertEquals(document(), saveAndRead());
        assertEquals(1, RigFormat.loadMachine(own, warning -> {}).states().size());
    }
}

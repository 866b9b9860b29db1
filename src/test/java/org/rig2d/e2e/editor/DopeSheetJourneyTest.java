package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CompletionException;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.keys.DopeSheet;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Value;
import org.rig2d.core.edit.MachineEdits;
import org.rig2d.runtime.format.RigFormat;

class DopeSheetJourneyTest extends AnimateJourney {
    private Point2D at(String lane, int frame) {
        return on("#dope-sheet", DopeSheet.class, sheet -> sheet.locate(lane, frame / 30.0));
    }

    private Point2D ruler(int frame) {
        return on("#dope-sheet", DopeSheet.class, sheet -> sheet.locate(frame / 30.0));
    }

    @Test
    void theSheetTakesTheMouseAndItsOwnKeys() {
        animate(puppet(), "dopeSheet");
        drag(ruler(2), ruler(5));
        oneStep("Move keys", () -> drag(at("Rotation", 15), at("Rotation", 10)));
        assertEquals(45, degrees("Arm_R"), 0.01);

        // Escape abandons a drag.
        midDrag(at("Rotation", 10), at("Rotation", 20), () -> keys(KeyCode.ESCAPE));
        assertEquals(List.of(0, 10, 30), frames("Arm_R"));

        // Over the sheet, these keys mean its keys, and not the pose or the nodes.
        keys(KeyCode.CONTROL, KeyCode.C);
        oneStep("Paste keys mirrored", () -> keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.V));
        assertEquals(List.of(5), frames("Arm_L"));
        oneStep("Delete keys", () -> keys(KeyCode.DELETE));
        assertNull(track("Arm_L", Property.ANGLE));

        oneStep("Offset keys", () -> holding(KeyCode.ALT, () -> drag(at("Rotation", 10), at("Rotation", 20))));
        holding(KeyCode.SHIFT, () -> drag(ruler(6), ruler(12)));
        assertEquals(
                new Playback.Range(0.2f, 0.4f), read(() -> editor.playback().range()));
    }

    @Test
    void eventsAndClipsAreEditedAndSaved() {
        animate(
                MachineEdits.update(
                        puppet(), machine -> MachineEdits.addState(machine, "", StateMachine.State.of("wave"))),
                "dopeSheet");
        click(ruler(15));
        oneStep("Add event", () -> click("#do-keys-addEvent"));
        enter("#row-event .text-field", "clap");
        enter("#row-arguments .text-field", "2, \"a, b\", true");
        assertEquals(List.of(ClipEvent.of(0.5f, "clap").withArgs(List.of(2, "a, b", true))), clip().events());
        oneStep("Set clip length", () -> enter("#row-frames .text-field", "45"));
        assertEquals(1.5f, clip().length());

        click("#do-clip-rename");
        oneStep("Rename clip", () -> {
            type("greet");
            keys(KeyCode.ENTER);
        });
        assertEquals("greet", MachineEdits.of(document()).states().get(0).clipName());

        assertEquals(document(), saveAndRead());
        choosing(folder.resolve("greet.anim.toml"));
        click("#clip-menu");
        click("#item-clip-saveToFile");
        assertEquals(
                clip().events(),
                RigFormat.loadClips(folder.resolve("greet.anim.toml"), warning -> {})
                        .get(0)
                        .events());
        assertEquals(
                clip(),
                RigFormat.load(folder.resolve("puppet.rig.toml"))
                        .document()
                        .animator()
                        .clip("greet"));

        oneStep("Delete clip", () -> click("#do-clip-delete"));
        assertTrue(
                notices().toString().contains("State 'wave' is removed."),
                notices().toString());
        assertEquals("crouch", clip().name());
        click("#do-clip-add");
        type("nod");
        keys(KeyCode.ENTER);
        assertEquals("nod", clip().name());
        undo();
        assertEquals("clip", clip().name(), "it stays the current clip under its old name");
        palette("Add method key");
        enter("#row-method .text-field", "shoot");
        assertEquals(
                new Value.Call("shoot", List.of()),
                track("Puppet", Property.METHOD).keys().get(0).value());
        click("crouch");
        select("Hips");
        assertThrows(CompletionException.class, () -> at("Forearm_L", 0), "only the selection has lanes");
    }
}

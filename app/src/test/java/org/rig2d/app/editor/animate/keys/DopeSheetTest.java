package org.rig2d.app.editor.animate.keys;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.AnimatedPuppet;
import org.rig2d.app.editor.animate.board.BoardGestures;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;

/** The puppet's wave has keys on the right arm at frames 0, 15 and 30, of 0°, 90° and 0°. */
class DopeSheetTest extends AnimatedPuppet {
    private DopeSheet sheet;

    @BeforeEach
    void findTheSheet() {
        sheet = board(DopeSheet.class);
    }

    private Vec2 on(String lane, int frame) {
        return sheet.locate(lane, frame / 30.0);
    }

    private Vec2 ruler(int frame) {
        return sheet.locate(frame / 30.0);
    }

    /** Boxes the keys at frames 0 and 15. */
    private void boxTheRise() {
        drag(sheet, on("Rotation", 18).plus(at(0, 25)), on("Arm_R", 0).minus(at(12, 0)));
    }

    @Test
    void theRulerScrubsAndWithShiftSetsTheRange() {
        drag(sheet, ruler(2), ruler(5));
        assertEquals(30, degrees("Arm_R"), 0.01);
        drag(sheet, ruler(6), ruler(12), Held.SHIFT);
        assertEquals(new Playback.Range(0.2f, 0.4f), editor.playback().range());
        click(sheet, ruler(20), Held.SHIFT);
        assertNull(editor.playback().range());
    }

    @Test
    void aKeyIsMovedToAFrameUnlessTheDragIsCancelled() {
        seek(5);
        oneStep(
                "Move keys",
                () -> drag(sheet, on("Rotation", 15), on("Rotation", 10).plus(at(4, 0))));
        assertEquals(List.of(0, 10, 30), frames("Arm_R"));
        assertEquals(45, degrees("Arm_R"), 0.01);

        BoardGestures mouse = hold(sheet, on("Rotation", 10), on("Rotation", 20));
        assertEquals(List.of(0, 20, 30), frames("Arm_R"));
        mouse.cancel();
        assertEquals(List.of(0, 10, 30), frames("Arm_R"));
    }

    @Test
    void controlCopiesAndADoubleClickKeys() {
        oneStep("Copy keys", () -> drag(sheet, on("Rotation", 15), on("Rotation", 20), Held.CONTROL));
        doubleClick(sheet, on("Rotation", 5));
        assertEquals(List.of(0, 5, 15, 20, 30), frames("Arm_R"));
        seek(18);
        assertEquals(90, degrees("Arm_R"), 0.01);
        seek(5);
        assertEquals(30, degrees("Arm_R"), 0.01);
    }

    @Test
    void aBoxedSelectionIsScaledByItsGrip() {
        boxTheRise();
        oneStep(
                "Scale keys",
                () -> drag(
                        sheet,
                        on("All keys", 15).plus(at(12, 0)),
                        on("All keys", 10).plus(at(12, 0))));
        assertEquals(List.of(0, 10, 30), frames("Arm_R"));
    }

    @Test
    void keysArePastedMirroredClosedIntoALoopAndDeleted() {
        boxTheRise();
        run("keys.copy");
        seek(5);
        oneStep("Paste keys mirrored", () -> run("keys.paste.mirrored"));
        assertEquals(List.of(5, 20), frames("Arm_L"));
        seek(20);
        assertNear(at(-0.5, 3.5), tip("Hand_L"));

        oneStep("Close the loop", () -> run("keys.closeLoop"));
        assertEquals(List.of(0, 5, 20, 30), frames("Arm_L"));
        editor.undo();
        oneStep("Delete keys", () -> run("keys.delete"));
        assertNull(track("Arm_L", Property.ANGLE));
    }

    @Test
    void altOffsetsRoundTheLoopAndTheOtherSideFollowsHalfALoopLater() {
        seek(20);
        oneStep("Offset keys", () -> drag(sheet, on("Rotation", 15), on("Rotation", 20), Held.ALT));
        assertEquals(List.of(0, 5, 20, 30), frames("Arm_R"));
        assertEquals(90, degrees("Arm_R"), 0.01);

        oneStep("Key the other side", () -> run("keys.otherStep"));
        assertEquals(List.of(0, 5, 20, 30), frames("Arm_L"));
        assertEquals(180, Math.abs(degrees("Arm_L")), 0.01, "at rest while the other arm is at its peak");
    }

    @Test
    void keysAreNudgedReversedAndJumpedTo() {
        click(sheet, on("Rotation", 15));
        run("keys.earlier");
        assertEquals(List.of(0, 14, 30), frames("Arm_R"));
        run("keys.selectAll");
        run("keys.reverse");
        assertEquals(List.of(0, 16, 30), frames("Arm_R"));
        run("animate.nextKey");
        assertEquals(16 / 30.0, editor.playback().time(), 1e-6);
    }
}

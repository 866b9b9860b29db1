package org.rig2d.app.editor.rig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.curve.TrackSampler;

/** On an arm that lies along x: Bone from 0 to 1.5, and Bone2 on to 2.5. */
class TransformToolTest extends HeadlessEditor {
    private Document start;

    @BeforeEach
    void drawAnArm() {
        open(Document.empty("Rig"));
        key("N");
        drag(at(0, 0), at(1.5, 0));
        click(at(2.5, 0));
        key("Esc");
        key("V");
        start = document();
    }

    @Test
    void turnsMovesAndScalesWithOneUndoStepEach() {
        key("C");
        oneStep("Rotate Bone", () -> drag(at(1, 0), at(0, 1)));
        assertNear(at(0, 2.5), tip("Bone2"));
        key("V");
        oneStep("Move Bone", () -> drag(at(0, 1), at(-1, 1)));
        assertNear(at(-1, 2.5), tip("Bone2"));
        key("X");
        oneStep("Scale Bone", () -> drag(at(-1, 1), at(-1, 0.5)));
        assertNear(at(-1, 1.25), tip("Bone2"));

        IntStream.range(0, 3).forEach(step -> editor.undo());
        assertSame(start, document());
        editor.redo();
        assertNear(at(0, 2.5), tip("Bone2"));
    }

    @Test
    void aCancelledDragLeavesNothing() {
        hold(at(1, 0), at(1, 1));
        assertNear(at(0, 1), head("Bone"));
        assertSame(start, document());
        assertTrue(toolbox.cancel());
        toolbox.release(pointer(at(1, 1)));
        assertSame(start, editor.shown());
    }

    @Test
    void shiftKeepsToAnAxisAndToStepsOfFifteenDegrees() {
        drag(at(1, 0), at(1.2, 1), Held.SHIFT);
        assertNear(at(0, 1), head("Bone"));
        key("C");
        drag(at(1, 1), at(0, 1).plus(Vec2.polar(1, Math.toRadians(41))), Held.SHIFT);
        assertEquals(45, degrees("Bone"), 1e-3);
    }

    @Test
    void anArrowOfTheGizmoMovesAlongItselfOnly() {
        select("Bone");
        Vec2 arrow = at(0, Gizmo.ARM * PIXEL);
        drag(arrow, arrow.plus(at(0.7, 0.4)));
        assertNear(at(0, 0.4), head("Bone"));
    }

    @Test
    void aTurnMayGoRoundMoreThanOnce() {
        editor.workspace().set(Workspace.ANIMATE);
        key("C");
        toolbox.press(pointer(at(1, 0)));
        IntStream.rangeClosed(1, 5).forEach(quarter -> toolbox.drag(pointer(Vec2.polar(1, quarter * Math.PI / 2))));
        toolbox.release(toolbox.pointer());
        assertEquals(2.5 * Math.PI, TrackSampler.plot(track("Bone", Property.ANGLE), 0)[0], 1e-4);
    }

    @Test
    void aBoneBelowAMirroredParentStaysUnderThePointer() {
        editor.commit(
                "Mirror",
                start.update(
                        id("Bone"), node -> node.withTransform(node.transform().withScale(at(-1, 1)))));
        key("C");
        drag(at(-2.2, 0), at(-1.5, 0.7));
        assertNear(at(-1.5, 1), tip("Bone2"));
    }

    @Test
    void keepsChildrenInPlaceAndDragsATip() {
        run("rig.keepChildren");
        drag(at(1, 0), at(1, -1));
        assertNear(at(0, -1), head("Bone"));
        assertNear(at(1.5, 0), head("Bone2"));

        select("Bone2");
        oneStep("Move bone tip", () -> drag(at(2.5, 0), at(1.5, 2)));
        assertNear(at(1.5, 2), tip("Bone2"));
    }

    @Test
    void clicksSelectAddAndClear() {
        click(at(1, 0));
        click(at(2.2, 0), Held.SHIFT);
        assertEquals(List.of(id("Bone"), id("Bone2")), editor.selection().ids());
        click(at(1, 0), Held.SHIFT);
        assertEquals(List.of(id("Bone2")), editor.selection().ids());
        click(at(-3, -3));
        assertTrue(editor.selection().isEmpty());
        assertSame(start, document());
    }

    @Test
    void aLockedBoneCannotBePickedButABoxTakesTheRest() {
        click(at(2, 0));
        key("L");
        key("Esc");
        drag(at(-0.5, -1), at(2.8, 1));
        assertEquals(List.of(id("Bone")), editor.selection().ids());
    }

    @Test
    void aTestPoseIsThrownAway() {
        key("T");
        key("C");
        drag(at(1, 0), at(0, 1));
        assertNear(at(0, 2.5), tip("Bone2"));
        assertSame(start, document());
        key("T");
        assertNear(at(2.5, 0), tip("Bone2"));
    }

    @Test
    void picksSolidArtOnlyAndCyclesThroughOverlaps() {
        dialogs.reply("Don't save");
        openPip();
        Bounds tail = Bounds.around(editor.pose().vertices(id("tail")));
        click(at(tail.minX() + 0.02, tail.minY() + 0.02));
        assertTrue(editor.selection().isEmpty());

        Vec2 mouth = Bounds.around(editor.pose().vertices(id("mouth"))).center();
        click(mouth);
        assertEquals("mouth", editor.selection().primary().name());
        click(mouth);
        assertEquals("head", editor.selection().primary().name());
    }
}

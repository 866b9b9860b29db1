package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;

/** Draws and edits a skeleton by mouse and keys. Expected places are the points that the mouse was sent to. */
class BonesJourneyTest extends Journey {
    private static final Vec2 SHOULDER = new Vec2(0, 0);
    private static final Vec2 ELBOW = new Vec2(1.5f, 0);
    private static final Vec2 WRIST = new Vec2(2.5f, 0);

    @BeforeEach
    void drawAnArm() {
        keys(KeyCode.CONTROL, KeyCode.N);
        keys(KeyCode.N);
        drag(SHOULDER, ELBOW);
        click(WRIST);
        keys(KeyCode.ESCAPE);
    }

    @Test
    void theViewportTakesTheMouseItsModifierKeysAndTheToolsOptions() {
        Document before = document();
        keys(KeyCode.C);
        drag(new Vec2(1, 0), new Vec2(0, 1));
        assertNear(new Vec2(0, 2.5f), tip("Bone2"));
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertSame(before, document());
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
        assertNear(new Vec2(0, 2.5f), tip("Bone2"));
        keys(KeyCode.CONTROL, KeyCode.Z);

        keys(KeyCode.V);
        robot.moveTo(onScreen(new Vec2(1, 0))).press(MouseButton.PRIMARY).moveTo(onScreen(new Vec2(1, 1)));
        assertNotSame(before, read(editor::shown));
        keys(KeyCode.ESCAPE);
        robot.release(MouseButton.PRIMARY);
        assertSame(before, read(editor::shown));

        click("Keep children");
        robot.press(KeyCode.SHIFT);
        drag(new Vec2(1, 0), new Vec2(1.2f, 1));
        robot.release(KeyCode.SHIFT);
        assertNear(new Vec2(0, 1), head("Bone"));
        assertNear(ELBOW, head("Bone2"));

        click("#do-rig-split");
        assertEquals(3, document().bones(document().root().id()).size());
    }

    @Test
    void numbersAreTypedOrDraggedAndABadOneChangesNothing() {
        select("Bone2");
        enter("#row-rotation .text-field", "90,0");
        assertNear(new Vec2(1.5f, 1), tip("Bone2"));
        Document before = document();
        enter("#row-length .text-field", "long");
        assertSame(before, document());
        assertTrue(find("#row-length .text-field").getPseudoClassStates().contains(Styles.STATE_DANGER));
        keys(KeyCode.ESCAPE);
        Point2D field = center(find("#row-length .text-field"));
        drag(field, field.add(50, 0));
        assertNear(new Vec2(1.5f, 1.5f), tip("Bone2"));
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertSame(before, document());
    }

    @Test
    void theTreeRenamesReparentsAndDeletes() {
        select("Bone2");
        keys(KeyCode.F2);
        settle();
        type("Hand");
        keys(KeyCode.ENTER);
        drag(center(treeRow("Hand")), center(treeRow("Rig")));
        assertEquals("Rig/Hand", document().path(id("Hand")));
        assertNear(WRIST, tip("Hand"));
        keys(KeyCode.CONTROL, KeyCode.D);
        assertEquals(4, document().nodes().size());
        keys(KeyCode.DELETE);
        assertEquals(3, document().nodes().size());
    }

    @Test
    void pageKeysWalkTheSkeletonFromTheTree() {
        select("Bone");
        keys(KeyCode.PAGE_DOWN);
        assertEquals(
                List.of(id("Bone"), id("Bone2")), read(() -> editor.selection().ids()));
        select("Bone2");
        keys(KeyCode.PAGE_UP);
        assertEquals(List.of(id("Bone")), read(() -> editor.selection().ids()));
    }

    private NodeId id(String name) {
        return document().named(name).id();
    }

    private Vec2 head(String name) {
        return read(
                () -> editor.pose().world(editor.document().named(name).id()).origin());
    }

    private Vec2 tip(String name) {
        return read(() -> editor.pose().tip(editor.document().named(name).id()));
    }

    /** The mouse lands on whole pixels, and a turn or a scale multiplies that error along the arm. */
    private void assertNear(Vec2 expected, Vec2 actual) {
        assertTrue(expected.distance(actual) < 6 * pixel(), "expected " + expected + " but was " + actual);
    }
}

package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.shell.FxDialogs;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.testfx.robot.Motion;

/** The pose library, the tween slider, selection sets, the viewport's menu and the full viewport, by mouse and keys. */
class ComfortsJourneyTest extends AnimateJourney {
    @Override
    protected Dialogs dialogs(Stage stage, Preferences preferences) {
        return new FxDialogs(stage, preferences) {
            @Override
            public String askText(String title, String label, String initial) {
                return "mine";
            }
        };
    }

    @Test
    void posesAreBlendedByDraggingAThumbnailOrTheTweenSlider() {
        animate(puppet(), "dopeSheet");
        enter("#frame", "15");
        keys(KeyCode.SHIFT, KeyCode.K);
        enter("#frame", "0");
        Point2D tile = center(find(".pose-tile"));
        Document before = document();
        midDrag(tile, tile.add(75, 0), () -> keys(KeyCode.ESCAPE));
        assertSame(before, document());
        // Half of the drag's 150 pixels, towards a quarter turn.
        oneStep("Apply pose", () -> drag(tile, tile.add(75, 0)));
        assertEquals(45, degrees("Arm_R"), 1);
        undo();

        enter("#frame", "3");
        Point2D thumb = center(find("#tween .thumb"));
        oneStep("Tween", () -> drag(thumb, thumb.add(90, 0)));
        assertEquals(90, degrees("Arm_R"), 0.01);
    }

    @Test
    void clearingTheTreesSearchLeavesTheSelectionAlone() {
        open(puppet());
        enter("#tree-search", "Forearm_R");
        click("#tree-search .icon-button");
        assertEquals(
                List.of(document().named("Forearm_R").id()),
                read(() -> editor.selection().ids()));
    }

    @Test
    void aKeyIsolatesTheSelectionAndAnotherRenamesItAll() {
        openPip();
        int all = read(() -> editor.pose().drawn().length);
        select("LeftUpperArm");
        keys(KeyCode.SHIFT, KeyCode.H);
        // The arm and its hand.
        assertEquals(2, read(() -> editor.pose().drawn().length));
        keys(KeyCode.SHIFT, KeyCode.H);
        assertEquals(all, read(() -> editor.pose().drawn().length));

        keys(KeyCode.PAGE_DOWN);
        keys(KeyCode.F2);
        List<String> names =
                read(() -> editor.selection().nodes().stream().map(Node::name).toList());
        assertTrue(names.size() > 1 && names.stream().allMatch(name -> name.startsWith("mine")), names::toString);
    }

    @Test
    void theViewportHasAMenuAndCanFillTheWindow() {
        animate(puppet(), "dopeSheet");
        List<NodeId> arm = List.of(document().named("Arm_R").id());
        robot.moveTo(onScreen(new Vec2(1, 1)), Motion.DIRECT).clickOn(MouseButton.SECONDARY);
        settle();
        assertEquals(arm, read(() -> editor.selection().ids()));
        click("#item-edit-saveSet");
        keys(KeyCode.ESCAPE);
        assertTrue(read(() -> editor.selection().isEmpty()));
        click("#sets .button");
        assertEquals(arm, read(() -> editor.selection().ids()));

        click("#speed");
        click("#item-animate-speed-25");
        assertEquals(0.25, read(() -> editor.playback().speed().get().doubleValue()));

        javafx.scene.Node viewport = find("#viewport");
        double usual = read(() -> viewport.getLayoutBounds().getWidth());
        keys(KeyCode.F11);
        assertEquals(
                read(() -> viewport.getScene().getWidth()),
                read(() -> viewport.getLayoutBounds().getWidth()),
                40);
        keys(KeyCode.F11);
        assertEquals(usual, read(() -> viewport.getLayoutBounds().getWidth()));
    }
}

package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;

class ControlsJourneyTest extends AnimateJourney {
    private String clipName() {
        return read(() -> editor.playback().clip().name());
    }

    private float standing(String parameter) {
        return read(() ->
                editor.pose().value(0, Property.parameter(parameter)).numbers().get(0));
    }

    @Test
    void aHeadTurnIsMadeKeyedOnItsPadAndSculpted() {
        openPip();
        select("Head");
        palette("Make head turn");
        enter("#row-turn .text-field", "30");
        oneStep("Make head turn", () -> click("#next-face-keepTurn"));
        String clip = clipName();

        javafx.scene.Node pad = find("#pad-turn");
        Point2D middle = center(pad);
        Point2D corner = middle.add(read(() -> pad.getLayoutBounds().getWidth()) / 2 - 3, -49);
        assertFalse(robot.lookup("turn_left").tryQuery().isPresent(), "a control's poses are folded into its row");
        for (String control : List.of("#pad-turn", "#row-turn-x .thumb")) {
            Document before = document();
            Point2D from = center(find(control));
            midDrag(from, from.add(25, 0), () -> {
                assertTrue(standing("turn_x") > 0, control);
                keys(KeyCode.ESCAPE);
            });
            assertEquals(0, standing("turn_x"), control);
            assertSame(before, document(), control);
        }
        oneStep("Key turn", () -> drag(middle, corner));
        assertEquals(List.of(1f, 1f), List.of(standing("turn_x"), standing("turn_y")));
        assertNotNull(
                document().animator().clip(clip).findTrack(document().root().id(), Property.parameter("turn_y")));

        click("#sculpt-turn");
        assertEquals("turn_up_right", clipName());
        enter("#row-turn-x .text-field", "-1");
        assertEquals("turn_up_left", clipName());
        click("#sculpt-turn");
        assertEquals(clip, clipName());

        click("#do-control-addSlider");
        oneStep("Rename control", () -> enter("#row-name .text-field", "frown"));
        oneStep("Key frown", () -> enter("#row-frown .text-field", "0,5"));
        assertEquals(0.5f, standing("frown"));
        oneStep("Delete control", () -> click("Delete control"));

        oneStep("Make blink", () -> click("#do-face-blink"));
        oneStep("Key blink", () -> enter("#row-blink .text-field", "1"));
        assertTrue(read(() -> Arrays.stream(editor.pose().drawn())
                .anyMatch(node -> editor.document().nodes().get(node).texture().endsWith("eyes_closed.png"))));
        oneStep("Make look-at", () -> click("#do-face-look"));
        oneStep("Key look_x", () -> enter("#row-look-x .text-field", "1"));
        assertEquals(1, standing("look_x"));
    }
}

package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.rig2d.core.anim.Property;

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
    }
}

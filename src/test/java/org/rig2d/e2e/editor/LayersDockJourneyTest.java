package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Rgba;

class LayersDockJourneyTest extends AnimateJourney {
    private Rgba colour(String bone) {
        return read(() -> bench.toolbox().skeleton().colourOf(editor.document().named(bone)));
    }

    @Test
    void layersAreWeightedMaskedMutedAndShownOnTheBones() {
        animate(puppet(), "layers");
        oneStep("Add layer", () -> click("#do-layer-add"));
        assertEquals(0.5, hipHeight(), 1e-4);
        oneStep("Set layer weight", () -> enter("#layer-0 #row-weight .text-field", "50"));
        assertEquals(0.75, hipHeight(), 1e-4);
        assertEquals(45, degrees("Forearm_L"), 0.01);

        // The weight is live while the slider is held, and one step when it is let go.
        oneStep("Set layer weight", () -> {
            Point2D thumb = center(find("#layer-0 .thumb"));
            midDrag(thumb, thumb.add(80, 0), () -> assertEquals(90, degrees("Forearm_L"), 0.01));
        });

        select("Arm_L");
        oneStep("Set mask", () -> choose("#layer-0-mask", "The selected bones, and all below them"));
        assertEquals(1, hipHeight(), 1e-4);
        assertEquals(
                3,
                Stream.of("Forearm_L", "Arm_R", "Hand_R")
                        .map(this::colour)
                        .distinct()
                        .count(),
                "the layer, the base and nobody");
        click("Keyed");
        assertEquals(colour("Forearm_L"), colour("Hips"));
        click("Mask");
        assertEquals(colour("Forearm_L"), colour("Hand_L"));
        assertNotEquals(colour("Forearm_L"), colour("Hips"));

        click("#layer-0-mute");
        assertEquals(0, degrees("Forearm_L"), 0.01);
        click("#layer-0-solo");
        assertEquals(90, degrees("Forearm_L"), 0.01);
        click("#tab-dopeSheet");
        assertEquals(0, degrees("Forearm_L"), 0.01, "keying shows the clip alone");
        assertEquals(document().animator().layers(), saveAndRead().animator().layers());
    }

    @Test
    void aCrossfadeIsPreviewed() {
        animate(puppet(), "layers");
        enter("#row-fade .text-field", "1");
        click("#do-layer-crossfade");
        keys(KeyCode.SPACE);
        // The wave plays for its second; half a second later the fade is half done.
        enter("#frame", "45");
        assertEquals(0.75, hipHeight(), 0.01);
        click("#back-to-clip");
        assertEquals(1, hipHeight(), 1e-4);
    }
}

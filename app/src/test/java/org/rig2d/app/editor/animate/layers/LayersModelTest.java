package org.rig2d.app.editor.animate.layers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.rig.RigFeature;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.doc.Document;

/** The puppet's crouch, which lowers the hips from 1 to 0.5 and bends the left forearm by 90°, as a layer over its wave. */
class LayersModelTest extends HeadlessEditor {
    private LayersModel layers;

    @Override
    protected List<Feature> features() {
        return List.of(new RigFeature());
    }

    @BeforeEach
    void addALayer() {
        layers = new LayersModel(editor);
        animate(puppet());
        layers.previewed().set(true);
        oneStep("Add layer", layers::add);
    }

    private Rgba colour(String bone) {
        return layers.colour(document().named(bone));
    }

    @Test
    void itsWeightIsLiveWhileItIsDragged() {
        assertNear(at(0, 0.5), head("Hips"));
        Field<Float> weight = layers.field(0, "Set weight", LayerSetup::weight, LayerSetup::withWeight);
        weight.preview(0.5f);
        assertNear(at(0, 0.75), head("Hips"));
        assertEquals(45, degrees("Forearm_L"), 0.01);
        weight.cancel();
        assertEquals(90, degrees("Forearm_L"), 0.01);
    }

    @Test
    void aMaskKeepsItToTheSelectionAndTheBonesShowWhoMovesThem() {
        select("Arm_L");
        oneStep("Set mask", () -> layers.maskToSelection(0));
        assertNear(at(0, 1), head("Hips"));
        assertEquals(
                List.of(LayersModel.colourOf(0), LayersModel.BASE, LayersModel.UNTOUCHED),
                Stream.of("Forearm_L", "Arm_R", "Hand_R").map(this::colour).toList());
        assertEquals(
                "Base wave: not keyed\nLayer 0 crouch: masked out",
                layers.breakdown(document().named("Hips")));

        layers.colouring().set(LayersModel.Colouring.KEYED);
        assertEquals(colour("Forearm_L"), colour("Hips"));
        layers.colouring().set(LayersModel.Colouring.MASK);
        assertEquals(colour("Forearm_L"), colour("Hand_L"));
        assertNotEquals(colour("Forearm_L"), colour("Hips"));
    }

    @Test
    void soloOverridesMuteAndNeitherIsAnEdit() {
        Document layered = document();
        layers.mute(0).set(true);
        assertEquals(0, degrees("Forearm_L"), 0.01);
        layers.solo(0).set(true);
        assertEquals(90, degrees("Forearm_L"), 0.01);
        layers.previewed().set(false);
        assertEquals(0, degrees("Forearm_L"), 0.01, "keying shows the clip alone");
        assertSame(layered, document());
    }

    @Test
    void aCrossfadeIsHalfDoneHalfASecondAfterTheFirstClipEnds() {
        layers.remove(0);
        Crossfade crossfade = new Crossfade(editor);
        crossfade.seconds().set(1f);
        crossfade.preview().seek(1.5);
        assertEquals(0.75, head("Hips").y(), 0.01);
        crossfade.preview().stop();
        assertNear(at(0, 1), head("Hips"));
    }
}

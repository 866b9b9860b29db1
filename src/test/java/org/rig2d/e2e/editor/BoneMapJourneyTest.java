package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.runtime.format.RigFormat;

class BoneMapJourneyTest extends AnimateJourney {
    /** An arm that hangs down at rest, with other names; its clip turns the two bones by 30° and 60°. */
    private static Document other() {
        Document rig = Document.empty("Other");
        rig = BoneEdits.add(rig, rig.root().id(), "RightUpperArm", Vec2.ZERO, new Vec2(0, -1))
                .document();
        rig = BoneEdits.grow(rig, rig.named("RightUpperArm").id(), "Elbow", new Vec2(0, -2))
                .document();
        rig = ClipEdits.add(rig, "reach").document();
        rig = KeyEdits.set(rig, "reach", rig.named("RightUpperArm").id(), Property.ANGLE, 0, Value.of((float)
                Math.toRadians(-60)));
        return KeyEdits.set(
                rig, "reach", rig.named("Elbow").id(), Property.ANGLE, 0, Value.of((float) Math.toRadians(60)));
    }

    @Test
    void aMapIsFilledCorrectedPreviewedAndKept() {
        RigFormat.save(other(), folder.resolve("other.rig.toml"));
        animate(puppet(), "boneMap");
        choosing(folder.resolve("other.rig.toml"));
        oneStep("Fill bone map", () -> click("#do-boneMap-source"));
        keys(KeyCode.SPACE);
        assertEquals("1 of 2 paired", ((Label) find("#pair-count")).getText());
        assertEquals(30, degrees("Arm_R"), 0.01);
        assertEquals(0, degrees("Forearm_R"), 0.01);

        oneStep("Pair bone", () -> choose("#pair-Elbow", "Forearm_R"));
        assertEquals(60, degrees("Forearm_R"), 0.01);

        Path map = folder.resolve("puppet.bonemap.toml");
        choosing(map);
        click("#do-boneMap-save");
        assertEquals(
                Ref.path("Hips/Arm_R/Forearm_R"),
                RigFormat.loadBoneMap(map, warning -> {}).bones().get("RightUpperArm/Elbow"));

        oneStep("Add retargeted clip", () -> click("#do-boneMap-addClip"));
        assertEquals("reach", clip().name());
        assertEquals(30, degrees("Arm_R"), 0.01);
        assertNull(saveAndRead().animator().retarget(), "the rig's own clips are left alone");
    }
}

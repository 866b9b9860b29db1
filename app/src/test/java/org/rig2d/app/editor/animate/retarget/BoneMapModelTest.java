package org.rig2d.app.editor.animate.retarget;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.runtime.format.RigFormat;

/** The other rig is an arm that hangs down at rest, with other names; its clip turns the two bones by 30° and 60°. */
class BoneMapModelTest extends HeadlessEditor {
    private BoneMapModel maps;

    @BeforeEach
    void loadTheOtherRig() {
        Document rig = Document.empty("Other");
        NodeEdits.Added arm = BoneEdits.add(rig, rig.root().id(), "RightUpperArm", Vec2.ZERO, at(0, -1));
        NodeEdits.Added elbow = BoneEdits.grow(arm.document(), arm.id(), "Elbow", at(0, -2));
        rig = ClipEdits.add(elbow.document(), "reach").document();
        rig = KeyEdits.set(rig, "reach", arm.id(), Property.ANGLE, 0, Value.of((float) Math.toRadians(-60)));
        rig = KeyEdits.set(rig, "reach", elbow.id(), Property.ANGLE, 0, Value.of((float) Math.toRadians(60)));
        RigFormat.save(rig, folder.resolve("other.rig.toml"));

        maps = new BoneMapModel(editor);
        animate(puppet());
        oneStep("Fill bone map", () -> maps.load(folder.resolve("other.rig.toml")));
    }

    @Test
    void namesPairWhatTheyCanAndThePreviewFollowsEachPairAndItsUndo() {
        assertEquals(30, degrees("Arm_R"), 0.01);
        assertEquals(0, degrees("Forearm_R"), 0.01);
        oneStep("Pair bone", () -> maps.pair("RightUpperArm/Elbow", id("Forearm_R")));
        assertEquals(60, degrees("Forearm_R"), 0.01);
        editor.undo();
        assertEquals(0, degrees("Forearm_R"), 0.01);
        oneStep("Clear bone map", maps::clear);
        assertEquals(0, degrees("Arm_R"), 0.01);
    }

    @Test
    void anAddedClipNeedsNoMapInTheRig() {
        oneStep("Add retargeted clip", maps::addClip);
        assertEquals("reach", clip().name());
        assertEquals(30, degrees("Arm_R"), 0.01);
        assertNull(document().animator().retarget());
    }

    @Test
    void thePairsGoIntoTheRigAndComeBackOut() {
        Map<String, Ref> pairs = maps.map().bones();
        maps.inRig().set(true);
        assertEquals(pairs, document().animator().retarget().bones());
        maps.inRig().set(false);
        assertNull(document().animator().retarget());
        assertEquals(pairs, maps.map().bones());
    }

    @Test
    void aFileWithNoClipIsRefusedAndTheSourceStays() {
        RigFormat.save(Document.empty("Bare"), folder.resolve("bare.rig.toml"));
        maps.load(folder.resolve("bare.rig.toml"));
        assertNotice("bare.rig.toml");
        assertEquals("reach", maps.clip().get());
    }
}

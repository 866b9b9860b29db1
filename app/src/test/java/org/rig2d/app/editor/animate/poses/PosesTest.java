package org.rig2d.app.editor.animate.poses;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;

/** On the puppet, whose right arm turns evenly to 90° at frame 15 of "wave", and whose "crouch" lowers the hips by 0.5. */
class PosesTest extends HeadlessEditor {
    private PoseLibrary library;

    @BeforeEach
    void saveTheCrouch() {
        animate(puppet());
        library = new PoseLibrary(editor);
        editor.playback().setClip("crouch");
        dialogs.reply("low.1");
        oneStep("Save pose", () -> run("pose.save"));
        editor.playback().setClip("wave");
    }

    @Test
    void aPoseIsBlendedInFromThePresentOneAfterReopening() {
        animate(RigFormat.parse(RigFormat.write(document(), SaveStyle.SNAPSHOT)).document());
        seek(15);
        oneStep("Apply pose", () -> library.towards("low.1").commit(0.4f));
        assertEquals(0.8, head("Hips").y(), 1e-5);
        assertEquals(54, degrees("Arm_R"), 1e-3);
        library.towards("low.1").commit(1);
        assertEquals(0.5, head("Hips").y(), 1e-5);
        assertEquals(0, degrees("Arm_R"), 1e-3);
    }

    @Test
    void aPoseCanGoOnTheSelectionAlone() {
        seek(15);
        library.selectionOnly().set(true);
        assertThrows(RigException.class, () -> library.towards("low.1"));
        select("Arm_R");
        library.towards("low.1").commit(1);
        assertEquals(0, degrees("Arm_R"), 1e-3);
        assertEquals(1, head("Hips").y(), 1e-5);
    }

    @Test
    void aPoseFollowsTheSetupAndOutlivesItsNodes() {
        editor.edit(
                "Raise",
                rig -> rig.update(
                        id("Hips"), node -> node.withTransform(node.transform().withPosition(at(0, 3)))));
        editor.edit("Delete", rig -> NodeEdits.delete(rig, List.of(id("Arm_L"))));
        library.rename("low.1", "down");
        library.towards("down").commit(1);
        assertEquals(2.5, head("Hips").y(), 1e-5);
        library.delete("down");
        assertTrue(document().editor().isEmpty());
    }

    @Test
    void aPoseHoldsSlotsWhichChangeHalfWay() {
        NodeEdits.Added eyes = NodeEdits.add(document(), id("Hips"), "Eyes");
        Document rig = NodeEdits.add(
                        NodeEdits.add(eyes.document(), eyes.id(), "open").document(), eyes.id(), "shut")
                .document();
        animate(rig.update(eyes.id(), node -> node.withSlot(new Slot("open"))));
        Channel slot = new Channel(eyes.id(), Property.SLOT);
        editor.posing().key("Blink", Map.of(slot, Value.of("shut")));
        library.save("blink");
        editor.playback().setClip("crouch");
        library.towards("blink").preview(0.4f);
        assertEquals(Value.of("open"), editor.pose().value(eyes.id(), Property.SLOT));
        editor.posing().cancel();
        library.towards("blink").commit(0.6f);
        assertEquals(Value.of("shut"), editor.pose().value(eyes.id(), Property.SLOT));

        editor.edit("Delete", work -> NodeEdits.delete(work, List.of(id("shut"))));
        assertFalse(PoseLibrary.values(document(), library.all().table("blink")).containsKey(slot));
    }

    @Test
    void aPoseAddsNoWholeTurns() {
        seek(15);
        editor.posing()
                .key("Spin", Map.of(new Channel(id("Arm_R"), Property.ANGLE), Value.of((float) Math.toRadians(700))));
        library.towards("low.1").commit(0.5f);
        assertEquals(710, Math.toDegrees(editor.posing().local(id("Arm_R")).angle()), 1e-2);
    }

    @Test
    void theTweenGoesFromTheKeyBeforeToTheKeyAfter() {
        seek(3);
        oneStep("Tween", () -> KeyTween.of(editor).commit(0.8f));
        assertEquals(72, degrees("Arm_R"), 1e-3);
        // The key at the playhead is replaced, and is no neighbour.
        KeyTween.of(editor).commit(0.1f);
        assertEquals(9, degrees("Arm_R"), 1e-3);
        assertEquals(List.of(0, 3, 15, 30), frames("Arm_R"));

        select("Arm_L");
        assertThrows(RigException.class, () -> KeyTween.of(editor));
    }

    @Test
    void theTweenOfAWrappedRotationTakesTheShortWay() {
        Track turn = Track.of(
                Ref.to(id("Arm_R")), Property.ROTATION_EULER, Key.of(0, (float) Math.toRadians(170)), Key.of(1, (float)
                        Math.toRadians(-170)));
        editor.edit(
                "Add",
                rig -> rig.withAnimator(rig.animator().withClip(Clip.of("turn", 1, LoopMode.NONE, List.of(turn)))));
        editor.playback().setClip("turn");
        seek(20);
        KeyTween.of(editor).commit(0.25f);
        assertEquals(0, Math.IEEEremainder(degrees("Arm_R") - 175, 360), 1e-2);
    }

    @Test
    void thePreviewPlaysAtTheChosenSpeed() {
        run("animate.speed.25");
        editor.playback().setPlaying(true);
        play(1);
        assertEquals(45, degrees("Arm_R"), 0.01);
    }
}

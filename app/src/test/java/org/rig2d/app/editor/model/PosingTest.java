package org.rig2d.app.editor.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;

/** Keying and loose changes. In the puppet's wave, the right arm turns 6° a frame up to frame 15. */
class PosingTest extends HeadlessEditor {
    private Posing posing;

    @BeforeEach
    void animateThePuppet() {
        animate(puppet());
        posing = editor.posing();
    }

    private Channel angle(String name) {
        return new Channel(id(name), Property.ANGLE);
    }

    private Map<Channel, Value> turn(String name, double degrees) {
        return Map.of(angle(name), Value.of((float) Math.toRadians(degrees)));
    }

    @Test
    void aFirstKeyGetsTheSetupPoseAtTheStart() {
        seek(10);
        oneStep("Turn", () -> posing.commit("Turn", turn("Hand_R", 40)));
        assertEquals(List.of(0, 10), frames("Hand_R"));
        seek(5);
        assertEquals(20, degrees("Hand_R"), 1e-3);
    }

    @Test
    void aRigWithNoClipGetsOneThatPlays() {
        animate(puppet().withAnimator(Animator.EMPTY));
        oneStep("Turn", () -> posing.commit("Turn", turn("Hand_R", 40)));
        assertEquals(clip().name(), document().animator().autoplay());
        assertEquals(40, degrees("Hand_R"), 1e-3);
    }

    @Test
    void looseChangesAreUndoneOneByOneAndLostWhenThePlayheadMoves() {
        Document start = document();
        posing.autoKey().set(false);
        posing.commit("Turn", turn("Arm_R", 10));
        posing.commit("Turn", turn("Arm_R", 20));
        editor.undo();
        assertEquals(10, degrees("Arm_R"), 1e-3);
        seek(5);
        assertEquals(30, degrees("Arm_R"), 1e-3);
        assertFalse(posing.hasLooseChanges());
        assertSame(start, document());
    }

    @Test
    void keyPoseKeysTheLooseChangesOrElseTheSelection() {
        posing.autoKey().set(false);
        seek(5);
        select("Hand_L");
        posing.commit("Turn", turn("Arm_R", 70));
        oneStep("Key pose", posing::keyPose);
        assertEquals(List.of(0, 5, 15, 30), frames("Arm_R"));
        assertNull(track("Hand_L", Property.ANGLE));

        oneStep("Key pose", posing::keyPose);
        assertEquals(List.of(5), frames("Hand_L"));
        assertEquals(1 + 3, clip().tracks().size());
    }

    @Test
    void theKeyButtonShowsEachStateAndTogglesAKeyWithoutMovingThePose() {
        seek(5);
        assertEquals(Posing.KeyState.UNKEYED, posing.state(angle("Hand_R")));
        assertEquals(Posing.KeyState.ANIMATED, posing.state(angle("Arm_R")));
        oneStep("Set key", () -> posing.toggleKey(angle("Arm_R")));
        assertEquals(Posing.KeyState.KEYED, posing.state(angle("Arm_R")));
        assertEquals(30, degrees("Arm_R"), 1e-3);
        oneStep("Delete key", () -> posing.toggleKey(angle("Arm_R")));
        assertEquals(List.of(0, 15, 30), frames("Arm_R"));
        posing.preview(turn("Arm_R", 1));
        assertEquals(Posing.KeyState.CHANGED, posing.state(angle("Arm_R")));
    }

    @Test
    void aDragPausesOnAFrameAndACancelGivesTheClipBack() {
        editor.playback().setPlaying(true);
        editor.playback().advance(0.21);
        posing.preview(turn("Arm_R", -50));
        assertFalse(editor.playback().isPlaying());
        assertEquals(-50, degrees("Arm_R"), 1e-3);
        posing.cancel();
        assertEquals(6 * 6, degrees("Arm_R"), 1e-3);
    }

    @Test
    void aTrackOfOneAxisLeavesTheOtherAsInSetup() {
        Track slide = Track.of(Ref.to(id("Hips")), Property.POSITION_X, Key.of(0, 0), Key.of(1, 3));
        editor.edit("Slide", rig -> ClipEdits.update(rig, "wave", clip -> clip.withTracks(List.of(slide))));
        seek(10);
        assertNear(at(1, 1), posing.local(id("Hips")).position());
    }
}

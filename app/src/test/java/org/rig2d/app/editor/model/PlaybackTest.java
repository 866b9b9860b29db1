package org.rig2d.app.editor.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.edit.KeyEdits;

/** In the puppet's wave, the right arm turns 180° a second up to half a second, and back. */
class PlaybackTest extends HeadlessEditor {
    private Playback playback;

    @BeforeEach
    void animateThePuppet() {
        animate(puppet());
        playback = editor.playback();
    }

    @Test
    void playingGoesRoundTheLoopAndPausingLandsOnAFrame() {
        playback.setPlaying(true);
        play(1.2);
        assertEquals(36, degrees("Arm_R"), 0.01);
        playback.advance(0.02);
        playback.setPlaying(false);
        assertEquals(7 / 30.0, playback.time(), 1e-6);
    }

    @Test
    void leavingAnimateLandsOnAFrameToo() {
        playback.setPlaying(true);
        playback.advance(0.22);
        editor.workspace().set(Workspace.SETUP);
        editor.workspace().set(Workspace.ANIMATE);
        assertEquals(7 / 30.0, playback.time(), 1e-6);
    }

    @Test
    void aStallCountsAsAQuarterOfASecond() {
        playback.setPlaying(true);
        playback.advance(9.9);
        assertEquals(0.25, playback.time(), 1e-6);
    }

    @Test
    void playingKeepsWithinTheRange() {
        playback.setRange(new Playback.Range(0.2f, 0.4f));
        playback.setPlaying(true);
        for (int frame = 0; frame < 60; frame++) {
            playback.advance(1 / 60.0);
            assertEquals(0.3, playback.time(), 0.1001);
        }
    }

    @Test
    void stepsStopAtTheStartAndGoPastTheEndFromWherePlayingRestarts() {
        playback.step(-3);
        assertEquals(0, playback.time());
        playback.step(40);
        assertEquals(40 / 30.0, playback.time(), 1e-6);
        playback.setPlaying(true);
        assertEquals(0, playback.time());
    }

    @Test
    void pausedOnItsLastFrameALoopShowsThatFrame() {
        editor.edit("Key", rig -> KeyEdits.set(rig, "wave", id("Arm_R"), Property.ANGLE, 1, Value.of(1f)));
        seek(30);
        assertEquals(Math.toDegrees(1), degrees("Arm_R"), 1e-3);
    }

    @Test
    void setupShowsNoClipAndPlaysNothing() {
        seek(15);
        editor.workspace().set(Workspace.SETUP);
        playback.setPlaying(true);
        assertFalse(playback.isPlaying());
        assertEquals(0, degrees("Arm_R"), 1e-3);
    }

    @Test
    void aScriptThatIsRefusedGivesWayToTheClip() {
        playback.setScript(
                new Playback.Script("Broken", instance -> instance.player().play("gone")));
        seek(5);
        editor.pose();
        assertNull(playback.script());
        assertNotice("gone");
        assertEquals(30, degrees("Arm_R"), 1e-3);
    }

    @Test
    void scrubbingShowsWhatPlayingShowsSpringsIncluded() {
        openPip();
        editor.workspace().set(Workspace.ANIMATE);
        playback.setClip("walk");
        playback.setPlaying(true);
        IntStream.range(0, 20).forEach(frame -> playback.advance(0.025));
        Vec2 played = tip("Tail4");
        playback.setPlaying(false);
        seek(3);
        assertTrue(tip("Tail4").distance(played) > 0.01, "the tail moves");
        seek(15);
        assertEquals(0, tip("Tail4").distance(played), 1e-4);
    }
}

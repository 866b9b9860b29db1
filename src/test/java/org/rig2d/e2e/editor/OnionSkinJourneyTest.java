package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;

class OnionSkinJourneyTest extends AnimateJourney {
    /** The right arm's angle in each pose that the viewport draws, in whole degrees. */
    private List<Long> drawn() {
        NodeId arm = document().named("Arm_R").id();
        return read(() -> bench.toolbox().poses().stream()
                .map(pose -> Math.round(Math.toDegrees(pose.local(arm).angle())))
                .sorted()
                .toList());
    }

    @Test
    void ghostsStandAroundThePlayheadAndRoundTheLoop() {
        animate(puppet(), "dopeSheet");
        enter("#frame", "2");
        click("#do-animate-onion");
        // Six degrees a frame: frames 26, 29, 2, 5 and 8.
        assertEquals(List.of(6L, 12L, 24L, 30L, 48L), drawn());
        click("#onion-settings");
        click("#row-on-keys .check-box");
        keys(KeyCode.ESCAPE);
        assertEquals(List.of(0L, 0L, 12L, 90L), drawn());
        keys(KeyCode.O);
        assertEquals(List.of(12L), drawn());
    }

    @Test
    void scrubbingShowsWhatPlayingShowsSpringsIncluded() {
        openPip();
        keys(KeyCode.DIGIT2);
        click("walk");
        Vec2 played = read(() -> {
            editor.playback().setPlaying(true);
            IntStream.range(0, 20).forEach(frame -> editor.playback().advance(0.025));
            Vec2 tip = editor.pose().tip(editor.document().named("Tail4").id());
            editor.playback().setPlaying(false);
            return tip;
        });
        enter("#frame", "3");
        assertTrue(tip("Tail4").distance(played) > 0.01, "the tail moves");
        enter("#frame", "15");
        assertEquals(0, tip("Tail4").distance(played), 1e-4);
    }

    @Test
    void aHandIsPosedByItsArcByItsChainAndByFlipping() {
        animate(puppet(), "dopeSheet");
        select("Hand_R");
        click("#do-animate-arcs");
        oneStep("Move key on arc", () -> drag(new Vec2(0.5f, 3.5f), new Vec2(1.5f, 2.5f)));
        assertEquals(0, tip("Hand_R").distance(new Vec2(3, 1)), 1e-3, "the other keys stay");
        enter("#frame", "15");
        assertEquals(0, tip("Hand_R").distance(new Vec2(1.5f, 2.5f)), 2 * pixel());

        click("#do-tool-chain");
        click(".options-bar .check-box");
        oneStep("Pose chain", () -> drag(new Vec2(-2.75f, 1), new Vec2(-1.75f, 0)));
        assertEquals(0, tip("Hand_L").distance(new Vec2(-2, 0)), 2 * pixel());
        assertEquals(0, tip("Forearm_L").distance(new Vec2(-1.5f, 0)), 2 * pixel(), "the hand stays level");
        assertTrue(document().nodes().stream().allMatch(node -> node.modifier() == null));

        keys(KeyCode.ESCAPE);
        keys(KeyCode.CONTROL, KeyCode.C);
        enter("#frame", "25");
        oneStep("Paste pose flipped", () -> keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.V));
        assertEquals(0, tip("Hand_R").distance(new Vec2(2, 0)), 2 * pixel());
        oneStep("Flip pose", () -> palette("Flip pose"));
        assertEquals(0, tip("Hand_R").distance(new Vec2(1.5f, 2.5f)), 2 * pixel());
    }
}

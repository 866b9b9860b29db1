package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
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
    void theStagesAidsTakeTheirButtonsSettingsAndKeys() {
        animate(puppet(), "dopeSheet");
        click("#do-tool-chain");
        click(".options-bar .check-box");
        oneStep("Pose chain", () -> drag(new Vec2(-2.75f, 1), new Vec2(-1.75f, 0)));
        assertEquals(0, tip("Forearm_L").distance(new Vec2(-1.5f, 0)), 2 * pixel(), "the hand stays level");

        // Over the viewport, these keys mean the pose.
        keys(KeyCode.ESCAPE);
        keys(KeyCode.CONTROL, KeyCode.C);
        oneStep("Paste pose flipped", () -> keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.V));
        assertEquals(0, tip("Hand_R").distance(new Vec2(2, 0)), 2 * pixel());
        undo();
        undo();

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
        click("#do-tool-rotate");
        assertEquals("rotate", read(() -> bench.currentTool().id()));
    }
}

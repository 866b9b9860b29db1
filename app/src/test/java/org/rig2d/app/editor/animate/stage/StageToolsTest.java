package org.rig2d.app.editor.animate.stage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.AnimatedPuppet;

/** The aids and tools of Animate's viewport. */
class StageToolsTest extends AnimatedPuppet {
    /** The right arm's angle in each pose that the viewport draws, in whole degrees. */
    private List<Long> drawn() {
        return toolbox.poses().stream()
                .map(pose -> Math.round(Math.toDegrees(pose.local(id("Arm_R")).angle())))
                .sorted()
                .toList();
    }

    @Test
    void ghostsStandAroundThePlayheadAndRoundTheLoop() {
        seek(2);
        key("O");
        // Six degrees a frame: frames 26, 29, 2, 5 and 8.
        assertEquals(List.of(6L, 12L, 24L, 30L, 48L), drawn());
        key("O");
        assertEquals(List.of(12L), drawn());
    }

    @Test
    void aKeyIsMovedOnItsArcAndTheOthersStay() {
        select("Hand_R");
        run("animate.arcs");
        oneStep("Move key on arc", () -> drag(at(0.5, 3.5), at(1.5, 2.5)));
        assertNear(at(3, 1), tip("Hand_R"));
        seek(15);
        assertEquals(0, tip("Hand_R").distance(at(1.5, 2.5)), PIXEL);
    }

    @Test
    void aChainReachesWithItsHandLevelAndLeavesNoModifier() {
        run("tool.chain");
        ((ChainTool) toolbox.tool()).keepsAngle().set(true);
        oneStep("Pose chain", () -> drag(at(-2.75, 1), at(-1.75, 0)));
        assertEquals(0, tip("Hand_L").distance(at(-2, 0)), PIXEL);
        assertEquals(0, tip("Forearm_L").distance(at(-1.5, 0)), PIXEL);
        assertTrue(document().nodes().stream().allMatch(node -> node.modifier() == null));
    }

    @Test
    void aChainOfOneTurnsOnlyItsBoneAndTheTrunkMovesAll() {
        run("tool.chain");
        ((ChainTool) toolbox.tool()).length().set(1);
        drag(at(-2, 1), at(-1, 2));
        assertNear(at(-1.5, 1), tip("Arm_L"));
        assertEquals(0, tip("Forearm_L").distance(at(-1.5, 2)), PIXEL);

        drag(at(0.1, 1), at(0.2, 0.5), Held.SHIFT);
        assertNear(at(3, 0.5), tip("Hand_R"));
    }

    @Test
    void aPoseIsPastedFlippedFlippedBackAndReset() {
        seek(15);
        run("pose.copy");
        seek(25);
        oneStep("Paste pose flipped", () -> run("pose.pasteFlipped"));
        assertNear(at(-0.5, 3.5), tip("Hand_L"));
        assertNear(at(3, 1), tip("Hand_R"));
        oneStep("Flip pose", () -> run("pose.flip"));
        assertNear(at(0.5, 3.5), tip("Hand_R"));
        run("pose.reset");
        assertNear(at(3, 1), tip("Hand_R"));
    }
}

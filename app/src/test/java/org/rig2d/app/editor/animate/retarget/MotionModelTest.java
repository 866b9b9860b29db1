package org.rig2d.app.editor.animate.retarget;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.studio.internal.motion.MotionFit;
import org.rig2d.support.TestData;
import org.rig2d.support.Walker;

class MotionModelTest extends HeadlessEditor {
    private BoneMapModel maps;
    private MotionModel motion;
    private Path walk;

    @BeforeEach
    void openTheSample() throws IOException {
        walk = Files.writeString(folder.resolve("stroll.bvh"), Walker.bvh(3));
        maps = new BoneMapModel(editor);
        motion = new MotionModel(editor, maps);
        openPip();
        editor.workspace().set(Workspace.ANIMATE);
    }

    private double armBack() {
        Vec2 arm = head("LeftLowerArm").minus(head("LeftUpperArm"));
        return Math.toDegrees(Math.atan2(-arm.x(), -arm.y()));
    }

    @Test
    void aDroppedFilePlaysAndTheDocksCommandAddsIt() {
        editor.workspace().set(Workspace.SETUP);
        bench.documents().drop(List.of(walk));
        assertEquals(Walker.SWING, armBack(), 2);
        oneStep("Add motion", () -> run("boneMap.addClip"));
    }

    @Test
    void thePreviewFollowsTheRangeAndTheAddedClipIsTheSame() {
        motion.load(walk);
        assertEquals(Walker.SWING, armBack(), 2);
        motion.from().set(0.5f);
        assertEquals(-Walker.SWING, armBack(), 2);
        motion.to().set(1.5f);
        motion.loop().set(true);
        assertHas("0.50 to 1.50 s from the side, as a loop", motion.note());
        oneStep("Add motion", motion::addClip);
        assertFalse(motion.preview().isShown());
        assertEquals("stroll", clip().name());
        assertEquals(LoopMode.LINEAR, clip().loopMode());
        assertEquals(-Walker.SWING, armBack(), 2);
    }

    @Test
    void theArtistsPairsAreSavedAndCanBeForgotten() {
        motion.load(walk);
        oneStep("Pair bone", () -> motion.pair("Head", null));
        motion.addClip();
        assertNull(track("Head", Property.ANGLE));
        assertNull(MotionFit.noted(RigFormat.load(saveAs("pip.rig.toml")).document())
                .get("Head"));
        motion.pair("LeftUpperLeg", null);
        assertHas("no two legs", motion.note());
        oneStep("Match bones", motion::fill);
        motion.addClip();
        assertNotNull(track("Head", Property.ANGLE));
    }

    @Test
    void anotherHumanoidCanGoEitherWayAndABrokenFileChangesNothing() throws IOException {
        motion.load(TestData.project("samples/pip/pip.rig.toml"));
        motion.take().set("run");
        assertTrue(motion.isOn() && motion.loop().get());
        motion.load(Files.writeString(walk, "HIERARCHY\nJOINT"));
        assertNotice("stroll.bvh:2:1");
        motion.asBody().set(false);
        assertEquals("run", maps.clip().get(), notices()::toString);
        assertTrue(maps.preview().isShown());
    }
}

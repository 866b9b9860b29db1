package org.rig2d.app.editor.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;

/** IK, jiggle, ragdoll bodies and the Drop tool, on an arm that sags a little at its elbow. */
class PhysicsToolsTest extends HeadlessEditor {
    private static final Vec2 SHOULDER = at(-1, 1);
    private static final Vec2 ELBOW = at(0, 0.8);
    private static final Vec2 WRIST = at(1, 1);

    @BeforeEach
    void drawAnArm() {
        open(Document.empty("Rig"));
        key("N");
        drag(SHOULDER, ELBOW);
        click(WRIST);
        key("Esc");
        key("V");
    }

    private Vec2 forearm() {
        return head("Bone2").lerp(tip("Bone2"), 0.5);
    }

    private void addIk() {
        select("Bone");
        run("modifier.ik");
    }

    /** With a floor a unit lower than it is built. */
    private void buildARagdoll() {
        select("Rig");
        run("ragdoll.build");
        editor.edit(
                "Lower the floor",
                rig -> rig.update(
                        id("Floor"),
                        floor -> floor.withTransform(floor.transform()
                                .withPosition(floor.transform().position().minus(at(0, 1))))));
    }

    @Test
    void ikKeepsThePoseAndItsBendAndFollowsItsTarget() {
        addIk();
        assertEquals(
                Modifier.Kind.TWO_BONE_IK,
                document().named("Bone2_target").modifier().kind());
        assertNear(ELBOW, tip("Bone"));
        drag(WRIST, at(0.4, 1));
        assertNear(at(0.4, 1), tip("Bone2"));
        // Both bones are √1.04 long, so the elbow is below the middle of the 1.4 between shoulder and wrist.
        assertNear(at(-0.3, 1 - Math.sqrt(1.04 - 0.49)), tip("Bone"));
    }

    @Test
    void aKeyedTargetIsBakedIntoTheBones() {
        addIk();
        editor.workspace().set(Workspace.ANIMATE);
        drag(WRIST, at(0.5, 1.2));
        seek(20);
        drag(at(0.5, 1.2), at(0.2, 1.9));
        assertEquals(2, track("Bone2_target", Property.POSITION).keys().size());

        run("bake.selected");
        assertNotNull(track("Bone", Property.ANGLE));
        assertEquals(Value.of(0), editor.pose().value(id("Bone2_target"), Property.MIX));
        assertEquals(0, at(0.2, 1.9).distance(tip("Bone2")), PIXEL);
    }

    @Test
    void jiggleAnswersADragInATestPoseAndInAnimate() {
        select("Bone2");
        key("J");
        Document rigged = document();
        double rest = Math.toDegrees(rigged.named("Bone2").transform().angle());
        Vec2 grip = SHOULDER.lerp(ELBOW, 0.5);
        for (Runnable mode :
                List.<Runnable>of(() -> key("T"), () -> editor.workspace().set(Workspace.ANIMATE))) {
            mode.run();
            hold(grip, grip.plus(at(0, -0.1)));
            play(0.1);
            toolbox.drag(pointer(grip.plus(at(0, -1))));
            playUntil(() -> degrees("Bone2") > rest + 6);
            playUntil(() -> Math.abs(degrees("Bone2") - rest) < 2.5);
            toolbox.cancel();
        }
        assertSame(rigged, document());
    }

    @Test
    void aRagdollIsOneStepAndItsCapsulesAreSizedByTheirRims() {
        Document bare = document();
        select("Rig");
        run("ragdoll.build");
        assertEquals(2, document().children(id("Rig_ragdoll")).size());
        editor.undo();
        assertSame(bare, document());
        editor.redo();

        select("Rig_ragdoll");
        Vec2 middle = forearm();
        click(middle);
        Node body = editor.selection().primary();
        float width = body.collider().size().x();
        Vec2 across = Vec2.polar(1, WRIST.minus(ELBOW).angle() + Math.PI / 2);
        drag(middle.plus(across.times(width / 2)), middle.plus(across.times(width / 2 + 0.2)));
        assertEquals(width + 0.2, document().node(body.id()).collider().size().x(), 3 * PIXEL);
    }

    @Test
    void aDropFallsIsPulledAndChangesNothing() {
        buildARagdoll();
        Document rigged = document();
        key("D");
        playUntil(() -> editor.playback().instance().ragdoll().isAtRest());
        assertTrue(forearm().y() < 0.1, forearm()::toString);

        hold(forearm(), at(0, 1.5));
        playUntil(() -> forearm().distance(at(0, 1.5)) < 0.1);
        toolbox.release(toolbox.pointer());
        playUntil(() -> forearm().y() < 0.1);

        key("Esc");
        assertEquals("move", bench.currentTool().id());
        assertNear(WRIST, tip("Bone2"));
        assertSame(rigged, document());
    }

    @Test
    void aPoweredDropHoldsThePoseAndAClickStrikesIt() {
        buildARagdoll();
        editor.edit(
                "Power",
                rig -> rig.update(
                        id("Rig"), node -> node.withRagdoll(node.ragdoll().withPower(1))));
        Vec2 held = forearm();
        key("D");
        play(1);
        assertEquals(0, forearm().distance(held), 0.03);
        click(forearm());
        play(0.1);
        assertTrue(forearm().distance(held) > 0.03, forearm()::toString);
        play(1.5);
        assertEquals(0, forearm().distance(held), 0.03);
    }

    @Test
    void aFallIsBakedAsAClipThatStartsFromThePose() {
        buildARagdoll();
        key("D");
        play(0.5);
        run("bake.fall");
        assertEquals("fall", clip().name());
        assertTrue(editor.isAnimating());
        assertEquals(0, WRIST.distance(tip("Bone2")), PIXEL);
        key("End");
        assertTrue(tip("Bone").y() < 0.1);
    }
}

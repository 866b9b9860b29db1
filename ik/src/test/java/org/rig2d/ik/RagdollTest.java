package org.rig2d.ik;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.ik.Rig.angle;
import static org.rig2d.ik.Rig.assertNear;
import static org.rig2d.ik.Rig.id;
import static org.rig2d.ik.Rig.origin;
import static org.rig2d.ik.Rig.ref;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier.Kind;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.Snapshots;
import org.rig2d.core.play.Pose;
import org.rig2d.core.play.Snapshot;

class RagdollTest {
    private static final double TICK = 1 / 60.0;

    /** A rig with its bodies built, above a floor at y = 0. */
    static Rig built(Rig rig, float height, float influence) {
        rig.place("rig", local -> local.withPosition(new Vec2(0, height)));
        NodeEdits.Added floor = RagdollEdits.addFloor(
                RagdollEdits.build(rig.document, id("rig"), TextureSizes.NONE).document(), TextureSizes.NONE);
        rig.document = floor.document().update(floor.id(), node -> node.withTransform(Transform.IDENTITY));
        return rig.update("rig", node -> node.withRagdoll(node.ragdoll().withInfluence(influence)));
    }

    /** A stick figure, 2 tall. */
    private static Rig figure() {
        float up = (float) (Math.PI / 2);
        return new Rig()
                .bone("hips", "rig", 0, 1, up, 0.3f)
                .bone("chest", "hips", 0.3f, 0, 0.1f, 0.4f)
                .bone("head", "chest", 0.4f, 0, 0, 0.3f)
                .bone("arm", "chest", 0.35f, 0, -2, 0.35f)
                .bone("hand", "arm", 0.35f, 0, 0.3f, 0.35f)
                .bone("thighL", "hips", 0, 0, 2.9f, 0.5f)
                .bone("shinL", "thighL", 0.5f, 0, -0.2f, 0.5f)
                .bone("thighR", "hips", 0, 0, -2.8f, 0.5f)
                .bone("shinR", "thighR", 0.5f, 0, -0.3f, 0.5f);
    }

    private static RagdollControl control(Evaluator playing) {
        return (RagdollControl) playing.solverStates()[playing.solverStates().length - 1];
    }

    private static int node(Evaluator playing, String name) {
        return playing.rig().document().indexOf(id(name));
    }

    private static void influence(Evaluator playing, float value) {
        playing.overrides().hold(node(playing, "rig"), Property.INFLUENCE, value);
    }

    private static Vec2 inGame(Evaluator playing, String name) {
        return playing.pose().placement().apply(origin(playing.pose(), name));
    }

    @ParameterizedTest
    @CsvSource({"1, b1", "100, b1", "1, renamed", "1, b0"})
    void anArmThatStartsLimpFallsFromTheFirstTickAndStaysJoined(float size, String name) {
        Rig rig = built(Rig.straight(2, size), 3 * size, 1);
        rig.document = NodeEdits.rename(rig.document, id("b1"), name);
        Evaluator playing = rig.start();
        float height = 3 * size;
        for (int tick = 0; tick < 20; tick++) {
            playing.update(TICK);
            assertTrue(origin(playing.pose(), "b0").y() < height);
            height = origin(playing.pose(), "b0").y();
        }
        playing.update(5);
        assertTrue(control(playing).isAtRest());
        // It lies on its capsules, whose radius is a quarter of a bone.
        assertEquals(0.25 * size, origin(playing.pose(), "b1").y(), 0.01 * size);
        assertEquals(0.25 * size, playing.pose().tip(id("b1")).y(), 0.01 * size);
        assertEquals(size, origin(playing.pose(), "b0").distance(origin(playing.pose(), "b1")), 1e-4 * size);
    }

    @Test
    void freeFallFollowsGravity() {
        Evaluator playing = built(Rig.straight(2, 1), 20, 1).start();
        playing.update(1);
        assertEquals(20 - 9.8 / 2, origin(playing.pose(), "b0").y(), 0.05);
        control(playing).setGravity(0, 0);
        playing.update(1);
        assertEquals(20 - 9.8 / 2 - 9.8, origin(playing.pose(), "b0").y(), 0.25);
    }

    @Test
    void bodiesFoundByARepeatedNameEachGetTheirOwnBone() {
        Rig rig = built(figure(), 1, 1);
        Evaluator linked = rig.start();
        rig.document = rig.document
                .mapNodes(node -> node.withName(node.name().replaceAll("[LR]$", "")))
                .mapNodes(node ->
                        node.body() == null ? node : node.withBody(node.body().withBone(Ref.EMPTY)));
        Evaluator named = rig.start();
        linked.update(1);
        named.update(1);
        assertEquals(List.of(), rig.warnings());
        assertArrayEquals(linked.pose().worldArray(), named.pose().worldArray());
    }

    @Test
    void aThrownFigureIsAtRestWithinFiveSecondsJoinedAndWithinItsLimits() {
        Rig rig = built(figure(), 1, 1);
        Random random = new Random(11);
        for (int round = 0; round < 8; round++) {
            Evaluator playing = rig.start();
            RagdollControl control = control(playing);
            control.push(
                    node(playing, round % 2 == 0 ? "head" : "shinL"),
                    (float) random.nextGaussian() * 6,
                    random.nextFloat() * 6);
            playing.update(5);
            assertTrue(control.isAtRest(), "round " + round);
            for (Node bone : rig.document.bones(id("rig"))) {
                Body body = control.body(rig.document.indexOf(bone.id()));
                Vec2 at = playing.pose().world(bone.id()).origin();
                assertNear(
                        body.getTransform().getTranslationX(),
                        body.getTransform().getTranslationY(),
                        at,
                        0.01);
                assertTrue(at.y() > -0.01 && at.y() < 1.1, bone.name() + " " + at);
                double turn = Math.IEEEremainder(
                        playing.pose().local(bone.id()).angle()
                                - bone.transform().angle(),
                        2 * Math.PI);
                assertTrue(
                        bone.id().equals(id("hips"))
                                || Math.abs(turn)
                                        < (bone.name().equals("arm")
                                                ? 2.65
                                                : bone.name().startsWith("thigh") ? 1.45 : 0.75),
                        bone.name() + " " + turn);
            }
            float[] lying = playing.pose().worldArray().clone();
            playing.update(1.01);
            assertArrayEquals(lying, playing.pose().worldArray());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "-1, 1", "1, -1"})
    void aOneSidedLimitHoldsOnItsOwnSideWhenMirrored(float placed, float built) {
        Rig rig = Rig.straight(2, 1)
                .scale("rig", built, 1)
                .modifier(Rig.of(Kind.JIGGLE)
                        .withEnabled(false)
                        .withIk(IkSettings.DEFAULT.withLimits(List.of(new IkSettings.Limit(ref("b1"), -0.4f, 1.3f)))));
        built(rig, 5, 1).update("rig", node -> node.withRagdoll(node.ragdoll().withBones(List.of(ref("b1")))));
        Evaluator playing = rig.start();
        playing.setPlacement(placed, 0, 0, 1, 0, 0);
        playing.update(3);
        assertEquals(-0.4, angle(playing.pose(), "b1"), 0.04);
        assertNear(placed * built, 5, inGame(playing, "b1"), 1e-5);
    }

    @Test
    void goingLimpStartsFromTheClipsPoseAndVelocity() {
        Rig rig = built(Rig.straight(2, 1), 30, 0)
                .clip(
                        "run",
                        9,
                        LoopMode.NONE,
                        Track.of(ref("b0"), Property.POSITION_X, Key.of(0, 0), Key.of(9, 27)),
                        Track.of(ref("b1"), Property.ANGLE, Key.of(0, 0.5f)));
        Evaluator playing = rig.start();
        playing.update(1);
        assertFalse(control(playing).isLimp());
        influence(playing, 1);
        playing.update(TICK);
        assertNear(3.05, 30, origin(playing.pose(), "b0"), 1e-4);
        assertEquals(0.5, angle(playing.pose(), "b1"), 1e-4);
        playing.update(1);
        assertEquals(6.05, origin(playing.pose(), "b0").x(), 0.02);
    }

    @Test
    void theGameMovingItCountsAsVelocityAndACutDoesNot() {
        Rig rig = built(Rig.straight(2, 1), 30, 0)
                .clip("idle", 1, LoopMode.LINEAR)
                .clip("hit", 1, LoopMode.NONE, Track.of(ref("b0"), Property.POSITION_X, Key.of(0, -1)));
        Evaluator playing = rig.start();
        for (int tick = 1; tick <= 30; tick++) {
            if (tick == 30) {
                playing.player().play("hit");
                influence(playing, 1);
            }
            playing.setPlacement(1, 0, 0, 1, tick / 30f, 0);
            playing.update(TICK);
        }
        playing.update(1);
        assertEquals(2, inGame(playing, "b0").x(), 0.02);
    }

    @Test
    void aPoseOutsideTheLimitsIsEasedInNotSnapped() {
        Evaluator playing = built(Rig.straight(2, 1), 300, 1)
                .clip("bent", 1, LoopMode.NONE, Track.of(ref("b1"), Property.ANGLE, Key.of(0, 2.4f)))
                .start();
        float last = 2.4f;
        for (int tick = 0; tick < 90; tick++) {
            playing.update(TICK);
            assertEquals(last, angle(playing.pose(), "b1"), 0.1);
            last = angle(playing.pose(), "b1");
        }
        assertTrue(last < 0.75, "" + last);
    }

    @Test
    void gettingUpBlendsBackWithJointsTogether() {
        Evaluator playing = built(figure(), 0.2f, 1).start();
        Pose standing = playing.rig().setupPose();
        playing.update(5);
        Vec2 lying = origin(playing.pose(), "hips");
        playing.player().tween(Tween.of("up", TweenStep.to(ref("rig"), Property.INFLUENCE, 1, Ease.LINEAR, 0)));
        playing.update(0.5);
        assertNear(lying.lerp(origin(standing, "hips"), 0.5), origin(playing.pose(), "hips"), 1e-3);
        assertEquals(0.5, origin(playing.pose(), "thighL").distance(origin(playing.pose(), "shinL")), 1e-4);
        playing.update(0.6);
        assertFalse(control(playing).isLimp());
        assertNear(standing.tip(id("hand")), playing.pose().tip(id("hand")), 1e-5);
    }

    @Test
    void oneLimbCanHangWhileTheRestPlays() {
        Rig rig = built(figure(), 0, 1)
                .update("rig", node -> node.withRagdoll(node.ragdoll().withBones(List.of(ref("arm")))))
                .clip("walk", 9, LoopMode.NONE, Track.of(ref("hips"), Property.POSITION_X, Key.of(0, 0), Key.of(2, 4)));
        Evaluator playing = rig.start();
        playing.update(6);
        assertNear(4, 1, origin(playing.pose(), "hips"), 1e-5);
        assertEquals(0.1, angle(playing.pose(), "chest"), 1e-6);
        assertEquals(-Math.PI / 2, playing.pose().world(id("arm")).angle(), 0.2);
        Body arm = control(playing).body(node(playing, "arm"));
        assertNear(
                arm.getTransform().getTranslationX(),
                arm.getTransform().getTranslationY(),
                origin(playing.pose(), "arm"),
                0.01);
    }

    @Test
    void aLimbCanBePulledUpAndLetGo() {
        Evaluator playing = built(figure(), 0, 1).start();
        playing.update(5);
        Vec2 hand = origin(playing.pose(), "hand");
        control(playing).pull(node(playing, "hand"), hand.x(), hand.y());
        control(playing).pull(node(playing, "hand"), 1, 4);
        playing.update(3);
        assertNear(1, 4, origin(playing.pose(), "hand"), 0.05);
        control(playing).release();
        playing.update(5);
        assertTrue(control(playing).isAtRest() && origin(playing.pose(), "hand").y() < 1);
    }

    @Test
    void theGamesWorldSuppliesGravityAndFloorAndGetsItsBodiesBack() {
        World<Body> world = new World<>();
        Body ground = new Body();
        ground.addFixture(Geometry.createRectangle(50, 2));
        ground.translate(0, -4);
        ground.setMass(MassType.INFINITE);
        world.addBody(ground);
        Evaluator playing = built(Rig.straight(2, 1), 1, 1).start();
        playing.setPlacement(32, 0, 0, 32, 0, 0);
        control(playing).useWorld(world, 32);
        for (int tick = 0; tick < 240; tick++) {
            playing.update(TICK);
            world.step(1);
        }
        assertEquals(3, world.getBodyCount());
        assertEquals(32 * (-3 + 0.25), inGame(playing, "b1").y(), 0.5);
        Snapshot snapshot = Snapshots.take(playing);
        Snapshots.restore(playing, snapshot);
        assertEquals(3, world.getBodyCount());
        control(playing).useWorld(null, 1);
        assertEquals(List.of(1, 0), List.of(world.getBodyCount(), world.getJointCount()));
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 61, 240})
    void everyFrameRateGivesTheSameFall(int rate) {
        Rig rig = built(figure(), 1, 1);
        Evaluator usual = rig.start();
        Evaluator other = rig.start();
        usual.update(2);
        for (int frame = 0; frame < 2 * rate; frame++) {
            other.update(1.0 / rate);
            other.pose();
            other.digest();
        }
        assertEquals(usual.digest(), other.digest());
    }

    @Test
    void aSnapshotHoldsTheBodiesAndReplaysTheSameEachTime() {
        Rig rig = built(figure(), 1, 1);
        Evaluator playing = rig.start();
        playing.update(0.7);
        Snapshot snapshot = Snapshots.take(playing);
        long digest = playing.digest();
        playing.update(0.2);
        Vec2 original = origin(playing.pose(), "head");
        Evaluator other = new Evaluator(playing.program(), true);
        for (Evaluator each : List.of(playing, other)) {
            Snapshots.restore(each, snapshot);
            assertEquals(digest, each.digest());
            each.update(0.2);
        }
        assertEquals(playing.digest(), other.digest());
        assertNear(original, origin(other.pose(), "head"), 0.05);
        control(other).push(0.1f, 0);
        assertNotEquals(playing.digest(), other.digest());
    }

    @Test
    void absurdSizesAndForcesNeitherThrowNorSpoilThePose() {
        float[] sizes = {1e-9f, 1, 1, 1, 1e9f};
        Random random = new Random(2);
        Supplier<Float> any = () -> sizes[random.nextInt(sizes.length)];
        for (int round = 0; round < 60; round++) {
            Rig rig = built(Rig.straight(3, 1), 1, 1);
            rig.document = rig.document.mapNodes(node -> node.collider() == null
                    ? node
                    : node.withCollider(new Collider(
                                    Collider.Shape.values()[random.nextInt(3)],
                                    new Vec2(any.get(), any.get()),
                                    new Vec2(any.get(), 0),
                                    1,
                                    any.get(),
                                    any.get(),
                                    any.get()))
                            .withBody(node.body() == null ? null : node.body().withGravityScale(any.get())));
            Evaluator playing = rig.scale("b1", random.nextInt(3) - 1, 1).start();
            control(playing).push(node(playing, "b2"), any.get(), any.get());
            playing.update(0.3);
            for (float value : playing.pose().worldArray()) {
                assertTrue(Float.isFinite(value), "round " + round);
            }
        }
    }

    @Test
    void pushesThatAddUpPastAnyFloatStillSendItFlying() {
        Evaluator playing = built(Rig.straight(2, 1), 1, 1).start();
        control(playing).push(Float.MAX_VALUE, 0);
        control(playing).push(Float.MAX_VALUE, 0);
        playing.update(0.5);
        assertTrue(origin(playing.pose(), "b1").x() > 10);
    }

    @Test
    void aFigureWithABodyThatIsNoNumberRestsWhereItWas() {
        Evaluator playing = built(figure(), 5, 1).start();
        playing.update(0.5);
        Vec2 before = origin(playing.pose(), "head");
        control(playing).body(node(playing, "hand")).setLinearVelocity(Double.NaN, 0);
        playing.update(1);
        assertTrue(control(playing).isAtRest());
        assertNear(before, origin(playing.pose(), "head"), 0.2);
    }

    @Test
    void faultsAreNamedAndTheRestFalls() {
        Rig rig = built(Rig.straight(2, 1), 3, 1);
        rig.document = rig.document.mapNodes(
                node -> node.joint() == null ? node : node.withBody(node.body().withBone(Ref.path("Gone"))));
        assertTrue(
                rig.warnings().get(0).contains("its bone 'Gone' is missing"),
                rig.warnings().toString());
        Evaluator playing = rig.start();
        playing.update(3);
        assertEquals(0.25, origin(playing.pose(), "b0").y(), 0.01);
        rig.update("rig", node -> node.withRagdoll(node.ragdoll().withBodies(Ref.path("Lost"))));
        assertEquals(
                List.of("the ragdoll of 'scene/rig' is skipped: its node of bodies 'Lost' is missing; choose another"),
                rig.warnings());
    }
}

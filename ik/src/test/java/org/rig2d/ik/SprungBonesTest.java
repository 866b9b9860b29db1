package org.rig2d.ik;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.ik.Rig.angle;
import static org.rig2d.ik.Rig.assertNear;
import static org.rig2d.ik.Rig.id;
import static org.rig2d.ik.Rig.origin;
import static org.rig2d.ik.Rig.ref;

import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Bumper;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.Snapshots;
import org.rig2d.core.play.Pose;
import org.rig2d.core.play.Snapshot;

/** The {@code spring} kind, and its bumpers. */
class SprungBonesTest {
    private static final double TICK = 1 / 60.0;

    private static Modifier spring(float stiffness, float gravity, UnaryOperator<SpringMotion> motion) {
        return Rig.of(Modifier.Kind.SPRING)
                .withSpring(new SpringSettings(
                        stiffness, 0.1f, 1, true, new Vec2(0, -gravity), motion.apply(SpringMotion.DEFAULT)));
    }

    /** One bone of length 1, a tick after the game has moved it. */
    private static Pose moved(float x, float y, UnaryOperator<SpringMotion> motion) {
        Evaluator playing = Rig.straight(1, 1).modifier(spring(0, 0, motion)).start();
        playing.update(TICK);
        playing.setPlacement(1, 0, 0, 1, x, y);
        playing.update(TICK);
        return playing.pose();
    }

    @Test
    void eachShareLagsByHalfOfWhatItFeels() {
        double turn = -Math.atan(0.2) / 2;
        assertEquals(turn, angle(moved(0, 0.2f, m -> m), "b0"), 1e-4);
        assertEquals(turn, angle(moved(0, 0.8f, m -> m.withGameMotion(0.25f)), "b0"), 1e-4);
        assertEquals(turn, angle(moved(0, 5, m -> m.withSpeedLimit(12)), "b0"), 1e-4);
        assertEquals(0, angle(moved(0, 5, m -> m.withGameMotion(0)), "b0"));
        Affine sheared =
                moved(0, 0.2f, m -> m.withRotationShare(0).withSkewShare(1)).world(id("b0"));
        assertEquals(turn, sheared.angle(), 1e-4);
        assertNear(0, 1, new Vec2(sheared.c(), sheared.d()), 1e-5);
        assertEquals(
                0.9, moved(0.2f, 0, m -> m.withScaleShare(1)).world(id("b0")).a(), 1e-5);
        assertEquals(
                0.95,
                moved(0.2f, 0, m -> m.withScaleShare(1).withScaleLimit(0.05f))
                        .world(id("b0"))
                        .a(),
                1e-5);
        assertNear(-3, -2, origin(moved(6, 8, m -> m.withPositionShare(new Vec2(1, 0.5f))), "b0"), 1e-5);
        assertNear(
                -0.6,
                -0.8,
                origin(moved(6, 8, m -> m.withPositionShare(Vec2.ONE).withPositionLimit(1)), "b0"),
                1e-5);
    }

    @Test
    void aLimpBoneHangsAlongWindAndGravityOrAtItsLimit() {
        Modifier limp = spring(0, 40, m -> m.withWind(new Vec2(30, 0)));
        Evaluator free = Rig.straight(1, 1).modifier(limp).start();
        Evaluator held = Rig.straight(1, 1)
                .modifier(limp.withIk(IkSettings.DEFAULT.withAngleLimit(0.3f)))
                .start();
        free.update(10);
        held.update(10);
        assertEquals(Math.atan2(-40, 30), angle(free.pose(), "b0"), 1e-3);
        assertEquals(-0.3, angle(held.pose(), "b0"), 1e-5);
    }

    @Test
    void aChainThatFallsOnABumperNeverEntersIt() {
        Random random = new Random(17);
        for (int trial = 0; trial < 20; trial++) {
            Vec2 from = new Vec2(0.8f + random.nextFloat(), -1 - random.nextFloat());
            Vec2 to = trial % 2 == 0 ? from : from.plus(new Vec2(2 * random.nextFloat(), random.nextFloat() - 0.6f));
            Evaluator playing = Rig.straight(4, 1)
                    .update("target", node -> node.withComponent(Bumper.class, new Bumper(true, from, to, 0.4f)))
                    .modifier(spring(2, 30, m -> m.withBumpers(ref("rig")).withThickness(0.1f)))
                    .start();
            double nearest = Double.MAX_VALUE;
            for (int frame = 0; frame < 200; frame++) {
                playing.update(0.013);
                for (int point = 0; point < 40; point++) {
                    Vec2 on = playing.pose().world(id("b" + point / 10)).apply(new Vec2(point % 10 / 9f, 0));
                    nearest = Math.min(nearest, on.distanceToSegment(from, to));
                }
            }
            assertEquals(0.5, nearest, 2e-3, "trial " + trial);
        }
    }

    @Test
    void aFlungChainGivesTheSameBitsAtAnyFrameRateAndAfterARestore() {
        Rig rig = Rig.straight(5, 0.1f)
                .modifier(spring(80, 0, m -> m).withBone(ref("b1")))
                .clip(
                        "fling",
                        0.2f,
                        LoopMode.LINEAR,
                        Track.of(
                                ref("b0"), Property.POSITION, Key.of(0, 0, 0), Key.of(0.1f, 2, 1), Key.of(0.2f, 0, 0)));
        Evaluator slow = rig.start();
        Evaluator fast = rig.start();
        slow.update(0.5);
        for (int frame = 0; frame < 120; frame++) {
            fast.update(1 / 240.0);
            fast.pose();
        }
        Affine shown = slow.pose().world(id("b4"));
        assertEquals(slow.digest(), fast.digest());
        assertEquals(shown, slow.pose().world(id("b4")), "a tick's own pose is the one for display");
        Snapshot snapshot = Snapshots.take(slow);
        slow.update(0.3);
        Snapshots.restore(slow, snapshot);
        assertEquals(fast.digest(), slow.digest());
        assertTrue(Math.abs(shown.angle()) > 0.1);
    }

    @Test
    void oneThatCanDoNothingIsNamed() {
        assertTrue(Rig.straight(1, 1)
                .modifier(spring(1, 0, m -> m.withRotationShare(0)))
                .warnings()
                .get(0)
                .contains("nothing to move"));
        assertTrue(Rig.straight(1, 1)
                .modifier(spring(1, 0, m -> m.withBumpers(ref("rig"))))
                .warnings()
                .get(0)
                .contains("no bumper"));
    }
}

package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.once;
import static org.rig2d.runtime.Rigs.standing;
import static org.rig2d.runtime.Rigs.tick;
import static org.rig2d.runtime.Rigs.track;
import static org.rig2d.runtime.Rigs.x;

import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.play.Snapshot;

class InertiaTest {
    /** Goes from x = 0 at 6 a second. */
    private static final Clip DASH = once("dash", track("upper", Property.POSITION_X, 0, 0, 1, 6));

    private static RigInstance inertial(Clip... clips) {
        RigInstance rig = Rigs.playing(clips);
        rig.player().setFadeMode(FadeMode.INERTIAL);
        return rig;
    }

    /** The quintic as the talk gives it, for an offset above 0 that is closing. */
    private static double bollo(double x0, double v0, double span, double t) {
        double t1 = v0 < 0 ? Math.min(span, -5 * x0 / v0) : span;
        double a0 = Math.max(0, (-8 * v0 * t1 - 20 * x0) / (t1 * t1));
        double a = -(a0 * t1 * t1 + 6 * v0 * t1 + 12 * x0) / (2 * Math.pow(t1, 5));
        double b = (3 * a0 * t1 * t1 + 16 * v0 * t1 + 30 * x0) / (2 * Math.pow(t1, 4));
        double c = -(3 * a0 * t1 * t1 + 12 * v0 * t1 + 20 * x0) / (2 * Math.pow(t1, 3));
        return t >= t1
                ? 0
                : a * Math.pow(t, 5) + b * Math.pow(t, 4) + c * Math.pow(t, 3) + a0 / 2 * t * t + v0 * t + x0;
    }

    @ParameterizedTest
    @ValueSource(floats = {3.2f, 4, 9})
    void theOffsetFollowsTheTalksQuinticAndNeverOvershoots(float goal) {
        RigInstance rig = inertial(DASH, standing("stand", goal));
        tick(rig, 30);
        rig.player().play("stand", 0.5f);
        for (int i = 0; i <= 35; i++) {
            assertEquals(goal - bollo(goal - 3, -6, 0.5, i / 60.0), x(rig), 2e-4);
            assertTrue(x(rig) <= goal);
            tick(rig, 1);
        }
        assertFalse(rig.player().isFading());
    }

    private static float speed(RigInstance rig) {
        Snapshot now = rig.snapshot();
        float before = x(rig);
        rig.update(1e-3);
        float speed = (x(rig) - before) / 1e-3f;
        rig.restore(now);
        return speed;
    }

    @Test
    void itKeepsPlaceAndSpeedThroughEveryInterruption() {
        RigInstance rig =
                inertial(DASH, standing("back", -2), once("slow", track("upper", Property.POSITION_X, 0, 5, 1, 4)));
        for (String next : List.of("back", "slow", "dash", "back")) {
            tick(rig, 10);
            float place = x(rig);
            float speed = speed(rig);
            rig.player().play(next, 0.5f);
            assertEquals(place, x(rig), 1e-5);
            assertEquals(speed, speed(rig), 0.4);
        }
        tick(rig, 30);
        assertEquals(-2, x(rig));
    }

    @Test
    void anAngleGoesTheShortWayAndAStepIsNoSpeed() {
        Clip jerk = loop("jerk", track("upper", Property.ANGLE, 0, 3, 0.5f, 3, 0.5001f, 1));
        RigInstance rig = inertial(jerk, loop("other", track("upper", Property.ANGLE, 0, -3)));
        tick(rig, 30);
        rig.player().play("other", 0.5f);
        for (int i = 0; i < 30; i++) {
            assertTrue(Math.cos(Rigs.angle(rig, Rigs.UPPER)) <= Math.cos(3) + 1e-5);
            tick(rig, 1);
        }
    }

    @Test
    void aStopHoldsThePoseAndACutDropsTheOffset() {
        RigInstance rig = inertial(standing("one", 1), standing("three", 3));
        rig.player().play("three", 1);
        tick(rig, 30);
        rig.player().stop();
        tick(rig, 30);
        assertEquals(2, x(rig), 1e-5);
        rig.player().play("one", 1);
        rig.player().play("three");
        assertEquals(3, x(rig));
    }

    @Test
    void rootMotionSlowsDownFromItsOldSpeed() {
        RigInstance rig = inertial(DASH, standing("stand", 0));
        rig.player().setRootMotion("upper");
        tick(rig, 10);
        rig.player().play("stand", 0.5f);
        tick(rig, 1);
        assertEquals(0.1, rig.player().rootMotion(new Vector2f()).x, 1e-4);
        tick(rig, 60);
        // From rest the quintic is symmetric, so its mean is a half.
        assertEquals(6 * 0.5 / 2 - 0.1, rig.player().rootMotion(new Vector2f()).x, 1e-3);
    }

    @Test
    void aLayerOverridesTheBasesOffset() {
        RigInstance rig = inertial(standing("one", 1), standing("three", 3), standing("aim", 7));
        rig.player().play("three", 1);
        rig.player().layer(0).setMode(LayerMode.OVERRIDE).setClip("aim");
        assertEquals(7, x(rig));
    }
}

package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.LOWER;
import static org.rig2d.runtime.Rigs.UPPER;
import static org.rig2d.runtime.Rigs.arm;
import static org.rig2d.runtime.Rigs.asset;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.once;
import static org.rig2d.runtime.Rigs.ramp;
import static org.rig2d.runtime.Rigs.standing;
import static org.rig2d.runtime.Rigs.start;
import static org.rig2d.runtime.Rigs.track;
import static org.rig2d.runtime.Rigs.x;
import static org.rig2d.support.Allocations.allocatedBy;

import java.util.List;
import java.util.Random;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;

class RootMotionTest {
    private static final String WALKS = "animation = { autoplay = 'a', root_motion = 'upper' }";

    private final Vector2f travel = new Vector2f();

    /** One frame of a game that moves by root motion. Returns the travel along x. */
    private float frame(RigInstance rig, double seconds) {
        rig.update(seconds);
        rig.player().rootMotion(travel);
        rig.setPosition(rig.x() + travel.x, rig.y() + travel.y);
        return travel.x;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyFrameTravelsItsShareAndTheTailHangsStill(boolean stopped) {
        RigAsset asset = Rigs.motionCase("root-motion");
        RigInstance rig = stopped ? asset.instantiateStopped() : asset.instantiate();
        rig.player().play("k");
        int tail = rig.node("Tail");
        for (int frame = 0; frame < 432; frame++) {
            float before = Rigs.angle(rig, tail);
            assertEquals(3 / 144.0, frame(rig, 1 / 144.0), 1e-6);
            assertEquals(0, x(rig));
            // At an even speed a spring settles, which takes this one less than two seconds.
            assertTrue(frame < 288 || Math.abs(Rigs.angle(rig, tail) - before) < Math.toRadians(0.1));
        }
    }

    /** A twin that takes no root motion out, and stands still, shows where the bone belongs. */
    @Test
    void theBoneStaysOnScreenWhereItWouldHaveBeen() {
        for (long seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            RigAsset asset = asset(arm(
                    "",
                    once(
                                    "a",
                                    track("upper", Property.ANGLE, 0, random.nextFloat() * 6),
                                    track("upper", Property.SCALE_X, 0, random.nextFloat() * 4 - 2),
                                    track("upper/lower", Property.POSITION_X, 0, 1, 0.4f, 3, 1, 2)
                                            .withInterpolation(Interpolation.CUBIC))
                            .withLoopMode(random.nextBoolean() ? LoopMode.NONE : LoopMode.PINGPONG),
                    once(
                            "top",
                            track("upper/lower", Property.POSITION_X, 0, 2, 1, -1),
                            track("upper/lower", Property.POSITION_Y, 0, 0, 0.5f, 1, 1, 0))));
            List<RigInstance> twins = List.of(asset.instantiate(), asset.instantiate());
            LayerMode mode = LayerMode.values()[random.nextInt(2)];
            float weight = random.nextInt(4) / 3f;
            boolean flipped = random.nextBoolean();
            twins.get(0).player().setRootMotion("lower");
            for (RigInstance rig : twins) {
                rig.setPlacement(0, 0, 0.3f, 2);
                rig.setFlip(flipped, false);
                rig.player().play("a");
                rig.player().layer(0).setClip("top").setMode(mode).setWeight(weight);
            }
            for (int frame = 0; frame < 150; frame++) {
                double seconds = random.nextDouble() / 40;
                int call = random.nextInt(20);
                for (RigInstance rig : twins) {
                    switch (call) {
                        case 0 -> rig.player().pause();
                        case 1, 2, 3 -> rig.player().resume();
                        case 4 -> rig.player().setSpeed((float) (seconds * 80));
                        default -> {}
                    }
                    frame(rig, seconds);
                }
                Matrix3x2f shown = twins.get(1).worldTransform(LOWER, new Matrix3x2f());
                assertTrue(twins.get(0).worldTransform(LOWER, new Matrix3x2f()).equals(shown, 1e-3f), "seed " + seed);
            }
        }
    }

    @Test
    void aKeyThatTurnsTheParentRoundTurnsTheTravel() {
        RigInstance rig = start(
                WALKS,
                loop("a", ramp(), track("", Property.SCALE_X, 0, 1, 0.25f, -1).withInterpolation(Interpolation.STEP)));
        assertEquals(0.25, frame(rig, 0.25), 1e-5);
        assertEquals(-0.5, frame(rig, 0.5), 1e-5);
        assertEquals(0, allocatedBy(() -> frame(rig, 0.33)));
    }

    /** The speed falls as 1 − t, so the travel is t − t²/2. */
    @ParameterizedTest
    @ValueSource(ints = {7, 60, 144})
    void aFadeToAStandSlowsEvenly(int fps) {
        RigInstance rig = start(WALKS, loop("a", ramp()), standing("b", 0));
        rig.player().play("b", 1);
        for (int frame = 1; frame <= fps; frame++) {
            frame(rig, 1.0 / fps);
            double t = (double) frame / fps;
            assertEquals(t - t * t / 2, rig.x(), 1e-5);
        }
    }

    @Test
    void whatTheGameHoldsDoesNotTravel() {
        RigInstance rig = start(WALKS, loop("a", ramp()));
        rig.set(UPPER, Property.POSITION_X, 5);
        assertEquals(0, frame(rig, 0.5), 0);
        rig.release(UPPER, Property.POSITION_X);
        assertEquals(0.25, frame(rig, 0.25), 1e-6);
    }

    @Test
    void aBackwardLoopTravelsBackThroughItsSeams() {
        RigInstance rig = start(WALKS, loop("a", ramp()));
        rig.player().setSpeed(-1);
        for (int frame = 0; frame < 300; frame++) {
            assertEquals(-1 / 144.0, frame(rig, 1 / 144.0), 1e-6);
        }
    }

    @Test
    void seekingASequenceIsNoTravel() {
        RigInstance rig = start(WALKS, loop("a", ramp()));
        rig.player().playSequence(Sequence.of("s", List.of(new SequenceEvent.Cue(2, "end", Extras.EMPTY))));
        rig.player().seekSequence(1.51);
        assertEquals(0, rig.player().rootMotion(travel).x, 0);
        assertEquals(0.01, frame(rig, 0.01), 1e-6);
    }

    @Test
    void aReloadTakesOnTheFilesRootMotionUnlessTheGameHasNamedItsOwn() {
        RigAsset walking = asset(arm(WALKS, loop("a", ramp())));
        for (boolean named : new boolean[] {false, true}) {
            RigInstance rig = start("animation = { autoplay = 'a' }", loop("a", ramp()));
            if (named) {
                rig.player().setRootMotion(null);
            }
            rig.reload(walking);
            assertEquals(named ? 0 : 0.5, frame(rig, 0.5), 1e-6);
        }
    }
}

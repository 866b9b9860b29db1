package org.rig2d.ik;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.ik.Rig.ref;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Modifier.Kind;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.PoseSharing;
import org.rig2d.core.internal.playback.Snapshots;
import org.rig2d.core.play.Snapshot;

/** A modifier at part of its mix, and a spring under a reflection, move as smoothly as what they are given. */
class ContinuousMixTest {
    private static final Property MIX = new Property("modifier2d/mix");
    private static final float DEGREE = Trig.PI / 180;

    static Stream<Modifier> modifiers() {
        Modifier copy = Rig.of(Kind.COPY_TRANSFORM);
        CopySettings local = CopySettings.DEFAULT.withLocal(true);
        return Stream.of(
                Rig.of(Kind.LOOK_AT),
                Rig.of(Kind.TWO_BONE_IK),
                Rig.of(Kind.FABRIK),
                Rig.of(Kind.CCDIK),
                Rig.of(Kind.FOLLOW),
                copy,
                copy.withCopy(local).withTarget(ref("hub")),
                copy.withCopy(local.withRelative(true)).withTarget(ref("hub")),
                Rig.of(Kind.DRIVER)
                        .withBone(ref("hub"))
                        .withDriver(DriverSettings.DEFAULT
                                .withClip("driven")
                                .withFrom(-20)
                                .withTo(20)));
    }

    /** Two bones along x, and a target out of their reach that a hub carries from one angle to another in 4 s. */
    private static Rig orbit(Modifier modifier, float from, float to, Track... more) {
        Track turn = Track.of(ref("hub"), Property.ANGLE, Key.of(0, from), Key.of(4, to));
        return new Rig()
                .bone("b0", "rig", 0, 0, 0, 1)
                .bone("b1", "b0", 1, 0, 0, 1)
                .node("hub", "rig", 0, 0)
                .node("target", "hub", 5, 0)
                .modifier(modifier)
                .clip(
                        "orbit",
                        4,
                        LoopMode.NONE,
                        Stream.concat(Stream.of(turn), Stream.of(more)).toArray(Track[]::new))
                .clip("driven", 1, LoopMode.NONE, Track.of(ref("b0"), Property.ANGLE, Key.of(0, -20), Key.of(1, 20)));
    }

    private static float angle(Evaluator rig) {
        return Rig.angle(rig.pose(), "b0");
    }

    /**
     * The hub turns at most 4π in 4 s, 3° a tick. The mix changes by at most 1 in 4 s over a way of at most 5π, which adds
     * 3.75°, and easing out adds 2°. A change of sides would be 2π times the mix, at least 18°.
     */
    @ParameterizedTest
    @MethodSource("modifiers")
    void noMixJumpsAtAnyFrameRate(Modifier modifier) {
        Random random = new Random(14);
        for (int run = 0; run < 20; run++) {
            float from = random.nextFloat(-Trig.PI, Trig.PI);
            Track mix = Track.of(
                    ref("mod"),
                    MIX,
                    Key.of(0, random.nextFloat(0.05f, 0.95f)),
                    Key.of(4, random.nextFloat(0.05f, 0.95f)));
            Rig rig = orbit(modifier, from, from + random.nextFloat(-2, 2) * Trig.TAU, mix);
            long[] digests = new long[3];
            for (int i = 0; i < 3; i++) {
                int rate = new int[] {30, 60, 144}[i];
                Evaluator playing = rig.start();
                for (int frame = 0; frame < 6 * rate; frame++) {
                    float before = angle(playing);
                    playing.update(1.0 / rate);
                    float step = Math.abs(Trig.wrap(angle(playing) - before));
                    assertTrue(
                            step <= 8.75f * DEGREE * 60 / rate,
                            "run %d, frame %d of %d: %s".formatted(run, frame, rate, step));
                    digests[i] = frame == 3 * rate - 1 ? playing.digest() : digests[i];
                }
            }
            assertEquals(digests[0], digests[1]);
            assertEquals(digests[0], digests[2]);
        }
    }

    @Test
    void theWayRoundIsKeptBySeeksAndSnapshotsToo() {
        // After 3 s the target has gone round to 240°, and half of that is 120°. The short way would give −60°.
        Rig rig = orbit(Rig.of(Kind.LOOK_AT).withMix(0.5f), 0, 320 * DEGREE);
        Evaluator played = rig.start();
        played.update(3);
        assertEquals(120 * DEGREE, angle(played), 1e-4);

        Evaluator sought = rig.start();
        sought.player().seek(3);
        assertEquals(120 * DEGREE, angle(sought), 1e-4);

        Snapshot saved = Snapshots.take(played);
        long digest = played.digest();
        played.player().seek(0);
        Snapshots.restore(played, saved);
        assertEquals(120 * DEGREE, angle(played), 1e-4);
        assertEquals(digest, played.digest());
    }

    @Test
    void aWholeTurnDoesNotLeaveTheBoneFacingBackward() {
        Evaluator rig = orbit(Rig.of(Kind.LOOK_AT).withMix(0.5f), 0, Trig.TAU).start();
        rig.update(4);
        assertEquals(Trig.PI, angle(rig), 1e-3);
        rig.update(2);
        assertEquals(0, angle(rig), 1e-3);
    }

    @Test
    void aMixThatTheGameSetsIsKeptToo() {
        Evaluator rig = orbit(Rig.of(Kind.LOOK_AT), 0, 320 * DEGREE).start();
        rig.overrides().hold(rig.rig().document().indexOf(Rig.id("mod")), MIX, 0.25f);
        rig.update(3);
        assertEquals(60 * DEGREE, angle(rig), 1e-4);
    }

    @Test
    void onlyAClipThatComesNearHalfATurnLosesThePoseCache() {
        Modifier half = Rig.of(Kind.LOOK_AT).withMix(0.5f);
        assertNotNull(PoseSharing.soleClip(orbit(half, 0, 1).start()));
        assertNull(PoseSharing.soleClip(orbit(half, 0, 4).start()));
    }

    /** The flipped limb reaches (1, 1) by 0° and 90°, the other by 90° and −90°; halfway it lies straight, at 45°. */
    @Test
    void aFadeFlipsABendThroughStraight() {
        Track flip = Track.of(ref("mod"), new Property("modifier2d/flip_bend_direction"), Key.of(0, Value.of(true)));
        Evaluator rig = Rig.straight(2, 1)
                .target(1, 1)
                .modifier(Rig.of(Kind.TWO_BONE_IK))
                .clip("left", 1, LoopMode.LINEAR)
                .clip("right", 1, LoopMode.LINEAR, flip)
                .start();
        rig.player().play("right", 1);
        for (int tick = 0; tick <= 60; tick++) {
            assertEquals((90 - 1.5f * tick) * DEGREE, angle(rig), 1e-4);
            rig.update(1 / 60.0);
        }
    }

    private static Evaluator tailed(Key... scale) {
        SpringSettings spring = SpringSettings.DEFAULT
                .withStiffness(170)
                .withDamping(0.14f)
                .withUseGravity(true)
                .withGravity(new Vec2(-20, -6));
        return new Rig()
                .bone("hip", "rig", 0, 0, 0, 1)
                .bone("b0", "hip", -0.5f, 0, 2.8f, 1)
                .modifier(Rig.of(Kind.JIGGLE).withSpring(spring))
                .clip("turn", 2, LoopMode.NONE, Track.of(ref("hip"), Property.SCALE, scale))
                .start();
    }

    private static Vec2 tip(Evaluator rig) {
        return rig.pose().placement().apply(rig.pose().tip(rig.rig().document().indexOf(Rig.id("b0"))));
    }

    @Test
    void aTailTurnsRoundWithAKeyedReflectionAsUnderAFlip() {
        Evaluator keyed = tailed(Key.of(0, 1, 1), Key.of(1, 1, 1), Key.of(1, -1, 1));
        Evaluator flipped = tailed(Key.of(0, 1, 1));
        for (int tick = 1; tick <= 120; tick++) {
            if (tick == 60) {
                flipped.setPlacement(-1, 0, 0, 1, 0, 0);
            }
            keyed.update(1 / 60.0);
            flipped.update(1 / 60.0);
            Rig.assertNear(tip(flipped), tip(keyed), 1e-4);
        }
    }

    /**
     * The tail's base and span, 1.5 across, are turned over in 1 s: 0.05 a tick. The spring's turn, about a quarter turn at
     * most, fades out over the last quarter of the scale, 7.5 ticks: 0.21 a tick.
     */
    @ParameterizedTest
    @ValueSource(ints = {60, 144})
    void aTailPassesSmoothlyThroughAScaleOfZero(int rate) {
        Evaluator rig = tailed(Key.of(0, 1, 1), Key.of(0.505f, 1, 1), Key.of(1.505f, -1, 1));
        for (int frame = 0; frame < 2 * rate; frame++) {
            Vec2 before = tip(rig);
            rig.update(1.0 / rate);
            Rig.assertNear(before, tip(rig), 0.26 * 60 / rate);
        }
    }
}

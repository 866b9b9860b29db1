package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.OTHER;
import static org.rig2d.runtime.Rigs.UPPER;
import static org.rig2d.runtime.Rigs.angle;
import static org.rig2d.runtime.Rigs.arm;
import static org.rig2d.runtime.Rigs.asset;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.once;
import static org.rig2d.runtime.Rigs.playing;
import static org.rig2d.runtime.Rigs.tick;
import static org.rig2d.runtime.Rigs.track;
import static org.rig2d.support.Allocations.allocatedBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.play.Layer;
import org.rig2d.core.play.Player;
import org.rig2d.core.play.Snapshot;

/** Fades and layers move without a jump. In {@code fade-snaps}, clip a holds 0° and b turns from 150° to 210° in 1 s. */
class ContinuityTest {
    private static final int B = 1;
    private static final float TURN = (float) (2 * Math.PI);
    private static final RigAsset SNAPS = Rigs.motionCase("fade-snaps");

    private static double apart(double a, double b) {
        return Math.abs(Math.IEEEremainder(a - b, 2 * Math.PI));
    }

    private static void assertPoints(double degrees, RigInstance rig, int node) {
        assertEquals(0, apart(Math.toRadians(degrees), angle(rig, node)), 1e-3, "at " + angle(rig, node));
    }

    private static Layer halfOfB(RigInstance rig) {
        return rig.player().layer(0).setClip("b").setMode(LayerMode.OVERRIDE).setWeight(0.5f);
    }

    private static RigInstance snaps(String how) {
        RigInstance rig = SNAPS.instantiate();
        Player player = rig.player();
        player.play(how.equals("out") ? "b" : "a");
        switch (how) {
            case "fade" -> player.play("b", 1);
            case "out" -> player.fadeOut(1);
            case "sequence" ->
                player.playSequence(Sequence.of("s", List.of(new SequenceEvent.Blend(0, "b", 1, Extras.EMPTY))));
            default -> halfOfB(rig);
        }
        return rig;
    }

    /** The fade shows t·(150° + 60°·t), whose steepest, 270° a second, is 4.5° a tick. */
    @ParameterizedTest
    @CsvSource({"fade, 0, 1", "sequence, 0, 1", "out, 1, -1", "layer, 0.5, 0"})
    void theWayRoundIsKeptWhereTwoAnglesPassHalfATurnApart(String how, double share, double growth) {
        for (int fps : new int[] {24, 60, 144}) {
            RigInstance rig = snaps(how);
            for (int frame = 1; frame <= fps; frame++) {
                rig.update(1.0 / fps);
                double t = (double) frame / fps;
                assertPoints((share + growth * t) * (150 + 60 * t), rig, B);
            }
        }
    }

    @Test
    void twoClipsThatStepApartInOneTickAreEachFollowedTheShortWay() {
        RigInstance rig = playing(
                once("a", track("upper", Property.ANGLE, 0, 0, 0.5f, -2).withInterpolation(Interpolation.STEP)),
                once("b", track("upper", Property.ANGLE, 0, 0, 0.5f, 2).withInterpolation(Interpolation.STEP)));
        rig.player().play("b", 1);
        rig.update(0.5);
        assertPoints(0, rig, UPPER);
    }

    @Test
    void aSkewFadesTheShortWayAndKeepsIt() {
        RigInstance rig = playing(
                loop("a", track("upper", Property.SKEW, 0, 3)), once("b", track("upper", Property.SKEW, 0, -3, 1, 1)));
        rig.player().play("b", 1);
        for (int tick = 1; tick <= 60; tick++) {
            tick(rig, 1);
            double t = tick / 60.0;
            assertEquals(
                    0, apart(3 + t * (TURN - 6 + 4 * t), rig.pose().local(UPPER).skew()), 1e-4);
        }
    }

    @ParameterizedTest
    @EnumSource(LayerMode.class)
    void halfOfAWheelTurnsAtHalfSpeedThroughItsSeams(LayerMode mode) {
        RigInstance rig = playing(loop("still"), loop("wheel", track("upper", Property.ANGLE, 0, 0, 1, TURN)));
        Layer layer = rig.player().layer(0).setClip("wheel").setMode(mode).setWeight(0.5f);
        for (int frame = 1; frame <= 1440; frame++) {
            rig.update(1 / 144.0);
            assertPoints(180 * frame / 144.0, rig, UPPER);
        }
        // The ten turns behind it are not unwound: at most two are left to lose in the second, beside the wheel's one.
        layer.fadeTo(0, 1);
        for (int tick = 0; tick < 60; tick++) {
            float before = angle(rig, UPPER);
            tick(rig, 1);
            assertTrue(apart(before, angle(rig, UPPER)) < 1.5 * TURN / 60);
        }
    }

    @Test
    void aCutUnderALayerStartsAfreshOnlyTheAnglesThatItMoves() {
        RigInstance rig = playing(
                loop("x", track("upper", Property.ANGLE, 0, -2), track("other", Property.ANGLE, 0, 0)),
                loop("y", track("upper", Property.ANGLE, 0, 2), track("other", Property.ANGLE, 0, 0)),
                once("b", track("upper", Property.ANGLE, 0, 0), track("other", Property.ANGLE, 0, 3, 1, 4)));
        halfOfB(rig);
        rig.update(1);
        rig.player().play("y");
        assertPoints(Math.toDegrees(1), rig, UPPER);
        assertPoints(Math.toDegrees(2), rig, OTHER);
    }

    @Test
    void seekingShowsWhatPlayingShows() {
        RigInstance rig = snaps("layer");
        for (double t : new double[] {0.9, 0.2, 1, 0.6}) {
            rig.player().layer(0).seek(t);
            assertPoints((150 + 60 * t) / 2, rig, B);
        }
        rig.player().play("b");
        rig.player().layer(0).setClip("a");
        rig.player().seek(0.9);
        assertPoints(102, rig, B);
        rig = snaps("sequence");
        for (double t : new double[] {0.9, 0.2, 0.755}) {
            rig.player().seekSequence(t);
            assertPoints(t * (150 + 60 * t), rig, B);
        }
    }

    @Test
    void theDigestTellsTwoWaysRoundApartEvenWhereThePoseDoesNot() {
        RigInstance kept = snaps("layer");
        RigInstance fresh = snaps("layer");
        fresh.player().layer(0).setWeight(1);
        for (RigInstance rig : List.of(kept, fresh)) {
            rig.update(0.75);
            rig.player().layer(0).setWeight(0.5f);
            rig.set(B, Property.ANGLE, 0);
        }
        assertNotEquals(kept.digest(), fresh.digest());
    }

    private static RigAsset withBoneInFront(Document document) {
        List<Node> nodes = new ArrayList<>(document.nodes());
        nodes.add(
                1,
                Node.of(new NodeId("new"), "new", document.root().id())
                        .withBone(nodes.get(B).bone()));
        return asset(Document.of(nodes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fade", "layer", "stop"})
    void aReloadThatMovesTheChannelsKeepsTheWayRoundAndAHeldPose(String how) {
        RigInstance rig = snaps(how.equals("stop") ? "fade" : how);
        rig.update(0.75);
        if (how.equals("stop")) {
            rig.player().stop();
        }
        rig.reload(withBoneInFront(SNAPS.document()));
        assertEquals(B + 1, rig.node("B"));
        assertPoints(195 * (how.equals("layer") ? 0.5 : 0.75), rig, B + 1);
    }

    @Test
    void aCrowdKeepsTheWayRoundForMembersThatItDoesNotPose() {
        try (Crowd crowd = new Crowd()) {
            RigInstance far = crowd.add(snaps("fade"));
            far.setPosition(1000, 0);
            crowd.setDetail(1, 1, 2);
            for (int frame = 0; frame < 9; frame++) {
                crowd.update(0.1);
            }
            assertPoints(0.9 * 204, far, B);
        }
    }

    @Test
    void aDelayedTweenStartsFromWhereTheClipHasGotTo() {
        RigInstance rig = playing(once("a", track("upper", Property.ANGLE, 0, 0, 1, 2)));
        rig.player()
                .tween(Tween.of("t", TweenStep.to(Ref.path("upper"), Property.ANGLE, 1, Ease.LINEAR, 3))
                        .withDelay(0.5f));
        rig.update(0.5);
        assertEquals(1, angle(rig, UPPER), 1e-5);
        rig.update(0.5);
        assertEquals(2, angle(rig, UPPER), 1e-5);
    }

    /** Clips that start anywhere and turn at up to a turn a second: wheels, swings and single moves. */
    private static RigAsset randomClips(Random random) {
        Clip[] clips = new Clip[5];
        for (int i = 0; i < clips.length; i++) {
            LoopMode mode = LoopMode.values()[random.nextInt(3)];
            List<Track> tracks = new ArrayList<>();
            for (Property property : List.of(Property.ANGLE, Property.SKEW)) {
                float start = (random.nextFloat() * 2 - 1) * TURN;
                float turns = mode == LoopMode.LINEAR ? random.nextInt(3) - 1 : random.nextFloat() * 2 - 1;
                if (random.nextInt(4) > 0) {
                    tracks.add(track("other", property, 0, start, 1, start + turns * TURN));
                }
            }
            clips[i] = Clip.of("c" + i, 1, mode, tracks);
        }
        return asset(arm("""
                [nodes.state_machine.machine]
                start = "c0"
                states = { c0 = "", c1 = "" }
                transitions = [
                  { from = "c0", to = "c1", advance_mode = "auto", switch_mode = "at_end", blend_time = 0.7 },
                  { from = "c1", to = "c0", advance_mode = "auto", blend_time = 0.6, break_loop_at_end = true }]
                """, clips));
    }

    /** A call that asks for no jump. */
    private static void steer(RigInstance rig, Random random) {
        Player player = rig.player();
        String clip = "c" + random.nextInt(5);
        float seconds = 0.5f + random.nextFloat();
        Layer layer = player.layer(random.nextInt(2));
        switch (random.nextInt(9)) {
            case 0, 1, 2 -> player.restart(clip, seconds, random.nextBoolean() ? Ease.LINEAR : Ease.IN_OUT_SINE);
            case 3 -> player.fadeOut(seconds);
            case 4 -> player.setSpeed(random.nextFloat() * 2 - 1);
            case 5 -> player.stop();
            default -> {
                if (layer.clip() == null || layer.weight() == 0) {
                    layer.setWeight(0).setClip(clip).setMode(LayerMode.values()[random.nextInt(2)]);
                }
                layer.fadeTo(random.nextBoolean() ? random.nextInt(2) : random.nextFloat(), seconds);
            }
        }
    }

    /** Five seconds, with a call every sixth of one. */
    private static void run(RigInstance rig, long seed, int fps, Consumer<RigInstance> eachFrame) {
        Random random = new Random(seed);
        for (int frame = 0; frame < 5 * fps; frame++) {
            if (frame % (fps / 6) == 0) {
                steer(rig, random);
            }
            rig.update(1.0 / fps);
            eachFrame.accept(rig);
        }
    }

    /**
     * What is continuous takes smaller steps in shorter frames, and a jump does not. Were every clip and weight to pull the
     * same way, the bone would turn at some tens of turns a second; 10° in a frame of 1/1200 s allows 33.
     */
    @Test
    void randomFadesAndLayersNeverJump() {
        for (long seed = 0; seed < 60; seed++) {
            RigInstance rig = randomClips(new Random(seed)).instantiate();
            // Until it has moved, a clip starts from whichever end its speed faces away from.
            tick(rig, 1);
            Transform[] last = {rig.pose().local(OTHER)};
            String where = "seed " + seed;
            run(rig, seed, 1200, unused -> {
                Transform now = rig.pose().local(OTHER);
                double step = Math.max(apart(now.angle(), last[0].angle()), apart(now.skew(), last[0].skew()));
                assertTrue(step < Math.toRadians(10), () -> where + " jumps " + step + " at " + rig.time());
                last[0] = now;
            });
        }
    }

    @Test
    void theWayRoundIsTheSameAtAnyFrameRatePosedOrNotAndAfterARestore() {
        for (long seed = 0; seed < 60; seed++) {
            RigAsset asset = randomClips(new Random(seed));
            RigInstance unposed = asset.instantiate();
            run(unposed, seed, 6, unused -> {});
            RigInstance posed = asset.instantiate();
            run(posed, seed, 144, RigInstance::pose);
            assertEquals(unposed.digest(), posed.digest(), "seed " + seed);
            Snapshot snapshot = posed.snapshot();
            run(posed, seed + 1, 30, RigInstance::digest);
            run(unposed, seed + 2, 6, unused -> {});
            unposed.restore(snapshot);
            run(unposed, seed + 1, 6, unused -> {});
            assertEquals(posed.digest(), unposed.digest(), "seed " + seed);
        }
    }

    @Test
    void keepingTheWayRoundAllocatesNothing() {
        RigInstance rig = snaps("layer");
        assertEquals(0, allocatedBy(() -> {
            for (int frame = 0; frame < 500; frame++) {
                rig.player().play(frame / 20 % 2 == 0 ? "a" : "b", 0.4f);
                rig.update(0.013);
                rig.pose();
            }
        }));
    }
}

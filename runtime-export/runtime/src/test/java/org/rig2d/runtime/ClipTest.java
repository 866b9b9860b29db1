package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.LOWER;
import static org.rig2d.runtime.Rigs.OTHER;
import static org.rig2d.runtime.Rigs.UPPER;
import static org.rig2d.runtime.Rigs.angle;
import static org.rig2d.runtime.Rigs.arm;
import static org.rig2d.runtime.Rigs.asset;
import static org.rig2d.runtime.Rigs.calls;
import static org.rig2d.runtime.Rigs.hear;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.once;
import static org.rig2d.runtime.Rigs.playing;
import static org.rig2d.runtime.Rigs.standing;
import static org.rig2d.runtime.Rigs.start;
import static org.rig2d.runtime.Rigs.track;
import static org.rig2d.runtime.Rigs.x;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.curve.TrackSampler;
import org.rig2d.core.play.Pose;
import org.rig2d.core.play.Retargeting;
import org.rig2d.core.play.RigEvent;

class ClipTest {
    private static final float PI = (float) Math.PI;

    private static Pose at(float time, Track... tracks) {
        RigInstance rig = playing(Clip.of("clip", 10, LoopMode.NONE, List.of(tracks)));
        rig.update(time);
        return rig.pose();
    }

    private static float xAt(float time, Track track) {
        return at(time, track).local(UPPER).position().x();
    }

    @Test
    void linearAndStep() {
        Track line = track("upper", Property.POSITION_X, 0, 0, 2, 10);
        assertEquals(2.5, xAt(0.5f, line), 1e-5);
        assertEquals(7.5, xAt(1.5f, line), 1e-5);
        assertEquals(0, xAt(1.999f, line.withInterpolation(Interpolation.STEP)));
        assertEquals(10, xAt(2, line.withInterpolation(Interpolation.STEP)));
        assertEquals(1.25, xAt(0.5f, track("upper", Property.POSITION_X, 0, 0.5f, 1, 2)), 1e-5);
    }

    @Test
    void holdsOutsideItsKeysAndJumpsWhereTheyShareATime() {
        Track track = track("upper", Property.POSITION_X, 1, 3, 2, 4, 2, 8, 3, 9);
        assertEquals(3, xAt(0.5f, track));
        assertEquals(3.9, xAt(1.9f, track), 1e-5);
        assertEquals(8, xAt(2, track));
        assertEquals(9, xAt(7, track));
    }

    @Test
    void theArrivingKeyGivesTheEase() {
        Track track = Track.of(
                Ref.path("upper"),
                Property.POSITION_X,
                Key.of(0, 0f).withEase(Ease.OUT_BOUNCE),
                Key.of(1, 10f).withEase(Ease.IN_QUAD));
        assertEquals(2.5, xAt(0.5f, track), 1e-4);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.5, 2.1875", "1, 4", "1.5, 2.25", "2, 1", "2.5, 4.8125", "3, 9"})
    void cubicIsCatmullRom(float time, float expected) {
        Track track = track("upper", Property.POSITION_X, 0, 0, 1, 4, 2, 1, 3, 9);
        assertEquals(expected, xAt(time, track.withInterpolation(Interpolation.CUBIC)), 1e-4);
    }

    @Test
    void bezierFollowsItsHandles() {
        // Points (0,0), (1.6,0), (1.8,4), (2,4). At s = 1/2 the weights are 1,3,3,1 over 8: time 1.525 and value 2.
        Track track = Track.of(
                Ref.path("upper"),
                Property.POSITION_X,
                Key.of(0, 0f).withHandleOut(Floats.of(1.6f, 0)),
                Key.of(2, 4f).withHandleIn(Floats.of(-0.2f, 0)));
        assertEquals(2, xAt(1.525f, track.withInterpolation(Interpolation.BEZIER)), 1e-3);
    }

    @Test
    void hermiteTangentsAreRatesPerSecond() {
        // Halfway, a Hermite curve is the mean of its ends plus span · (leaving − arriving) / 8.
        Track track = Track.of(
                Ref.path("upper"),
                Property.POSITION_X,
                Key.of(0, 0f).withTangentOut(Floats.of(3)),
                Key.of(2, 4f).withTangentIn(Floats.of(-1)));
        assertEquals(3, xAt(1, track.withInterpolation(Interpolation.HERMITE)), 1e-4);
    }

    @Test
    void everyEasePlaysAsItsFormula() {
        for (Ease ease : Ease.values()) {
            RigInstance rig = playing(once(
                    "clip",
                    Track.of(
                            Ref.path("upper"),
                            Property.POSITION_X,
                            Key.of(0, 0f),
                            Key.of(1, 1f).withEase(ease))));
            for (int step = 1; step < 97; step++) {
                rig.update(1 / 97.0);
                assertEquals(ease.apply(step / 97f), x(rig), 2e-4, ease + " at " + step);
            }
        }
    }

    @Test
    void manyTracksWithKeysAtManyTimesPlayAsTheirExactCurves() {
        Random random = new Random(7);
        List<Track> tracks = new ArrayList<>();
        for (String target : List.of("upper", "upper/lower", "other")) {
            for (Property property : List.of(
                    Property.POSITION_X, Property.POSITION_Y, Property.ANGLE, Property.SKEW, Property.SCALE_X)) {
                List<Key> keys = new ArrayList<>();
                for (float time = random.nextFloat(); time < 10; time += 0.02f + random.nextFloat() / 4) {
                    keys.add(Key.of(time, random.nextFloat())
                            .withInterpolation(Interpolation.values()[random.nextInt(5)]));
                }
                tracks.add(Track.of(Ref.path(target), property, keys));
            }
        }
        RigInstance rig = playing(Clip.of("clip", 10, LoopMode.NONE, tracks));
        for (int step = 0; step < 1500; step++) {
            rig.player().seek(random.nextDouble() * 10);
            for (Track track : tracks) {
                float exact = TrackSampler.plot(track, rig.player().clipTime())[0];
                assertEquals(
                        exact,
                        rig.get(rig.node(track.target().path()), track.property())
                                .numbers()
                                .get(0),
                        3e-4);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 5, 1", "NONE, 5, 2", "PINGPONG, 2.5, 1.5", "PINGPONG, 3.5, 0.5", "PINGPONG, 4.5, 0.5"})
    void loopModesMapTime(LoopMode mode, float time, float inClip) {
        RigInstance rig = playing(Clip.of("clip", 2, mode, List.of(track("upper", Property.POSITION_X, 0, 0, 2, 2))));
        rig.update(time);
        assertEquals(inClip, x(rig), 1e-5);
        assertEquals(mode != LoopMode.NONE, rig.player().isPlaying());
    }

    @Test
    void rotationsTakeTheShortWay() {
        Affine halfway = at(0.5f, track("upper", Property.ROTATION_EULER, 0, 2.9670597f, 1, -2.9670597f))
                .world(UPPER);
        assertEquals(-1, halfway.a(), 1e-5);
        assertEquals(
                1,
                at(0.5f, track("upper", Property.ROTATION_EULER, 0, 0, 1, 2 * PI))
                        .world(UPPER)
                        .a(),
                1e-5);
        Track quaternions =
                Track.of(Ref.path("upper"), Property.ROTATION, Key.of(0, 0, 0, 0, 1), Key.of(1, 0, 0, -1, -1));
        assertEquals(PI / 4, at(0.5f, quaternions).world(UPPER).angle(), 1e-5);
    }

    @Test
    void aTurnInThirdsNeverTurnsBack() {
        Track thirds = track("upper", Property.ROTATION_EULER, 0, 0, 1, 2 * PI / 3, 2, 4 * PI / 3, 3, 0);
        assertEquals(-PI / 3, at(2.5f, thirds).world(UPPER).angle(), 1e-5);
        assertEquals(5 * PI / 3, TrackSampler.plot(thirds, 2.5f)[0], 1e-5);
    }

    @Test
    void angleIsNeverWrapped() {
        Pose pose = at(0.75f, track("upper", Property.ANGLE, 0, 0, 1, 4 * PI));
        assertEquals(3 * PI, pose.local(UPPER).angle(), 1e-5);
        assertEquals(-2, pose.tip(LOWER).x(), 1e-5);
    }

    @Test
    void singleChannelsLeaveTheOthersAtSetupAndTheLaterTrackWins() {
        Transform local = at(
                        0,
                        track("other", Property.POSITION_X, 0, 1),
                        track("other", Property.SCALE_Y, 0, 3),
                        track("other", Property.POSITION_X, 0, 5))
                .local(OTHER);
        assertEquals(new Transform(new Vec2(5, 2), 0.5f, new Vec2(1, 3), 0), local);
    }

    @Test
    void aChannelThatTheNewClipLeavesAloneGoesBackToSetup() {
        RigInstance rig = playing(
                loop("a", track("other", Property.ANGLE, 0, 2), track("other", Property.SKEW, 0, 1)), standing("b", 1));
        assertEquals(2, angle(rig, OTHER));
        rig.player().play("b");
        assertEquals(Transform.at(new Vec2(0, 2), 0.5f), rig.pose().local(OTHER));
        assertEquals(Math.cos(0.5), rig.pose().world(OTHER).d(), 1e-6);
    }

    @Test
    void aMethodKeyFiresOncePerPassAndOnlyWhenCrossed() {
        RigInstance rig = playing(loop("clip", calls("hit", 0.5f)));
        List<String> heard = hear(rig);
        int[] counts = new int[7];
        double[] stops = {0.4, 0.6, 0.7, 0.9, 1.1, 1.4, 1.6};
        for (int i = 0; i < stops.length; i++) {
            rig.update(stops[i] - rig.time());
            counts[i] = heard.size();
        }
        assertArrayEquals(new int[] {0, 1, 1, 1, 1, 1, 2}, counts);
    }

    @Test
    void eventsAtZeroAndAtTheEndFireOnEveryPassHoweverLongTheFrame() {
        RigInstance rig = playing(loop("clip").withEvents(List.of(ClipEvent.of(0, "start"), ClipEvent.of(1, "end"))));
        rig.setTickCap(4);
        List<String> heard = hear(rig);
        rig.update(2.5);
        assertEquals(List.of("start@0.00", "end@1.00", "start@1.00", "end@2.00", "start@2.00"), heard);
    }

    @Test
    void pingpongFiresInnerKeysOnBothLegsAndTheEndsOnce() {
        RigInstance rig = playing(loop("clip", calls("k", 0, 0.25f, 1)).withLoopMode(LoopMode.PINGPONG));
        List<String> heard = hear(rig);
        rig.update(2.3);
        assertEquals(List.of("k@0.00", "k@0.25", "k@1.00", "k@1.75", "k@2.00", "k@2.25"), heard);
    }

    @Test
    void aLoopShorterThanATickLosesNoEvent() {
        RigInstance rig = playing(loop("clip", calls("k", 0.001f)).withLength(0.004f));
        List<String> heard = hear(rig);
        rig.update(1);
        assertEquals(250, heard.size());
    }

    @Test
    void aCallCarriesItsTargetAndArguments() {
        RigInstance rig = playing(once(
                "clip",
                Track.of(
                        Ref.path("other"),
                        Property.METHOD,
                        Key.of(0.5f, new Value.Call("say", List.of("hi", 2, true))))));
        List<Object> heard = new ArrayList<>();
        rig.listen(event -> {
            if (event.kind() == RigEvent.Kind.CALL) {
                heard.addAll(List.of(event.node(), event.source(), event.args()));
            }
        });
        rig.update(1);
        assertEquals(List.of(OTHER, "clip", List.of("hi", 2L, true)), heard);
    }

    @Test
    void keysPropertiesOfUnknownComponentsAndOfTheGame() {
        Property radius = new Property("shape2d/radius");
        Property glow = new Property("glow");
        RigInstance rig = start(
                "shape2d = { radius = 4 }", loop("a", track("", radius, 0, 0, 1, 2), track("", glow, 0, 0, 1, 8)));
        rig.register(0, glow, Value.of(7f));
        assertEquals(List.of(Value.of(4f), Value.of(7f)), List.of(rig.get(0, radius), rig.get(0, glow)));
        rig.player().play("a");
        rig.update(0.5);
        assertEquals(List.of(Value.of(1f), Value.of(4f)), List.of(rig.get(0, radius), rig.get(0, glow)));
        assertEquals(List.of(), rig.asset().warnings());
    }

    @Test
    void aKeyedLengthMovesTheTip() {
        assertEquals(
                4,
                at(0, track("upper/lower", new Property("bone2d/length"), 0, 3))
                        .tip(LOWER)
                        .x(),
                1e-6);
    }

    @Test
    void aTrackWithNoTargetIsAWarningAndTheRestPlays() {
        RigInstance rig =
                playing(loop("a", track("gone", Property.ANGLE, 0, 1), track("upper", Property.POSITION_X, 0, 3)));
        assertEquals(3, x(rig));
        assertTrue(rig.asset().warnings().get(0).message().contains("'gone'"));
    }

    @Test
    void aMisspeltPropertyIsAWarning() {
        RigAsset asset = asset(arm("", loop("a", track("upper", new Property("angel"), 0, 1))));
        assertTrue(
                asset.warnings().toString().contains("did you mean 'angle'"),
                asset.warnings().toString());
    }

    @Test
    void retargetingTurnsFromTheRestAndScalesPositions() {
        SkeletonProfile profile =
                SkeletonProfile.of(List.of(new SkeletonProfile.Entry("Hips", new Vec2(0, 1), -0.25f)));
        RigInstance rig = playing(loop(
                "a",
                track("Hips", Property.ROTATION_EULER, 0, 0.5f),
                track("Hips", Property.POSITION_Y, 0, 0.5f),
                track("upper", Property.POSITION_X, 0, 3)));
        rig.player().setRetarget(BoneMap.of(Map.of("Hips", Ref.path("other"))).withProfile(profile));
        // The rig's rest 0.5, plus the key's 0.5, less the profile's −0.25; and the bone rests twice as far out.
        assertEquals(1.25, angle(rig, OTHER), 1e-6);
        assertEquals(1, rig.pose().local(OTHER).position().y(), 1e-6);
        assertEquals(3, x(rig));
        rig.player().setRetarget(null);
        assertEquals(0.5, angle(rig, OTHER));
    }

    @Test
    void aKeyAtTheProfilesRestGivesTheRigsRest() {
        Document rig = arm("");
        rig = rig.with(rig.named("other").asBone(Bone.of(Vec2.ZERO, 1.25f, 1)));
        BoneMap map = BoneMap.of(Map.of("Hips", Ref.path("other")))
                .withProfile(SkeletonProfile.of(List.of(new SkeletonProfile.Entry("Hips", Vec2.ZERO, 0.5f))));
        Clip played = Retargeting.apply(
                rig, rig.root().id(), loop("a", track("Hips", Property.ROTATION_EULER, 0, 0.5f)), map);
        assertEquals(Value.of(1.25f), played.tracks().get(0).keys().get(0).value());
    }

    @Test
    void matchingIgnoresCaseSeparatorsAndPrefixes() {
        Document rig = arm("");
        rig = rig.with(rig.named("upper").withName("mixamorig:left_upper arm"))
                .with(rig.named("other").withName("UPPER-CHEST"));
        assertEquals(23, SkeletonProfile.HUMANOID.bones().size());
        assertEquals(
                Map.of("LeftUpperArm", Ref.to(new NodeId("n_upper")), "UpperChest", Ref.to(new NodeId("n_other"))),
                Retargeting.matchByName(rig, rig.root().id(), SkeletonProfile.HUMANOID)
                        .bones());
    }

    @Test
    void aBezierWithUprightHandlesPassesThroughItsOwnPoints() {
        for (float[] inner : new float[][] {{0, 1}, {1, 0}, {0, 0}, {1, 1}, {0.9f, 0.2f}}) {
            Track track = Track.of(
                            Ref.path("upper"),
                            Property.POSITION_X,
                            Key.of(0, 0f).withHandleOut(Floats.of(inner[0], 0.3f)),
                            Key.of(1, 1f).withHandleIn(Floats.of(inner[1] - 1, -0.1f)))
                    .withInterpolation(Interpolation.BEZIER);
            RigInstance rig = playing(once("clip", track));
            for (double s = 0.05; s < 0.95; s += 0.1) {
                double r = 1 - s;
                rig.player().seek(3 * r * s * (r * inner[0] + s * inner[1]) + s * s * s);
                assertEquals(
                        3 * r * s * (r * 0.3 + s * 0.9) + s * s * s, x(rig), 2e-3, Arrays.toString(inner) + " at " + s);
            }
        }
    }
}

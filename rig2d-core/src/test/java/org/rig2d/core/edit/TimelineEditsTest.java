package org.rig2d.core.edit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackSampler;
import org.rig2d.core.internal.math.Trig;

class TimelineEditsTest {
    private static final Ref ARM = Ref.to(new NodeId("arm"));

    private static Clip clip(Track... tracks) {
        return Clip.of("walk", 1, LoopMode.LINEAR, List.of(tracks)).withFrameRate(10);
    }

    private static Track angles(Key... keys) {
        return Track.of(ARM, Property.ANGLE, keys);
    }

    private static Set<KeyId> at(float... times) {
        return IntStream.range(0, times.length)
                .mapToObj(i -> new KeyId(ARM, Property.ANGLE, times[i]))
                .collect(Collectors.toSet());
    }

    private static List<Key> keys(Clip clip) {
        return clip.tracks().get(0).keys();
    }

    /** A closed loop of one second with every kind of segment. */
    private static Track random(Random random, Property property, boolean eases) {
        List<Key> keys = new ArrayList<>();
        for (int i = 0; i <= 5; i++) {
            Value value = i == 5
                    ? keys.get(0).value()
                    : property.equals(Property.DEFORM)
                            ? Value.Deform.of(random.nextFloat(), random.nextFloat())
                            : Value.of(random.nextFloat(), random.nextFloat());
            Key key = Key.of(i / 5f, value)
                    .withInterpolation(List.of(
                                    Interpolation.STEP,
                                    Interpolation.LINEAR,
                                    Interpolation.BEZIER,
                                    Interpolation.BEZIER,
                                    Interpolation.HERMITE,
                                    Interpolation.CUBIC)
                            .get(random.nextInt(property.equals(Property.DEFORM) ? 5 : 6)))
                    .withTangentOut(Floats.of(1, -2))
                    .withEase(eases && random.nextInt(3) == 0 ? Ease.OUT_QUAD : Ease.LINEAR);
            keys.add(random.nextBoolean() ? key : key.withHandleOut(Floats.of(0.15f, 0.3f, 0.02f, -0.1f)));
        }
        return Track.of(ARM, property, keys);
    }

    private static void assertPlays(Track before, Track after, DoubleUnaryOperator when, float tolerance) {
        for (int i = 0; i < 100; i++) {
            float time = (i + 0.37f) / 100;
            assertArrayEquals(
                    TrackSampler.sample(before, time).numbers().toArray(),
                    TrackSampler.sample(after, (float) when.applyAsDouble(time))
                            .numbers()
                            .toArray(),
                    tolerance,
                    "at " + time);
        }
    }

    @Test
    void aMovedKeyReplacesTheOneItLandsOnAndGrowsTheClip() {
        Clip clip = clip(angles(Key.of(0, 1), Key.of(0.5f, 2), Key.of(1, 3)));
        TimelineEdits.Changed moved = TimelineEdits.move(clip, at(0, 1), 0.48f, true);
        assertEquals(List.of(Key.of(0.5f, 1), Key.of(1.5f, 3)), keys(moved.clip()));
        assertEquals(at(0.5f, 1.5f), moved.keys());
        assertEquals(1.5f, moved.clip().length());
    }

    @Test
    void keysStopTogetherAtZero() {
        Clip clip = clip(angles(Key.of(0.25f, 1), Key.of(0.75f, 2)));
        assertEquals(
                at(0, 0.5f),
                TimelineEdits.move(clip, at(0.25f, 0.75f), -9, false).keys());
    }

    @Test
    void squeezingOntoOneFrameLeavesOneKey() {
        Clip clip = clip(angles(Key.of(0, 1), Key.of(0.1f, 2), Key.of(1, 3)));
        assertEquals(
                List.of(Key.of(0, 2), Key.of(0.2f, 3)),
                keys(TimelineEdits.scale(clip, KeyId.allOf(clip), 0, 0.2f, true).clip()));
    }

    @Test
    void stretchingAndReversingKeepTheCurve() {
        Random random = new Random(3);
        for (int round = 0; round < 30; round++) {
            Track track = random(random, round % 3 == 0 ? Property.DEFORM : Property.POSITION, true);
            assertPlays(track, ClipEdits.stretch(clip(track), 3).tracks().get(0), time -> 3 * time, 1e-4f);
            // A reversed step is keyed at its other end, which the neighbours of a spline would notice.
            Track smooth = track.withKeys(track.keys().stream()
                    .map(key -> key.interpolation() == Interpolation.STEP ? key.withInterpolation(null) : key)
                    .toList());
            assertPlays(
                    smooth,
                    TimelineEdits.scale(clip(smooth), KeyId.allOf(clip(smooth)), 0.5f, -1, false)
                            .clip()
                            .tracks()
                            .get(0),
                    time -> 1 - time,
                    1e-4f);
        }
        Track steps = angles(Key.of(0, 1).withInterpolation(Interpolation.STEP), Key.of(0.25f, 2), Key.of(1, 3));
        assertPlays(
                steps,
                TimelineEdits.scale(clip(steps), KeyId.allOf(clip(steps)), 0.5f, -1, false)
                        .clip()
                        .tracks()
                        .get(0),
                time -> 1 - time,
                1e-5f);
    }

    @Test
    void aReversedSlotStartsWithWhatItEndedWith() {
        Clip clip = clip(Track.of(
                ARM,
                Property.SLOT,
                Key.of(0, Value.of("a")),
                Key.of(0.25f, Value.of("b")),
                Key.of(0.5f, Value.of("c"))));
        Track reversed = TimelineEdits.scale(clip, KeyId.allOf(clip), 0.5f, -1, true)
                .clip()
                .tracks()
                .get(0);
        assertEquals(
                Stream.of("c", "b", "a").map(Value::of).toList(),
                Stream.of(0.2f, 0.6f, 0.9f)
                        .map(time -> TrackSampler.sample(reversed, time))
                        .toList());
    }

    @Test
    void copiedKeysAndEventsArePastedAtThePlayhead() {
        Clip clip = clip(angles(Key.of(0, 1), Key.of(0.25f, 2).withEase(Ease.IN_SINE), Key.of(0.75f, 3)))
                .withEvents(List.of(ClipEvent.of(0.5f, "step")));
        Set<KeyId> chosen = new HashSet<>(at(0.25f));
        chosen.add(KeyId.of(clip.events().get(0)));
        Clip pasted = TimelineEdits.paste(clip, TimelineEdits.copy(clip, chosen), 0.75f)
                .clip();
        assertEquals(Key.of(0.75f, 2).withEase(Ease.IN_SINE), keys(pasted).get(2));
        assertEquals(List.of(ClipEvent.of(0.5f, "step"), ClipEvent.of(1, "step")), pasted.events());
        assertEquals(
                List.of(), TimelineEdits.delete(pasted, KeyId.allOf(pasted)).tracks());
    }

    @Test
    void pastingFollowsTheSpellingOfTheTrack() {
        Clip euler = clip(Track.of(ARM, Property.ROTATION_EULER, Key.of(0, 0, 0, 0)));
        TimelineEdits.Changed pasted = TimelineEdits.paste(euler, clip(angles(Key.of(0, 2))), 1);
        assertEquals(Key.of(1, 0, 0, 2), keys(pasted.clip()).get(1));
        assertEquals(Set.of(new KeyId(ARM, Property.ROTATION_EULER, 1)), pasted.keys());
    }

    @Test
    void anOffsetPlaysTheSameMotionLater() {
        Random random = new Random(5);
        for (int round = 0; round < 60; round++) {
            Track track = random(random, round % 3 == 0 ? Property.DEFORM : Property.POSITION, round % 2 == 0);
            float shift = (random.nextInt(19) - 9) / 10f;
            Clip offset = LoopEdits.offset(clip(track), KeyId.allOf(clip(track)), shift)
                    .clip();
            assertPlays(track, offset.tracks().get(0), time -> (time + shift + 1) % 1, 4e-3f);
            assertEquals(1, offset.length());
        }
    }

    @Test
    void offsettingFrameByFrameGathersNoKeys() {
        Clip clip = clip(angles(Key.of(0, 0), Key.of(0.5f, 1), Key.of(1, 0)).withInterpolation(Interpolation.BEZIER));
        for (int i = 0; i < 4; i++) {
            clip = LoopEdits.offset(clip, KeyId.allOf(clip), 0.1f).clip();
        }
        assertEquals(
                List.of(0f, 0.4f, 0.9f, 1f), keys(clip).stream().map(Key::time).toList());
    }

    @Test
    void aWheelKeepsTurningThroughTheSeam() {
        Clip wheel = clip(angles(Key.of(0, 0), Key.of(1, Trig.TAU)));
        Track offset = LoopEdits.offset(wheel, at(0), 0.25f).clip().tracks().get(0);
        assertEquals(-Trig.TAU / 8, TrackSampler.plot(offset, 0.125f)[0], 1e-5f);
        assertEquals(wheel, LoopEdits.close(wheel, at(0)));
    }

    @Test
    void aClosedLoopHasOneValueAndOneSlopeAtItsSeam() {
        Clip open =
                clip(angles(Key.of(0, 0), Key.of(0.25f, 1), Key.of(0.75f, -1)).withInterpolation(Interpolation.BEZIER));
        Track closed = LoopEdits.close(open, at(0)).tracks().get(0);
        assertEquals(0, TrackSampler.plot(closed, 1)[0]);
        // From −1 a quarter second before the seam to 1 a quarter after it.
        assertEquals(4, TrackSampler.plot(closed, 0.001f)[0] / 0.001f, 0.05f);
        assertEquals(4, -TrackSampler.plot(closed, 0.999f)[0] / 0.001f, 0.05f);
    }

    @Test
    void handlesAreFlatBrokenOrDragged() {
        Clip clip = clip(angles(Key.of(0, 0), Key.of(0.3f, 3), Key.of(0.9f, 3.6f)));
        Key flat = keys(CurveEdits.setHandles(clip, at(0.3f), CurveEdits.HandleShape.FLAT))
                .get(1);
        assertArrayEquals(new float[] {0.2f, 0}, flat.handleOut().toArray(), 1e-6f);
        Clip broken = CurveEdits.setHandles(clip, at(0.3f), CurveEdits.HandleShape.BROKEN);
        assertArrayEquals(
                new float[] {-0.1f, -1}, keys(broken).get(1).handleIn().toArray(), 1e-6f);
        KeyId id = new KeyId(ARM, Property.ANGLE, 0.3f);
        Key alone = keys(CurveEdits.dragHandle(broken, id, 0, true, new Vec2(9, 1.2f), false))
                .get(1);
        assertArrayEquals(new float[] {0.6f, 1.2f}, alone.handleOut().toArray(), 1e-6f);
        assertEquals(keys(broken).get(1).handleIn(), alone.handleIn());
        Key aligned = keys(CurveEdits.dragHandle(broken, id, 0, true, new Vec2(0.6f, 1.2f), true))
                .get(1);
        assertArrayEquals(new float[] {-0.1f, -0.2f}, aligned.handleIn().toArray(), 1e-6f);
    }

    @Test
    void anEaseShapesTheWayOutOfAKeyAndRaisingTurnsAQuaternion() {
        Clip clip = clip(angles(Key.of(0, 0), Key.of(1, 1)).withInterpolation(Interpolation.BEZIER));
        assertEquals(
                0.25f,
                TrackSampler.plot(
                        CurveEdits.setEase(clip, at(0), Ease.IN_QUAD).tracks().get(0), 0.5f)[0],
                1e-6f);
        Clip turned = clip(Track.of(ARM, Property.ROTATION, Key.of(0, 0, 0, 0, 1)));
        assertEquals(
                1,
                TrackSampler.plot(
                        CurveEdits.raise(turned, KeyId.allOf(turned), (key, c) -> 1)
                                .tracks()
                                .get(0),
                        0)[0],
                1e-6f);
    }
}

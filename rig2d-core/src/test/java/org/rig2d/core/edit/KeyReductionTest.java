package org.rig2d.core.edit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackSampler;
import org.rig2d.core.internal.math.Trig;

class KeyReductionTest {
    private static Track baked(Property property, int count, DoubleUnaryOperator curve) {
        return Track.of(
                Ref.EMPTY,
                property,
                IntStream.rangeClosed(0, count)
                        .mapToObj(i -> Key.of(i / 60f, (float) curve.applyAsDouble(i / 60.0)))
                        .toList());
    }

    private static void assertClose(Track before, Track after, float tolerance) {
        float end = before.keys().get(before.keys().size() - 1).time();
        for (int i = 0; i <= 500; i++) {
            float time = end * i / 500;
            assertArrayEquals(
                    TrackSampler.plot(before, time), TrackSampler.plot(after, time), tolerance + 1e-5f, "at " + time);
        }
    }

    @Test
    void aLineAndACubicNeedTwoKeysAndAConstantOne() {
        assertEquals(
                2,
                KeyReduction.reduce(baked(Property.ANGLE, 60, t -> 3 * t), 1e-4f)
                        .keys()
                        .size());
        assertEquals(
                2,
                KeyReduction.reduce(baked(Property.ANGLE, 60, t -> t * t * t - t), 1e-3f)
                        .keys()
                        .size());
        assertEquals(
                1,
                KeyReduction.reduce(baked(Property.ANGLE, 60, t -> 2), 0).keys().size());
    }

    @Test
    void aBakedWaveKeepsFewKeys() {
        Track wave = baked(Property.POSITION_X, 240, t -> Math.sin(2 * Math.PI * t));
        Track reduced = KeyReduction.reduce(wave, 0.01f);
        // A cubic through a quarter period h errs by at most h⁴/384 = 0.016, and by less when fitted: 16 quarters.
        assertTrue(reduced.keys().size() <= 17, reduced.keys().size() + " keys");
        assertClose(wave, reduced, 0.01f);
    }

    @Test
    void aSpinThatTurnsTheShortWayKeepsSpinning() {
        Track spin = baked(Property.ROTATION_EULER, 120, t -> Trig.wrap((float) (7 * t)));
        assertClose(spin, KeyReduction.reduce(spin, 0.01f), 0.01f);
    }

    @Test
    void steppedValuesKeepTheirChangesAndDeformsTheirCorners() {
        Track slot = Track.of(
                Ref.EMPTY, Property.SLOT, Key.of(0, Value.of("a")), Key.of(1, Value.of("a")), Key.of(2, Value.of("b")));
        assertEquals(
                List.of(0f, 2f),
                KeyReduction.reduce(slot, 1).keys().stream().map(Key::time).toList());
        Track deform = Track.of(
                Ref.EMPTY,
                Property.DEFORM,
                Key.of(0, Value.Deform.of()),
                Key.of(1, Value.Deform.of(1, 0)),
                Key.of(2, Value.Deform.of(2, 0)),
                Key.of(3, Value.Deform.of(2, 1)));
        assertEquals(
                List.of(0f, 2f, 3f),
                KeyReduction.reduce(deform, 0.01f).keys().stream()
                        .map(Key::time)
                        .toList());
    }

    @Test
    void anyMixOfCurvesStaysWithinTheTolerance() {
        Random random = new Random(7);
        int removed = 0;
        for (int round = 0; round < 80; round++) {
            List<Key> keys = new ArrayList<>();
            float time = 0;
            for (int i = 0; i < 14; i++) {
                time += random.nextInt(12) == 0 ? 0 : 0.05f + random.nextFloat() / 5;
                keys.add(Key.of(time, time + random.nextFloat() / 8, random.nextFloat() / 8)
                        .withInterpolation(Interpolation.values()[random.nextInt(5)])
                        .withEase(random.nextInt(6) == 0 ? Ease.IN_OUT_BACK : Ease.LINEAR));
            }
            Track track = Track.of(Ref.EMPTY, Property.POSITION, keys);
            Track reduced = KeyReduction.reduce(track, 0.1f);
            removed += keys.size() - reduced.keys().size();
            assertClose(track, reduced, 0.1f);
        }
        assertTrue(removed > 80);
    }
}

package org.rig2d.core.internal.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TrigTest {
    @Test
    void agreesWithStrictMath() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            float angle = (random.nextFloat() - 0.5f) * 200;
            float x = (float) random.nextGaussian();
            float y = (float) random.nextGaussian();
            assertEquals(StrictMath.sin(angle), Trig.sin(angle), 2e-7);
            assertEquals(StrictMath.cos(angle), Trig.cos(angle), 2e-7);
            assertEquals(StrictMath.atan2(y, x), Trig.atan2(y, x), 5e-7);
            assertEquals(Math.IEEEremainder(angle, 2 * Math.PI), Trig.wrap(angle), 5e-7);
        }
    }

    @Test
    void halfATurnHasOneSign() {
        assertEquals(Trig.PI, Trig.wrap(-Trig.PI), 1e-6);
        assertEquals(Trig.PI, Trig.wrap(Trig.PI), 1e-6);
    }
}

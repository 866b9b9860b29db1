package org.rig2d.core.internal.clip;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RadixSortTest {
    @Test
    void sortsAsTheJdkDoes() {
        float[] special = {0f, -0f, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY, Float.MIN_VALUE, 1, 1, -1};
        float[] values = Arrays.copyOf(special, 2000);
        Random random = new Random(1);
        for (int i = special.length; i < values.length; i++) {
            values[i] = Math.scalb(random.nextFloat() - 0.3f, random.nextInt(40) - 20);
        }
        for (int count : new int[] {0, 1, special.length, 1999}) {
            float[] expected = Arrays.copyOf(values, count);
            Arrays.sort(expected);
            assertArrayEquals(expected, RadixSort.sorted(values, count));
        }
    }
}

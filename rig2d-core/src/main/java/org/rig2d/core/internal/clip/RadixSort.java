package org.rig2d.core.internal.clip;

/** Sorts floats as {@code Arrays.sort} does, a byte at a time, which for the thousands of a clip is several times as fast. */
final class RadixSort {
    private RadixSort() {}

    /** The first {@code count} values, ascending. None may be NaN. */
    static float[] sorted(float[] values, int count) {
        int[] keys = new int[count];
        int[] places = new int[4 * 256];
        for (int i = 0; i < count; i++) {
            // Read without a sign, these rise with the floats.
            int bits = Float.floatToIntBits(values[i]);
            int key = bits ^ ((bits >> 31) | Integer.MIN_VALUE);
            keys[i] = key;
            for (int digit = 0; digit < 4; digit++) {
                places[bucket(key, digit)]++;
            }
        }
        int[] spare = new int[count];
        for (int digit = 0; digit < 4; digit++) {
            for (int bucket = 256 * digit, place = 0; bucket < 256 * (digit + 1); bucket++) {
                int size = places[bucket];
                places[bucket] = place;
                place += size;
            }
            for (int key : keys) {
                spare[places[bucket(key, digit)]++] = key;
            }
            int[] emptied = keys;
            keys = spare;
            spare = emptied;
        }
        float[] sorted = new float[count];
        for (int i = 0; i < count; i++) {
            sorted[i] = Float.intBitsToFloat(keys[i] ^ ((~keys[i] >> 31) | Integer.MIN_VALUE));
        }
        return sorted;
    }

    private static int bucket(int key, int digit) {
        return 256 * digit + ((key >>> (8 * digit)) & 255);
    }
}

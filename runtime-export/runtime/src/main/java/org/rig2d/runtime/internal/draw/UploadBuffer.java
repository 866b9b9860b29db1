package org.rig2d.runtime.internal.draw;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** The native memory through which arrays reach the driver, a strip at a time. */
final class UploadBuffer {
    /** How many floats or ints a strip holds. */
    static final int SIZE = 1 << 17;

    private final ByteBuffer bytes = ByteBuffer.allocateDirect(4 * SIZE).order(ByteOrder.nativeOrder());
    private final FloatBuffer floats = bytes.asFloatBuffer();
    private final IntBuffer ints = bytes.asIntBuffer();

    ByteBuffer of(float[] values, int from, int count) {
        floats.put(0, values, from, count);
        return bytes.clear().limit(4 * count);
    }

    /** Turns 0xAARRGGBB into bytes of red, green, blue and alpha, the one order that every OpenGL takes. */
    ByteBuffer ofPixels(int[] argb, int from, int count) {
        boolean little = bytes.order().equals(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            int rgba = Integer.rotateLeft(argb[from + i], 8);
            ints.put(i, little ? Integer.reverseBytes(rgba) : rgba);
        }
        return bytes.clear().limit(4 * count);
    }

    ByteBuffer of(int[] values, int from, int count) {
        ints.put(0, values, from, count);
        return bytes.clear().limit(4 * count);
    }
}

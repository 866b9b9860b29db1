package org.rig2d.support;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Sounds for tests to read. */
public final class WavFiles {
    private static final int HEADER = 44;

    private WavFiles() {}

    /** The bytes of a WAV file of 16-bit samples, whose channels alternate. */
    public static byte[] of(int rate, int channels, short[] samples) {
        int size = 2 * samples.length;
        ByteBuffer out = ByteBuffer.allocate(HEADER + size).order(ByteOrder.LITTLE_ENDIAN);
        out.put(ascii("RIFF")).putInt(HEADER - 8 + size).put(ascii("WAVEfmt ")).putInt(16);
        out.putShort((short) 1).putShort((short) channels).putInt(rate).putInt(2 * channels * rate);
        out.putShort((short) (2 * channels))
                .putShort((short) 16)
                .put(ascii("data"))
                .putInt(size);
        out.asShortBuffer().put(samples);
        return out.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}

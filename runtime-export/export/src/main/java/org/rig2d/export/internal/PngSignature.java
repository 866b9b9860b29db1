package org.rig2d.export.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * A text chunk that shows a PNG to be an exported frame. It sums up the file's name and all else in the file, so a copy
 * under another name and a retouched frame both fail, even where a painting program keeps the chunk.
 */
public final class PngSignature {
    /** The magic number and the IHDR chunk. */
    static final int HEADER = 33;

    private static final String TEXT = "tEXtSoftware\0Rig2D ";
    /** The chunk's length, its text with eight digits, and its checksum. */
    private static final int SIZE = 4 + TEXT.length() + 8 + 4;

    private PngSignature() {}

    public static byte[] sign(String fileName, byte[] png) {
        CRC32 content = new CRC32();
        content.update(Normalizer.normalize(fileName, Normalizer.Form.NFC).getBytes(StandardCharsets.UTF_8));
        content.update(png);
        byte[] text = (TEXT + "%08x".formatted(content.getValue())).getBytes(StandardCharsets.ISO_8859_1);
        CRC32 chunk = new CRC32();
        chunk.update(text);
        return ByteBuffer.allocate(png.length + SIZE)
                .put(png, 0, HEADER)
                .putInt(text.length - 4)
                .put(text)
                .putInt((int) chunk.getValue())
                .put(png, HEADER, png.length - HEADER)
                .array();
    }

    static boolean isSigned(String fileName, byte[] png) {
        if (png.length < HEADER + SIZE) {
            return false;
        }
        byte[] bare = ByteBuffer.allocate(png.length - SIZE)
                .put(png, 0, HEADER)
                .put(png, HEADER + SIZE, png.length - HEADER - SIZE)
                .array();
        return Arrays.equals(png, sign(fileName, bare));
    }
}

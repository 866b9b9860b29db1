package org.rig2d.importers;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Writes a small RGBA Aseprite document of 8×8 pixels, by the format's specification. */
final class AseFile {
    private final List<List<byte[]>> frames = new ArrayList<>();
    private final int[] millis;

    AseFile(int... millis) {
        this.millis = millis;
        while (frames.size() < millis.length) {
            frames.add(new ArrayList<>());
        }
    }

    /** Little-endian words. */
    private static byte[] words(int... values) {
        byte[] bytes = new byte[2 * values.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (values[i / 2] >> 8 * (i % 2));
        }
        return bytes;
    }

    private static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }

    private static byte[] sized(byte[]... parts) {
        return joined(words(4 + joined(parts).length, 0), joined(parts));
    }

    private static byte[] text(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return joined(words(bytes.length), bytes);
    }

    private AseFile chunk(int frame, int type, byte[]... parts) {
        frames.get(frame).add(sized(words(type), joined(parts)));
        return this;
    }

    AseFile group(String name, boolean visible) {
        return chunk(0, 0x2004, words(visible ? 1 : 0, 1, 0, 0, 0, 0, 0, 0), text(name));
    }

    AseFile layer(String name, int level, int blend, int opacity) {
        return chunk(0, 0x2004, words(1, 0, level, 0, 0, blend, opacity, 0), text(name));
    }

    /** A cel of one pixel. */
    AseFile cel(int frame, int layer, int x, int y, int argb) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(new byte[] {(byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24)});
        }
        return chunk(
                frame,
                0x2005,
                words(layer, x, y),
                new byte[] {-1},
                words(2),
                new byte[7],
                words(1, 1),
                packed.toByteArray());
    }

    AseFile link(int frame, int layer, int to) {
        return chunk(frame, 0x2005, words(layer, 0, 0), new byte[] {-1}, words(1), new byte[7], words(to));
    }

    AseFile tag(String name, int from, int to, int direction, int repeats) {
        return chunk(
                0,
                0x2018,
                words(1, 0, 0, 0, 0, from, to),
                new byte[] {(byte) direction},
                words(repeats),
                new byte[10],
                text(name));
    }

    byte[] bytes() {
        byte[] all = joined(words(0xa5e0, millis.length, 8, 8, 32, 1, 0), new byte[110]);
        for (int i = 0; i < millis.length; i++) {
            all = joined(
                    all,
                    sized(
                            words(0xf1fa, frames.get(i).size(), millis[i], 0, 0, 0),
                            joined(frames.get(i).toArray(byte[][]::new))));
        }
        return sized(all);
    }

    Path write(Path file) throws IOException {
        return Files.write(file, bytes());
    }
}

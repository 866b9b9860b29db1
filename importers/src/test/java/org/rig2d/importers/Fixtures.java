package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.support.TestData;

/** Small pictures and documents that tests make for themselves. */
final class Fixtures {
    static final int RED = 0xffff0000;
    static final int GREEN = 0xff00ff00;
    static final int BLUE = 0xff0000ff;

    private Fixtures() {}

    static Path resource(String name) {
        return TestData.project("importers/src/test/resources/" + name);
    }

    static Bitmap picture(int width, int height, IntBinaryOperator pixel) {
        return new Bitmap(
                width,
                height,
                IntStream.range(0, width * height)
                        .map(i -> pixel.applyAsInt(i % width, i / width))
                        .toArray());
    }

    static Bitmap flat(int width, int height, int color) {
        return picture(width, height, (x, y) -> color);
    }

    static Path png(Path file, Bitmap bitmap) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, Images.png(bitmap));
    }

    /** A lossless WebP of one colour: each of its five prefix codes has one symbol, so the pixels take no bits. */
    static byte[] webp(int width, int height, int color) {
        List<int[]> fields = new ArrayList<>(List.of(
                new int[] {0x2f, 8},
                new int[] {width - 1, 14},
                new int[] {height - 1, 14},
                new int[] {1, 1},
                new int[] {0, 6}));
        for (int symbol : new int[] {color >> 8, color >> 16, color, color >> 24, 0}) {
            fields.addAll(List.of(new int[] {0b101, 3}, new int[] {symbol, 8}));
        }
        BitSet bits = new BitSet();
        int at = 0;
        for (int[] field : fields) {
            for (int bit = 0; bit < field[1]; bit++) {
                bits.set(at++, (field[0] >> bit & 1) != 0);
            }
        }
        ByteBuffer file = ByteBuffer.allocate(44).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(StandardCharsets.US_ASCII))
                .putInt(36)
                .put("WEBPVP8L".getBytes(StandardCharsets.US_ASCII))
                .putInt(24);
        return file.put(bits.toByteArray()).array();
    }

    /** An OpenRaster file whose stack, top first, names the pictures by their keys. */
    static Path ora(Path file, int width, int height, String stack, Map<String, Bitmap> pictures) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("stack.xml"));
            zip.write("<image w='%d' h='%d'><stack>%s</stack></image>"
                    .formatted(width, height, stack)
                    .getBytes(StandardCharsets.UTF_8));
            for (Map.Entry<String, Bitmap> picture : new TreeMap<>(pictures).entrySet()) {
                zip.putNextEntry(new ZipEntry(picture.getKey()));
                zip.write(Images.png(picture.getValue()));
            }
        }
        return file;
    }

    /** The message that a source is refused with, which must be one line that starts with a file. */
    static String refusal(Path source) {
        String message =
                assertThrows(RigException.class, () -> Importers.read(source)).getMessage();
        assertTrue(
                message.startsWith(source.getParent().toString())
                        && message.lines().count() == 1,
                message);
        return message;
    }
}

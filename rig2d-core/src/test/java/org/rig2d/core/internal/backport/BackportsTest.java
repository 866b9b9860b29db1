package org.rig2d.core.internal.backport;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests are not rewritten, so the expected values here are the JDK's. */
class BackportsTest {
    @Test
    void textIsStrippedOfTheSameSpaces() {
        for (String text : new String[] {"", " \t\n", "\u2003a b\u3000", "\u00a0", "\0x "}) {
            assertEquals(text.strip(), Backports.strip(text));
            assertEquals(text.isBlank(), Backports.isBlank(text));
            assertEquals(text.repeat(3), Backports.repeat(text, 3));
        }
    }

    @Test
    void aStreamIsReadInTheSamePieces() throws IOException {
        byte[] bytes = new byte[20_000];
        new Random(26).nextBytes(bytes);
        InputStream theirs = new ByteArrayInputStream(bytes);
        InputStream ours = new ByteArrayInputStream(bytes);
        for (int count : new int[] {0, 1, 8192, 9000, 9000, 5}) {
            assertArrayEquals(theirs.readNBytes(count), Backports.readNBytes(ours, count));
        }
        assertThrows(EOFException.class, () -> Backports.skipNBytes(ours, 1));
    }

    @Test
    void aListHoldsNullAndCanNotBeChanged() {
        assertEquals(Stream.of("a", null).toList(), Backports.toList(Stream.of("a", null)));
        assertThrows(
                UnsupportedOperationException.class,
                () -> Backports.toList(Stream.of("a")).set(0, "b"));
    }

    @Test
    void arraysAndBuffersBehaveAlike() {
        long[][] arrays = {{}, {1}, {1, 2}, {-1, 5}};
        for (long[] a : arrays) {
            for (long[] b : arrays) {
                assertEquals(Arrays.compare(a, b), Backports.compare(a, b));
            }
        }
        int[] values = {7, 8, 9};
        assertEquals(
                IntBuffer.allocate(5).position(1).put(2, values, 1, 2),
                Backports.put(IntBuffer.allocate(5).position(1), 2, values, 1, 2));
    }
}

package org.rig2d.polygon.internal.trace;

import java.util.Arrays;
import org.rig2d.core.Bitmap;

/** Which pixels of a window of an image are solid, one bit each. */
public final class SolidPixels {
    private static final int HALF = 128;
    private static final int FAINT = 8;
    private static final int SAMPLED_SIDE = 700;

    final int width;
    final int height;
    final int words;
    final long[] bits;

    /** A rectangle of pixels, counted from an image's top left. */
    public record Window(int x, int y, int width, int height) {
        public static Window of(Bitmap image) {
            return new Window(0, 0, image.width(), image.height());
        }
    }

    /** Solid is an alpha of {@code threshold} or more, out of 255. */
    public SolidPixels(Bitmap image, Window window, int threshold) {
        width = window.width;
        height = window.height;
        words = (width + 63) / 64;
        bits = new long[words * height];
        int[] argb = image.argb();
        for (int y = 0; y < height; y++) {
            int row = (window.y + height - 1 - y) * image.width() + window.x;
            for (int word = 0; word < words; word++) {
                int from = row + 64 * word;
                bits[y * words + word] = pack(argb, from, Math.min(from + 64, row + width), threshold);
            }
        }
    }

    private static long pack(int[] argb, int from, int to, int threshold) {
        int any = 0;
        int all = -1;
        for (int i = from; i < to; i++) {
            any |= argb[i];
            all &= argb[i];
        }
        if (any >>> 24 < threshold) {
            return 0;
        }
        if (all >>> 24 >= threshold) {
            return -1L >>> (64 - (to - from));
        }
        long packed = 0;
        for (int i = from; i < to; i++) {
            packed |= (long) (threshold - 1 - (argb[i] >>> 24) >>> 31) << (i - from);
        }
        return packed;
    }

    /**
     * The threshold, out of 255, that suits an image: the lowest at which soft edges add under 4% to what is half opaque.
     * Art that is mostly faint, such as a glow, is kept whole, and so is any if {@code keepFaint}.
     */
    public static int thresholdFor(Bitmap image, Window window, boolean keepFaint) {
        long[] atLeast = new long[257];
        int step = 1 + Math.max(window.width, window.height) / SAMPLED_SIDE;
        for (int y = 0; y < window.height; y += step) {
            for (int x = 0; x < window.width; x += step) {
                atLeast[image.pixel(window.x + x, window.y + y) >>> 24]++;
            }
        }
        for (int alpha = 254; alpha >= 0; alpha--) {
            atLeast[alpha] += atLeast[alpha + 1];
        }
        if (atLeast[FAINT] == 0) {
            return 1;
        }
        int threshold = FAINT;
        boolean whole = keepFaint || atLeast[FAINT] > 1.5 * atLeast[HALF];
        while (!whole && atLeast[threshold] > 1.04 * atLeast[HALF]) {
            threshold++;
        }
        return threshold;
    }

    public long solidPixels() {
        return Arrays.stream(bits).map(Long::bitCount).sum();
    }

    boolean isSolid(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && (bits[y * words + (x >> 6)] >>> x & 1) != 0;
    }
}

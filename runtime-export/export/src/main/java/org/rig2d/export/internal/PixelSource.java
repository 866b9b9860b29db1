package org.rig2d.export.internal;

import java.util.function.Supplier;
import org.rig2d.core.Bitmap;

/**
 * Pixels with straight alpha that are worked out a window at a time. Art of 8,192 pixels a side takes 256 MB, so an export
 * scales, cuts, packs and compresses it without ever making a whole copy.
 */
public interface PixelSource {
    /** How many pixels a strip should hold. */
    int STRIP_PIXELS = 1 << 20;

    int width();

    int height();

    /** A new array of the pixels of a rectangle that lies within the picture, row by row. */
    int[] window(int left, int top, int width, int height);

    /** How many rows to ask for at once. */
    default int stripHeight() {
        return Math.max(1, STRIP_PIXELS / width());
    }

    default Bitmap whole() {
        return new Bitmap(width(), height(), window(0, 0, width(), height()));
    }

    static PixelSource of(Bitmap bitmap) {
        return of(bitmap.width(), bitmap.height(), () -> bitmap);
    }

    /** A bitmap of that size, which is asked for anew each time so that its owner may drop it in between. */
    static PixelSource of(int wholeWidth, int wholeHeight, Supplier<Bitmap> bitmap) {
        return new PixelSource() {
            @Override
            public int width() {
                return wholeWidth;
            }

            @Override
            public int height() {
                return wholeHeight;
            }

            @Override
            public int[] window(int left, int top, int width, int height) {
                return crop(bitmap.get().argb(), wholeWidth, left, top, width, height);
            }
        };
    }

    /** A rectangle of rows that are {@code stride} pixels long. */
    static int[] crop(int[] pixels, int stride, int left, int top, int width, int height) {
        int[] part = new int[width * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(pixels, (top + y) * stride + left, part, y * width, width);
        }
        return part;
    }
}

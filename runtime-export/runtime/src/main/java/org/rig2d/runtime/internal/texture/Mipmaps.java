package org.rig2d.runtime.internal.texture;

import org.rig2d.core.Bitmap;

/** The levels of a texture. They are made here, not by a driver, so that every renderer samples the same texels. */
public final class Mipmaps {
    private static final int PLACEHOLDER_SIDE = 64;
    private static final int PLACEHOLDER_SQUARE = 8;

    /** Premultiplied 0xAARRGGBB, row by row from the top left, for reading only. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Level(int width, int height, int[] argb) {}

    private Mipmaps() {}

    /** Level 0 alone. */
    public static Level premultiplied(Bitmap bitmap) {
        int[] pixels = bitmap.argb().clone();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = premultiplied(pixels[i]);
        }
        return new Level(bitmap.width(), bitmap.height(), pixels);
    }

    /** One pixel. */
    public static int premultiplied(int pixel) {
        int alpha = pixel >>> 24;
        return alpha == 255
                ? pixel
                : alpha << 24
                        | ((pixel >> 16 & 255) * alpha + 127) / 255 << 16
                        | ((pixel >> 8 & 255) * alpha + 127) / 255 << 8
                        | ((pixel & 255) * alpha + 127) / 255;
    }

    /** Premultiplied pixels with straight alpha again. Takes the array as the bitmap's own. */
    public static Bitmap straight(int width, int height, int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            int pixel = pixels[i];
            int alpha = pixel >>> 24;
            if (alpha == 0) {
                pixels[i] = 0;
            } else if (alpha < 255) {
                pixels[i] = alpha << 24
                        | Math.min(255, ((pixel >> 16 & 255) * 255 + alpha / 2) / alpha) << 16
                        | Math.min(255, ((pixel >> 8 & 255) * 255 + alpha / 2) / alpha) << 8
                        | Math.min(255, ((pixel & 255) * 255 + alpha / 2) / alpha);
            }
        }
        return new Bitmap(width, height, pixels);
    }

    /** What stands in for a missing texture: magenta and grey squares. */
    public static Bitmap placeholder() {
        int[] pixels = new int[PLACEHOLDER_SIDE * PLACEHOLDER_SIDE];
        for (int i = 0; i < pixels.length; i++) {
            int square = i % PLACEHOLDER_SIDE / PLACEHOLDER_SQUARE + i / PLACEHOLDER_SIDE / PLACEHOLDER_SQUARE;
            pixels[i] = square % 2 == 0 ? 0xFFE040C0 : 0xFF38383F;
        }
        return new Bitmap(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, pixels);
    }

    /**
     * The next level: each texel is the mean of the area that it covers. Across an odd size 2n + 1, texel i covers three
     * texels in the shares n − i, n and i + 1, so the picture does not drift as it would if the last one were dropped.
     */
    public static Level halved(Level from) {
        return halved(from, false);
    }

    /** Level 1, made without a copy of level 0. */
    public static Level halved(Bitmap bitmap) {
        return halved(new Level(bitmap.width(), bitmap.height(), bitmap.argb()), true);
    }

    private static Level halved(Level from, boolean straight) {
        int width = Math.max(1, from.width() / 2);
        int height = Math.max(1, from.height() / 2);
        int[] pixels = new int[width * height];
        float[] across = shares(from.width());
        float[] down = shares(from.height());
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                float a = 0.5f;
                float r = 0.5f;
                float g = 0.5f;
                float b = 0.5f;
                for (int j = 0; j < 3 && down[3 * y + j] > 0; j++) {
                    for (int i = 0; i < 3 && across[3 * x + i] > 0; i++) {
                        int stored = from.argb()[(2 * y + j) * from.width() + 2 * x + i];
                        int pixel = straight ? premultiplied(stored) : stored;
                        float share = down[3 * y + j] * across[3 * x + i];
                        a += share * (pixel >>> 24);
                        r += share * (pixel >> 16 & 255);
                        g += share * (pixel >> 8 & 255);
                        b += share * (pixel & 255);
                    }
                }
                pixels[y * width + x] = (int) a << 24 | (int) r << 16 | (int) g << 8 | (int) b;
            }
        }
        return new Level(width, height, pixels);
    }

    private static float[] shares(int size) {
        int half = size / 2;
        if (half == 0) {
            return new float[] {1, 0, 0};
        }
        float[] shares = new float[3 * half];
        boolean odd = size % 2 == 1;
        for (int i = 0; i < half; i++) {
            shares[3 * i] = odd ? (half - i) / (float) size : 0.5f;
            shares[3 * i + 1] = odd ? half / (float) size : 0.5f;
            shares[3 * i + 2] = odd ? (i + 1) / (float) size : 0;
        }
        return shares;
    }
}

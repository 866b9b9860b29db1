package org.rig2d.export.internal.raster;

import org.rig2d.core.Rgba;
import org.rig2d.core.doc.BlendMode;

/** Tints runs of premultiplied pixels and lays them on others. */
final class Blending {
    private static final int EVEN_BYTES = 0x00FF00FF;

    private Blending() {}

    static void tint(int[] run, int count, Rgba color, Rgba dark) {
        float alpha = unit(color.a());
        float red = unit(color.r()) * alpha;
        float green = unit(color.g()) * alpha;
        float blue = unit(color.b()) * alpha;
        float darkRed = unit(dark.r()) * alpha;
        float darkGreen = unit(dark.g()) * alpha;
        float darkBlue = unit(dark.b()) * alpha;
        if (red == 1 && green == 1 && blue == 1 && darkRed + darkGreen + darkBlue == 0) {
            return;
        }
        for (int i = 0; i < count; i++) {
            int pixel = run[i];
            int solid = pixel >>> 24;
            run[i] = (int) (solid * alpha + 0.5f) << 24
                    | (int) ((pixel >> 16 & 255) * (red - darkRed) + solid * darkRed + 0.5f) << 16
                    | (int) ((pixel >> 8 & 255) * (green - darkGreen) + solid * darkGreen + 0.5f) << 8
                    | (int) ((pixel & 255) * (blue - darkBlue) + solid * darkBlue + 0.5f);
        }
    }

    static void blend(BlendMode mode, int[] run, int count, int[] target, int at) {
        for (int i = 0; i < count; i++) {
            int source = run[i];
            if (source == 0) {
                continue;
            }
            if (mode != BlendMode.NORMAL) {
                target[at + i] = special(mode, source, target[at + i]);
            } else if (source >>> 24 == 255) {
                target[at + i] = source;
            } else {
                target[at + i] = source + scaled(target[at + i], 255 - (source >>> 24));
            }
        }
    }

    /** Each channel times {@code share} / 255, rounded. */
    static int scaled(int pixel, int share) {
        int even = (pixel & EVEN_BYTES) * share + 0x00800080;
        int odd = (pixel >>> 8 & EVEN_BYTES) * share + 0x00800080;
        return ((even + (even >>> 8 & EVEN_BYTES)) >>> 8 & EVEN_BYTES)
                | ((odd + (odd >>> 8 & EVEN_BYTES)) & ~EVEN_BYTES);
    }

    private static int special(BlendMode mode, int source, int behind) {
        int clear = 255 - (source >>> 24);
        int bare = 255 - (behind >>> 24);
        int result = (255 - (clear * bare + 127) / 255) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int s = source >> shift & 255;
            int d = behind >> shift & 255;
            int times255 =
                    switch (mode) {
                        case ADDITIVE -> 255 * (s + d);
                        // Where nothing is behind it, a multiplied colour shows as it is, not as black.
                        case MULTIPLY -> s * d + d * clear + s * bare;
                        case SCREEN -> 255 * s + d * (255 - s);
                        case NORMAL -> 255 * s + d * clear;
                    };
            result |= Math.min(255, (times255 + 127) / 255) << shift;
        }
        return result;
    }

    private static float unit(float value) {
        return Math.max(0, Math.min(1, value));
    }
}

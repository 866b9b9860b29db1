package org.rig2d.export.internal.raster;

import org.rig2d.core.Bounds;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.runtime.internal.texture.Mipmaps;
import org.rig2d.runtime.internal.texture.Mipmaps.Level;

/**
 * Reads one mesh's texture along rows of pixels, as the shader does. Shrunken art is the mean of four bilinear taps, which
 * keeps it on the full-size level down to a third of its size: there an atlas and a loose image give the same pixels.
 */
final class TextureSampler {
    private static final double FIXED_ONE = 0x1p32;
    private static final int EVEN_BYTES = 0x00FF00FF;

    /** Level n serves while a pixel spans from 1.45·2ⁿ texels to twice that. */
    private static final double LEVEL_SPAN = 1.45;

    /** Half of the 256th of a texel that a GPU rounds to. */
    private static final double ROUNDING = 1.0 / 512;

    private final Texture texture;
    private final TextureFilter filter;
    private final Level full;
    private final TexelBox box;
    private final boolean windowed;
    private Level level;
    private double xPerX;
    private double yPerX;
    private double xPerY;
    private double yPerY;
    private double spread;

    TextureSampler(Paint paint, float[] uvs) {
        texture = paint.texture();
        filter = paint.filter();
        full = texture.level(0);
        level = full;
        Bounds window = paint.window();
        windowed = window != null;
        box = TexelBox.around(
                window == null ? uvs : new float[] {window.minX(), window.minY(), window.maxX(), window.maxY()},
                full.width(),
                full.height());
    }

    /** Starts a triangle, in which one pixel right and one down move the UV by these amounts. */
    void setSlopes(double uPerX, double vPerX, double uPerY, double vPerY) {
        xPerX = uPerX * full.width();
        yPerX = vPerX * full.height();
        xPerY = uPerY * full.width();
        yPerY = vPerY * full.height();
        double span = Math.sqrt(Math.max(xPerX * xPerX + yPerX * yPerX, xPerY * xPerY + yPerY * yPerY));
        spread = 0.25 * Math.max(0, Math.min(1, span - 1));
        int index = filter == TextureFilter.NEAREST ? 0 : Math.getExponent(span / LEVEL_SPAN);
        level = index <= 0 ? full : texture.level(index);
    }

    /** Fills {@code out} from the pixel at (u, v) rightward. {@code spare} is scratch, twice as long as the run. */
    void read(double u, double v, int[] out, int[] spare, int count) {
        double x = u * full.width();
        double y = v * full.height();
        if (filter == TextureFilter.NEAREST) {
            nearest(x, y, out, count);
        } else if (spread < ROUNDING) {
            bilinear(x, y, out, count);
        } else {
            for (int tap = 0; tap < 4; tap++) {
                double across = tap % 2 == 0 ? spread : -spread;
                double down = tap < 2 ? spread : -spread;
                bilinear(x + across * xPerX + down * xPerY, y + across * yPerX + down * yPerY, out, count);
                for (int i = 0; i < count; i++) {
                    spare[2 * i] = (tap == 0 ? 0x00020002 : spare[2 * i]) + (out[i] & EVEN_BYTES);
                    spare[2 * i + 1] = (tap == 0 ? 0x00020002 : spare[2 * i + 1]) + (out[i] >>> 8 & EVEN_BYTES);
                }
            }
            for (int i = 0; i < count; i++) {
                out[i] = (spare[2 * i] >>> 2 & EVEN_BYTES) | (spare[2 * i + 1] << 6 & ~EVEN_BYTES);
            }
        }
        for (int i = 0; windowed && i < count; i++) {
            double share =
                    inside(x + i * xPerX, box.left(), box.right()) * inside(y + i * yPerX, box.top(), box.bottom());
            out[i] = mix(0, out[i], (int) Math.round(256 * share));
        }
    }

    /** How much of a tap falls within the box, as if clear texels lay round it. */
    private double inside(double at, int from, int to) {
        double centre = filter == TextureFilter.NEAREST ? Math.floor(at + ROUNDING) + 0.5 : at;
        return Math.max(0, Math.min(1, Math.min(centre - from, to - centre) + 0.5));
    }

    private void nearest(double x, double y, int[] out, int count) {
        for (int i = 0; i < count; i++) {
            int column = clamp((int) Math.floor(x + i * xPerX + ROUNDING), box.left(), box.right() - 1);
            int row = clamp((int) Math.floor(y + i * yPerX + ROUNDING), box.top(), box.bottom() - 1);
            int texel =
                    full.argb()[clamp(row, 0, full.height() - 1) * full.width() + clamp(column, 0, full.width() - 1)];
            out[i] = texture.isStraight(full) ? Mipmaps.premultiplied(texel) : texel;
        }
    }

    /** Walks in 32.32 fixed point, in the level's texels from the centre of its first. */
    private void bilinear(double startX, double startY, int[] out, int count) {
        int[] texels = level.argb();
        boolean straight = texture.isStraight(level);
        int width = level.width();
        int height = level.height();
        double shrinkX = width / (double) full.width();
        double shrinkY = height / (double) full.height();
        long minX = fixed((box.left() + 0.5) * shrinkX, width);
        long maxX = fixed((box.right() - 0.5) * shrinkX, width);
        long minY = fixed((box.top() + 0.5) * shrinkY, height);
        long maxY = fixed((box.bottom() - 0.5) * shrinkY, height);
        long x = (long) ((startX * shrinkX - 0.5 + ROUNDING) * FIXED_ONE);
        long y = (long) ((startY * shrinkY - 0.5 + ROUNDING) * FIXED_ONE);
        long stepX = (long) (xPerX * shrinkX * FIXED_ONE);
        long stepY = (long) (yPerX * shrinkY * FIXED_ONE);
        for (int i = 0; i < count; i++, x += stepX, y += stepY) {
            long atX = x < minX ? minX : x > maxX ? maxX : x;
            long atY = y < minY ? minY : y > maxY ? maxY : y;
            int across = (int) (atX >> 24) & 255;
            int down = (int) (atY >> 24) & 255;
            int first = (int) (atY >> 32) * width + (int) (atX >> 32);
            int right = across == 0 ? 0 : 1;
            int below = down == 0 ? first : first + width;
            int a = texels[first];
            int b = texels[first + right];
            int c = texels[below];
            int d = texels[below + right];
            if (straight) {
                a = Mipmaps.premultiplied(a);
                b = Mipmaps.premultiplied(b);
                c = Mipmaps.premultiplied(c);
                d = Mipmaps.premultiplied(d);
            }
            out[i] = ((a ^ b) | (a ^ c) | (a ^ d)) == 0 ? a : mix(mix(a, b, across), mix(c, d, across), down);
        }
    }

    private static long fixed(double texels, int size) {
        return (long) ((Math.max(0, Math.min(size - 1, texels - 0.5)) + ROUNDING) * FIXED_ONE);
    }

    /** From one pixel toward another by {@code share} 256ths, two channels to a multiplication. */
    private static int mix(int from, int to, int share) {
        int rest = 256 - share;
        int even = (from & EVEN_BYTES) * rest + (to & EVEN_BYTES) * share + 0x00800080;
        int odd = (from >>> 8 & EVEN_BYTES) * rest + (to >>> 8 & EVEN_BYTES) * share + 0x00800080;
        return (even >>> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
    }

    private static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}

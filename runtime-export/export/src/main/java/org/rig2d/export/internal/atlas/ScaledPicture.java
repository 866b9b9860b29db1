package org.rig2d.export.internal.atlas;

import java.util.Arrays;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.export.Framing;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.runtime.internal.texture.Mipmaps;

/** A picture at another size. Colours are weighed by alpha, so what hides under transparent pixels never darkens an edge. */
public record ScaledPicture(PixelSource source, int width, int height, TextureFilter filter) implements PixelSource {
    public static PixelSource of(PixelSource source, double scale, TextureFilter filter) {
        int width = (int) Math.max(1, Math.round(source.width() * scale));
        int height = (int) Math.max(1, Math.round(source.height() * scale));
        if (width == source.width() && height == source.height()) {
            return source;
        }
        if (Math.max(width, height) > Framing.MAX_SIDE) {
            throw new RigException("at that scale a texture would be %d×%d pixels, and a side takes up to %d"
                    .formatted(width, height, Framing.MAX_SIDE));
        }
        return new ScaledPicture(source, width, height, filter);
    }

    @Override
    public int[] window(int left, int top, int across, int down) {
        Span columns = new Span(left, across, source.width(), width, filter);
        int[] pixels = new int[across * down];
        int band = (int) Math.max(1, (long) STRIP_PIXELS / columns.reach() * height / source.height());
        for (int done = 0; done < down; done += band) {
            Span rows = new Span(top + done, Math.min(band, down - done), source.height(), height, filter);
            int[] part = source.window(columns.from(), rows.from(), columns.reach(), rows.reach());
            if (filter != TextureFilter.NEAREST) {
                Arrays.setAll(part, i -> Mipmaps.premultiplied(part[i]));
            }
            int[] scaled = rows.rowsToColumns(columns.rowsToColumns(part));
            System.arraycopy(scaled, 0, pixels, done * across, scaled.length);
        }
        return filter == TextureFilter.NEAREST
                ? pixels
                : Mipmaps.straight(across, down, pixels).argb();
    }

    /** A run of {@code count} pixels along one axis, whose {@code texels} become {@code length} pixels. */
    private record Span(int first, int count, int texels, int length, TextureFilter filter) {
        /** The first texel that the run covers. */
        int from() {
            return (int) Math.max(0, Math.floor(centre(0) - half()));
        }

        /** How many texels it covers. */
        int reach() {
            return (int) Math.min(texels, Math.ceil(centre(count - 1) + half())) - from();
        }

        private double centre(int pixel) {
            return (first + pixel + 0.5) * texels / length;
        }

        private double half() {
            return Math.max(1, texels / (double) length) / 2;
        }

        /** Scales each row and writes it as a column. A pixel is the mean of what it covers, at least a texel. */
        int[] rowsToColumns(int[] pixels) {
            int from = from();
            int reach = reach();
            int rows = pixels.length / reach;
            double half = half();
            int[] columns = new int[count * rows];
            for (int row = 0; row < rows; row++) {
                for (int i = 0; i < count; i++) {
                    double centre = centre(i);
                    columns[i * rows + row] = filter == TextureFilter.NEAREST
                            ? pixels[row * reach + (int) centre - from]
                            : mean(pixels, row * reach - from, centre - half, centre + half);
                }
            }
            return columns;
        }

        /** Texel x is at {@code start + x}. */
        private int mean(int[] pixels, int start, double from, double to) {
            double a = 0;
            double r = 0;
            double g = 0;
            double b = 0;
            for (int x = (int) Math.floor(from); x < to; x++) {
                int texel = pixels[start + Math.max(0, Math.min(texels - 1, x))];
                double share = Math.min(to, x + 1) - Math.max(from, x);
                a += share * (texel >>> 24);
                r += share * (texel >> 16 & 255);
                g += share * (texel >> 8 & 255);
                b += share * (texel & 255);
            }
            double all = to - from;
            return (int) (a / all + 0.5) << 24
                    | (int) (r / all + 0.5) << 16
                    | (int) (g / all + 0.5) << 8
                    | (int) (b / all + 0.5);
        }
    }
}

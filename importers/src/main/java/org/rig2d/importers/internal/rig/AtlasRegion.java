package org.rig2d.importers.internal.rig;

import java.util.function.IntUnaryOperator;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.image.Pixels;

/**
 * A picture in an atlas page. Lengths are pixels, y runs down, and all but the place on the page describe the picture
 * upright.
 *
 * @param page the name of the page's file
 * @param turns the quarter turns, counter-clockwise, that it was given when it was packed
 * @param left the empty columns that were trimmed off its left side
 * @param fullWidth its width before trimming
 */
public record AtlasRegion(
        String page, int x, int y, int width, int height, int turns, int left, int top, int fullWidth, int fullHeight) {
    /** The same region of a page that was resized after packing. */
    public AtlasRegion scaled(double factor) {
        IntUnaryOperator scale = length -> (int) Math.round(length * factor);
        return new AtlasRegion(
                page,
                scale.applyAsInt(x),
                scale.applyAsInt(y),
                scale.applyAsInt(width),
                scale.applyAsInt(height),
                turns,
                scale.applyAsInt(left),
                scale.applyAsInt(top),
                Math.max(1, scale.applyAsInt(fullWidth)),
                Math.max(1, scale.applyAsInt(fullHeight)));
    }

    /** The picture as it was before packing: upright, untrimmed and with straight alpha. */
    public Bitmap cut(Bitmap pixels, boolean premultiplied) {
        ImportLimits.checkImage(fullWidth, fullHeight);
        boolean sideways = turns % 2 != 0;
        // Packers that round their sizes overshoot by a pixel.
        if (x < 0
                || y < 0
                || width < 0
                || height < 0
                || (long) x + (sideways ? height : width) > pixels.width() + 1
                || (long) y + (sideways ? width : height) > pixels.height() + 1) {
            throw new RigException(
                    "the region lies outside its page '%s', which is %d×%d pixels; export the atlas again"
                            .formatted(page, pixels.width(), pixels.height()));
        }
        int[] argb = new int[fullWidth * fullHeight];
        for (int row = 0; row < fullHeight; row++) {
            long v = (long) row - top;
            for (int column = 0; column < fullWidth && v >= 0 && v < height; column++) {
                long u = (long) column - left;
                if (u >= 0 && u < width) {
                    int pixel = packed(pixels, (int) u, (int) v);
                    argb[row * fullWidth + column] = premultiplied ? Pixels.unblended(pixel, 0, pixel >>> 24) : pixel;
                }
            }
        }
        return new Bitmap(fullWidth, fullHeight, argb);
    }

    private int packed(Bitmap pixels, int u, int v) {
        int[] across = {u, v, width - 1 - u, height - 1 - v};
        int column = x + across[Math.floorMod(turns, 4)];
        int row = y + across[Math.floorMod(turns + 1, 4)];
        return column < pixels.width() && row < pixels.height() ? pixels.pixel(column, row) : 0;
    }
}

package org.rig2d.studio.internal.shape;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;

/** Finds an opaque shadow: a flat patch of one dull colour that is the foot of a picture, and shows on both sides of what stands on it. */
public final class SolidShadow {
    /** Of the picture's height. */
    private static final float HIGHEST = 0.16f;

    private static final float SAME_COLOUR = 0.05f;
    private static final int FAINT = 0x50000000;

    private SolidShadow() {}

    /** The picture with its shadow made faint; null if it has none. */
    public static @Nullable PlacedImage faded(PlacedImage picture) {
        Bitmap image = picture.image();
        int width = image.width();
        Bounds box = picture.solidPixels();
        int bottom = (int) box.maxY();
        int top = bottom - Math.round(HIGHEST * box.height());
        int[] sole = Arrays.stream(image.argb(), (bottom - 1) * width, bottom * width)
                .filter(SolidShadow::isSolid)
                .toArray();
        int shade = sole.length == 0 ? 0 : sole[sole.length / 2];
        if (shade == 0 || CellColours.difference(shade, (shade >> 8 & 255) * 0x010101) > 0.25f) {
            return null;
        }
        int rows = 0;
        int widest = 0;
        int outline = 0;
        for (int y = top; y < bottom; y++) {
            int first = y * width;
            int last = first + width - 1;
            while (first < last && !isSolid(image.argb()[first])) {
                first++;
            }
            while (first < last && !isSolid(image.argb()[last])) {
                last--;
            }
            int span = last - first + 1;
            int left = run(image, first, 1, span, shade);
            int right = run(image, last, -1, span, shade);
            // An outline may be as dark, but is thin.
            outline = y == top ? Math.max(left, right) : outline;
            rows += left < span && Math.min(left, right) >= Math.max(4 * outline, 2 + 0.04f * span) ? 1 : 0;
            widest = Math.max(widest, left);
        }
        if (rows < Math.max(2, 0.02f * box.height()) || widest < 0.4f * box.width()) {
            return null;
        }
        int[] argb = image.argb().clone();
        for (int i = top * width; i < bottom * width; i++) {
            argb[i] = isShade(argb[i], shade) ? FAINT | argb[i] & 0xFFFFFF : argb[i];
        }
        return PlacedImage.of(new Bitmap(width, image.height(), argb), picture.toWorld());
    }

    private static int run(Bitmap image, int from, int step, int most, int shade) {
        int count = 0;
        while (count < most && isShade(image.argb()[from + count * step], shade)) {
            count++;
        }
        return count;
    }

    private static boolean isShade(int argb, int shade) {
        return isSolid(argb) && CellColours.difference(argb, shade) < SAME_COLOUR;
    }

    private static boolean isSolid(int argb) {
        return argb >>> 24 >= 128;
    }
}

package org.rig2d.importers.internal.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.rig2d.core.Bitmap;

/** Turns a photograph the way its camera says it was held. */
final class ExifOrientation {
    private static final int ORIENTATION_TAG = 0x112;

    private ExifOrientation() {}

    static Bitmap upright(Bitmap stored, int orientation) {
        if (orientation == 1) {
            return stored;
        }
        boolean transposed = orientation >= 5;
        boolean fromRight = List.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = List.of(3, 4, 6, 7).contains(orientation);
        int width = transposed ? stored.height() : stored.width();
        int[] argb = new int[stored.argb().length];
        for (int i = 0; i < argb.length; i++) {
            int x = transposed ? i / width : i % width;
            int y = transposed ? i % width : i / width;
            argb[i] = stored.pixel(fromRight ? stored.width() - 1 - x : x, fromBottom ? stored.height() - 1 - y : y);
        }
        return new Bitmap(width, argb.length / width, argb);
    }

    /** The orientation, from 1 to 8, that a block of EXIF data states. */
    static int of(ByteBuffer tiff) {
        if (tiff.limit() < 8) {
            return 1;
        }
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        int count = directory < 0 || directory > tiff.limit() - 2 ? 0 : tiff.getChar(directory);
        for (int at = directory + 2; count > 0 && at + 12 <= tiff.limit(); at += 12, count--) {
            if (tiff.getChar(at) == ORIENTATION_TAG) {
                int orientation = tiff.getChar(at + 8);
                return orientation >= 1 && orientation <= 8 ? orientation : 1;
            }
        }
        return 1;
    }
}

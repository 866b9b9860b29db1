package org.rig2d.importers.internal.image;

import java.util.Arrays;
import org.rig2d.core.Bitmap;

/** Cuts a drawing out of the plain paper, or the flat colour, that it is on. */
public final class Paper {
    private Paper() {}

    /** Whether the picture is opaque, has something on it, and most of its border is one colour, however unevenly it is lit. */
    public static boolean isPlain(Bitmap picture) {
        int[] argb = picture.argb();
        return Arrays.stream(argb).filter(pixel -> pixel >>> 24 < 128).count() <= argb.length / 1000
                && Arrays.stream(argb).anyMatch(pixel -> pixel != argb[0])
                && new PaperShade(picture).isPlain();
    }

    /**
     * The picture, at the same size, with the paper around the drawing made clear. Paper that lines enclose is part
     * of the drawing, even where the lines have small gaps.
     */
    public static Bitmap remove(Bitmap picture) {
        return new Cutout(picture, new PaperShade(picture)).bitmap();
    }
}

package org.rig2d.importers.internal;

import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Limits;

/** The largest input that the readers take, and the checks that refuse more before memory is spent on it. */
public final class ImportLimits {
    public static final long FILE_BYTES = 2_000_000_000L;
    public static final long TEXT_BYTES = 256L << 20;
    public static final long ATLAS_BYTES = 32L << 20;
    public static final long ARCHIVE_BYTES = 2_000_000_000L;
    /** The layers of one OpenRaster file together, before their clear borders are trimmed. */
    public static final long ARCHIVE_PIXELS = 1L << 32;

    public static final int JSON_NESTING = 200;
    /** The numbers in all the keys and meshes of one imported rig, where a short file can ask for many. */
    public static final long NUMBERS = 1L << 28;
    /** All the images of one import together. */
    public static final long PIXELS = 1L << 30;

    /** The joints and ends of a skeleton whose motion is taken. */
    public static final int MOTION_JOINTS = 1000;
    /** The frames of a BVH file times its channels. */
    public static final int MOTION_NUMBERS = 1 << 25;

    private ImportLimits() {}

    /** Refuses an image that is empty, too large, or more than the heap can hold. */
    public static void checkImage(long width, long height) {
        checkSides(width, height);
        checkMemory(4 * width * height, "an image of " + width + "×" + height + " pixels");
    }

    public static void checkSides(long width, long height) {
        if (width < 1 || height < 1) {
            throw new RigException("the image is " + width + "×" + height + " pixels; the file is damaged");
        }
        if (width > Limits.IMAGE_SIDE || height > Limits.IMAGE_SIDE) {
            throw new RigException("the image is " + width + "×" + height + " pixels; the limit is " + Limits.IMAGE_SIDE
                    + " a side, so scale it down");
        }
    }

    /** Refuses what would take more than three quarters of the heap. */
    public static void checkMemory(long bytes, String what) {
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap / 4 * 3) {
            throw new RigException(what + " needs " + (bytes >> 20) + " MB, but Java has " + (heap >> 20)
                    + " MB; give it more with -Xmx");
        }
    }
}

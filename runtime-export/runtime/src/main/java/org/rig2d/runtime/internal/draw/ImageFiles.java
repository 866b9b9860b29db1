package org.rig2d.runtime.internal.draw;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.runtime.internal.files.ImageHeaders;

/** Checks an image file before a binding decodes it, and converts the pixels afterwards. */
public final class ImageFiles {
    private ImageFiles() {}

    /** The whole file, once its header shows an image of a size that may be decoded. */
    static byte[] bytes(InputStream in) throws IOException {
        byte[] start = in.readNBytes(1 << 20);
        Vec2 size = ImageHeaders.sizeOf(new ByteArrayInputStream(start));
        if (size == null) {
            throw new RigException("this is not an image");
        }
        if (Math.max(size.x(), size.y()) > Limits.IMAGE_SIDE) {
            throw new RigException(
                    "the image is %.0f×%.0f; the limit is %d a side".formatted(size.x(), size.y(), Limits.IMAGE_SIDE));
        }
        byte[] rest = in.readAllBytes();
        return ByteBuffer.allocate(start.length + rest.length)
                .put(start)
                .put(rest)
                .array();
    }

    /** From red, green, blue and alpha bytes. */
    public static Bitmap bitmap(int width, int height, ByteBuffer rgba) {
        int[] pixels = new int[width * height];
        rgba.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Integer.rotateRight(pixels[i], 8);
        }
        return new Bitmap(width, height, pixels);
    }
}

package org.rig2d.app.editor.ui;

import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.rig2d.core.Bitmap;

/** Turns bitmaps into JavaFX images. */
public final class FxImages {
    /** JavaFX can't show a texture past this side on every card. */
    private static final int LARGEST_SIDE = 4096;

    private FxImages() {}

    /** A very large one is thinned out, so draw it at the bitmap's size and not the image's. */
    public static Image of(Bitmap bitmap) {
        int step = (Math.max(bitmap.width(), bitmap.height()) + LARGEST_SIDE - 1) / LARGEST_SIDE;
        int width = Math.max(1, bitmap.width() / step);
        int height = Math.max(1, bitmap.height() / step);
        int[] pixels = step == 1
                ? bitmap.argb()
                : IntStream.range(0, width * height)
                        .map(i -> bitmap.pixel(i % width * step, i / width * step))
                        .toArray();
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return image;
    }
}

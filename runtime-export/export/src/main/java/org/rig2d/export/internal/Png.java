package org.rig2d.export.internal;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.rig2d.core.Bitmap;

/** Encodes PNG, with straight alpha and no date. */
public final class Png {
    private Png() {}

    public static byte[] of(Bitmap bitmap) {
        return of(PixelSource.of(bitmap), strip -> {});
    }

    /** {@code witness} sees each strip of the picture once, from the top. */
    public static byte[] of(PixelSource picture, Consumer<int[]> witness) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(imageOf(picture, witness), "png", stream);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return file.toByteArray();
    }

    /** The pixels of a file that {@link #of} made. */
    public static Bitmap read(byte[] file) {
        try {
            BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)));
            int width = image.getWidth();
            return new Bitmap(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** An image whose buffer holds one strip. The writer asks for each row once, in order. */
    private static BufferedImage imageOf(PixelSource picture, Consumer<int[]> witness) {
        int width = picture.width();
        DataBuffer strips = new DataBuffer(DataBuffer.TYPE_INT, width * picture.height()) {
            private int[] strip = new int[0];
            private int start;

            @Override
            public int getElem(int bank, int index) {
                if (index < start || index - start >= strip.length) {
                    int top = index / width;
                    start = top * width;
                    strip = picture.window(0, top, width, Math.min(picture.stripHeight(), picture.height() - top));
                    witness.accept(strip);
                }
                return strip[index - start];
            }

            @Override
            public void setElem(int bank, int index, int value) {
                throw new UnsupportedOperationException();
            }
        };
        ColorModel model = ColorModel.getRGBdefault();
        return new BufferedImage(
                model,
                Raster.createWritableRaster(model.createCompatibleSampleModel(width, picture.height()), strips, null),
                false,
                null);
    }
}

package org.rig2d.importers;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.image.StoredPicture;

/** Reads PNG, JPEG and WebP, told apart by their content, and writes PNG. */
public final class Images {

    private Images() {}

    /** Whether the file starts like a picture that {@link #read} takes. */
    public static boolean isImage(Path file) {
        return StoredPicture.isPicture(file);
    }

    /** The pixels in sRGB, converted if the file has another colour profile, and a photograph turned upright. */
    public static Bitmap read(Path file) {
        return Input.within(file.toString(), () -> StoredPicture.read(file).shown());
    }

    /** As {@link #read}, from the bytes of a file. */
    public static Bitmap decode(byte[] bytes) {
        return StoredPicture.decode(bytes).shown();
    }

    /** The bytes of a PNG file with straight alpha. */
    public static byte[] png(Bitmap bitmap) {
        DirectColorModel model = (DirectColorModel) ColorModel.getRGBdefault();
        DataBufferInt pixels = new DataBufferInt(bitmap.argb(), bitmap.argb().length);
        int width = bitmap.width();
        WritableRaster raster =
                Raster.createPackedRaster(pixels, width, bitmap.height(), width, model.getMasks(), null);
        BufferedImage image = new BufferedImage(model, raster, false, null);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new RigException("can't make a PNG: " + Input.cause(e), e);
        }
        return bytes.toByteArray();
    }
}

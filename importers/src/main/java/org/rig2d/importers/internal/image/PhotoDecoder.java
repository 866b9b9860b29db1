package org.rig2d.importers.internal.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.Input;

/** Decodes JPEG and WebP through ImageIO. */
public final class PhotoDecoder {
    private PhotoDecoder() {}

    public static boolean matches(byte[] head) {
        return isJpeg(head) || (Input.spells(head, 0, "RIFF") && Input.spells(head, 8, "WEBP"));
    }

    static StoredPicture decode(byte[] bytes) {
        String format = isJpeg(bytes) ? "JPEG" : "WebP";
        if (!isJpeg(bytes)
                && Integer.toUnsignedLong(
                                Integer.reverseBytes(ByteBuffer.wrap(bytes).getInt(4)))
                        > bytes.length - 7) {
            throw cutShort(format);
        }
        Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.toLowerCase(Locale.ROOT));
        if (!readers.hasNext()) {
            throw new RigException("no " + format + " decoder is installed; save the picture as PNG");
        }
        ImageReader reader = readers.next();
        List<String> complaints = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> complaints.add(warning));
        PhotoTags tags = new PhotoTags(bytes, isJpeg(bytes));
        // The decoder itself turns inks into sRGB, by their profile.
        boolean inks = tags.channels == 4;
        try (ImageInputStream in = new Ending(inks ? bytes : tags.untagged, format)) {
            reader.setInput(in);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            ImportLimits.checkImage(width, height);
            ImportLimits.checkMemory(8L * width * height, "decoding " + width + "×" + height + " pixels");
            Bitmap bitmap = toBitmap(reader.read(0));
            if (complaints.stream().anyMatch(complaint -> complaint.startsWith("Truncated"))) {
                throw cutShort(format);
            }
            byte[] icc = tags.profile();
            return new StoredPicture(
                    bitmap,
                    inks || icc.length == 0 ? ColourProfile.SRGB : IccProfiles.read(icc, tags.channels),
                    tags.orientation,
                    isJpeg(bytes) && !inks);
        } catch (RigException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // These decoders meet damaged data with whatever exception comes first.
            throw new RigException(
                    "this " + format + " is damaged, or of a kind that can't be read; save it again as PNG", e);
        } finally {
            reader.dispose();
        }
    }

    /** The WebP decoder takes the end of its input for endless zeros, and can then run for minutes. This stops it. */
    private static final class Ending extends MemoryCacheImageInputStream {
        /** Decoders read a little ahead. */
        private static final int SPARE_READS = 256;

        private final String format;
        private int readsPastEnd;

        Ending(byte[] bytes, String format) {
            super(new ByteArrayInputStream(bytes));
            this.format = format;
        }

        @Override
        public int read() throws IOException {
            int next = super.read();
            if (next < 0 && ++readsPastEnd > SPARE_READS) {
                throw cutShort(format);
            }
            return next;
        }
    }

    private static RigException cutShort(String format) {
        return new RigException("this " + format + " is damaged: the file is cut short");
    }

    private static boolean isJpeg(byte[] head) {
        return Input.spells(head, 0, "\377\330\377");
    }

    private static Bitmap toBitmap(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        if (image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return new Bitmap(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        }
        // getRGB takes grey to be linear light, and would brighten it.
        int[] argb = image.getRaster().getSamples(0, 0, width, height, 0, new int[width * height]);
        Arrays.setAll(argb, i -> Pixels.pack(255, argb[i], argb[i], argb[i]));
        return new Bitmap(width, height, argb);
    }
}

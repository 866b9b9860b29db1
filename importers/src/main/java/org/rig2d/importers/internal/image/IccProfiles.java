package org.rig2d.importers.internal.image;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.rig2d.importers.internal.Input;

/**
 * Reads ICC profiles. Those of curves and primaries are worked out here, since the JDK's colour engine can't tell
 * which of them are sRGB, nor take samples of 16 bits exactly. Those of tables, as for print, are left to it.
 */
public final class IccProfiles {
    /** The warning for a picture whose profile is of no use. */
    public static final String UNUSABLE = "the colour profile is damaged or of a kind that is not read, so the"
            + " colours may be off; convert the picture to sRGB";

    private static final int HEADER_BYTES = 128;
    private static final int BATCH = 1 << 14;

    private final byte[] bytes;
    private final Map<String, ByteBuffer> tags = new HashMap<>();

    private IccProfiles(byte[] bytes) {
        this.bytes = bytes;
        ByteBuffer file = ByteBuffer.wrap(bytes);
        for (int i = 0; i < file.getInt(HEADER_BYTES); i++) {
            int at = HEADER_BYTES + 4 + 12 * i;
            tags.put(
                    new String(bytes, at, 4, StandardCharsets.ISO_8859_1),
                    file.slice(file.getInt(at + 4), file.getInt(at + 8)));
        }
    }

    /** The profile of a picture with 1, 3 or 4 colour channels; null if it is damaged, or is for another kind. */
    public static @Nullable ColourProfile read(byte[] bytes, int channels) {
        boolean grey = Input.spells(bytes, 16, "GRAY");
        // Programs that find a picture to be all grey store it so, and keep its RGB profile.
        boolean fits = channels == 4
                ? Input.spells(bytes, 16, "CMYK")
                : Input.spells(bytes, 16, "RGB ") || (grey && channels == 1);
        if (!fits || !Input.spells(bytes, 36, "acsp")) {
            return null;
        }
        try {
            return new IccProfiles(bytes).profile(grey ? 1 : Math.max(3, channels));
        } catch (IndexOutOfBoundsException | IllegalArgumentException | CMMException damaged) {
            return null;
        }
    }

    private ColourProfile profile(int channels) {
        boolean inXyz = Input.spells(bytes, 20, "XYZ ");
        if (inXyz && channels == 1 && tags.containsKey("kTRC")) {
            return MatrixProfile.of(curve("kTRC"), MatrixProfile.SRGB_PRIMARIES);
        }
        if (inXyz
                && channels == 3
                && Stream.of("rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC").allMatch(tags::containsKey)) {
            return MatrixProfile.of(
                    List.of(curve("rTRC"), curve("gTRC"), curve("bTRC")),
                    new Matrix3d(primary("rXYZ"), primary("gXYZ"), primary("bXYZ")));
        }
        // The ICC's own sRGB profiles of version 4 are tables. Their names are in UTF-16.
        ByteBuffer name = tags.getOrDefault("desc", ByteBuffer.allocate(0));
        boolean isSrgb = StandardCharsets.UTF_16BE.decode(name).toString().matches("(?s).*(?<!e-)sRGB.*");
        return channels == 3 && isSrgb ? ColourProfile.SRGB : tables(channels);
    }

    private Vector3d primary(String name) {
        ByteBuffer tag = Objects.requireNonNull(tags.get(name));
        return new Vector3d(fixed(tag, 8), fixed(tag, 12), fixed(tag, 16));
    }

    private DoubleUnaryOperator curve(String name) {
        ByteBuffer tag = Objects.requireNonNull(tags.get(name));
        if (tag.get(0) == 'p') {
            return parametric(tag);
        }
        int count = tag.getInt(8);
        if (count < 2) {
            double gamma = count == 0 ? 1 : tag.getChar(12) / 256.0;
            return x -> StrictMath.pow(x, gamma);
        }
        return x -> {
            int below = Math.min(count - 2, (int) (x * (count - 1)));
            double share = x * (count - 1) - below;
            return (tag.getChar(12 + 2 * below) * (1 - share) + tag.getChar(14 + 2 * below) * share) / 65535;
        };
    }

    /** The five forms are all cases of (ax + b)^g + e from x = d on, and cx + f below it. */
    private static DoubleUnaryOperator parametric(ByteBuffer tag) {
        int form = tag.getChar(8);
        if (form > 4) {
            throw new IllegalArgumentException("there is no curve of form " + form);
        }
        double g = fixed(tag, 12);
        double a = form == 0 ? 1 : fixed(tag, 16);
        double b = form == 0 ? 0 : fixed(tag, 20);
        double c = form < 3 ? 0 : fixed(tag, 24);
        double d = form < 3 ? -b / a : fixed(tag, 28);
        double e = form == 2 ? fixed(tag, 24) : form == 4 ? fixed(tag, 32) : 0;
        double f = form == 4 ? fixed(tag, 36) : e;
        return x -> x >= d ? StrictMath.pow(Math.max(0, a * x + b), g) + e : c * x + f;
    }

    private static double fixed(ByteBuffer tag, int at) {
        return tag.getInt(at) / 65536.0;
    }

    private ColourProfile tables(int channels) {
        // For a printer's profile the JDK takes the colorimetric table, in which black ink is a dark grey. For a
        // scanner's it takes the perceptual one, which is what a painting program shows.
        byte[] asScanner = ByteBuffer.wrap(bytes.clone())
                .put(12, "scnr".getBytes(StandardCharsets.ISO_8859_1))
                .array();
        ColorConvertOp engine = new ColorConvertOp(
                new ICC_Profile[] {ICC_Profile.getInstance(asScanner), ICC_Profile.getInstance(ColorSpace.CS_sRGB)},
                null);
        ColourProfile profile = pixels -> {
            for (int first = 0; first < pixels.length; first += BATCH) {
                convert(engine, channels, pixels, first, Math.min(BATCH, pixels.length - first));
            }
        };
        // The engine finds a damaged table only when it first uses it.
        profile.convert(new int[1]);
        return profile;
    }

    private static void convert(ColorConvertOp engine, int channels, int[] pixels, int first, int count) {
        WritableRaster from = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, count, 1, channels, null);
        WritableRaster to = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, count, 1, 3, null);
        byte[] samples = ((DataBufferByte) from.getDataBuffer()).getData();
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) Integer.rotateRight(pixels[first + i / channels], 16 - 8 * (i % channels));
        }
        engine.filter(from, to);
        byte[] rgb = ((DataBufferByte) to.getDataBuffer()).getData();
        for (int i = 0; i < count; i++) {
            pixels[first + i] = Pixels.pack(
                    pixels[first + i] >>> 24, rgb[3 * i] & 0xff, rgb[3 * i + 1] & 0xff, rgb[3 * i + 2] & 0xff);
        }
    }
}

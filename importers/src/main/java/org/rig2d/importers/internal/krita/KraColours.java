package org.rig2d.importers.internal.krita;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.image.ColourProfile;
import org.rig2d.importers.internal.image.Pixels;

/** One of Krita's colour spaces. A pixel is its channels and then alpha, each of {@code bytes} bytes, little-endian. */
record KraColours(int channels, int bytes, boolean floats, ColourProfile profile) implements KraTiles.Colours {
    private static final Pattern NAME = Pattern.compile("(RGB|GRAY|CMYK)A?U?(8|16|F16|F32)?");

    /** Refuses a space that is not read. */
    static KraColours named(String space) {
        Matcher name = NAME.matcher(space);
        if (!name.matches() || space.matches("CMYK.*F.*")) {
            throw new RigException(
                    "its colour space is '" + space + "', which is not read; in Krita, convert it to RGB");
        }
        int channels = space.startsWith("RGB") ? 3 : space.startsWith("GRAY") ? 1 : 4;
        return new KraColours(
                channels,
                space.endsWith("32") ? 4 : space.endsWith("16") ? 2 : 1,
                space.contains("F"),
                ColourProfile.SRGB);
    }

    KraColours with(ColourProfile other) {
        return new KraColours(channels, bytes, floats, other);
    }

    int pixelSize() {
        return (channels + 1) * bytes;
    }

    @Override
    public int[] of(byte[] stored, int count) {
        ByteBuffer in = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
        int[] argb = new int[count];
        for (int i = 0; i < count; i++) {
            for (int c = 0; c < Math.max(3, channels); c++) {
                // RGB in whole numbers is stored blue first.
                int sample = sample(in, i, channels == 1 ? 0 : channels == 3 && !floats ? 2 - c : c);
                argb[i] |= Integer.rotateLeft(
                        bytes == 1 || channels == 4 ? (sample + 128) / 257 : profile.narrow(c, sample), 16 - 8 * c);
            }
            if (channels == 4 && profile.equals(ColourProfile.SRGB)) {
                argb[i] = printed(argb[i]);
            }
        }
        (bytes == 1 || channels == 4 ? profile : profile.narrowed()).convert(argb);
        Arrays.setAll(argb, i -> Pixels.withAlpha(argb[i], (sample(in, i, channels) + 128) / 257));
        return argb;
    }

    /** The colour of four inks that have no profile. */
    private static int printed(int inks) {
        int colour = 0;
        for (int c = 0; c < 3; c++) {
            colour = colour << 8 | (255 - Pixels.channel(inks, c)) * (255 - (inks >>> 24)) / 255;
        }
        return colour;
    }

    /** From 0 to 65535. */
    private int sample(ByteBuffer in, int pixel, int channel) {
        int at = pixel * pixelSize() + channel * bytes;
        if (!floats) {
            return bytes == 1 ? (in.get(at) & 0xff) * 257 : in.getChar(at);
        }
        float value = bytes == 4
                ? in.getFloat(at)
                : Float.intBitsToFloat((in.getShort(at) & 0x8000) << 16 | (in.getShort(at) & 0x7fff) << 13) * 0x1p112f;
        return Math.round(65535 * Math.max(0, Math.min(1, value)));
    }
}

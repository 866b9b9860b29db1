package org.rig2d.importers.internal.psd;

import org.rig2d.core.Ints;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.image.Pixels;

/** How a file's channels make a colour. */
enum ColourMode {
    GREY(1),
    INDEXED(1),
    RGB(3),
    CMYK(4),
    LAB(3);

    final int channels;

    ColourMode(int channels) {
        this.channels = channels;
    }

    static ColourMode of(int code) {
        return switch (code) {
            case 0, 1, 8 -> GREY;
            case 2 -> INDEXED;
            case 3 -> RGB;
            case 4 -> CMYK;
            case 7 -> throw new RigException("a multichannel PSD can't be read; convert it to RGB");
            case 9 -> LAB;
            default -> throw PsdSection.damaged("there is no colour mode " + code);
        };
    }

    /** The 0xRRGGBB of one pixel of the planes. */
    int rgb(byte[][] planes, int at, Ints palette) {
        int first = planes[0][at] & 0xff;
        int second = channels > 1 ? planes[1][at] & 0xff : first;
        int third = channels > 1 ? planes[2][at] & 0xff : first;
        return switch (this) {
            case GREY, RGB -> Pixels.pack(0, first, second, third);
            case INDEXED -> Pixels.pack(0, palette.get(first), palette.get(256 + first), palette.get(512 + first));
            case CMYK -> {
                // Inks are stored inverted: 255 is none.
                int light = planes[3][at] & 0xff;
                yield Pixels.pack(0, first * light / 255, second * light / 255, third * light / 255);
            }
            case LAB -> fromLab(first * 100.0 / 255, second - 128, third - 128);
        };
    }

    /** Through XYZ under the D50 white. */
    private static int fromLab(double lightness, double a, double b) {
        double base = (lightness + 16) / 116;
        double x = 0.96422 * expanded(base + a / 500);
        double y = expanded(base);
        double z = 0.82521 * expanded(base - b / 200);
        return Pixels.pack(
                0,
                Pixels.encoded(3.1339 * x - 1.6169 * y - 0.4906 * z),
                Pixels.encoded(-0.9788 * x + 1.9161 * y + 0.0335 * z),
                Pixels.encoded(0.0719 * x - 0.2290 * y + 1.4052 * z));
    }

    private static double expanded(double t) {
        return t > 6.0 / 29 ? t * t * t : (t - 4.0 / 29) * 108 / 841;
    }
}

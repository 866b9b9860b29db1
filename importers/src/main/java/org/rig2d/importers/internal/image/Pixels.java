package org.rig2d.importers.internal.image;

import java.util.Arrays;

/** Arithmetic on 0xAARRGGBB pixels. */
public final class Pixels {
    private Pixels() {}

    public static int pack(int alpha, int red, int green, int blue) {
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    public static int withAlpha(int pixel, int alpha) {
        return alpha << 24 | (pixel & 0xffffff);
    }

    /** Channel 0 is red, 1 green and 2 blue. */
    public static int channel(int pixel, int channel) {
        return (pixel >> (16 - 8 * channel)) & 0xff;
    }

    /** Rounds to the nearest of 0 to 255. */
    public static int toByte(double value) {
        return (int) Math.max(0, Math.min(255, value + 0.5));
    }

    /** The sRGB byte of an amount of light. */
    public static int encoded(double light) {
        return toByte(255 * srgb(light));
    }

    /** The sRGB value, from 0 to 1, of an amount of light. */
    public static double srgb(double light) {
        return light <= 0.0031308
                ? 12.92 * Math.max(0, light)
                : 1.055 * StrictMath.pow(Math.min(1, light), 1 / 2.4) - 0.055;
    }

    /** The amount of light of an sRGB value from 0 to 1. */
    static double light(double value) {
        return value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4);
    }

    /** Whether no colour is brighter than its alpha, which is rare in a picture with straight alpha and soft edges. */
    public static boolean lookPremultiplied(int[] argb) {
        return Arrays.stream(argb)
                .allMatch(pixel ->
                        Math.max(channel(pixel, 0), Math.max(channel(pixel, 1), channel(pixel, 2))) <= pixel >>> 24);
    }

    /** The straight-alpha colour that gives {@code pixel} when it is laid over {@code ground} with this alpha. */
    public static int unblended(int pixel, int ground, int alpha) {
        int result = alpha;
        for (int i = 0; i < 3; i++) {
            int under = channel(ground, i);
            result = result << 8 | (alpha == 0 ? 0 : toByte(under + (channel(pixel, i) - under) * 255.0 / alpha));
        }
        return result;
    }
}

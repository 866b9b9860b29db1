package org.rig2d.importers.internal.image;

import org.rig2d.core.Bitmap;

/** What the numbers of a picture mean as colours, and so how they become sRGB. */
public interface ColourProfile {
    /** Changes nothing. Every profile that only restates sRGB is read as this one. */
    ColourProfile SRGB = pixels -> {};

    /** Converts 0xAARRGGBB pixels in place, and keeps their alpha. Of four inks, 0xKKCCMMYY, it makes 0xRRGGBB. */
    void convert(int[] pixels);

    /** The same bitmap, converted in place. */
    default Bitmap converted(Bitmap bitmap) {
        convert(bitmap.argb());
        return bitmap;
    }

    /** A sample of 16 bits as a byte for {@link #narrowed}. Plain rounding would band the shadows of linear light. */
    default int narrow(int channel, int sample) {
        return (sample + 128) / 257;
    }

    /** The profile of the bytes that {@link #narrow} gives. */
    default ColourProfile narrowed() {
        return this;
    }
}

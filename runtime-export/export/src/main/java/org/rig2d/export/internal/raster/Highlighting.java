package org.rig2d.export.internal.raster;

import org.rig2d.core.internal.rig.Highlight;

/** Gives runs of premultiplied pixels an instance's {@link Highlight}, as the shader does. */
final class Highlighting {
    private Highlighting() {}

    static void fillAndFlash(float[] highlight, int[] run, int count) {
        float share = highlight[Highlight.FILL + 3];
        float strength = highlight[Highlight.FLASH + 3];
        for (int i = 0; i < count && share + strength > 0; i++) {
            int alpha = run[i] >>> 24;
            int pixel = alpha;
            for (int channel = 0; channel < 3; channel++) {
                float kept = (run[i] >> 16 - 8 * channel & 255) * (1 - share);
                float added =
                        highlight[Highlight.FILL + channel] * share + highlight[Highlight.FLASH + channel] * strength;
                pixel = pixel << 8 | Math.min(alpha, Math.round(kept + added * alpha));
            }
            run[i] = pixel;
        }
    }

    /** What is less than half opaque, such as a shadow, has no outline. */
    static void silhouette(float[] highlight, int[] run, int count) {
        for (int i = 0; i < count; i++) {
            int alpha = Math.max(0, 2 * (run[i] >>> 24) - 255);
            int pixel = alpha;
            for (int channel = 0; channel < 3; channel++) {
                pixel = pixel << 8 | Math.round(highlight[Highlight.OUTLINE + channel] * alpha);
            }
            run[i] = pixel;
        }
    }
}

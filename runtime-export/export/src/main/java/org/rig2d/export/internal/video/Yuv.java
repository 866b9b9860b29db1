package org.rig2d.export.internal.video;

import org.rig2d.core.Bitmap;

/** A frame as planes of luma, halved chroma and alpha, by BT.709's matrix in the limited range. */
record Yuv(byte[] y, byte[] u, byte[] v, byte[] alpha) {
    private static final float RED = 0.2126f;
    private static final float BLUE = 0.0722f;

    /** Beyond the picture its edge repeats. A clear pixel takes its neighbours' colour, so that edges get no dark rim. */
    static Yuv of(Bitmap image, int width, int height) {
        int half = (width + 1) / 2;
        int chroma = half * ((height + 1) / 2);
        Yuv out = new Yuv(new byte[width * height], new byte[chroma], new byte[chroma], new byte[width * height]);
        int[] pixels = image.argb();
        int[] block = new int[4];
        for (int top = 0; top < height; top += 2) {
            for (int left = 0; left < width; left += 2) {
                for (int i = 0; i < 4; i++) {
                    block[i] = pixels[
                            Math.min(top + i / 2, image.height() - 1) * image.width()
                                    + Math.min(left + i % 2, image.width() - 1)];
                }
                int mean = mean(block);
                float luma = luma(mean);
                out.u[top / 2 * half + left / 2] = chroma(((mean & 255) - luma) / (1 - BLUE));
                out.v[top / 2 * half + left / 2] = chroma(((mean >> 16 & 255) - luma) / (1 - RED));
                for (int i = 0; i < 4; i++) {
                    if (left + i % 2 < width && top + i / 2 < height) {
                        int at = (top + i / 2) * width + left + i % 2;
                        float own = block[i] >>> 24 == 0 || block[i] == mean ? luma : luma(block[i]);
                        out.y[at] = (byte) (16.5f + own * (219f / 255));
                        out.alpha[at] = (byte) (block[i] >>> 24);
                    }
                }
            }
        }
        return out;
    }

    private static int mean(int[] block) {
        if (block[0] == block[1] && block[0] == block[2] && block[0] == block[3]) {
            return block[0];
        }
        int mean = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = 0;
            int weight = 0;
            for (int pixel : block) {
                sum += (pixel >>> 24) * (pixel >> shift & 255);
                weight += pixel >>> 24;
            }
            mean |= (sum + weight / 2) / Math.max(1, weight) << shift;
        }
        return mean;
    }

    private static float luma(int pixel) {
        return RED * (pixel >> 16 & 255) + (1 - RED - BLUE) * (pixel >> 8 & 255) + BLUE * (pixel & 255);
    }

    private static byte chroma(float difference) {
        return (byte) (128.5f + difference * (112f / 255));
    }
}

package org.rig2d.samples.lwjgl;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;

/** Textures in which art that has no normal map gets one: each part bulges like a cushion, from its edge inward. */
final class Rounded implements Textures {
    private static final int PASSES = 150;
    private static final float STEEPNESS = 2;

    private final Textures art;
    private final Map<String, Bitmap> made = new HashMap<>();

    Rounded(Textures art) {
        this.art = art;
    }

    @Override
    public @Nullable Bitmap get(String texture) {
        Bitmap own = art.get(texture);
        Bitmap page = own == null ? art.get(texture.replace("_n.png", ".png")) : null;
        return page == null ? own : made.computeIfAbsent(texture, name -> normalsOf(page));
    }

    private static Bitmap normalsOf(Bitmap page) {
        int width = page.width();
        int[] pixels = page.argb();
        // A membrane that is held at the edges and pushed from below, found by over-relaxation.
        float[] height = new float[pixels.length];
        for (int pass = 0; pass < PASSES; pass++) {
            for (int i = width; i < pixels.length - width; i++) {
                if (pixels[i] >>> 24 > 127) {
                    float around = height[i - 1] + height[i + 1] + height[i - width] + height[i + width];
                    height[i] += 1.9f * ((around + 1) / 4 - height[i]);
                }
            }
        }
        for (int i = 0; i < height.length; i++) {
            height[i] = STEEPNESS * (float) Math.sqrt(Math.max(0, height[i]));
        }
        int[] normals = new int[pixels.length];
        for (int i = width; i < pixels.length - width; i++) {
            float x = (height[i - 1] - height[i + 1]) / 2;
            float y = (height[i + width] - height[i - width]) / 2;
            float scale = 127.5f / (float) Math.sqrt(x * x + y * y + 1);
            normals[i] =
                    255 << 24 | (int) (128 + x * scale) << 16 | (int) (128 + y * scale) << 8 | (int) (127.9f + scale);
        }
        return new Bitmap(width, page.height(), normals);
    }
}

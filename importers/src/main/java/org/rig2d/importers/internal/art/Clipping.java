package org.rig2d.importers.internal.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.image.Pixels;

/**
 * Bakes clipping into alpha, so that the layers can be drawn one by one.
 *
 * <p>A base of alpha A and its clipped layers together cover exactly A. If the clipped layers above one layer let T
 * through, that layer must give A·T of its own alpha, while 1 − A·(1 − T) of the pixel is still open after drawing
 * those. The quotient is its factor, which is 1 wherever the base is opaque.
 */
final class Clipping {
    private Clipping() {}

    /** Changes the pixels of a base and of the layers clipped to it, which come bottom first. */
    static void bake(ArtLayer base, List<ArtLayer> clipped) {
        Box box = base.box().intersection(clipped.stream().map(ArtLayer::box).reduce(Box.EMPTY, Box::union));
        ImportLimits.checkMemory(16 * box.area(), "clipping to layer '" + base.name() + "'");
        float[] cover = sample(box, base::alpha);
        float[] through = sample(box, (x, y) -> 1);
        Coverage factor = (x, y) -> {
            if (!box.contains(x, y)) {
                return 0;
            }
            double a = cover[box.indexOf(x, y)];
            double t = through[box.indexOf(x, y)];
            return a > 0.9999 ? 1 : a * t / (1 - a + a * t);
        };
        for (int i = clipped.size() - 1; i >= 0; i--) {
            ArtLayer layer = clipped.get(i);
            boolean hides = layer.look().visible() && layer.look().blend() == BlendMode.NORMAL;
            float[] next = sample(box, (x, y) -> through[box.indexOf(x, y)] * (hides ? 1 - layer.alpha(x, y) : 1));
            layer.mask(factor);
            System.arraycopy(next, 0, through, 0, next.length);
        }
        base.mask((x, y) ->
                box.contains(x, y) && cover[box.indexOf(x, y)] > 0 ? factor.at(x, y) / cover[box.indexOf(x, y)] : 1);
    }

    /** Paints the visible clipped layers on the base itself, and gives the base and the hidden ones. */
    static List<ArtLayer> merged(ArtLayer base, List<ArtLayer> clipped) {
        List<ArtLayer> left = new ArrayList<>(List.of(base));
        for (ArtLayer layer : clipped) {
            if (layer.look().visible()) {
                paint(Objects.requireNonNull(base.pixels()), layer, 1);
            } else {
                left.add(layer);
            }
        }
        return left;
    }

    private static void paint(Patch base, ArtLayer layer, double outerOpacity) {
        double opacity = layer.look().visible() ? outerOpacity * layer.look().opacity() : 0;
        layer.below().forEach(child -> paint(base, child, opacity));
        Patch pixels = layer.pixels();
        int[] argb = base.bitmap().argb();
        int width = base.bitmap().width();
        for (int i = 0; pixels != null && i < argb.length; i++) {
            int over = pixels.pixel(base.left() + i % width, base.top() + i / width);
            int result = argb[i] >>> 24;
            for (int c = 0; c < 3; c++) {
                double back = Pixels.channel(argb[i], c);
                double top = Pixels.channel(over, c);
                double blended =
                        switch (layer.look().blend()) {
                            case NORMAL -> top;
                            case ADDITIVE -> Math.min(255, top + back);
                            case MULTIPLY -> top * back / 255;
                            case SCREEN -> top + back - top * back / 255;
                        };
                result = result << 8 | Pixels.toByte(back + (blended - back) * opacity * (over >>> 24) / 255);
            }
            argb[i] = result;
        }
    }

    private static float[] sample(Box box, Coverage coverage) {
        float[] values = new float[(int) box.area()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) coverage.at(box.left() + i % box.width(), box.top() + i / box.width());
        }
        return values;
    }
}

package org.rig2d.importers;

import java.util.Objects;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Polygon;
import org.rig2d.importers.internal.image.Pixels;

/** Lays the quads of imported art over each other by the W3C's compositing formulas, pixel for pixel. */
final class Flattening {
    private Flattening() {}

    /** Premultiplied red, green, blue and alpha, from 0 to 1, of a canvas whose middle is the origin. */
    static float[] of(Imported art, int width, int height) {
        return of(art.document(), art.textures(), width, height);
    }

    static float[] of(Document document, Textures textures, int width, int height) {
        Placements placements = Placements.setup(document);
        float[] canvas = new float[4 * width * height];
        for (Node node : document.polygons()) {
            float opacity = 1;
            for (Node above = node; above != null; above = document.parent(above.id())) {
                Node parent = document.parent(above.id());
                boolean chosen = parent == null
                        || parent.slot() == null
                        || parent.slot().active().equals(above.name());
                opacity *= above.visible() && chosen ? above.tint().a() : 0;
            }
            Polygon polygon = Objects.requireNonNull(node.polygon());
            Bitmap image = Objects.requireNonNull(textures.get(polygon.texture()));
            Vec2 middle = placements.world(node.id()).origin().times(100);
            int left = Math.round(middle.x() + (width - image.width()) / 2f);
            int top = Math.round((height - image.height()) / 2f - middle.y());
            for (int y = Math.max(0, top); y < Math.min(height, top + image.height()) && opacity > 0; y++) {
                for (int x = Math.max(0, left); x < Math.min(width, left + image.width()); x++) {
                    lay(canvas, 4 * (y * width + x), image.pixel(x - left, y - top), opacity, polygon.blendMode());
                }
            }
        }
        return canvas;
    }

    /** The canvas on white, as a program writes its merged image that keeps no alpha in it. */
    static float[] onWhite(float[] canvas) {
        float[] flat = new float[canvas.length];
        for (int i = 0; i < flat.length; i++) {
            flat[i] = i % 4 == 3 ? 1 : canvas[i] + 1 - canvas[i | 3];
        }
        return flat;
    }

    /** The share of the pixels at which a premultiplied channel is more than 3 of 255 off. */
    static double shareOff(float[] actual, Bitmap expected, boolean opaqueOnly) {
        int off = 0;
        for (int i = 0; i < expected.argb().length; i++) {
            int pixel = expected.argb()[i];
            double worst = Math.abs((pixel >>> 24) - 255 * actual[4 * i + 3]);
            for (int c = 0; c < 3; c++) {
                worst = Math.max(
                        worst, Math.abs(Pixels.channel(pixel, c) * (pixel >>> 24) / 255.0 - 255 * actual[4 * i + c]));
            }
            off += worst > 3 && (!opaqueOnly || actual[4 * i + 3] > 0.999) ? 1 : 0;
        }
        return (double) off / expected.argb().length;
    }

    private static void lay(float[] canvas, int at, int pixel, float opacity, BlendMode mode) {
        float alpha = opacity * (pixel >>> 24) / 255;
        float under = canvas[at + 3];
        for (int c = 0; c < 3; c++) {
            float top = Pixels.channel(pixel, c) / 255f;
            float back = under == 0 ? 0 : canvas[at + c] / under;
            float blended =
                    switch (mode) {
                        case NORMAL -> top;
                        case ADDITIVE -> Math.min(1, top + back);
                        case MULTIPLY -> top * back;
                        case SCREEN -> top + back - top * back;
                    };
            canvas[at + c] = alpha * (top * (1 - under) + blended * under) + canvas[at + c] * (1 - alpha);
        }
        canvas[at + 3] = alpha + under * (1 - alpha);
    }
}

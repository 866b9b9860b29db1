package org.rig2d.app.editor.shell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.rig2d.core.Bounds;

/** Fills triangles with colours blended between their corners, which a canvas can't do. */
final class GradientTriangles {
    /** A canvas draws later, so each call of a frame needs an image of its own. */
    private final List<WritableImage> images = new ArrayList<>();

    private int used;
    private int[] pixels = new int[0];

    void begin() {
        used = 0;
    }

    void draw(Canvas canvas, float[] xy, int[] triangles, int[] argb) {
        Bounds box = Bounds.around(xy);
        if (box == null) {
            return;
        }
        int left = (int) Math.max(0, box.minX());
        int top = (int) Math.max(0, box.minY());
        int width = (int) Math.min(canvas.getWidth(), box.maxX() + 1) - left;
        int height = (int) Math.min(canvas.getHeight(), box.maxY() + 1) - top;
        if (width <= 0 || height <= 0) {
            return;
        }
        if (pixels.length < width * height) {
            pixels = new int[width * height];
        }
        Arrays.fill(pixels, 0, width * height, 0);
        for (int i = 0; i + 1 < xy.length; i += 2) {
            xy[i] -= left + 0.5f;
            xy[i + 1] -= top + 0.5f;
        }
        for (int t = 0; t + 2 < triangles.length; t += 3) {
            fill(xy, triangles[t], triangles[t + 1], triangles[t + 2], argb, width, height);
        }
        WritableImage image = image(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        canvas.getGraphicsContext2D().drawImage(image, 0, 0, width, height, left, top, width, height);
    }

    private WritableImage image(int width, int height) {
        if (used == images.size()) {
            images.add(new WritableImage(width, height));
        } else if (images.get(used).getWidth() < width || images.get(used).getHeight() < height) {
            images.set(used, new WritableImage(width + 64, height + 64));
        }
        return images.get(used++);
    }

    private void fill(float[] xy, int a, int b, int c, int[] argb, int width, int height) {
        float ax = xy[2 * a];
        float ay = xy[2 * a + 1];
        float bx = xy[2 * b] - ax;
        float by = xy[2 * b + 1] - ay;
        float cx = xy[2 * c] - ax;
        float cy = xy[2 * c + 1] - ay;
        float inverse = 1 / (bx * cy - by * cx);
        int right = (int) Math.min(width - 1, ax + Math.max(0, Math.max(bx, cx)));
        int bottom = (int) Math.min(height - 1, ay + Math.max(0, Math.max(by, cy)));
        int left = (int) Math.max(0, ax + Math.min(0, Math.min(bx, cx)));
        for (int y = (int) Math.max(0, ay + Math.min(0, Math.min(by, cy))); y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                float wb = ((x - ax) * cy - (y - ay) * cx) * inverse;
                float wc = ((y - ay) * bx - (x - ax) * by) * inverse;
                if (wb >= -1e-4f && wc >= -1e-4f && wb + wc <= 1.0001f) {
                    int colour = 0;
                    for (int shift = 0; shift < 32; shift += 8) {
                        float mixed = (argb[a] >>> shift & 255) * (1 - wb - wc)
                                + (argb[b] >>> shift & 255) * wb
                                + (argb[c] >>> shift & 255) * wc;
                        colour |= (int) (mixed + 0.5f) << shift;
                    }
                    pixels[y * width + x] = colour;
                }
            }
        }
    }
}

package org.rig2d.export.internal.raster;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.BlendMode;

/**
 * Fills triangles into premultiplied pixels as a GPU does: a pixel is in if its centre is, corners snap to 1/256 of a
 * pixel, and a centre on an edge belongs to the triangle right of it or below it, so neighbours neither overlap nor part.
 */
public final class Rasterizer {
    private static final double SUBPIXELS = 256;

    /** Takes a run of pixels, for that place in the image. */
    @FunctionalInterface
    interface Target {
        void lay(BlendMode mode, int[] run, int count, int at);
    }

    final Target target;
    final int width;
    final int height;
    final int[] run;
    private final int[] spare;

    /** It draws an instance that has that highlight: its art, or else a copy for its outline. */
    public Rasterizer(int[] pixels, int width, int height, float[] highlight, boolean outlines) {
        this(width, height, (mode, source, count, at) -> {
            if (!outlines) {
                Highlighting.fillAndFlash(highlight, source, count);
                Blending.blend(mode, source, count, pixels, at);
            } else if (mode == BlendMode.NORMAL) {
                Highlighting.silhouette(highlight, source, count);
                Blending.blend(mode, source, count, pixels, at);
            }
        });
    }

    Rasterizer(int width, int height, Target target) {
        this.target = target;
        this.width = width;
        this.height = height;
        run = new int[width];
        spare = new int[2 * width];
    }

    /** {@code points} are x and y in pixels from the top left. */
    public void fill(double[] points, float[] uvs, int[] triangles, Paint paint, @Nullable WoundMask wounds) {
        TextureSampler sampler = new TextureSampler(paint, uvs);
        for (int t = 0; t < triangles.length; t += 3) {
            int a = 2 * triangles[t];
            int b = 2 * triangles[t + 1];
            int c = 2 * triangles[t + 2];
            int top = points[a + 1] <= points[b + 1] ? a : b;
            int bottom = a + b - top;
            if (points[c + 1] < points[top + 1]) {
                triangle(points, uvs, c, top, bottom, paint, sampler, wounds);
            } else if (points[c + 1] < points[bottom + 1]) {
                triangle(points, uvs, top, c, bottom, paint, sampler, wounds);
            } else {
                triangle(points, uvs, top, bottom, c, paint, sampler, wounds);
            }
        }
    }

    /** The corners come from top to bottom. */
    private void triangle(
            double[] points,
            float[] uvs,
            int a,
            int b,
            int c,
            Paint paint,
            TextureSampler sampler,
            @Nullable WoundMask wounds) {
        double ax = snap(points[a]);
        double ay = snap(points[a + 1]);
        double bx = snap(points[b]);
        double by = snap(points[b + 1]);
        double cx = snap(points[c]);
        double cy = snap(points[c + 1]);
        double area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
        int firstRow = firstCentre(ay, height);
        int endRow = firstCentre(cy, height);
        if (area == 0 || !Double.isFinite(area) || firstRow >= endRow) {
            return;
        }
        double uPerX = ((uvs[b] - uvs[a]) * (cy - ay) - (uvs[c] - uvs[a]) * (by - ay)) / area;
        double uPerY = ((uvs[c] - uvs[a]) * (bx - ax) - (uvs[b] - uvs[a]) * (cx - ax)) / area;
        double vPerX = ((uvs[b + 1] - uvs[a + 1]) * (cy - ay) - (uvs[c + 1] - uvs[a + 1]) * (by - ay)) / area;
        double vPerY = ((uvs[c + 1] - uvs[a + 1]) * (bx - ax) - (uvs[b + 1] - uvs[a + 1]) * (cx - ax)) / area;
        sampler.setSlopes(uPerX, vPerX, uPerY, vPerY);
        if (wounds != null) {
            wounds.setTriangle(a, b, c, bx - ax, by - ay, cx - ax, cy - ay);
        }
        for (int row = firstRow; row < endRow; row++) {
            double y = row + 0.5;
            double onLong = crossing(ax, ay, cx, cy, y);
            double onShort = y < by ? crossing(ax, ay, bx, by, y) : crossing(bx, by, cx, cy, y);
            int from = firstCentre(Math.min(onLong, onShort), width);
            int count = firstCentre(Math.max(onLong, onShort), width) - from;
            if (count > 0) {
                double u = uvs[a] + (from + 0.5 - ax) * uPerX + (y - ay) * uPerY;
                double v = uvs[a + 1] + (from + 0.5 - ax) * vPerX + (y - ay) * vPerY;
                sampler.read(u, v, run, spare, count);
                Blending.tint(run, count, paint.color(), paint.dark());
                if (wounds != null) {
                    wounds.cut(from + 0.5 - ax, y - ay, run, count);
                }
                for (MaskCover mask : paint.masks()) {
                    mask.cut(from, row, run, count);
                }
                target.lay(paint.blendMode(), run, count, row * width + from);
            }
        }
    }

    private static double snap(double value) {
        return Math.rint(value * SUBPIXELS) / SUBPIXELS;
    }

    /** The first pixel whose centre is at or past {@code edge}, kept within 0 to {@code size}. */
    static int firstCentre(double edge, int size) {
        return (int) Math.max(0, Math.min(size, Math.ceil(edge - 0.5)));
    }

    private static double crossing(double topX, double topY, double bottomX, double bottomY, double y) {
        return topX + (y - topY) * (bottomX - topX) / (bottomY - topY);
    }
}

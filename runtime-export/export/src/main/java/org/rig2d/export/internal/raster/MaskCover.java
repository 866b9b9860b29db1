package org.rig2d.export.internal.raster;

import java.util.List;

/** How much of each pixel one mask covers, by the same rules as the shaders. It holds only the box round the mask. */
public final class MaskCover {
    private final boolean inverted;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final float[] cover;

    /** Covers nothing yet. {@code meshes} are the points, in pixels, of all that will be added in an image of that size. */
    public MaskCover(List<double[]> meshes, int across, int down, boolean inverted) {
        this.inverted = inverted;
        double[] least = {across, down};
        double[] most = {0, 0};
        for (double[] points : meshes) {
            for (int i = 0; i < points.length; i++) {
                least[i % 2] = Math.min(least[i % 2], points[i]);
                most[i % 2] = Math.max(most[i % 2], points[i]);
            }
        }
        left = (int) Math.max(0, least[0]);
        top = (int) Math.max(0, least[1]);
        width = Math.max(0, (int) Math.min(across, Math.ceil(most[0])) - left);
        height = Math.max(0, (int) Math.min(down, Math.ceil(most[1])) - top);
        cover = new float[width * height];
    }

    /** Adds the alpha that a mesh is painted with. */
    public void addArt(double[] points, float[] uvs, int[] triangles, Paint paint) {
        double[] moved = points.clone();
        for (int i = 0; i < moved.length; i++) {
            moved[i] -= i % 2 == 0 ? left : top;
        }
        new Rasterizer(width, height, (mode, run, count, at) -> {
                    for (int i = 0; i < count; i++) {
                        cover[at + i] += (run[i] >>> 24) / 255f;
                    }
                })
                .fill(moved, uvs, triangles, paint, null);
    }

    /** Makes it the exact part of each pixel that closed outlines enclose. Each edge is two numbers of points. */
    public void setShape(double[] points, int[] edges) {
        for (int i = 0; i < edges.length; i += 2) {
            int from = 2 * edges[i];
            int to = 2 * edges[i + 1];
            sweep(points[from] - left, points[from + 1] - top, points[to] - left, points[to + 1] - top);
        }
        for (int i = width; i < cover.length; i++) {
            cover[i] += cover[i - width];
        }
    }

    /** Adds, for each pixel, how much more of it lies below an edge than of the pixel above it. */
    private void sweep(double ax, double ay, double bx, double by) {
        double slope = (by - ay) / (bx - ax);
        int end = (int) Math.min(width, Math.ceil(Math.max(ax, bx)));
        for (int column = (int) Math.max(0, Math.min(ax, bx)); column < end && ax != bx; column++) {
            double x0 = Math.max(column, Math.min(column + 1, ax));
            double x1 = Math.max(column, Math.min(column + 1, bx));
            double low = ay + Math.min((x0 - ax) * slope, (x1 - ax) * slope);
            double high = ay + Math.max((x0 - ax) * slope, (x1 - ax) * slope);
            double before = 0;
            for (int row = (int) Math.max(0, low); row < height && before < 1; row++) {
                double below = row >= high ? 1 : 1 - meanWithin(low - row, high - row);
                cover[row * width + column] += (float) ((x1 - x0) * (below - before));
                before = below;
            }
        }
    }

    /** The mean of the numbers from low to high, each kept between 0 and 1. */
    private static double meanWithin(double low, double high) {
        double from = Math.max(0, Math.min(1, low));
        double to = Math.max(0, Math.min(1, high));
        return high - low < 1e-9
                ? from
                : ((from + to) / 2 * (to - from) + Math.max(0, high - Math.max(low, 1))) / (high - low);
    }

    /** Fades a run of premultiplied pixels, which starts at that place in the image. */
    void cut(int column, int row, int[] run, int count) {
        int y = row - top;
        for (int i = 0; i < count; i++) {
            int x = column + i - left;
            float share = x < 0 || x >= width || y < 0 || y >= height ? 0 : Math.min(1, Math.abs(cover[y * width + x]));
            run[i] = Blending.scaled(run[i], Math.round(255 * (inverted ? 1 - share : share)));
        }
    }
}

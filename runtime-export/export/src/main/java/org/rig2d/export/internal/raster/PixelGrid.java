package org.rig2d.export.internal.raster;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;

/**
 * Fills a mesh in whole pixels of its rig's own grid, here called cells, as the shader does. A cell has the colour that the mesh has at its
 * centre. The grid's y runs down.
 */
public final class PixelGrid {
    /** Settles which way a point on a border falls. */
    private static final double NUDGE = 1.0 / 512;

    private final Rasterizer image;
    private final float cellsPerUnit;
    /** From the grid to the image, as a, b, c, d, x and y. */
    private final double[] m;

    private final int[] colour = new int[1];
    private final int[] spare = new int[2];

    private record Corner(int at, double x, double y) {}

    public PixelGrid(Rasterizer image, Affine placement, Bounds view, float cellsPerUnit) {
        this.image = image;
        this.cellsPerUnit = cellsPerUnit;
        double across = image.width / ((double) view.maxX() - view.minX());
        double down = image.height / ((double) view.maxY() - view.minY());
        m = new double[] {
            across * placement.a() / cellsPerUnit,
            -down * placement.b() / cellsPerUnit,
            -across * placement.c() / cellsPerUnit,
            down * placement.d() / cellsPerUnit,
            across * ((double) placement.x() - view.minX()),
            down * ((double) view.maxY() - placement.y())
        };
    }

    /** {@code vertices} are in the rig's space. */
    public void fill(float[] vertices, float[] uvs, int[] triangles, Paint paint, @Nullable WoundMask wounds) {
        TextureSampler sampler = new TextureSampler(paint, uvs);
        for (int t = 0; t < triangles.length; t += 3) {
            Corner a = corner(vertices, triangles[t]);
            Corner b = corner(vertices, triangles[t + 1]);
            Corner c = corner(vertices, triangles[t + 2]);
            double area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
            if (area == 0 || !Double.isFinite(area)) {
                continue;
            }
            if (wounds != null) {
                wounds.setTriangle(a.at, b.at, c.at, b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y);
            }
            over(a, b, c, paint, (x, y) -> {
                if (!(passes(a, b, x, y) ^ passes(b, c, x, y) ^ passes(c, a, x, y))) {
                    return 0;
                }
                double toB = ((x - a.x) * (c.y - a.y) - (c.x - a.x) * (y - a.y)) / area;
                double toC = ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) / area;
                double toA = 1 - toB - toC;
                sampler.read(
                        toA * uvs[a.at] + toB * uvs[b.at] + toC * uvs[c.at],
                        toA * uvs[a.at + 1] + toB * uvs[b.at + 1] + toC * uvs[c.at + 1],
                        colour,
                        spare,
                        1);
                Blending.tint(colour, 1, paint.color(), paint.dark());
                if (wounds != null) {
                    wounds.cut(x - a.x, y - a.y, colour, 1);
                }
                for (MaskCover mask : paint.masks()) {
                    mask.cut(pixel(0, x, y, image.width), pixel(1, x, y, image.height), colour, 1);
                }
                return colour[0];
            });
        }
    }

    /** The premultiplied colour of the cell that has that centre. */
    @FunctionalInterface
    private interface Cells {
        int at(double x, double y);
    }

    /** Paints the image's pixels round a triangle. */
    private void over(Corner a, Corner b, Corner c, Paint paint, Cells cells) {
        int[] box = new int[4];
        for (int axis = 0; axis < 2; axis++) {
            double first = shown(axis, a.x, a.y);
            double second = shown(axis, b.x, b.y);
            double third = shown(axis, c.x, c.y);
            double cell = Math.abs(m[axis]) + Math.abs(m[2 + axis]);
            int size = axis == 0 ? image.width : image.height;
            box[axis] = Rasterizer.firstCentre(Math.min(first, Math.min(second, third)) - cell, size);
            box[2 + axis] = Rasterizer.firstCentre(Math.max(first, Math.max(second, third)) + cell, size);
        }
        double scale = 1 / (m[0] * m[3] - m[1] * m[2]);
        double lastX = Double.NaN;
        double lastY = Double.NaN;
        int last = 0;
        for (int row = box[1]; row < box[3] && Double.isFinite(scale); row++) {
            for (int column = box[0]; column < box[2]; column++) {
                double right = column + 0.5 - m[4];
                double down = row + 0.5 - m[5];
                double x = Math.floor((m[3] * right - m[2] * down) * scale + NUDGE) + 0.5;
                double y = Math.floor((m[0] * down - m[1] * right) * scale + NUDGE) + 0.5;
                last = x == lastX && y == lastY ? last : cells.at(x, y);
                lastX = x;
                lastY = y;
                image.run[column - box[0]] = last;
            }
            image.target.lay(paint.blendMode(), image.run, box[2] - box[0], row * image.width + box[0]);
        }
    }

    /** On a 256th of a cell. */
    private Corner corner(float[] vertices, int vertex) {
        return new Corner(
                2 * vertex,
                Math.floor(256.0 * cellsPerUnit * vertices[2 * vertex] + 0.5) / 256,
                Math.floor(-256.0 * cellsPerUnit * vertices[2 * vertex + 1] + 0.5) / 256);
    }

    /** Whether an edge passes left of a point, or through it. Both of its triangles reckon from its upper end, so they agree. */
    private static boolean passes(Corner from, Corner to, double x, double y) {
        Corner top = from.y < to.y ? from : to;
        Corner bottom = from.y < to.y ? to : from;
        return top.y <= y && y < bottom.y && (x - top.x) * (bottom.y - top.y) >= (y - top.y) * (bottom.x - top.x);
    }

    private double shown(int axis, double x, double y) {
        return m[axis] * x + m[2 + axis] * y + m[4 + axis];
    }

    private int pixel(int axis, double x, double y, int size) {
        return (int) Math.max(0, Math.min(size - 1, shown(axis, x + NUDGE, y + NUDGE)));
    }
}

package org.rig2d.polygon.internal.plane;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the items that may lie in a box, by filing each under the square cells that its own box covers. */
public final class SpatialGrid {
    private static final int MOST_CELLS_A_SIDE = 1024;

    private final double left;
    private final double bottom;
    private final double cell;
    private final int columns;
    private final int rows;
    private final @Nullable IntList[] cells;

    public SpatialGrid(double left, double bottom, double width, double height, double cell) {
        this.left = left;
        this.bottom = bottom;
        this.cell = Math.max(Math.max(cell, Double.MIN_NORMAL), Math.max(width, height) / MOST_CELLS_A_SIDE);
        columns = (int) (width / this.cell) + 1;
        rows = (int) (height / this.cell) + 1;
        cells = new IntList[columns * rows];
    }

    /** An empty grid over the points' bounds, with about that many cells. */
    public static SpatialGrid over(double[] xy, int cellCount) {
        double[] box = bounds(xy);
        double width = box[2] - box[0];
        double height = box[3] - box[1];
        return new SpatialGrid(box[0], box[1], width, height, Math.sqrt(width * height / Math.max(1, cellCount)));
    }

    /** The least x and y, then the greatest. */
    public static double[] bounds(double[] xy) {
        double[] box = xy.length == 0 ? new double[4] : new double[] {xy[0], xy[1], xy[0], xy[1]};
        for (int i = 0; i < xy.length; i++) {
            box[i % 2] = Math.min(box[i % 2], xy[i]);
            box[2 + i % 2] = Math.max(box[2 + i % 2], xy[i]);
        }
        return box;
    }

    /** Files an item under the box of three points, which may repeat. */
    public void add(int item, double[] xy, int a, int b, int c) {
        int lastColumn = column(most(xy, a, b, c, 0));
        int lastRow = row(most(xy, a, b, c, 1));
        for (int row = row(least(xy, a, b, c, 1)); row <= lastRow; row++) {
            for (int column = column(least(xy, a, b, c, 0)); column <= lastColumn; column++) {
                IntList items = cells[row * columns + column];
                if (items == null) {
                    items = new IntList();
                    cells[row * columns + column] = items;
                }
                if (items.isEmpty() || items.get(items.size() - 1) != item) {
                    items.add(item);
                }
            }
        }
    }

    /** Whether the test holds for any item near the box of three points. It may see an item more than once. */
    public boolean any(double[] xy, int a, int b, int c, double margin, IntPredicate test) {
        return any(
                least(xy, a, b, c, 0) - margin,
                least(xy, a, b, c, 1) - margin,
                most(xy, a, b, c, 0) + margin,
                most(xy, a, b, c, 1) + margin,
                test);
    }

    public boolean any(double x0, double y0, double x1, double y1, IntPredicate test) {
        int lastColumn = column(x1);
        int lastRow = row(y1);
        for (int row = row(y0); row <= lastRow; row++) {
            for (int column = column(x0); column <= lastColumn; column++) {
                IntList items = cells[row * columns + column];
                for (int i = 0; items != null && i < items.size(); i++) {
                    if (test.test(items.get(i))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    public double cell() {
        return cell;
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - left) / cell)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - bottom) / cell)));
    }

    private static double least(double[] xy, int a, int b, int c, int axis) {
        return Math.min(xy[2 * a + axis], Math.min(xy[2 * b + axis], xy[2 * c + axis]));
    }

    private static double most(double[] xy, int a, int b, int c, int axis) {
        return Math.max(xy[2 * a + axis], Math.max(xy[2 * b + axis], xy[2 * c + axis]));
    }
}

package org.rig2d.polygon.internal.weights;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixSparseCSC;
import org.rig2d.polygon.internal.plane.IntList;

/** Orders points so that a Cholesky factor of a matrix over them stays sparse: nested dissection by straight cuts. */
final class NestedDissection {
    private static final int SMALL = 12;

    private final double[] xy;
    private final DMatrixSparseCSC matrix;
    private final boolean[] across;
    private final IntList order = new IntList();

    private NestedDissection(double[] xy, DMatrixSparseCSC matrix) {
        this.xy = xy;
        this.matrix = matrix;
        across = new boolean[matrix.numCols];
    }

    static int[] order(double[] xy, DMatrixSparseCSC matrix) {
        NestedDissection dissection = new NestedDissection(xy, matrix);
        dissection.split(IntStream.range(0, matrix.numCols).toArray());
        return dissection.order.toArray();
    }

    private void split(int[] points) {
        if (points.length <= SMALL) {
            order.addAll(points);
            return;
        }
        int[][] best = cut(points, 0);
        int[][] other = cut(points, 1);
        best = other[0].length > 0 && (best[0].length == 0 || other[2].length < best[2].length) ? other : best;
        if (best[0].length == 0) {
            order.addAll(points);
            return;
        }
        split(best[0]);
        split(best[1]);
        order.addAll(best[2]);
    }

    /** The points below the median, those above that touch none of them, and the rest, which part the two. */
    private int[][] cut(int[] points, int axis) {
        double[] values = new double[points.length];
        Arrays.setAll(values, i -> xy[2 * points[i] + axis]);
        Arrays.sort(values);
        IntList low = new IntList();
        IntList high = new IntList();
        IntList between = new IntList();
        for (int point : points) {
            across[point] = xy[2 * point + axis] < values[points.length / 2];
        }
        for (int point : points) {
            (across[point] ? low : touches(point) ? between : high).add(point);
        }
        for (int point : points) {
            across[point] = false;
        }
        return new int[][] {low.toArray(), high.toArray(), between.toArray()};
    }

    private boolean touches(int point) {
        for (int at = matrix.col_idx[point]; at < matrix.col_idx[point + 1]; at++) {
            if (across[matrix.nz_rows[at]]) {
                return true;
            }
        }
        return false;
    }
}

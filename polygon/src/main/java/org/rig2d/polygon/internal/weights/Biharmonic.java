package org.rig2d.polygon.internal.weights;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.interfaces.linsol.LinearSolverSparse;
import org.ejml.ops.DConvertMatrixStruct;
import org.ejml.sparse.FillReducing;
import org.ejml.sparse.csc.CommonOps_DSCC;
import org.ejml.sparse.csc.factory.LinearSolverFactory_DSCC;
import org.jspecify.annotations.Nullable;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/**
 * Bounded biharmonic weights (Jacobson, Baran, Popović and Sorkine 2011). A bone's weight w minimises ∫(Δw)², which on
 * triangles is wᵀ L M⁻¹ L w for the cotangent Laplacian L and the lumped areas M, with given values at the held points and
 * 0 ≤ w ≤ 1 elsewhere. The bounds are met by an active set, in which most of the surface soon rests at 0, so each round
 * factors only the bone's own neighbourhood.
 */
final class Biharmonic {
    private static final int MOST_ROUNDS = 12;
    private static final double SETTLED = 1e-3;
    private static final double MOST_COTANGENT = 200;
    private static final double RIDGE = 1e-13;

    private final DMatrixSparseCSC energy;
    /** The points that are not held, in the order to factor them in. */
    private final int[] loose;

    private final int[] column;
    private final @Nullable LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> unbounded;

    /** Every island must have a held point, and every point that is in no triangle must be held. */
    Biharmonic(SolverMesh surface, IntPredicate held) {
        energy = energy(surface);
        loose = Arrays.stream(NestedDissection.order(surface.shape.xy(), energy))
                .filter(held.negate())
                .toArray();
        column = new int[surface.count];
        unbounded = factor(loose);
    }

    /** Fills in the loose points of {@code weight}, which has the held points' values and is 0 elsewhere. */
    void solve(double[] weight) {
        relax(unbounded, loose, weight);
        int[] free = loose;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            int[] next = stillFree(weight);
            if (Arrays.equals(next, free)) {
                return;
            }
            free = next;
            double[] before = weight.clone();
            relax(factor(free), free, weight);
            if (Arrays.stream(free).allMatch(point -> Math.abs(weight[point] - before[point]) < SETTLED)) {
                break;
            }
        }
        Arrays.setAll(weight, point -> Math.max(0, Math.min(1, weight[point])));
    }

    /** Stops the points that broke a bound at that bound, and lets go of those that the energy pulls away from one. */
    private int[] stillFree(double[] weight) {
        IntList free = new IntList();
        for (int point : loose) {
            double value = weight[point];
            if ((value > 0 && value < 1)
                    || (value == 0 && slope(point, weight) < 0)
                    || (value == 1 && slope(point, weight) > 1e-9)) {
                free.add(point);
            }
        }
        for (int point : loose) {
            weight[point] = Math.max(0, Math.min(1, weight[point]));
        }
        return free.toArray();
    }

    private double slope(int point, double[] weight) {
        double sum = 0;
        for (int at = energy.col_idx[point]; at < energy.col_idx[point + 1]; at++) {
            sum += energy.nz_values[at] * weight[energy.nz_rows[at]];
        }
        return sum;
    }

    private void relax(
            @Nullable LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> solver, int[] free, double[] weight) {
        if (solver == null) {
            return;
        }
        DMatrixRMaj pull = new DMatrixRMaj(free.length, 1);
        DMatrixRMaj step = new DMatrixRMaj(free.length, 1);
        Arrays.setAll(pull.data, i -> -slope(free[i], weight));
        solver.solve(pull, step);
        for (int i = 0; i < free.length; i++) {
            weight[free[i]] += step.data[i];
        }
    }

    /** Null if there is nothing to solve, or rounding defeats it. */
    private @Nullable LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> factor(int[] free) {
        Arrays.fill(column, -1);
        int most = 0;
        for (int i = 0; i < free.length; i++) {
            column[free[i]] = i;
            most += energy.col_idx[free[i] + 1] - energy.col_idx[free[i]];
        }
        // The factorisation reads the upper triangle alone.
        DMatrixSparseCSC part = new DMatrixSparseCSC(free.length, free.length, most / 2 + free.length);
        for (int i = 0; i < free.length; i++) {
            for (int at = energy.col_idx[free[i]]; at < energy.col_idx[free[i] + 1]; at++) {
                int row = column[energy.nz_rows[at]];
                if (row >= 0 && row <= i) {
                    part.nz_rows[part.nz_length] = row;
                    part.nz_values[part.nz_length++] = energy.nz_values[at] * (row == i ? 1 + RIDGE : 1);
                }
            }
            part.col_idx[i + 1] = part.nz_length;
        }
        LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> solver = LinearSolverFactory_DSCC.cholesky(FillReducing.NONE);
        return free.length > 0 && solver.setA(part) ? solver : null;
    }

    private static DMatrixSparseCSC energy(SolverMesh surface) {
        double[] xy = surface.shape.xy();
        int[] triangles = surface.shape.triangles();
        double cell = surface.spacing * surface.spacing;
        double[] mass = new double[surface.count];
        // Each triangle adds its own rows of a gradient; the product below sums them into the Laplacian.
        DMatrixSparseTriplet edges = new DMatrixSparseTriplet(triangles.length, surface.count, 2 * triangles.length);
        double[] cotangents = new double[triangles.length];
        for (int e = 0; e < triangles.length; e++) {
            int a = triangles[e];
            int b = triangles[TriangleMesh.next(e)];
            int c = triangles[TriangleMesh.previous(e)];
            double area = Math.max(Math.abs(Planar.area(xy, a, b, c)), 1e-12 * cell);
            double dot = (xy[2 * a] - xy[2 * c]) * (xy[2 * b] - xy[2 * c])
                    + (xy[2 * a + 1] - xy[2 * c + 1]) * (xy[2 * b + 1] - xy[2 * c + 1]);
            cotangents[e] = Math.max(-MOST_COTANGENT, Math.min(MOST_COTANGENT, dot / (2 * area))) / 2;
            mass[a] += area / (3 * cell);
            if (a != b) {
                edges.addItem(e, a, 1);
                edges.addItem(e, b, -1);
            }
        }
        DMatrixSparseCSC gradient = DConvertMatrixStruct.convert(edges, (DMatrixSparseCSC) null);
        DMatrixSparseCSC laplacian = sandwich(gradient, cotangents);
        Arrays.setAll(mass, point -> 1 / Math.max(mass[point], 1e-3));
        return sandwich(laplacian, mass);
    }

    /** Aᵀ · diag(scales) · A. */
    private static DMatrixSparseCSC sandwich(DMatrixSparseCSC matrix, double[] scales) {
        DMatrixSparseCSC scaled = matrix.copy();
        CommonOps_DSCC.multRows(scales, 0, scaled);
        return CommonOps_DSCC.mult(CommonOps_DSCC.transpose(matrix, null, null), scaled, null);
    }
}

package org.rig2d.polygon.internal.warp;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.interfaces.linsol.LinearSolverSparse;
import org.ejml.ops.DConvertMatrixStruct;
import org.ejml.sparse.FillReducing;
import org.ejml.sparse.csc.CommonOps_DSCC;
import org.ejml.sparse.csc.factory.LinearSolverFactory_DSCC;
import org.rig2d.core.RigException;
import org.rig2d.polygon.internal.plane.Barycentric;

/**
 * Bends art by pins, as rigidly as possible (Igarashi, Moscovich and Hughes 2005), on a {@link CoverLattice}. Both of the
 * paper's systems are factored once, so a drag costs only substitutions. An island with one pin slides with it, and one with
 * none stays.
 */
public final class RigidWarp {
    /** How much more a pin's row counts than a side's. */
    private static final double PINNED = 100;

    /** A pull of every node toward its rest, which decides what the pins leave open. */
    private static final double SLACK = 1e-10;

    /** The paper fits and solves once. Doing so again evens out the turns of a deep bend. */
    private static final int FITS = 10;

    private final CoverLattice lattice;
    private final int count;
    private final int[] pinsOfIsland;

    /** Pins by nodes: each pin's share of each. */
    private final DMatrixSparseCSC pinShares;

    private final LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> similar;
    private final LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> rigid;

    /** The triangles may overlap. Each pin is a place in one of them. */
    public RigidWarp(float[] points, int[] triangles, List<Barycentric> pins) {
        lattice = new CoverLattice(points, triangles);
        count = lattice.nodes.length / 2;
        pinsOfIsland = new int[lattice.islands];
        int sides = lattice.corners.length;
        pinShares = new DMatrixSparseCSC(pins.size(), count);
        DMatrixSparseTriplet first = new DMatrixSparseTriplet(2 * (sides + pins.size()), 2 * count, 10 * sides);
        DMatrixSparseTriplet second = new DMatrixSparseTriplet(sides + pins.size(), count, 2 * sides);
        for (int side = 0; side < sides; side++) {
            int at = lattice.corners[side];
            int next = corner(side, 1);
            int last = corner(side, 3);
            // A corner keeps its shape if, in complex numbers, last - at = i (next - at).
            first.addItem(2 * side, 2 * last, 1);
            first.addItem(2 * side, 2 * at, -1);
            first.addItem(2 * side, 2 * next + 1, 1);
            first.addItem(2 * side, 2 * at + 1, -1);
            first.addItem(2 * side + 1, 2 * last + 1, 1);
            first.addItem(2 * side + 1, 2 * at + 1, -1);
            first.addItem(2 * side + 1, 2 * next, -1);
            first.addItem(2 * side + 1, 2 * at, 1);
            second.addItem(side, next, 1);
            second.addItem(side, at, -1);
        }
        for (int pin = 0; pin < pins.size(); pin++) {
            Barycentric place = pins.get(pin);
            pinsOfIsland[lattice.islandOfCell[lattice.cellOfPoint[place.a()]]]++;
            share(pin, place.a(), 1 - place.shareB() - place.shareC());
            share(pin, place.b(), place.shareB());
            share(pin, place.c(), place.shareC());
        }
        for (int node = 0; node < count; node++) {
            for (int at = pinShares.col_idx[node]; at < pinShares.col_idx[node + 1]; at++) {
                int row = sides + pinShares.nz_rows[at];
                first.addItem(2 * row, 2 * node, PINNED * pinShares.nz_values[at]);
                first.addItem(2 * row + 1, 2 * node + 1, PINNED * pinShares.nz_values[at]);
                second.addItem(row, node, PINNED * pinShares.nz_values[at]);
            }
        }
        similar = leastSquares(first);
        rigid = leastSquares(second);
    }

    /** The x and y of each point's move, given those of each pin's. */
    public float[] moves(double[] pinMoves) {
        DMatrixRMaj pull =
                CommonOps_DSCC.multTransA(pinShares, DMatrixRMaj.wrap(pinMoves.length / 2, 2, pinMoves), null, null);
        Arrays.setAll(pull.data, i -> PINNED * PINNED * pull.data[i]);
        // One column of x and y in turn has the same layout as a column of x beside one of y.
        DMatrixRMaj moved = new DMatrixRMaj(2 * count, 1);
        similar.solve(DMatrixRMaj.wrap(2 * count, 1, pull.data), moved);
        moved.reshape(count, 2, true);
        for (int fit = 0; fit < FITS; fit++) {
            DMatrixRMaj wanted = pull.copy();
            addTurnedSides(moved.data, wanted.data);
            rigid.solve(wanted, moved);
        }
        float[] moves = new float[2 * lattice.cellOfPoint.length];
        for (int point = 0; point < lattice.cellOfPoint.length; point++) {
            for (int k = 0; k < 4; k++) {
                int node = lattice.corners[4 * lattice.cellOfPoint[point] + k];
                moves[2 * point] += (float) (lattice.shares[4 * point + k] * moved.data[2 * node]);
                moves[2 * point + 1] += (float) (lattice.shares[4 * point + k] * moved.data[2 * node + 1]);
            }
        }
        return moves;
    }

    /** Fits a turn to each cell as it has moved, and asks of its sides that they be their rest, so turned. */
    private void addTurnedSides(double[] moved, double[] wanted) {
        double[] rest = lattice.nodes;
        for (int cell = 0; cell < lattice.islandOfCell.length; cell++) {
            if (pinsOfIsland[lattice.islandOfCell[cell]] < 2) {
                continue;
            }
            double cos = 0;
            double sin = 0;
            for (int side = 4 * cell; side < 4 * cell + 4; side++) {
                int a = 2 * lattice.corners[side];
                int b = 2 * corner(side, 1);
                double x = rest[b] - rest[a];
                double y = rest[b + 1] - rest[a + 1];
                double nowX = x + moved[b] - moved[a];
                double nowY = y + moved[b + 1] - moved[a + 1];
                cos += x * nowX + y * nowY;
                sin += x * nowY - y * nowX;
            }
            double size = Math.sqrt(cos * cos + sin * sin);
            for (int side = 4 * cell; size > 0 && side < 4 * cell + 4; side++) {
                int a = 2 * lattice.corners[side];
                int b = 2 * corner(side, 1);
                double x = rest[b] - rest[a];
                double y = rest[b + 1] - rest[a + 1];
                double dx = (cos * x - sin * y) / size - x;
                double dy = (sin * x + cos * y) / size - y;
                wanted[b] += dx;
                wanted[b + 1] += dy;
                wanted[a] -= dx;
                wanted[a + 1] -= dy;
            }
        }
    }

    /** The node some steps further round the cell from where a side starts. */
    private int corner(int side, int steps) {
        return lattice.corners[side - side % 4 + (side + steps) % 4];
    }

    private void share(int pin, int point, double share) {
        for (int k = 0; k < 4; k++) {
            int node = lattice.corners[4 * lattice.cellOfPoint[point] + k];
            pinShares.set(pin, node, pinShares.get(pin, node) + share * lattice.shares[4 * point + k]);
        }
    }

    /** Solves (AᵀA + slack) x = b. */
    private static LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> leastSquares(DMatrixSparseTriplet rows) {
        DMatrixSparseCSC a = DConvertMatrixStruct.convert(rows, (DMatrixSparseCSC) null);
        DMatrixSparseCSC square = CommonOps_DSCC.mult(CommonOps_DSCC.transpose(a, null, null), a, null);
        DMatrixSparseCSC normal =
                CommonOps_DSCC.add(1, square, SLACK, CommonOps_DSCC.identity(a.numCols), null, null, null);
        LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> solver = LinearSolverFactory_DSCC.cholesky(FillReducing.NONE);
        if (!solver.setA(normal)) {
            throw new RigException("the pins can't hold this art; take some away");
        }
        return solver;
    }
}

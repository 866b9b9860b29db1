package org.rig2d.polygon.internal.warp;

import java.util.Arrays;
import java.util.Objects;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;

/**
 * A grid of handles laid round some points, which warps the plane by a Catmull-Rom surface. The surface passes through the
 * handles, and any affine move of them all moves the points in just that way. Handles are numbered row by row.
 */
public final class CageWarp {
    private static final int TURNS = 18;

    /** A cage leans only if that makes it this much smaller. */
    private static final double WORTH_LEANING = 0.75;

    private static final float MARGIN = 0.03f;

    private final int columns;
    private final int rows;
    private final Affine frame;

    /** For each point, its share of each column and of each row. */
    private final double[][] across;

    private final double[][] up;

    /** Needs a point, and two columns and rows or more. */
    public CageWarp(float[] points, int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        frame = snug(points);
        across = new double[points.length / 2][];
        up = new double[across.length][];
        Affine toCage = frame.inverse();
        for (int point = 0; point < across.length; point++) {
            Vec2 place = toCage.apply(new Vec2(points[2 * point], points[2 * point + 1]));
            across[point] = shares(place.x(), columns);
            up[point] = shares(place.y(), rows);
        }
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** Where a place of the cage is, each way from 0 to 1, given the x and y of each handle's move. */
    public Vec2 at(double u, double v, double[] handleMoves) {
        float[] move = new float[2];
        blend(shares(u, columns), shares(v, rows), handleMoves, move, 0);
        return frame.apply(Vec2.of(u, v)).plus(new Vec2(move[0], move[1]));
    }

    public Vec2 handle(int handle, double[] handleMoves) {
        int row = handle / columns;
        return at((handle % columns) / (columns - 1.0), row / (rows - 1.0), handleMoves);
    }

    /** The least moves of the handles, as multiples of a move, that give a place of the cage that move. */
    public double[] pull(double u, double v) {
        double[] ofColumn = shares(u, columns);
        double[] ofRow = shares(v, rows);
        double[] pull = new double[columns * rows];
        Arrays.setAll(pull, handle -> ofColumn[handle % columns] * ofRow[handle / columns]);
        double squares = Arrays.stream(pull).map(share -> share * share).sum();
        return Arrays.stream(pull).map(share -> share / squares).toArray();
    }

    /** The x and y of each point's move, given those of each handle's. */
    public float[] moves(double[] handleMoves) {
        float[] moves = new float[2 * across.length];
        for (int point = 0; point < across.length; point++) {
            blend(across[point], up[point], handleMoves, moves, 2 * point);
        }
        return moves;
    }

    private void blend(double[] ofColumn, double[] ofRow, double[] handleMoves, float[] out, int at) {
        double x = 0;
        double y = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; ofRow[row] != 0 && column < columns; column++) {
                double share = ofRow[row] * ofColumn[column];
                x += share * handleMoves[2 * (row * columns + column)];
                y += share * handleMoves[2 * (row * columns + column) + 1];
            }
        }
        out[at] = (float) x;
        out[at + 1] = (float) y;
    }

    private static double[] shares(double along, int count) {
        int span = Math.max(0, Math.min(count - 2, (int) (along * (count - 1))));
        double t = along * (count - 1) - span;
        double before = t * ((2 - t) * t - 1) / 2;
        double after = t * t * (t - 1) / 2;
        double[] shares = new double[count];
        shares[span] = (t * t * (3 * t - 5) + 2) / 2;
        shares[span + 1] = t * ((4 - 3 * t) * t + 1) / 2;
        // Past either end stands a handle in line with the last two.
        if (span > 0) {
            shares[span - 1] = before;
        } else {
            shares[0] += 2 * before;
            shares[1] -= before;
        }
        if (span + 2 < count) {
            shares[span + 2] = after;
        } else {
            shares[span + 1] += 2 * after;
            shares[span] -= after;
        }
        return shares;
    }

    /** From the unit square to a box round the points: upright, or leaning as a limb does. */
    private static Affine snug(float[] points) {
        Affine best = around(points, 0);
        double least = WORTH_LEANING * best.determinant();
        for (int turn = 0; turn < TURNS; turn++) {
            Affine leaning = around(points, (turn / (double) TURNS - 0.5) * Math.PI / 2);
            if (leaning.determinant() < least) {
                least = leaning.determinant();
                best = leaning;
            }
        }
        return best;
    }

    private static Affine around(float[] points, double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        float[] turned = new float[points.length];
        for (int i = 0; i < points.length; i += 2) {
            turned[i] = (float) (cos * points[i] + sin * points[i + 1]);
            turned[i + 1] = (float) (cos * points[i + 1] - sin * points[i]);
        }
        Bounds tight = Objects.requireNonNull(Bounds.around(turned));
        Bounds box = tight.grown(Math.max(1e-3f, MARGIN * Math.max(tight.width(), tight.height())));
        return Affine.of(cos, sin, -sin, cos, 0, 0)
                .times(new Affine(box.width(), 0, 0, box.height(), box.minX(), box.minY()));
    }
}

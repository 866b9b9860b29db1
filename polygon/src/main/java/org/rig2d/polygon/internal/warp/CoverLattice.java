package org.rig2d.polygon.internal.warp;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.Bounds;
import org.rig2d.polygon.internal.plane.UnionFind;

/**
 * The square cells that some triangles touch, with each point as a blend of its cell's corners. Cells that share a side are
 * one island. Bending the lattice bends all that lies on it, so layers that overlap stay together and limbs that are apart
 * stay free.
 */
final class CoverLattice {
    /** About how many cells cover the art. */
    private static final int CELLS = 900;

    private static final int FIRST_SIDE = 32;
    private static final int LONGEST_SIDE = 160;

    /** The four nodes of each cell, counter-clockwise. */
    final int[] corners;

    /** The x and y of each node. */
    final double[] nodes;

    final int[] islandOfCell;
    final int[] cellOfPoint;

    /** Each point's share of the four corners of its cell. */
    final double[] shares;

    final int islands;

    /** Needs a point. */
    CoverLattice(float[] points, int[] triangles) {
        Bounds box = Objects.requireNonNull(Bounds.around(points));
        double longest = Math.max(1e-6, Math.max(box.width(), box.height()));
        int coarse =
                new Grid(box, longest / FIRST_SIDE).cover(points, triangles).cardinality();
        Grid grid = new Grid(
                box, Math.max(longest / LONGEST_SIDE, longest / FIRST_SIDE * Math.sqrt(coarse / (double) CELLS)));
        BitSet covered = grid.cover(points, triangles);
        int[] places = covered.stream().toArray();
        int[] above = IntStream.range(0, grid.columns * grid.rows).toArray();
        for (int place : places) {
            for (int next : new int[] {
                grid.place(grid.column(place) + 1, grid.row(place)), grid.place(grid.column(place), grid.row(place) + 1)
            }) {
                if (covered.get(next)) {
                    above[UnionFind.top(above, next)] = UnionFind.top(above, place);
                }
            }
        }
        corners = new int[4 * places.length];
        islandOfCell = new int[places.length];
        Map<Integer, Integer> islandOfTop = new HashMap<>();
        Map<Long, Integer> nodeAt = new HashMap<>();
        double[] xy = new double[8 * places.length];
        for (int cell = 0; cell < places.length; cell++) {
            islandOfCell[cell] =
                    islandOfTop.computeIfAbsent(UnionFind.top(above, places[cell]), top -> islandOfTop.size());
            for (int k = 0; k < 4; k++) {
                int column = grid.column(places[cell]) + (k == 1 || k == 2 ? 1 : 0);
                int row = grid.row(places[cell]) + k / 2;
                // Islands that meet at a corner get a node each, or they would hinge there.
                long key = (long) islandOfCell[cell] * above.length + grid.place(column, row);
                int node = nodeAt.computeIfAbsent(key, fresh -> nodeAt.size());
                corners[4 * cell + k] = node;
                xy[2 * node] = box.minX() + column * grid.size;
                xy[2 * node + 1] = box.minY() + row * grid.size;
            }
        }
        nodes = Arrays.copyOf(xy, 2 * nodeAt.size());
        islands = islandOfTop.size();
        cellOfPoint = new int[points.length / 2];
        shares = new double[2 * points.length];
        for (int point = 0; point < cellOfPoint.length; point++) {
            double u = grid.u(points, point);
            double v = grid.v(points, point);
            cellOfPoint[point] = Arrays.binarySearch(places, grid.place((int) u, (int) v));
            u -= (int) u;
            v -= (int) v;
            shares[4 * point] = (1 - u) * (1 - v);
            shares[4 * point + 1] = u * (1 - v);
            shares[4 * point + 2] = u * v;
            shares[4 * point + 3] = (1 - u) * v;
        }
    }

    /** Cells are numbered along the shorter side first, which keeps the band of the lattice's equations narrow. */
    private static final class Grid {
        private final Bounds box;
        private final double size;
        private final int columns;
        private final int rows;

        Grid(Bounds box, double size) {
            this.box = box;
            this.size = size;
            // The last column and row stay empty, so that every covered cell has its neighbours.
            columns = (int) (((double) box.maxX() - box.minX()) / size) + 2;
            rows = (int) (((double) box.maxY() - box.minY()) / size) + 2;
        }

        int place(int column, int row) {
            return columns <= rows ? row * columns + column : column * rows + row;
        }

        int column(int place) {
            return columns <= rows ? place % columns : place / rows;
        }

        int row(int place) {
            return columns <= rows ? place / columns : place % rows;
        }

        double u(float[] points, int point) {
            return ((double) points[2 * point] - box.minX()) / size;
        }

        double v(float[] points, int point) {
            return ((double) points[2 * point + 1] - box.minY()) / size;
        }

        BitSet cover(float[] points, int[] triangles) {
            BitSet covered = new BitSet();
            for (int point = 0; point < points.length / 2; point++) {
                covered.set(place((int) u(points, point), (int) v(points, point)));
            }
            double[] u = new double[3];
            double[] v = new double[3];
            for (int t = 0; t < triangles.length; t += 3) {
                for (int k = 0; k < 3; k++) {
                    u[k] = u(points, triangles[t + k]);
                    v[k] = v(points, triangles[t + k]);
                }
                int right = (int) Math.max(u[0], Math.max(u[1], u[2]));
                int top = (int) Math.max(v[0], Math.max(v[1], v[2]));
                for (int row = (int) Math.min(v[0], Math.min(v[1], v[2])); row <= top; row++) {
                    for (int column = (int) Math.min(u[0], Math.min(u[1], u[2])); column <= right; column++) {
                        if (touches(u, v, column + 0.5, row + 0.5)) {
                            covered.set(place(column, row));
                        }
                    }
                }
            }
            return covered;
        }

        /** Whether no side of the triangle has the whole cell with that middle outside it. */
        private static boolean touches(double[] u, double[] v, double x, double y) {
            double way = (u[1] - u[0]) * (v[2] - v[0]) < (v[1] - v[0]) * (u[2] - u[0]) ? -1 : 1;
            for (int k = 0; k < 3; k++) {
                double du = u[(k + 1) % 3] - u[k];
                double dv = v[(k + 1) % 3] - v[k];
                if (way * (du * (y - v[k]) - dv * (x - u[k])) < -0.5001 * (Math.abs(du) + Math.abs(dv))) {
                    return false;
                }
            }
            return true;
        }
    }
}

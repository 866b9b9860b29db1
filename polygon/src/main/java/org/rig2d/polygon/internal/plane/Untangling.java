package org.rig2d.polygon.internal.plane;

import java.util.Arrays;

/** Turns a border that crosses itself into a near one that does not, with no new points. */
final class Untangling {
    private static final int ROUNDS = 12;

    private Untangling() {}

    /** Edges that cross are made to touch: one detours through an end of the other, whichever sweeps the least area. */
    static int[] of(double[] xy, int[] border) {
        int[] edges = Borders.cleaned(xy, border);
        for (int round = 0; round < ROUNDS; round++) {
            int[] detoured = detoured(xy, edges);
            if (detoured.length == edges.length) {
                break;
            }
            edges = Borders.cleaned(xy, detoured);
        }
        return aroundFilled(xy, edges);
    }

    private static int[] detoured(double[] xy, int[] edges) {
        SpatialGrid grid = SpatialGrid.over(xy, edges.length / 2);
        int[] via = new int[edges.length];
        Arrays.fill(via, -1);
        for (int e = 0; e < edges.length; e += 2) {
            int edge = e;
            grid.any(xy, edges[e], edges[e + 1], edges[e], 0, other -> {
                if (via[edge] >= 0
                        || via[other] >= 0
                        || !Planar.cross(xy, edges[edge], edges[edge + 1], edges[other], edges[other + 1])) {
                    return false;
                }
                double least = Double.POSITIVE_INFINITY;
                int bent = edge;
                int through = -1;
                for (int end : new int[] {edge, edge + 1, other, other + 1}) {
                    int crossed = end / 2 == edge / 2 ? other : edge;
                    double swept = Math.abs(Planar.area(xy, edges[crossed], edges[crossed + 1], edges[end]));
                    if (swept < least) {
                        least = swept;
                        bent = crossed;
                        through = edges[end];
                    }
                }
                via[bent] = through;
                return true;
            });
            grid.add(e, xy, edges[e], edges[e + 1], edges[e]);
        }
        IntList detoured = new IntList();
        for (int e = 0; e < edges.length; e += 2) {
            detoured.add(edges[e]);
            if (via[e] >= 0) {
                detoured.add(via[e], via[e]);
            }
            detoured.add(edges[e + 1]);
        }
        return detoured.toArray();
    }

    /** The edges that part what the border winds around from what it does not. */
    private static int[] aroundFilled(double[] xy, int[] edges) {
        IntList kept = new IntList();
        for (int e = 0; e < edges.length; e += 2) {
            int a = edges[e];
            int b = edges[e + 1];
            double x = (xy[2 * a] + xy[2 * b]) / 2;
            double y = (xy[2 * a + 1] + xy[2 * b + 1]) / 2;
            int winding = 0;
            int copies = 0;
            boolean first = true;
            for (int other = 0; other < edges.length; other += 2) {
                boolean rises = xy[2 * edges[other + 1] + 1] > y;
                if (edges[other] == a && edges[other + 1] == b) {
                    copies++;
                    first &= other >= e;
                } else if ((xy[2 * edges[other] + 1] > y) != rises
                        && (Planar.side(xy, edges[other], edges[other + 1], x, y) > 0) == rises) {
                    winding += rises ? 1 : -1;
                }
            }
            // The count holds just to the +x side of the edge, or just above a level one.
            boolean countedLeft =
                    xy[2 * b + 1] < xy[2 * a + 1] || (xy[2 * b + 1] == xy[2 * a + 1] && xy[2 * b] > xy[2 * a]);
            int left = countedLeft ? winding : winding + copies;
            if (first && left > 0 && left - copies <= 0) {
                kept.add(a, b);
            }
        }
        return kept.toArray();
    }
}

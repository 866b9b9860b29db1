package org.rig2d.polygon.internal.plane;

import org.jspecify.annotations.Nullable;

/** Finds places on triangles, which may wind either way and may overlap. */
public final class TriangleLocator {
    private final double[] xy;
    private final int[] triangles;
    private final SpatialGrid grid;

    /** Requires at least one triangle. */
    public TriangleLocator(double[] xy, int[] triangles) {
        this.xy = xy;
        this.triangles = triangles;
        grid = SpatialGrid.over(xy, triangles.length / 3);
        for (int t = 0; t < triangles.length; t += 3) {
            grid.add(t, xy, triangles[t], triangles[t + 1], triangles[t + 2]);
        }
    }

    /** Null outside the triangles. */
    public @Nullable Barycentric inside(double x, double y) {
        Barycentric[] found = new Barycentric[1];
        grid.any(x, y, x, y, t -> {
            int a = triangles[t];
            int b = triangles[t + 1];
            int c = triangles[t + 2];
            double dx = x - xy[2 * a];
            double dy = y - xy[2 * a + 1];
            double whole = 2 * Planar.area(xy, a, b, c);
            double shareB = (dx * (xy[2 * c + 1] - xy[2 * a + 1]) - dy * (xy[2 * c] - xy[2 * a])) / whole;
            double shareC = (dy * (xy[2 * b] - xy[2 * a]) - dx * (xy[2 * b + 1] - xy[2 * a + 1])) / whole;
            boolean holds = shareB >= -1e-12 && shareC >= -1e-12 && shareB + shareC <= 1 + 1e-12;
            if (holds) {
                found[0] = snapped(new Barycentric(a, b, c, shareB, shareC));
            }
            return holds;
        });
        return found[0];
    }

    /** The place itself if it is on a triangle, or else the nearest place that is. */
    public Barycentric nearest(double x, double y) {
        Barycentric inside = inside(x, y);
        if (inside != null) {
            return inside;
        }
        int[] best = {0};
        double[] least = {Double.POSITIVE_INFINITY};
        for (double reach = grid.cell(); ; reach = Math.min(4 * reach, least[0])) {
            grid.any(x - reach, y - reach, x + reach, y + reach, t -> {
                for (int e = t; e < t + 3; e++) {
                    double distance = Planar.distanceToSegment(xy, triangles[e], triangles[TriangleMesh.next(e)], x, y);
                    if (distance < least[0]) {
                        least[0] = distance;
                        best[0] = e;
                    }
                }
                return false;
            });
            if (least[0] <= reach) {
                break;
            }
        }
        int a = triangles[best[0]];
        int b = triangles[TriangleMesh.next(best[0])];
        return snapped(Barycentric.between(a, b, Planar.share(xy, a, b, x, y)));
    }

    /** A place that only rounding parts from a point is that point. */
    private static Barycentric snapped(Barycentric blend) {
        int point = blend.nearest();
        return blend.mix(other -> other == point ? 1 : 0) > 1 - 2e-5 ? Barycentric.of(point) : blend;
    }
}

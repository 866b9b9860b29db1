package org.rig2d.polygon.internal.plane;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills a region with triangles by ear clipping. Rings may touch themselves and each other. Each hole is first joined
 * to its outline by a bridge, as in Eberly's "Triangulation by Ear Clipping". Points in line stay corners of triangles,
 * so no crack opens when they move. Rings that cross have no right answer, and get one that is wrong near the crossing.
 */
public final class EarClipper {
    /** One visit of a loop to a point. A bridge's ends are visited twice. */
    private static final class Corner {
        final int point;
        Corner previous = this;
        Corner next = this;
        boolean clipped;

        Corner(int point) {
            this.point = point;
        }

        void linkTo(Corner after) {
            next = after;
            after.previous = this;
        }
    }

    private final double[] xy;
    private final IntList triangles;
    private final List<Corner> corners = new ArrayList<>();

    private EarClipper(double[] xy, IntList triangles) {
        this.xy = xy;
        this.triangles = triangles;
    }

    /** Counter-clockwise triangles, three point numbers each, for the region left of the {@link Borders}. */
    public static int[] fill(double[] xy, int[] border) {
        double wanted = 0;
        for (int e = 0; e < border.length; e += 2) {
            wanted += Planar.area(xy, border[0], border[e], border[e + 1]);
        }
        int[] plain = fillClean(xy, Borders.cleaned(xy, border));
        double error = Math.abs(Planar.coveredArea(xy, plain) - wanted);
        if (error <= 1e-10 * Math.abs(wanted)) {
            return plain;
        }
        int[] untangled = fillClean(xy, Untangling.of(xy, border));
        return Math.abs(Planar.coveredArea(xy, untangled) - wanted) < error ? untangled : plain;
    }

    private static int[] fillClean(double[] xy, int[] border) {
        List<int[]> outlines = new ArrayList<>();
        List<int[]> holes = new ArrayList<>();
        for (int[] loop : Borders.loops(xy, border)) {
            (Planar.ringArea(xy, loop) > 0 ? outlines : holes).add(loop);
        }
        outlines.sort(Comparator.comparingDouble(loop -> Planar.ringArea(xy, loop)));
        holes.sort(Comparator.comparingDouble(loop -> -xy[2 * loop[rightmost(xy, loop)]]));
        IntList triangles = new IntList();
        for (int i = 0; i < outlines.size(); i++) {
            int[] outline = outlines.get(i);
            EarClipper clipper = new EarClipper(xy, triangles);
            Corner start = clipper.chain(outline, 0);
            List<int[]> elsewhere = new ArrayList<>();
            for (int[] hole : holes) {
                double x = (xy[2 * hole[0]] + xy[2 * hole[1]]) / 2;
                double y = (xy[2 * hole[0] + 1] + xy[2 * hole[1] + 1]) / 2;
                // Outlines come smallest first, so the first that holds a hole is its own.
                if (i == outlines.size() - 1 || Planar.inRing(xy, outline, x, y)) {
                    clipper.bridge(hole);
                } else {
                    elsewhere.add(hole);
                }
            }
            holes = elsewhere;
            clipper.clip(start);
        }
        return triangles.toArray();
    }

    private static int rightmost(double[] xy, int[] loop) {
        int best = 0;
        for (int i = 1; i < loop.length; i++) {
            double ahead = xy[2 * loop[i]] - xy[2 * loop[best]];
            // Of several visits to one point, the reflex one faces right.
            boolean opens =
                    loop[i] == loop[best] && Planar.turn(xy, loop[i - 1], loop[i], loop[(i + 1) % loop.length]) < 0;
            if (ahead > 0 || opens || (ahead == 0 && xy[2 * loop[i] + 1] > xy[2 * loop[best] + 1])) {
                best = i;
            }
        }
        return best;
    }

    private Corner corner(int point) {
        Corner corner = new Corner(point);
        corners.add(corner);
        return corner;
    }

    private Corner chain(int[] loop, int from) {
        Corner first = corner(loop[from]);
        Corner last = first;
        for (int i = 1; i < loop.length; i++) {
            last.linkTo(corner(loop[(from + i) % loop.length]));
            last = last.next;
        }
        last.linkTo(first);
        return first;
    }

    private void bridge(int[] hole) {
        int from = rightmost(xy, hole);
        Corner shore = visibleFrom(hole[from]);
        if (shore == null) {
            return;
        }
        Corner first = chain(hole, from);
        Corner firstAgain = corner(first.point);
        Corner shoreAgain = corner(shore.point);
        first.previous.linkTo(firstAgain);
        firstAgain.linkTo(shoreAgain);
        shoreAgain.linkTo(shore.next);
        shore.linkTo(first);
    }

    /** Casts a ray to the right. An end of the edge that it meets is in sight, unless a corner nearer the ray hides it. */
    private @Nullable Corner visibleFrom(int point) {
        double x = xy[2 * point];
        double y = xy[2 * point + 1];
        Corner wall = null;
        double nearest = Double.POSITIVE_INFINITY;
        for (Corner corner : corners) {
            int a = corner.point;
            int b = corner.next.point;
            if (xy[2 * a + 1] <= y && y < xy[2 * b + 1] && Planar.turn(xy, a, b, point) > 0) {
                double hit =
                        xy[2 * a] + (y - xy[2 * a + 1]) * (xy[2 * b] - xy[2 * a]) / (xy[2 * b + 1] - xy[2 * a + 1]);
                if (hit < nearest) {
                    nearest = hit;
                    wall = corner;
                }
            }
        }
        if (wall == null) {
            return null;
        }
        boolean upward = xy[2 * wall.point + 1] < y && xy[2 * wall.next.point] > xy[2 * wall.point];
        Corner best = upward ? wall.next : wall;
        int sense = upward ? 1 : -1;
        for (Corner corner : corners) {
            int other = corner.point;
            if (xy[2 * other] < x
                    || sense * (xy[2 * other + 1] - y) < 0
                    || other == point
                    || Planar.turn(xy, wall.point, wall.next.point, other) < 0) {
                continue;
            }
            int nearerRay = sense * Planar.turn(xy, point, other, best.point);
            boolean hides = nearerRay > 0
                    || (nearerRay == 0 && Planar.distance(xy, point, other) <= Planar.distance(xy, point, best.point));
            if (hides && faces(corner, point)) {
                best = corner;
            }
        }
        return best;
    }

    private boolean faces(Corner corner, int point) {
        boolean leftOfIn = Planar.turn(xy, corner.previous.point, corner.point, point) > 0;
        boolean leftOfOut = Planar.turn(xy, corner.point, corner.next.point, point) > 0;
        return turn(corner) > 0 ? leftOfIn && leftOfOut : leftOfIn || leftOfOut;
    }

    private int turn(Corner corner) {
        return Planar.turn(xy, corner.previous.point, corner.point, corner.next.point);
    }

    private void clip(Corner start) {
        SpatialGrid grid = SpatialGrid.over(xy, corners.size());
        for (int i = 0; i < corners.size(); i++) {
            int point = corners.get(i).point;
            grid.add(i, xy, point, point, point);
        }
        Corner at = start;
        int misses = 0;
        for (int left = corners.size(); left > 2; ) {
            if (!isEar(at, grid)) {
                at = at.next;
                if (++misses <= left) {
                    continue;
                }
                at = smallest(at);
            }
            if (turn(at) > 0) {
                triangles.addAll(at.previous.point, at.point, at.next.point);
            }
            at.clipped = true;
            at.previous.linkTo(at.next);
            // Skipping a corner clips the loop in rounds, which avoids fans of long slivers.
            at = at.next.next;
            misses = 0;
            left--;
        }
    }

    private boolean isEar(Corner ear, SpatialGrid grid) {
        int a = ear.previous.point;
        int b = ear.point;
        int c = ear.next.point;
        return turn(ear) > 0
                && !grid.any(xy, a, b, c, 0, index -> {
                    Corner other = corners.get(index);
                    int point = other.point;
                    return !other.clipped
                            && point != a
                            && point != b
                            && point != c
                            && Planar.inTriangle(xy, c, a, b, xy[2 * point], xy[2 * point + 1])
                            && turn(other) <= 0;
                });
    }

    /** Only a loop that crosses itself has no ear. Cutting its smallest corner does the least harm. */
    private Corner smallest(Corner start) {
        Corner best = start;
        for (Corner corner = start.next; corner != start; corner = corner.next) {
            if (harm(corner) < harm(best)) {
                best = corner;
            }
        }
        return best;
    }

    private double harm(Corner corner) {
        return Math.abs(Planar.area(xy, corner.previous.point, corner.point, corner.next.point));
    }
}

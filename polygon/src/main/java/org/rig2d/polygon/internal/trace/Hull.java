package org.rig2d.polygon.internal.trace;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.SpatialGrid;

/**
 * Simplifies contours by steps that only ever add area, cheapest first, so that every solid pixel stays covered (after
 * Sander et al. 2000, "Silhouette Clipping"). A step fills a dent, or replaces an edge by the meeting point of its two
 * neighbours. No step leaves the image or comes near another edge, so rings never cross and close limbs stay apart.
 */
public final class Hull {
    /** Over half a pixel, so that filtering never draws one limb's colour on the next. */
    private static final double CLEARANCE = 0.6;

    private static final int FEWEST_CORNERS = 4;
    private static final int FILL = 1;
    private static final int MERGE = 2;

    private final int width;
    private final int height;
    private final double[] xy;
    private final int[] next;
    private final int[] previous;
    private final int[] ringOf;
    /** The contour's own corner that each point stands for. Those corners are the first points, and never move. */
    private final int[] anchor;

    private final int[] ringStarts;
    private final int[] ringSizes;
    private final boolean[] dead;
    private final byte[] refused;
    private int[] live;
    private int count;
    private int size;
    private SpatialGrid edges;

    public Hull(List<Contours.Contour> contours, int width, int height) {
        this.width = width;
        this.height = height;
        size = contours.stream().mapToInt(contour -> contour.xy().length / 2).sum();
        xy = new double[4 * size + 2];
        next = new int[2 * size + 1];
        previous = new int[next.length];
        ringOf = new int[next.length];
        anchor = IntStream.range(0, next.length).toArray();
        dead = new boolean[next.length];
        refused = new byte[next.length];
        ringStarts = new int[contours.size() + 1];
        ringSizes = new int[contours.size()];
        for (int ring = 0; ring < contours.size(); ring++) {
            double[] corners = contours.get(ring).xy();
            System.arraycopy(corners, 0, xy, 2 * count, corners.length);
            ringSizes[ring] = corners.length / 2;
            for (int i = 0; i < ringSizes[ring]; i++) {
                link(count + i, count + (i + 1) % ringSizes[ring]);
                ringOf[count + i] = ring;
            }
            count += ringSizes[ring];
            ringStarts[ring + 1] = count;
        }
        live = IntStream.range(0, count).toArray();
        edges = index();
    }

    /** How many corners are left. */
    public int size() {
        return size;
    }

    public double perimeter() {
        return Arrays.stream(live)
                .mapToDouble(a -> Planar.distance(xy, a, next[a]))
                .sum();
    }

    /** Simplifies until nothing more is within {@code tolerance} of the contours, or {@code spareArea} is used up. */
    public void simplify(double tolerance, double spareArea) {
        Arrays.fill(refused, (byte) 0);
        double spare = spareArea;
        int indexed = size;
        double dearest = tolerance * Math.max(width, height);
        for (double price = 0.5; price < 2 * dearest + 1 && spare > price; price *= 1.5) {
            for (int before = -1; before != size; ) {
                before = size;
                int resting = -1;
                for (int a : live) {
                    // Leaving the next corner for the next sweep makes edges grow evenly.
                    int after = next[a];
                    double spent = dead[a] || a == resting ? -1 : step(a, tolerance, Math.min(price, spare));
                    if (spent >= 0) {
                        spare -= spent;
                        resting = after;
                    }
                }
                if (size != before) {
                    live = IntStream.range(0, count)
                            .filter(point -> !dead[point])
                            .toArray();
                }
                if (2 * size < indexed) {
                    edges = index();
                    indexed = size;
                }
            }
        }
    }

    /** The corners of every ring, each moved outward by {@code margin} or by as much of it as there is room for. */
    public List<double[]> padded(double margin) {
        if (margin > 0) {
            pad(margin);
        }
        double[][] rings = new double[ringSizes.length][];
        for (int first : live) {
            if (rings[ringOf[first]] == null) {
                double[] ring = new double[2 * ringSizes[ringOf[first]]];
                for (int i = 0, at = first; i < ring.length; i += 2, at = next[at]) {
                    System.arraycopy(xy, 2 * at, ring, i, 2);
                }
                rings[ringOf[first]] = ring;
            }
        }
        return List.of(rings);
    }

    private void pad(double margin) {
        List<Vec2> mitres = Arrays.stream(live).mapToObj(this::mitre).toList();
        for (int i = 0; i < live.length; i++) {
            int a = live[i];
            int p = previous[a];
            int n = next[a];
            for (double reach = margin; reach > margin / 5; reach /= 2) {
                double x = xy[2 * a] + reach * mitres.get(i).x();
                double y = xy[2 * a + 1] + reach * mitres.get(i).y();
                int moved = trial(Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y)));
                if (Planar.turn(xy, p, a, moved) <= 0
                        && Planar.turn(xy, a, n, moved) <= 0
                        && isClear(p, moved, n, p, moved, a)
                        && isClear(p, moved, n, a, moved, n)) {
                    System.arraycopy(xy, 2 * moved, xy, 2 * a, 2);
                    edges.add(p, xy, p, a, a);
                    edges.add(a, xy, a, n, n);
                    break;
                }
            }
        }
    }

    /** The way that moves both edges of a corner out by one, kept short at sharp corners. */
    private Vec2 mitre(int corner) {
        Vec2 in = outward(previous[corner]);
        Vec2 out = outward(corner);
        return in.plus(out).times(1 / Math.max(0.4, 1 + in.dot(out)));
    }

    private Vec2 outward(int a) {
        int b = next[a];
        return Vec2.of(xy[2 * b + 1] - xy[2 * a + 1], xy[2 * a] - xy[2 * b]).times(1 / Planar.distance(xy, a, b));
    }

    /** Takes the cheaper step at a corner that costs no more than {@code price}, and returns its area; or -1. */
    private double step(int a, double tolerance, double price) {
        if (ringSizes[ringOf[a]] <= FEWEST_CORNERS) {
            return -1;
        }
        int p = previous[a];
        int b = next[a];
        int n = next[b];
        double fill = -Planar.area(xy, p, a, b);
        if ((refused[a] & FILL) == 0 && fill > -1e-9 && fill <= price) {
            if ((fill < 1e-9 || fits(p, b, b, tolerance) >= 0) && isClear(p, b, b, p, b, a)) {
                dead[a] = true;
                link(p, b);
                changed(p, b, b);
                return Math.abs(fill);
            }
            refused[a] |= FILL;
        }
        int meeting = (refused[a] & MERGE) == 0 ? meeting(p, a, b, n) : -1;
        double merge = meeting < 0 ? -1 : Planar.area(xy, a, meeting, b);
        if (merge <= 0 || merge > price) {
            return -1;
        }
        int nearest = fits(p, meeting, n, tolerance);
        if (nearest < 0 || !isClear(p, meeting, n, a, meeting, b)) {
            refused[a] |= MERGE;
            return -1;
        }
        count++;
        dead[a] = true;
        dead[b] = true;
        anchor[meeting] = nearest;
        ringOf[meeting] = ringOf[a];
        link(p, meeting);
        link(meeting, n);
        changed(p, meeting, n);
        return merge;
    }

    /** Where the lines p to a and n to b meet, if that is ahead of both p and n and inside the image; or -1. */
    private int meeting(int p, int a, int b, int n) {
        double fromP = Planar.area(xy, n, b, p);
        double along = fromP / (fromP - Planar.area(xy, n, b, a));
        double x = xy[2 * p] + along * (xy[2 * a] - xy[2 * p]);
        double y = xy[2 * p + 1] + along * (xy[2 * a + 1] - xy[2 * p + 1]);
        double ahead =
                (x - xy[2 * n]) * (xy[2 * b] - xy[2 * n]) + (y - xy[2 * n + 1]) * (xy[2 * b + 1] - xy[2 * n + 1]);
        boolean valid = along * Planar.distance(xy, p, a) > CLEARANCE
                && ahead > CLEARANCE * Planar.distance(xy, n, b)
                && x >= 0
                && y >= 0
                && x <= width
                && y <= height;
        return valid ? trial(x, y) : -1;
    }

    /** Writes a point into the next free place, without taking that place yet. */
    private int trial(double x, double y) {
        xy[2 * count] = x;
        xy[2 * count + 1] = y;
        return count;
    }

    /** The contour's corner nearest to {@code v}, if the path p, v, n stays within tolerance of the contour; or -1. */
    private int fits(int p, int v, int n, double tolerance) {
        int first = ringStarts[ringOf[p]];
        int end = ringStarts[ringOf[p] + 1];
        int nearest = anchor[p];
        double least = v == n ? 0 : Double.POSITIVE_INFINITY;
        for (int at = anchor[p]; at != anchor[n]; ) {
            int following = at + 1 == end ? first : at + 1;
            double x = xy[2 * following];
            double y = xy[2 * following + 1];
            if (following != anchor[n]
                    && Planar.distanceToSegment(xy, p, v, x, y) > tolerance
                    && Planar.distanceToSegment(xy, v, n, x, y) > tolerance) {
                return -1;
            }
            double distance = v == n ? 0 : Planar.distanceToSegment(xy, at, following, xy[2 * v], xy[2 * v + 1]);
            if (distance < least) {
                least = distance;
                nearest = Planar.distance(xy, at, v) <= Planar.distance(xy, following, v) ? at : following;
            }
            at = following;
        }
        return least <= tolerance ? nearest : -1;
    }

    /** Whether the path p, v, n can replace the ring between p and n, which adds the triangle i, j, k. */
    private boolean isClear(int p, int v, int n, int i, int j, int k) {
        boolean hasArea = Planar.area(xy, i, j, k) > 1e-9;
        int second = next[p];
        int last = previous[n];
        return !edges.any(xy, p, v, n, CLEARANCE, c -> {
            if (dead[c] || c == p || c == second || c == last) {
                return false;
            }
            int d = next[c];
            return (d != p && c != v && isNear(p, v, c, d))
                    || (v != n && c != n && isNear(v, n, c, d))
                    || (hasArea && c != n && Planar.inTriangle(xy, i, j, k, xy[2 * c], xy[2 * c + 1]));
        });
    }

    private boolean isNear(int a, int b, int c, int d) {
        for (int axis = 0; axis < 2; axis++) {
            double a0 = xy[2 * a + axis];
            double b0 = xy[2 * b + axis];
            double c0 = xy[2 * c + axis];
            double d0 = xy[2 * d + axis];
            if (Math.min(a0, b0) - CLEARANCE > Math.max(c0, d0) || Math.min(c0, d0) - CLEARANCE > Math.max(a0, b0)) {
                return false;
            }
        }
        return isNear(a, b, c) || isNear(a, b, d) || isNear(c, d, a) || isNear(c, d, b) || Planar.cross(xy, a, b, c, d);
    }

    private boolean isNear(int a, int b, int point) {
        return Planar.distanceToSegment(xy, a, b, xy[2 * point], xy[2 * point + 1]) < CLEARANCE;
    }

    private void changed(int p, int v, int n) {
        size--;
        ringSizes[ringOf[p]]--;
        refused[previous[p]] = 0;
        refused[p] = 0;
        refused[v] = 0;
        refused[n] = 0;
        edges.add(p, xy, p, v, v);
        edges.add(v, xy, v, next[v], v);
    }

    private void link(int a, int b) {
        next[a] = b;
        previous[b] = a;
    }

    private SpatialGrid index() {
        SpatialGrid grid =
                new SpatialGrid(0, 0, width, height, Math.max(4, 0.4 * Math.sqrt((double) width * height / size)));
        for (int a : live) {
            grid.add(a, xy, a, next[a], a);
        }
        return grid;
    }
}

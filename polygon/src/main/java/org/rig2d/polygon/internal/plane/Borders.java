package org.rig2d.polygon.internal.plane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;

/** The border of a region as directed edges, two point numbers each, with the region on their left. */
public final class Borders {

    private record Spot(double x, double y) {}

    private Borders() {}

    /** The edges of rings that may wind either way. */
    public static int[] ofRings(double[] xy, List<int[]> outlines, List<int[]> holes) {
        IntList edges = new IntList();
        outlines.forEach(ring -> addRing(edges, ring, Planar.ringArea(xy, ring) >= 0));
        holes.forEach(ring -> addRing(edges, ring, Planar.ringArea(xy, ring) <= 0));
        return edges.toArray();
    }

    /** The edges that only one of the counter-clockwise triangles has. */
    public static int[] ofTriangles(int[] triangles) {
        IntList edges = new IntList();
        for (int e = 0; e < triangles.length; e++) {
            edges.add(triangles[e], triangles[TriangleMesh.next(e)]);
        }
        return cancelled(edges);
    }

    /** A point at which two of the edges cross, or null. */
    public static @Nullable Vec2 crossing(double[] xy, int[] edges) {
        SpatialGrid grid = SpatialGrid.over(xy, edges.length / 2);
        for (int e = 0; e < edges.length; e += 2) {
            int a = edges[e];
            int b = edges[e + 1];
            int[] hit = new int[1];
            if (grid.any(xy, a, b, b, 0, other -> {
                hit[0] = other;
                return Planar.cross(xy, a, b, edges[other], edges[other + 1]);
            })) {
                double before = Planar.area(xy, edges[hit[0]], edges[hit[0] + 1], a);
                double share = before / (before - Planar.area(xy, edges[hit[0]], edges[hit[0] + 1], b));
                return Vec2.of(xy[2 * a], xy[2 * a + 1]).lerp(Vec2.of(xy[2 * b], xy[2 * b + 1]), share);
            }
            grid.add(e, xy, a, b, b);
        }
        return null;
    }

    /** With points at one place made one, edges split where a point touches them, and opposite edges cancelled. */
    static int[] cleaned(double[] xy, int[] edges) {
        Map<Spot, Integer> firstAt = new HashMap<>();
        SpatialGrid points = SpatialGrid.over(xy, edges.length / 2);
        int[] merged = new int[edges.length];
        for (int i = 0; i < edges.length; i++) {
            int point = edges[i];
            Integer first = firstAt.putIfAbsent(new Spot(xy[2 * point] + 0.0, xy[2 * point + 1] + 0.0), point);
            merged[i] = first == null ? point : first;
            if (first == null) {
                points.add(point, xy, point, point, point);
            }
        }
        IntList split = new IntList();
        for (int e = 0; e < merged.length; e += 2) {
            int a = merged[e];
            int b = merged[e + 1];
            if (a == b) {
                continue;
            }
            List<Integer> touching = new ArrayList<>();
            points.any(xy, a, b, b, 0, point -> {
                if (point != a && point != b && isBetween(xy, a, b, point)) {
                    touching.add(point);
                }
                return false;
            });
            touching.sort(Comparator.comparingDouble(point -> Planar.distance(xy, a, point)));
            split.add(a);
            touching.forEach(point -> split.add(point, point));
            split.add(b);
        }
        return cancelled(split);
    }

    /** Joins edges into loops. Where several leave a point, the sharpest left turn keeps each face to itself. */
    public static List<int[]> loops(double[] xy, int[] edges) {
        int[] firstFrom = new int[xy.length / 2];
        int[] nextFrom = new int[edges.length / 2];
        Arrays.fill(firstFrom, -1);
        for (int e = 0; e < nextFrom.length; e++) {
            nextFrom[e] = firstFrom[edges[2 * e]];
            firstFrom[edges[2 * e]] = e;
        }
        boolean[] taken = new boolean[nextFrom.length];
        List<int[]> loops = new ArrayList<>();
        for (int start = 0; start < taken.length; start++) {
            IntList loop = new IntList();
            for (int edge = start; edge >= 0 && !taken[start]; ) {
                loop.add(edges[2 * edge]);
                int at = edges[2 * edge + 1];
                int best = -1;
                for (int out = firstFrom[at]; out >= 0; out = nextFrom[out]) {
                    if (!taken[out] && (best < 0 || sweep(xy, edges, edge, out) < sweep(xy, edges, edge, best))) {
                        best = out;
                    }
                }
                taken[best < 0 ? start : best] = true;
                edge = best;
            }
            if (loop.size() > 2) {
                loops.add(loop.toArray());
            }
        }
        return loops;
    }

    /** The angle on the left between an edge and one that follows it. */
    private static double sweep(double[] xy, int[] edges, int in, int out) {
        int from = edges[2 * in];
        int at = edges[2 * out];
        int to = edges[2 * out + 1];
        double dot = (xy[2 * from] - xy[2 * at]) * (xy[2 * to] - xy[2 * at])
                + (xy[2 * from + 1] - xy[2 * at + 1]) * (xy[2 * to + 1] - xy[2 * at + 1]);
        double angle = StrictMath.atan2(2 * Planar.area(xy, at, to, from), dot);
        return angle > 0 ? angle : angle + 2 * Math.PI;
    }

    private static boolean isBetween(double[] xy, int a, int b, int point) {
        return (xy[2 * a] - xy[2 * point]) * (xy[2 * b] - xy[2 * point]) <= 0
                && (xy[2 * a + 1] - xy[2 * point + 1]) * (xy[2 * b + 1] - xy[2 * point + 1]) <= 0
                && Planar.turn(xy, a, b, point) == 0;
    }

    /** Each edge cancels one that runs the other way. Edges between the same two points share a chain of a hash table. */
    private static int[] cancelled(IntList edges) {
        int[] chains = new int[edges.size() / 2];
        int[] last = new int[chains.length];
        int[] previous = new int[chains.length];
        Arrays.fill(last, -1);
        for (int e = 0; e < chains.length; e++) {
            int a = edges.get(2 * e);
            int b = edges.get(2 * e + 1);
            chains[e] = Math.floorMod(Math.min(a, b) * 92821 + Math.max(a, b), chains.length);
            previous[e] = last[chains[e]];
            last[chains[e]] = e;
        }
        IntList kept = new IntList();
        for (int e = 0; e < chains.length; e++) {
            int a = edges.get(2 * e);
            int b = edges.get(2 * e + 1);
            int surplus = 0;
            for (int other = last[chains[e]]; other >= 0; other = previous[other]) {
                surplus += other >= e && edges.get(2 * other) == a && edges.get(2 * other + 1) == b ? 1 : 0;
                surplus -= edges.get(2 * other) == b && edges.get(2 * other + 1) == a ? 1 : 0;
            }
            if (surplus > 0) {
                kept.add(a, b);
            }
        }
        return kept.toArray();
    }

    private static void addRing(IntList edges, int[] ring, boolean forward) {
        for (int i = 0; i < ring.length; i++) {
            int next = ring[(i + 1) % ring.length];
            edges.add(forward ? ring[i] : next, forward ? next : ring[i]);
        }
    }
}

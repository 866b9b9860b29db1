package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;

/**
 * The medial axis of a connected shape, pruned to a tree of cells.
 *
 * <p>A way that pays 1/depth² for its length keeps to the ridge of the distance field, which is the medial axis. The
 * tree starts as the body's middle. The cell that lies farthest outside the discs of the tree so far becomes the next
 * tip, and its way to the root the next branch; so branches come in order of size, and a ragged edge makes none.
 */
public final class MedialTree {
    private static final int MOST_BRANCHES = 24;
    /** Of the shape's size: what sticks out less is no branch. */
    private static final float SHORTEST_BRANCH = 0.025f;

    final Silhouette shape;
    final Bounds bounds;
    final Vec2 centroid;
    final int root;
    /** The ends of the branches, longest first. */
    final List<Integer> tips = new ArrayList<>();
    /** Every cell of the tree. */
    final BitSet cells = new BitSet();

    private final float[] depths;
    private final int[] parents;

    MedialTree(Silhouette shape) {
        this.shape = shape;
        bounds = shape.bounds();
        centroid = shape.centroid();
        depths = shape.depths();
        // The thickest place, unless that is far out: a big fist or a balloon.
        int middle = Arrays.stream(shape.cells())
                .boxed()
                .max(Comparator.comparingDouble(
                        i -> depths[i] - 0.25 * shape.centre(i).distance(centroid)))
                .orElseThrow();
        root = middle;
        parents = new ShortestPaths(shape, i -> i == middle, i -> 1 / (depths[i] * depths[i])).from;
        boolean[] covered = new boolean[shape.size()];
        int tip = root;
        while (tips.size() < MOST_BRANCHES) {
            int[] older = cells.stream().toArray();
            for (int cell = tip; cell >= 0 && !cells.get(cell); cell = parents[cell]) {
                cells.set(cell);
                cover(covered, cell);
                mergeIfBeside(cell, older);
            }
            ShortestPaths outward = new ShortestPaths(shape, i -> covered[i], i -> 1);
            tip = outward.farthest();
            if (outward.cost[tip] < SHORTEST_BRANCH * size()) {
                break;
            }
            tips.add(tip);
        }
    }

    /** A ridge may be two cells wide, and two ways that run side by side on it are one. */
    private void mergeIfBeside(int cell, int[] older) {
        float nearest = Math.min(depths[cell] + 0.5f * shape.cell, 3 * shape.cell);
        for (int other : older) {
            float distance = at(cell).distance(at(other));
            if (distance < nearest) {
                nearest = distance;
                parents[cell] = other;
            }
        }
    }

    /** The longest way through the middle of a part, such as a loose arm, from edge to edge. */
    public static MedialPath axisOf(Silhouette part) {
        Silhouette whole = SilhouetteRepair.filled(SilhouetteRepair.joined(part, Float.POSITIVE_INFINITY));
        MedialTree tree = new MedialTree(whole);
        int start = new ShortestPaths(whole, i -> i == tree.root, i -> 1).farthest();
        int end = new ShortestPaths(whole, i -> i == start, i -> 1).farthest();
        return tree.trail(new ShortestPaths(whole, i -> i == end, i -> 1).farthest(), end);
    }

    float size() {
        return Math.max(bounds.width(), bounds.height());
    }

    Vec2 at(int cell) {
        return shape.centre(cell);
    }

    float radius(int cell) {
        return depths[cell];
    }

    /** Marks the disc about a cell. */
    void cover(boolean[] covered, int cell) {
        float radius = depths[cell] / shape.cell + 0.5f;
        int reach = (int) radius;
        for (int rise = -reach; rise <= reach; rise++) {
            int half = (int) Math.sqrt(radius * radius - rise * rise);
            int middle = cell + rise * shape.columns;
            Arrays.fill(covered, Math.max(0, middle - half), Math.min(covered.length, middle + half + 1), true);
        }
    }

    /** The discs about those cells. */
    boolean[] discs(List<Integer> centres) {
        boolean[] covered = new boolean[shape.size()];
        centres.forEach(cell -> cover(covered, cell));
        return covered;
    }

    /** Where the ways from two cells to the root meet. */
    int fork(int a, int b) {
        BitSet above = new BitSet();
        for (int cell = a; cell >= 0; cell = parents[cell]) {
            above.set(cell);
        }
        int cell = b;
        while (!above.get(cell)) {
            cell = parents[cell];
        }
        return cell;
    }

    /** The cells from one to the other, both included. */
    List<Integer> path(int from, int to) {
        int fork = fork(from, to);
        List<Integer> path = new ArrayList<>();
        for (int cell = from; cell != fork; cell = parents[cell]) {
            path.add(cell);
        }
        int turn = path.size();
        for (int cell = to; cell != fork; cell = parents[cell]) {
            path.add(cell);
        }
        path.add(fork);
        Collections.reverse(path.subList(turn, path.size()));
        return path;
    }

    MedialPath trail(int from, int to) {
        return trail(path(from, to));
    }

    MedialPath trail(List<Integer> path) {
        return MedialPath.smooth(Lists.map(path, this::at), Lists.map(path, this::radius));
    }
}

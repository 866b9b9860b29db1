package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;

/** Joins a drawing's pieces and opens its loops, as a medial tree needs. */
final class SilhouetteRepair {
    /** Of the largest island: smaller ones are specks and loose props. */
    private static final float SMALLEST_PIECE = 0.02f;

    private static final int MOST_PIECES = 16;
    /** Of the square on the figure's height: smaller holes are flaws of the colouring. */
    private static final float SMALLEST_GAP = 0.0008f;
    /** Of the figure's height: a figure with nothing thicker is line art, and its holes are its insides. */
    private static final float THICKEST_LINE = 0.03f;

    private static final float LONGEST_CUT = 0.16f;

    /** A shape whose loops are cut open, and where. */
    record Opened(Silhouette shape, List<Slit> cuts) {}

    private SilhouetteRepair() {}

    /** The largest island, with each sizeable one that lies within {@code gap} of it bridged on. */
    static Silhouette joined(Silhouette shape, float gap) {
        List<int[]> islands = shape.islands();
        Silhouette whole = shape.where(i -> false).with(islands.get(0));
        List<int[]> waiting = new ArrayList<>(islands.stream()
                .skip(1)
                .filter(island -> island.length >= SMALLEST_PIECE * islands.get(0).length)
                .limit(MOST_PIECES)
                .toList());
        Silhouette everywhere = shape.where(i -> true);
        while (!waiting.isEmpty()) {
            ShortestPaths outward = new ShortestPaths(everywhere, whole::isSolid, i -> 1);
            int[] nearest = waiting.get(0);
            int shore = nearest[0];
            for (int[] island : waiting) {
                for (int cell : island) {
                    if (outward.cost[cell] < outward.cost[shore]) {
                        shore = cell;
                        nearest = island;
                    }
                }
            }
            if (outward.cost[shore] > gap) {
                break;
            }
            waiting.remove(nearest);
            whole = whole.with(nearest).stroked(shape.centre(shore), shape.centre(source(outward, shore)), true);
        }
        return whole;
    }

    private static int source(ShortestPaths flood, int cell) {
        int source = cell;
        while (flood.from[source] >= 0) {
            source = flood.from[source];
        }
        return source;
    }

    static Silhouette filled(Silhouette shape) {
        return shape.with(shape.holes().stream().flatMapToInt(Arrays::stream).toArray());
    }

    /**
     * Fills the holes that are insides, and cuts open those that a limb closes: a hand on a hip, two feet that touch. The
     * cut is at the end of the hole that is farther from the shoulders.
     */
    static Opened opened(Silhouette shape) {
        Bounds box = shape.bounds();
        float height = box.height();
        float[] depths = shape.depths();
        if (Arrays.stream(shape.cells()).allMatch(i -> depths[i] < THICKEST_LINE * height)) {
            return new Opened(filled(shape), List.of());
        }
        Vec2 middle = shape.centroid();
        List<int[]> gaps = new ArrayList<>();
        Silhouette result = shape;
        for (int[] hole : shape.holes()) {
            Bounds around = shape.boundsOf(hole);
            boolean inHeadOrChest =
                    around.minX() < middle.x() && around.maxX() > middle.x() && around.maxY() > middle.y();
            if (inHeadOrChest || hole.length * shape.cell * shape.cell < SMALLEST_GAP * height * height) {
                result = result.with(hole);
            } else {
                gaps.add(hole);
            }
        }
        List<Slit> cuts = new ArrayList<>();
        Silhouette outer = filled(shape);
        ShortestPaths inward = new ShortestPaths(shape.where(i -> true), i -> !outer.isSolid(i), i -> 1);
        for (int[] hole : gaps) {
            Bounds around = shape.boundsOf(hole);
            boolean overhead = around.center().y() > box.minY() + 0.72f * height;
            Slit cut = overhead ? null : downward(shape, hole, outer);
            // Across a hanging arm, the shortest way out would cut off the hand.
            if (cut == null || (cut.length() > LONGEST_CUT * height && around.height() < 2 * around.width())) {
                cut = shortest(shape, hole, inward, overhead ? around.maxY() : around.minY());
            }
            Silhouette parted = result.stroked(cut.from(), cut.to(), false);
            if (cut.length() <= LONGEST_CUT * height && staysWhole(parted)) {
                cuts.add(cut);
                result = parted;
            } else {
                result = result.with(hole);
            }
        }
        return new Opened(joined(result, 0), cuts);
    }

    /** A gap between two legs, or beside a hanging arm, goes on straight down from its lowest point. */
    private static Slit downward(Silhouette shape, int[] hole, Silhouette outer) {
        int bottom = Arrays.stream(hole).min().orElseThrow() / shape.columns;
        int[] lowest = Arrays.stream(hole)
                .filter(cell -> cell / shape.columns == bottom)
                .sorted()
                .toArray();
        int start = lowest[lowest.length / 2];
        int end = start;
        while (outer.isSolid(end)) {
            end -= shape.columns;
        }
        return new Slit(shape.centre(start), shape.centre(end));
    }

    /** The shortest way out of a hole that starts near a height. */
    private static Slit shortest(Silhouette shape, int[] hole, ShortestPaths inward, float level) {
        int start = Arrays.stream(hole)
                .boxed()
                .min(Comparator.comparingDouble(cell ->
                        inward.cost[cell] + 0.8 * Math.abs(shape.centre(cell).y() - level)))
                .orElseThrow();
        return new Slit(shape.centre(start), shape.centre(source(inward, start)));
    }

    private static boolean staysWhole(Silhouette shape) {
        List<int[]> islands = shape.islands();
        return islands.size() == 1 || islands.get(1).length < 8;
    }
}

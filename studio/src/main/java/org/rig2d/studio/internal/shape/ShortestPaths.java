package org.rig2d.studio.internal.shape;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** The cheapest way through a shape from its sources to each of its cells, by Dijkstra's method. */
final class ShortestPaths {
    private static final double DIAGONAL = Math.sqrt(2);

    /** Infinite where no way leads. */
    final float[] cost;
    /** The previous cell on the way; -1 at a source. */
    final int[] from;

    /** {@code price} is the cost of a unit of length through a cell. */
    ShortestPaths(Silhouette shape, IntPredicate isSource, IntToDoubleFunction price) {
        cost = new float[shape.size()];
        from = new int[shape.size()];
        Arrays.fill(cost, Float.POSITIVE_INFINITY);
        Arrays.fill(from, -1);
        int[] steps = shape.neighbours();
        int[] sources = Arrays.stream(shape.cells()).filter(isSource).toArray();
        for (int source : sources) {
            cost[source] = 0;
        }
        // The bits of a positive float sort as the float does, so cost and cell share one long.
        PriorityQueue<Long> queue = new PriorityQueue<>();
        for (int source : sources) {
            for (int step : steps) {
                if (cost[source + step] > 0 && shape.isSolid(source + step)) {
                    queue.add((long) source);
                    break;
                }
            }
        }
        while (!queue.isEmpty()) {
            long entry = queue.poll();
            int cell = (int) entry;
            if (Float.intBitsToFloat((int) (entry >>> 32)) > cost[cell]) {
                continue;
            }
            for (int i = 0; i < steps.length; i++) {
                int next = cell + steps[i];
                if (!shape.isSolid(next)) {
                    continue;
                }
                float total = (float) (cost[cell] + (i < 4 ? 1 : DIAGONAL) * shape.cell * price.applyAsDouble(next));
                if (total < cost[next]) {
                    cost[next] = total;
                    from[next] = cell;
                    queue.add((long) Float.floatToIntBits(total) << 32 | next);
                }
            }
        }
    }

    /** The reached cell that costs most. */
    int farthest() {
        int best = -1;
        for (int i = 0; i < cost.length; i++) {
            if (Float.isFinite(cost[i]) && (best < 0 || cost[i] > cost[best])) {
                best = i;
            }
        }
        return best;
    }
}

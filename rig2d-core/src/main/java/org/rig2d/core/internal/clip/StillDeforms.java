package org.rig2d.core.internal.clip;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All the deforms of a clip that only holds them, as the poses of a head's turn do. Each offset lies at its own channel's
 * index, since the JIT vectorises a sum only where both arrays share one.
 */
final class StillDeforms {
    /** The most floats that it takes for each offset. */
    private static final int MOST_ROOM = 4;

    private final float[] offsets;

    /** The start and the end of each stretch of channels that it keys. */
    private final int[] stretches;

    private StillDeforms(DeformLane[] lanes, int size) {
        offsets = new float[size];
        IntStream.Builder edges = IntStream.builder();
        for (int i = 0; i < lanes.length; i++) {
            DeformLane lane = lanes[i];
            System.arraycopy(lane.firstKey(), 0, offsets, lane.channel, lane.width());
            if (i == 0 || lanes[i - 1].end() != lane.channel) {
                edges.add(lane.channel);
            }
            if (i == lanes.length - 1 || lanes[i + 1].channel != lane.end()) {
                edges.add(lane.end());
            }
        }
        stretches = edges.build().toArray();
    }

    /** Null if any of the lanes, which ascend, has a second key, or if they are too few to be worth the room. */
    static @Nullable StillDeforms of(DeformLane[] lanes) {
        int size = lanes.length == 0 ? 0 : lanes[lanes.length - 1].end();
        long keyed = Arrays.stream(lanes).mapToLong(DeformLane::width).sum();
        return size <= MOST_ROOM * keyed && Arrays.stream(lanes).allMatch(DeformLane::isStill)
                ? new StillDeforms(lanes, size)
                : null;
    }

    void add(float weight, float[] channels) {
        for (int s = 0; s < stretches.length; s += 2) {
            for (int c = stretches[s], end = stretches[s + 1]; c < end; c++) {
                channels[c] += weight * offsets[c];
            }
        }
    }
}

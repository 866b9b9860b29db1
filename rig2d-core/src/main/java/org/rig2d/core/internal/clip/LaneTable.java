package org.rig2d.core.internal.clip;

import java.util.Arrays;
import java.util.List;

/**
 * The pieces of all of a clip's lanes in one array, with an index by time. One look-up finds a row, and the row says
 * where each lane's piece is, so an instance needs no cursors and any phase costs the same.
 */
final class LaneTable {
    /** A clip gets a row for every end of a piece if that takes no more cells than this, or 8 a float, and otherwise a few rows. */
    private static final int MOST_CELLS = 1 << 17;

    private static final int FEW_ROWS = 128;

    final float[] data;
    /** Row after row, for each lane, the offset of its first piece that reaches past the row's start. */
    final int[] cells;

    private final float[] rowStarts;
    private final int lanes;

    /** Whether every piece ends where a row does, so that a cell needs no search onward. */
    private final boolean exact;

    LaneTable(List<float[]> pieces) {
        lanes = pieces.size();
        data = new float[pieces.stream().mapToInt(lane -> lane.length).sum()];
        int[] firsts = new int[lanes];
        for (int lane = 0, at = 0; lane < lanes; at += pieces.get(lane++).length) {
            firsts[lane] = at;
            System.arraycopy(pieces.get(lane), 0, data, at, pieces.get(lane).length);
        }
        float[] ends = sortedEnds(data);
        float[] all = distinct(ends, ends.length);
        exact = (long) all.length * lanes <= Math.min(MOST_CELLS, 8L * data.length);
        rowStarts = exact ? all : distinct(ends, Math.max(1, Math.min(FEW_ROWS, MOST_CELLS / lanes)));
        cells = new int[rowStarts.length * lanes];
        for (int lane = 0; lane < lanes; lane++) {
            int p = firsts[lane];
            for (int row = 0; row < rowStarts.length; row++) {
                while (rowStarts[row] >= data[p]) {
                    p += CubicPieces.STRIDE;
                }
                cells[row * lanes + lane] = p;
            }
        }
    }

    private static float[] sortedEnds(float[] data) {
        float[] ends = new float[data.length / CubicPieces.STRIDE + 1];
        int count = 0;
        ends[count++] = Float.NEGATIVE_INFINITY;
        for (int p = 0; p < data.length; p += CubicPieces.STRIDE) {
            if (data[p] != Float.POSITIVE_INFINITY) {
                ends[count++] = data[p];
            }
        }
        return RadixSort.sorted(ends, count);
    }

    /** So many times, at equal shares of the list, less the repeats. */
    private static float[] distinct(float[] sorted, int picks) {
        float[] picked = new float[picks];
        int size = 0;
        for (int i = 0; i < picks; i++) {
            float time = sorted[(int) ((long) i * sorted.length / picks)];
            if (size == 0 || time > picked[size - 1]) {
                picked[size++] = time;
            }
        }
        return Arrays.copyOf(picked, size);
    }

    /** Writes each lane's value at a time to its channel. */
    void sample(float time, int[] channels, float[] out) {
        int row = rowAt(time);
        if (exact) {
            for (int lane = 0; lane < channels.length; lane++) {
                out[channels[lane]] = CubicPieces.valueWithin(data, cells[row + lane], time);
            }
        } else {
            for (int lane = 0; lane < channels.length; lane++) {
                out[channels[lane]] = CubicPieces.value(data, cells[row + lane], time);
            }
        }
    }

    /** Where in {@link #cells} the row for a time begins. */
    int rowAt(float time) {
        int low = 0;
        for (int left = rowStarts.length; left > 1; ) {
            int half = left >>> 1;
            low = rowStarts[low + half] <= time ? low + half : low;
            left -= half;
        }
        return low * lanes;
    }
}

package org.rig2d.app.editor.animate.keys;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ascending times, each once, to be searched by pixel. */
final class SortedTimes {
    static final SortedTimes NONE = new SortedTimes(new float[0]);

    private final float[] seconds;

    private SortedTimes(float[] seconds) {
        this.seconds = seconds;
    }

    static SortedTimes of(DoubleStream times) {
        double[] sorted = times.toArray();
        Arrays.sort(sorted);
        float[] distinct = new float[sorted.length];
        int count = 0;
        for (double time : sorted) {
            if (count == 0 || distinct[count - 1] != (float) time) {
                distinct[count++] = (float) time;
            }
        }
        return new SortedTimes(Arrays.copyOf(distinct, count));
    }

    static SortedTimes union(Stream<SortedTimes> all) {
        List<SortedTimes> parts = all.toList();
        return parts.size() == 1 ? parts.get(0) : of(parts.stream().flatMapToDouble(SortedTimes::stream));
    }

    DoubleStream stream() {
        return IntStream.range(0, seconds.length).mapToDouble(i -> seconds[i]);
    }

    int size() {
        return seconds.length;
    }

    float get(int index) {
        return seconds[index];
    }

    boolean contains(float time) {
        return Arrays.binarySearch(seconds, time) >= 0;
    }

    /** The index of the first at or after a time; the size if there is none. */
    int from(double time) {
        int at = Arrays.binarySearch(seconds, (float) time);
        return at >= 0 ? at : -1 - at;
    }

    /** The index of the nearest within {@code reach} seconds, or -1. */
    int nearest(double time, double reach) {
        int after = from(time);
        int best =
                after == size() || (after > 0 && time - seconds[after - 1] < seconds[after] - time) ? after - 1 : after;
        return best >= 0 && Math.abs(seconds[best] - time) <= reach ? best : -1;
    }
}

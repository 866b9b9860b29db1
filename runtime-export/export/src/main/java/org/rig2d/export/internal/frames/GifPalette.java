package org.rig2d.export.internal.frames;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.rig2d.core.Bitmap;

/**
 * Up to 255 colours for a whole film, so that none flickers, and index 0 for transparency. Art with no more colours than
 * that keeps them exactly; otherwise the group of colours with the most error is cut in two until there are 255 groups.
 */
final class GifPalette {
    private static final int COLOURS = 255;
    private static final int OPAQUE_FROM = 128;
    private static final int CELLS = 1 << 18;

    /** Counts the colours of frames, in cells of six bits a channel. */
    static final class Census {
        private final Map<Integer, Integer> exact = new HashMap<>();
        private final long[] counts = new long[CELLS];
        private final long[][] sums = new long[3][CELLS];

        void count(Bitmap image) {
            for (int pixel : image.argb()) {
                if (pixel >>> 24 >= OPAQUE_FROM) {
                    int cell = cellOf(pixel);
                    counts[cell]++;
                    for (int channel = 0; channel < 3; channel++) {
                        sums[channel][cell] += pixel >> 8 * channel & 255;
                    }
                    if (exact.size() <= COLOURS) {
                        exact.putIfAbsent(pixel | 0xFF000000, exact.size() + 1);
                    }
                }
            }
        }

        GifPalette palette() {
            int[] colours = new int[COLOURS + 1];
            if (exact.size() <= COLOURS) {
                exact.forEach((colour, index) -> colours[index] = colour);
                return new GifPalette(colours, exact.size(), exact);
            }
            List<Group> groups = new ArrayList<>(List.of(group(
                    IntStream.range(0, CELLS).filter(cell -> counts[cell] > 0).toArray())));
            while (groups.size() < COLOURS && splitWorst(groups)) {
                groups.sort(Comparator.comparingDouble(group -> -group.error));
            }
            for (int i = 0; i < groups.size(); i++) {
                colours[i + 1] = groups.get(i).colour;
            }
            return new GifPalette(colours, groups.size(), Map.of());
        }

        /** The worst group is the first. It is cut at its mean, across the channel that varies most. */
        private boolean splitWorst(List<Group> groups) {
            Group worst = groups.get(0);
            int[] low = IntStream.of(worst.cells)
                    .filter(cell -> mean(worst.channel, cell) <= worst.middle)
                    .toArray();
            if (low.length == 0 || low.length == worst.cells.length) {
                return false;
            }
            groups.set(0, group(low));
            groups.add(group(IntStream.of(worst.cells)
                    .filter(cell -> mean(worst.channel, cell) > worst.middle)
                    .toArray()));
            return true;
        }

        private Group group(int[] cells) {
            Group group = new Group(cells);
            double total = IntStream.of(cells).mapToLong(cell -> counts[cell]).sum();
            for (int channel = 0; channel < 3; channel++) {
                long[] sum = sums[channel];
                double middle = IntStream.of(cells).mapToLong(cell -> sum[cell]).sum() / total;
                double error = 0;
                for (int cell : cells) {
                    error += counts[cell] * (mean(channel, cell) - middle) * (mean(channel, cell) - middle);
                }
                group.colour |= (int) Math.round(middle) << 8 * channel;
                if (error > group.error) {
                    group.error = error;
                    group.channel = channel;
                    group.middle = middle;
                }
            }
            return group;
        }

        private double mean(int channel, int cell) {
            return sums[channel][cell] / (double) counts[cell];
        }
    }

    private static final class Group {
        final int[] cells;
        int colour = 0xFF000000;
        int channel;
        double middle;
        double error;

        Group(int[] cells) {
            this.cells = cells;
        }
    }

    private final int[] colours;
    private final int used;
    private final Map<Integer, Integer> exact;
    private final byte[] nearest = new byte[CELLS];

    private GifPalette(int[] colours, int used, Map<Integer, Integer> exact) {
        this.colours = colours;
        this.used = used;
        this.exact = exact;
    }

    /** 256 of them, as 0xAARRGGBB. */
    int[] colours() {
        return colours.clone();
    }

    byte indexOf(int pixel) {
        if (pixel >>> 24 < OPAQUE_FROM) {
            return 0;
        }
        if (!exact.isEmpty()) {
            return exact.getOrDefault(pixel | 0xFF000000, 0).byteValue();
        }
        int cell = cellOf(pixel);
        if (nearest[cell] == 0) {
            nearest[cell] = (byte) search(pixel);
        }
        return nearest[cell];
    }

    private int search(int pixel) {
        int best = 1;
        int least = Integer.MAX_VALUE;
        for (int index = 1; index <= used; index++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int apart = (pixel >> shift & 255) - (colours[index] >> shift & 255);
                distance += apart * apart;
            }
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }

    private static int cellOf(int pixel) {
        return (pixel >> 18 & 63) << 12 | (pixel >> 10 & 63) << 6 | (pixel >> 2 & 63);
    }
}

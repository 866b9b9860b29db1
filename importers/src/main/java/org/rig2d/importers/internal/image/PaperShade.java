package org.rig2d.importers.internal.image;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Bitmap;

/**
 * The colour that the paper has at each place of a picture. It is a coarse grid that grows in from the border, each
 * cell taking the pixels that are near the colour of its neighbours, so that it follows uneven light but not ink.
 */
public final class PaperShade {
    private static final int CELLS = 24;
    private static final int SAMPLES = 12;
    private static final double LARGEST_STEP = 16;
    private static final double LEAST_INK = 14;

    private final Bitmap picture;
    private final int columns;
    private final int rows;
    private final int[] colours;
    private final boolean[] isPaper;
    private final double grain;

    public PaperShade(Bitmap picture) {
        this.picture = picture;
        columns = Math.max(1, Math.min(CELLS, picture.width() / 4));
        rows = Math.max(1, Math.min(CELLS, picture.height() / 4));
        int[][] samples =
                IntStream.range(0, columns * rows).mapToObj(this::samples).toArray(int[][]::new);
        colours = new int[samples.length];
        isPaper = new boolean[samples.length];
        grow(samples);
        double[] spread = IntStream.range(0, samples.length)
                .filter(cell -> isPaper[cell])
                .boxed()
                .flatMapToDouble(
                        cell -> Arrays.stream(samples[cell]).mapToDouble(pixel -> distance(pixel, colours[cell])))
                .sorted()
                .toArray();
        grain = spread.length == 0 ? 0 : spread[spread.length / 2];
    }

    public boolean isPlain() {
        return border().filter(cell -> isPaper[cell]).count() >= 0.6 * border().count() && grain < 12;
    }

    /** How far from the paper's colour a pixel must be to count as drawn. */
    double inkThreshold() {
        return LEAST_INK + 3 * grain;
    }

    /** Whether the ground is one flat colour, as in a picture that was never on paper. */
    boolean isFlat() {
        return grain < 0.5;
    }

    int at(int x, int y) {
        double u = Math.max(0, (x + 0.5) * columns / picture.width() - 0.5);
        double v = Math.max(0, (y + 0.5) * rows / picture.height() - 0.5);
        int left = (int) u;
        int right = Math.min(columns - 1, left + 1);
        int above = (int) v * columns;
        int below = Math.min(rows - 1, (int) v + 1) * columns;
        return mix(
                mix(colours[above + left], colours[above + right], u - left),
                mix(colours[below + left], colours[below + right], u - left),
                v - (int) v);
    }

    /** A difference in lightness counts for less than one in hue, since shadows and smudges are grey. */
    static double distance(int one, int other) {
        int red = Pixels.channel(one, 0) - Pixels.channel(other, 0);
        int green = Pixels.channel(one, 1) - Pixels.channel(other, 1);
        int blue = Pixels.channel(one, 2) - Pixels.channel(other, 2);
        double grey = (red + green + blue) / 3.0;
        return Math.sqrt(grey * grey + 2 * (red * red + green * green + blue * blue - 3 * grey * grey));
    }

    private void grow(int[][] samples) {
        int usual = median(border().map(cell -> median(samples[cell])).toArray());
        int seed = border().boxed()
                .min(Comparator.comparingDouble(cell -> distance(median(samples[cell]), usual)))
                .orElse(0);
        boolean[] reached = new boolean[colours.length];
        Deque<Integer> pending = new ArrayDeque<>(List.of(seed));
        colours[seed] = median(samples[seed]);
        isPaper[seed] = true;
        reached[seed] = true;
        while (!pending.isEmpty()) {
            int cell = pending.pop();
            int expected = colours[cell];
            for (int next : CellRegions.neighbours(cell, columns, rows)) {
                if (isPaper[next]) {
                    continue;
                }
                int[] near = Arrays.stream(samples[next])
                        .filter(pixel -> distance(pixel, expected) < LARGEST_STEP)
                        .toArray();
                // Paper that is cut off by ink is taken up again, but a soft painted edge is not followed inwards.
                isPaper[next] =
                        near.length > samples[next].length / 2 && distance(median(near), usual) < 6 * LARGEST_STEP;
                if (isPaper[next]) {
                    colours[next] = median(near);
                    pending.addFirst(next);
                } else if (!reached[next]) {
                    colours[next] = expected;
                    pending.addLast(next);
                }
                reached[next] = true;
            }
        }
    }

    private IntStream border() {
        return IntStream.range(0, columns * rows).filter(cell -> CellRegions.isOnBorder(cell, columns, rows));
    }

    private int[] samples(int cell) {
        int column = cell % columns;
        int row = cell / columns;
        return IntStream.range(0, SAMPLES * SAMPLES)
                .map(i -> picture.pixel(
                        (column * SAMPLES + i % SAMPLES) * picture.width() / (columns * SAMPLES),
                        (row * SAMPLES + i / SAMPLES) * picture.height() / (rows * SAMPLES)))
                .toArray();
    }

    private static int median(int[] pixels) {
        int[] middle = IntStream.range(0, 3)
                .map(channel -> Arrays.stream(pixels)
                        .map(pixel -> Pixels.channel(pixel, channel))
                        .sorted()
                        .toArray()[pixels.length / 2])
                .toArray();
        return Pixels.pack(255, middle[0], middle[1], middle[2]);
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0xff;
        for (int channel = 0; channel < 3; channel++) {
            mixed = mixed << 8
                    | Pixels.toByte(Pixels.channel(from, channel) * (1 - share) + Pixels.channel(to, channel) * share);
        }
        return mixed;
    }
}

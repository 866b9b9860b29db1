package org.rig2d.studio.internal.figure;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.rig2d.core.Bounds;
import org.rig2d.studio.internal.shape.PlacedImage;

/** A picture's colours on a grid, in rows from the bottom; 0 where it is not solid. It can be looked for in another. */
final class ColorGrid {
    private static final int MOST_CELLS = 1024;
    /** Summed over red, green and blue, out of 765. It allows for rounding and for soft edges. */
    private static final int TOLERANCE = 24;

    private static final int FEW_PROBES = 96;
    private static final int MANY_PROBES = 2000;
    private static final int CANDIDATES = 48;
    /** What a probe costs that falls beside the whole picture. One that is merely covered by another part costs nothing. */
    private static final int SPILL = 4;

    /** A place of the bottom left corner. */
    record Spot(int x, int y, int score) {}

    private final int width;
    private final int height;
    private final int[] colours;
    private final int[] solid;

    private ColorGrid(int width, int height, int[] colours) {
        this.width = width;
        this.height = height;
        this.colours = colours;
        solid = IntStream.range(0, colours.length)
                .filter(at -> colours[at] != 0)
                .toArray();
    }

    /** How many pixels make a cell, for a picture of so many. */
    static int stepFor(float pixels) {
        return (int) Math.ceil(pixels / MOST_CELLS);
    }

    static ColorGrid of(PlacedImage picture, float cell) {
        Bounds box = picture.bounds();
        int width = Math.max(1, Math.round(box.width() / cell));
        int height = Math.max(1, Math.round(box.height() / cell));
        int[] colours = new int[width * height];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                colours[row * width + column] =
                        picture.solidColour(box.minX() + (column + 0.5f) * cell, box.minY() + (row + 0.5f) * cell);
            }
        }
        return new ColorGrid(width, height, colours);
    }

    static boolean alike(int a, int b) {
        return a != 0
                && b != 0
                && Math.abs((a >> 16 & 255) - (b >> 16 & 255))
                                + Math.abs((a >> 8 & 255) - (b >> 8 & 255))
                                + Math.abs((a & 255) - (b & 255))
                        <= TOLERANCE;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int[] colours() {
        return colours;
    }

    int area() {
        return solid.length;
    }

    boolean isSame(ColorGrid other) {
        return width == other.width && Arrays.equals(colours, other.colours);
    }

    int colour(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= height ? 0 : colours[row * width + column];
    }

    /** Where most of it shows in cells that are not {@code taken}: a rough search everywhere, then a climb from the best. */
    Spot findIn(ColorGrid whole, boolean[] taken) {
        int[] few = probes(FEW_PROBES);
        int stride = Math.max(1, Math.min(3, Math.min(width, height) / 16));
        PriorityQueue<Spot> best = new PriorityQueue<>(Comparator.comparingInt(Spot::score));
        for (int y = -stride; y <= whole.height - height + stride; y += stride) {
            for (int x = -stride; x <= whole.width - width + stride; x += stride) {
                best.add(scored(whole, taken, few, x, y));
                if (best.size() > CANDIDATES) {
                    best.remove();
                }
            }
        }
        int[] many = probes(MANY_PROBES);
        return best.stream()
                .map(spot -> climbed(whole, taken, many, spot))
                .max(Comparator.comparingInt(Spot::score))
                .orElse(new Spot(whole.width, whole.height, 0));
    }

    private Spot climbed(ColorGrid whole, boolean[] taken, int[] probes, Spot start) {
        Spot best = scored(whole, taken, probes, start.x, start.y);
        for (int steps = 0, before = Integer.MIN_VALUE; best.score > before && steps < 16; steps++) {
            Spot from = best;
            before = from.score;
            for (int near = 0; near < 9; near++) {
                Spot next = scored(whole, taken, probes, from.x + near % 3 - 1, from.y + near / 3 - 1);
                best = next.score > best.score ? next : best;
            }
        }
        return best;
    }

    /** The column, row and colour of cells that are spread evenly, by the golden ratio, over what is solid. */
    private int[] probes(int most) {
        return IntStream.range(0, Math.min(most, solid.length))
                .map(i -> solid[(int) (i * 0.6180339887 % 1 * solid.length)])
                .flatMap(at -> IntStream.of(at % width, at / width, colours[at]))
                .toArray();
    }

    private static Spot scored(ColorGrid whole, boolean[] taken, int[] probes, int x, int y) {
        int score = 0;
        for (int i = 0; i < probes.length && score > -probes.length / 6; i += 3) {
            int column = x + probes[i];
            int row = y + probes[i + 1];
            int colour = whole.colour(column, row);
            score += colour == 0 ? -SPILL : alike(colour, probes[i + 2]) && !taken[row * whole.width + column] ? 1 : 0;
        }
        return new Spot(x, y, score);
    }
}

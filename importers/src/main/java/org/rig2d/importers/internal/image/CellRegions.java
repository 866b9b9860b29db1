package org.rig2d.importers.internal.image;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Regions of a grid of cells that are numbered row by row. */
public final class CellRegions {
    private CellRegions() {}

    static boolean isOnBorder(int cell, int width, int height) {
        return cell < width || cell >= width * (height - 1) || cell % width == 0 || cell % width == width - 1;
    }

    /** The four cells beside one; at the border, the cell itself stands in. */
    public static int[] neighbours(int cell, int width, int height) {
        int x = cell % width;
        return new int[] {
            x > 0 ? cell - 1 : cell,
            x < width - 1 ? cell + 1 : cell,
            cell >= width ? cell - width : cell,
            cell < width * (height - 1) ? cell + width : cell
        };
    }

    /** Each connected region of the cells that equal {@code value}, as its cells. */
    public static List<int[]> regions(boolean[] cells, boolean value, int width) {
        List<int[]> regions = new ArrayList<>();
        boolean[] seen = new boolean[cells.length];
        int[] queue = new int[cells.length];
        for (int start = 0; start < cells.length; start++) {
            if (seen[start] || cells[start] != value) {
                continue;
            }
            int count = 1;
            queue[0] = start;
            seen[start] = true;
            for (int i = 0; i < count; i++) {
                for (int next : neighbours(queue[i], width, cells.length / width)) {
                    if (!seen[next] && cells[next] == value) {
                        seen[next] = true;
                        queue[count++] = next;
                    }
                }
            }
            regions.add(Arrays.copyOf(queue, count));
        }
        return regions;
    }

    /** Spreads the cells that equal {@code value} by about {@code radius}, measured in chamfer steps of 3 and 4. */
    static boolean[] spread(boolean[] cells, boolean value, int width, int radius) {
        int[] distance = new int[cells.length];
        Arrays.setAll(distance, i -> cells[i] == value ? 0 : 3 * radius + 1);
        for (int direction : new int[] {1, -1}) {
            for (int i = direction > 0 ? 0 : cells.length - 1; i >= 0 && i < cells.length; i += direction) {
                int x = i % width;
                if (x - direction >= 0 && x - direction < width) {
                    distance[i] = Math.min(distance[i], distance[i - direction] + 3);
                }
                int before = i - direction * width;
                for (int dx = x > 0 ? -1 : 0;
                        before >= 0 && before < cells.length && dx <= (x < width - 1 ? 1 : 0);
                        dx++) {
                    distance[i] = Math.min(distance[i], distance[before + dx] + 3 + Math.abs(dx));
                }
            }
        }
        boolean[] spread = new boolean[cells.length];
        for (int i = 0; i < cells.length; i++) {
            spread[i] = (distance[i] <= 3 * radius) == value;
        }
        return spread;
    }
}

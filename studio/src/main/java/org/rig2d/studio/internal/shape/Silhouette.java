package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;

/** A shape as an immutable grid of square cells, row by row from the bottom left. The cells on its border are empty. */
public final class Silhouette {
    private static final int BORDER = 2;
    private static final int MOST_SAMPLES = 4;

    final int columns;
    final int rows;
    final float cell;
    private final Vec2 origin;
    private final boolean[] solid;

    private Silhouette(int columns, int rows, float cell, Vec2 origin, boolean[] solid) {
        this.columns = columns;
        this.rows = rows;
        this.cell = cell;
        this.origin = origin;
        this.solid = solid;
    }

    /** What any of the pictures covers, {@code cells} across at its longest. */
    public static Silhouette of(List<PlacedImage> pictures, int cells) {
        Bounds box =
                pictures.stream().map(PlacedImage::bounds).reduce(Bounds::union).orElseThrow();
        float cell = Math.max(box.width(), box.height()) / cells;
        int columns = (int) Math.ceil(box.width() / cell) + 2 * BORDER;
        int rows = (int) Math.ceil(box.height() / cell) + 2 * BORDER;
        Vec2 origin = new Vec2(box.minX() - BORDER * cell, box.minY() - BORDER * cell);
        Silhouette shape = new Silhouette(columns, rows, cell, origin, new boolean[columns * rows]);
        pictures.forEach(shape::paint);
        return shape;
    }

    /** A quarter of a cell is enough, so that a thin line stays unbroken. */
    private void paint(PlacedImage picture) {
        int samples = (int) Math.max(1, Math.min(MOST_SAMPLES, Math.ceil(cell / picture.pixel())));
        Bounds box = picture.bounds().grown(cell);
        for (int row = BORDER; row < rows - BORDER; row++) {
            for (int column = BORDER; column < columns - BORDER; column++) {
                float x = origin.x() + column * cell;
                float y = origin.y() + row * cell;
                if (x < box.minX() || x > box.maxX() || y < box.minY() || y > box.maxY()) {
                    continue;
                }
                int hits = 0;
                for (int i = 0; i < samples; i++) {
                    for (int j = 0; j < samples; j++) {
                        if (picture.isSolid(x + (i + 0.5f) * cell / samples, y + (j + 0.5f) * cell / samples)) {
                            hits++;
                        }
                    }
                }
                solid[row * columns + column] |= 4 * hits >= samples * samples;
            }
        }
    }

    int size() {
        return solid.length;
    }

    boolean isSolid(int index) {
        return solid[index];
    }

    public boolean contains(Vec2 point) {
        int index = indexOf(point);
        return index >= 0 && solid[index];
    }

    /** The level stretch of the shape that passes through a point, from left to right. */
    public Slit runThrough(Vec2 point) {
        Vec2 step = new Vec2(cell, 0);
        Vec2 left = point;
        Vec2 right = point;
        while (contains(left)) {
            left = left.minus(step);
        }
        while (contains(right)) {
            right = right.plus(step);
        }
        return new Slit(left, right);
    }

    /** The middle of the widest gap between two stretches of the shape at a height; null if there is none. */
    public @Nullable Vec2 gapAt(float y) {
        int first = indexOf(new Vec2(origin.x() + cell / 2, y));
        Vec2 middle = null;
        int widest = 1;
        for (int i = first, last = -1; first >= 0 && i < first + columns; i++) {
            if (solid[i] && last >= 0 && i - last > widest) {
                widest = i - last;
                middle = centre(last).lerp(centre(i), 0.5);
            }
            last = solid[i] ? i : last;
        }
        return middle;
    }

    /** The {@link #points} of each piece that hangs together, largest first. */
    public List<List<Vec2>> pieces() {
        return islands().stream()
                .map(island -> Arrays.stream(island).mapToObj(this::centre).toList())
                .toList();
    }

    /** The cell that holds a point, or -1 off the grid. */
    int indexOf(Vec2 point) {
        int column = (int) Math.floor((point.x() - origin.x()) / cell);
        int row = (int) Math.floor((point.y() - origin.y()) / cell);
        return column < 0 || row < 0 || column >= columns || row >= rows ? -1 : row * columns + column;
    }

    Vec2 centre(int index) {
        int row = index / columns;
        return new Vec2(origin.x() + (index % columns + 0.5f) * cell, origin.y() + (row + 0.5f) * cell);
    }

    int[] cells() {
        return IntStream.range(0, solid.length).filter(i -> solid[i]).toArray();
    }

    /** The middle of each solid cell. */
    public List<Vec2> points() {
        return Arrays.stream(cells()).mapToObj(this::centre).toList();
    }

    public float area() {
        return cells().length * cell * cell;
    }

    public Bounds bounds() {
        return boundsOf(cells());
    }

    Bounds boundsOf(int[] cells) {
        float[] flat = Floats.ofPoints(
                        Arrays.stream(cells).mapToObj(this::centre).toList())
                .toArray();
        return Objects.requireNonNull(Bounds.around(flat)).grown(cell / 2);
    }

    public Vec2 centroid() {
        return Objects.requireNonNull(mean(points()));
    }

    /** Null if there are no points. */
    public static @Nullable Vec2 mean(List<Vec2> points) {
        return points.isEmpty()
                ? null
                : points.stream().reduce(Vec2.ZERO, Vec2::plus).times(1.0 / points.size());
    }

    /** On the same grid, the cells that pass a test. */
    Silhouette where(IntPredicate test) {
        boolean[] chosen = new boolean[solid.length];
        for (int row = 1; row < rows - 1; row++) {
            for (int i = row * columns + 1; i < (row + 1) * columns - 1; i++) {
                chosen[i] = test.test(i);
            }
        }
        return new Silhouette(columns, rows, cell, origin, chosen);
    }

    /** With those cells made solid. */
    Silhouette with(int[] cells) {
        boolean[] more = solid.clone();
        for (int index : cells) {
            more[index] = true;
        }
        return new Silhouette(columns, rows, cell, origin, more);
    }

    /** With a stroke from one point to another made solid or cleared. Nothing passes through it diagonally. */
    Silhouette stroked(Vec2 from, Vec2 to, boolean fill) {
        return where(i -> centre(i).distanceToSegment(from, to) <= 0.8f * cell ? fill : solid[i]);
    }

    /** The pieces that hang together, largest first. */
    List<int[]> islands() {
        return regions(true);
    }

    /** The empty regions that the shape encloses, largest first. */
    List<int[]> holes() {
        return regions(false).stream().filter(region -> region[0] != 0).toList();
    }

    /** Solid cells join at corners too and empty ones only along sides, so the two never cross. */
    private List<int[]> regions(boolean ofSolid) {
        List<int[]> regions = new ArrayList<>();
        boolean[] seen = new boolean[solid.length];
        int[] queue = new int[solid.length];
        int[] steps = ofSolid ? neighbours() : new int[] {1, -1, columns, -columns};
        for (int start = 0; start < solid.length; start++) {
            if (seen[start] || solid[start] != ofSolid) {
                continue;
            }
            int end = 0;
            queue[end++] = start;
            seen[start] = true;
            for (int next = 0; next < end; next++) {
                for (int step : steps) {
                    int other = queue[next] + step;
                    if (other >= 0 && other < solid.length && !seen[other] && solid[other] == ofSolid) {
                        seen[other] = true;
                        queue[end++] = other;
                    }
                }
            }
            regions.add(Arrays.copyOf(queue, end));
        }
        regions.sort(Comparator.comparingInt(region -> -region.length));
        return regions;
    }

    /** The steps to a cell's four sides, then to its four corners. */
    int[] neighbours() {
        return new int[] {1, -1, columns, -columns, columns + 1, columns - 1, 1 - columns, -1 - columns};
    }

    /** For each cell, the radius of the largest disc about it that the shape holds. */
    float[] depths() {
        int[] upright = new int[solid.length];
        for (int i = columns; i < solid.length; i++) {
            upright[i] = solid[i] ? upright[i - columns] + 1 : 0;
        }
        for (int i = solid.length - columns - 1; i >= 0; i--) {
            upright[i] = Math.min(upright[i], upright[i + columns] + 1);
        }
        float[] depths = new float[solid.length];
        for (int i = 0; i < solid.length; i++) {
            int least = upright[i] * upright[i];
            // The empty border ends the search before it leaves the row.
            for (int step = 1; step * step < least; step++) {
                int rise = Math.min(upright[i - step], upright[i + step]);
                least = Math.min(least, step * step + rise * rise);
            }
            depths[i] = least == 0 ? 0 : (float) (Math.sqrt(least) - 0.5) * cell;
        }
        return depths;
    }
}

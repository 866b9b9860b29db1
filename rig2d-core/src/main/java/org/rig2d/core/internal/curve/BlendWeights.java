package org.rig2d.core.internal.curve;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.doc.Parameter;

/**
 * The weight of each point of a blend space, for any values of its parameters. The weights are continuous, and at a point
 * they are exactly 1 for it and 0 for all others.
 *
 * <p>Points on a line or a full grid are interpolated linearly. So are poses on a cross, where a missing corner is the sum
 * of its two arms less the middle. Any other layout uses gradient bands (Johansen 2009, section 6.3).
 */
public final class BlendWeights {
    private final List<BlendSpace.Point> points;
    private final float[] xs;
    private final float[] ys;

    /** Row by row, the point at each crossing of {@link #xs} and {@link #ys}, or -1. Empty for gradient bands. */
    private final int[] grid;

    private final int middleX;
    private final int middleY;
    private final double spanX;
    private final double spanY;

    /** {@code poses} is whether none of its clips moves. {@code y} is null if it has one parameter. */
    public BlendWeights(BlendSpace space, Parameter x, @Nullable Parameter y, boolean poses) {
        points = space.points();
        spanX = (double) x.max() - x.min();
        spanY = y == null ? 1 : (double) y.max() - y.min();
        BlendSpace.Point middle = poses && y != null ? middleOfCross(x.defaultValue(), y.defaultValue()) : null;
        List<BlendSpace.Point> marks =
                Stream.concat(points.stream(), Stream.ofNullable(middle)).toList();
        xs = distinct(marks, BlendSpace.Point::x);
        ys = distinct(marks, BlendSpace.Point::y);
        middleX = middle == null ? 0 : below(xs, middle.x());
        middleY = middle == null ? 0 : below(ys, middle.y());
        grid = new int[middle != null || xs.length * ys.length == points.size() ? xs.length * ys.length : 0];
        Arrays.fill(grid, -1);
        for (int i = 0; grid.length > 0 && i < points.size(); i++) {
            grid[
                    below(ys, points.get(i).y()) * xs.length
                            + below(xs, points.get(i).x())] = i;
        }
    }

    /** The place whose row and column hold the x and the y of every point, or null. The defaults need no point. */
    private BlendSpace.@Nullable Point middleOfCross(float defaultX, float defaultY) {
        return Stream.concat(Stream.of(new BlendSpace.Point("", defaultX, defaultY)), points.stream())
                .filter(middle -> points.stream()
                        .allMatch(point -> (point.x() == middle.x() || has(point.x(), middle.y()))
                                && (point.y() == middle.y() || has(middle.x(), point.y()))))
                .findFirst()
                .orElse(null);
    }

    private boolean has(float x, float y) {
        return points.stream().anyMatch(point -> point.isAt(x, y));
    }

    private static float[] distinct(List<BlendSpace.Point> points, Function<BlendSpace.Point, Float> along) {
        // Adding 0 makes -0 and 0 one value.
        List<Float> sorted = points.stream()
                .map(point -> along.apply(point) + 0f)
                .distinct()
                .sorted()
                .toList();
        float[] values = new float[sorted.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = sorted.get(i);
        }
        return values;
    }

    /** The last index whose value is no greater, or 0. */
    private static int below(float[] sorted, float value) {
        int index = 0;
        while (index + 1 < sorted.length && sorted[index + 1] <= value) {
            index++;
        }
        return index;
    }

    private static float share(float[] sorted, int index, float value) {
        return index + 1 == sorted.length || value <= sorted[index]
                ? 0
                : (value - sorted[index]) / (sorted[index + 1] - sorted[index]);
    }

    /** Whether it adds poses up, and so can go further than any one of them. */
    public boolean addsUp() {
        return grid.length > points.size();
    }

    /** Writes a weight for each point. What they lack of 1 belongs to a middle that has no point. */
    public void weigh(float x, float y, float[] weights) {
        Arrays.fill(weights, 0, points.size(), 0);
        if (grid.length == 0) {
            weighByBands(x, y, weights);
            return;
        }
        int column = below(xs, x);
        int row = below(ys, y);
        float u = share(xs, column, x);
        float v = share(ys, row, y);
        add(column, row, (1 - u) * (1 - v), weights);
        add(column + 1, row, u * (1 - v), weights);
        add(column, row + 1, (1 - u) * v, weights);
        add(column + 1, row + 1, u * v, weights);
    }

    private void add(int column, int row, float weight, float[] weights) {
        if (weight == 0) {
            return;
        }
        int point = grid[row * xs.length + column];
        if (point >= 0) {
            weights[point] += weight;
        } else if (column != middleX && row != middleY) {
            add(column, middleY, weight, weights);
            add(middleX, row, weight, weights);
            add(middleX, middleY, -weight, weights);
        }
    }

    /** h(i) = min over j of 1 - (p - pi).(pj - pi) / |pj - pi|², at least 0. The nearest point's is 1/2 or more. */
    private void weighByBands(float x, float y, float[] weights) {
        float sum = 0;
        for (int i = 0; i < points.size(); i++) {
            BlendSpace.Point from = points.get(i);
            double awayX = ((double) x - from.x()) / spanX;
            double awayY = ((double) y - from.y()) / spanY;
            double least = 1;
            for (int j = 0; j < points.size() && least > 0; j++) {
                if (j != i) {
                    double towardX = ((double) points.get(j).x() - from.x()) / spanX;
                    double towardY = ((double) points.get(j).y() - from.y()) / spanY;
                    least = Math.min(
                            least, 1 - (awayX * towardX + awayY * towardY) / (towardX * towardX + towardY * towardY));
                }
            }
            weights[i] = (float) Math.max(0, least);
            sum += weights[i];
        }
        for (int i = 0; i < points.size(); i++) {
            weights[i] /= sum;
        }
    }
}

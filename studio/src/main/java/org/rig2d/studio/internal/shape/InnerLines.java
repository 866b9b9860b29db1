package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;

/** Follows the lines that run up into a figure from its outline: between its legs, and between an arm and the body. */
public final class InnerLines {
    /** A line has more contrast than this. */
    private static final float FAINTEST = 0.12f;

    /** Cells: half the width of the thickest line. */
    private static final int THICKEST = 4;

    private final Silhouette shape;
    private final Bounds bounds;
    private final float[] strength;

    /** For each cell, how far the shape goes on to its left and to its right. */
    private final float[] leftward;

    private final float[] rightward;

    InnerLines(Silhouette shape, List<PlacedImage> pictures) {
        this.shape = shape;
        bounds = shape.bounds();
        CellColours paint = new CellColours(shape, pictures);
        strength = new float[shape.size()];
        leftward = new float[shape.size()];
        rightward = new float[shape.size()];
        for (int i = 1; i < shape.size(); i++) {
            int back = shape.size() - 1 - i;
            leftward[i] = shape.isSolid(i) ? leftward[i - 1] + shape.cell : 0;
            rightward[back] = shape.isSolid(back) ? rightward[back + 1] + shape.cell : 0;
            // A gap that the shape encloses parts it as well as any line.
            float ink = shape.isSolid(i) && !paint.has(i) ? 0.4f : paint.ink(i, 1, THICKEST);
            strength[i] = Math.max(Math.min(0.4f, ink) + 0.1f * ink, Math.min(0.22f, paint.change(i, 1)));
        }
    }

    public static InnerLines in(PlacedImage picture) {
        return new InnerLines(
                SilhouetteRepair.filled(Silhouette.of(List.of(picture), ShapeSkeleton.CELLS)), List.of(picture));
    }

    /**
     * A stroke down the middle of an arm that hangs against the body; empty unless a line parts the two most of the way.
     *
     * @param side 1 for the picture's right
     * @param shoulder about where the arm starts
     * @param length about how long it is
     */
    public List<Vec2> alongArm(int side, Vec2 shoulder, float length) {
        List<Vec2> line = besideArm(side, shoulder.y());
        if (line.isEmpty()) {
            return List.of();
        }
        float[] outward = side > 0 ? rightward : leftward;
        List<Float> widths = Lists.map(line, point -> outward[shape.indexOf(point)]);
        float usual = widths.stream().sorted().toList().get(widths.size() / 2);
        List<Vec2> stroke = new ArrayList<>();
        // The hand ends where the strip narrows, though the line may go on round the hip.
        for (int i = 0; i < line.size() && (2 * i < line.size() || widths.get(i) > 0.65f * usual); i++) {
            stroke.add(line.get(i).plus(new Vec2(side * widths.get(i) / 2, 0)));
        }
        float armpit = shoulder.y() - line.get(0).y();
        float hand = shoulder.y() - stroke.get(stroke.size() - 1).y();
        if (hand - armpit < 0.35f * length || hand < 0.7f * length || armpit > 0.6f * length) {
            return List.of();
        }
        stroke.add(0, new Vec2(stroke.get(0).x() - side * 0.15f * armpit, shoulder.y()));
        // It stops in the middle of the hand, from where the cut cannot spill onto the hip.
        return Lists.filter(stroke, point -> shape.contains(point) && shoulder.y() - point.y() < hand - usual / 2);
    }

    /** From the crotch to the soles; empty if there is no such line. */
    List<Slit> betweenLegs() {
        float height = bounds.height();
        List<Vec2> line = best(
                cell -> up(cell) < 0.55f
                        && Math.min(leftward[cell], rightward[cell])
                                > Math.max(0.02f * height, 0.5f * Math.max(leftward[cell], rightward[cell])),
                cell -> up(cell) < 0.12f,
                0.045f * height);
        Vec2 way = line.isEmpty() ? Vec2.ZERO : line.get(0).minus(line.get(line.size() - 1));
        return Math.abs(way.x()) < 0.35f * way.y() ? straightened(line) : List.of();
    }

    /** Between a near and a far leg of an animal, in one part of it and below a height; empty if there is no such line. */
    List<Slit> betweenLegs(Predicate<Vec2> part, float top) {
        float clearance = top - bounds.minY();
        List<Vec2> line = best(
                cell -> shape.centre(cell).y() < top
                        && part.test(shape.centre(cell))
                        && Math.min(leftward[cell], rightward[cell])
                                > Math.max(0.03f * bounds.width(), 0.13f * clearance),
                cell -> true,
                0.3f * clearance);
        Vec2 way = line.isEmpty() ? Vec2.ZERO : line.get(0).minus(line.get(line.size() - 1));
        return Math.abs(way.x()) < 0.6f * way.y() ? straightened(line) : List.of();
    }

    /** From the armpit to the hand, no higher than {@code top}. {@code side} is 1 for the picture's right. */
    private List<Vec2> besideArm(int side, float top) {
        float height = bounds.height();
        float[] outward = side > 0 ? rightward : leftward;
        float[] inward = side > 0 ? leftward : rightward;
        return best(
                cell -> shape.centre(cell).y() < top
                        && up(cell) > 0.08f
                        && outward[cell] > 0.03f * height
                        && outward[cell] < 0.16f * height
                        && inward[cell] > 1.5f * outward[cell],
                cell -> true,
                0.07f * height);
    }

    /** The strongest line that starts at an edge that faces down, and climbs through allowed cells. */
    private List<Vec2> best(IntPredicate allowed, IntPredicate start, float shortest) {
        float[] score = new float[shape.size()];
        int[] from = new int[shape.size()];
        Arrays.fill(score, Float.NEGATIVE_INFINITY);
        int end = -1;
        for (int cell : shape.cells()) {
            if (!allowed.test(cell)) {
                continue;
            }
            from[cell] = opening(cell);
            score[cell] = from[cell] >= 0 && start.test(cell) ? 0 : score[cell];
            // A line starts afresh where it comes to the outline, and so does not run along that.
            boolean atEdge = score[cell] == 0;
            for (int aside = -1; aside <= 1 && !atEdge; aside++) {
                int below = cell - shape.columns + aside;
                // A line that has been lost for long is not found again further up.
                if (score[below] > -0.5f && score[below] - 0.06f * Math.abs(aside) > score[cell]) {
                    score[cell] = score[below] - 0.06f * Math.abs(aside);
                    from[cell] = below;
                }
            }
            score[cell] += strength[cell] > FAINTEST ? strength[cell] - FAINTEST : -2 * FAINTEST;
            end = score[cell] > (end < 0 ? 0 : score[end]) ? cell : end;
        }
        List<Vec2> points = new ArrayList<>();
        for (int cell = end; cell >= 0; cell = shape.isSolid(cell) ? from[cell] : -1) {
            points.add(shape.centre(cell));
        }
        return points.isEmpty()
                        || points.get(0).distance(points.get(points.size() - 1)) < shortest
                        || score[end] < 0.08f * points.size()
                ? List.of()
                : points;
    }

    /** The nearest empty cell a little below, or -1. */
    private int opening(int cell) {
        for (int down = 1; down <= THICKEST && cell > (down + 1) * shape.columns; down++) {
            for (int aside = 0; aside <= down; aside++) {
                for (int other : new int[] {cell - down * shape.columns - aside, cell - down * shape.columns + aside}) {
                    if (!shape.isSolid(other)) {
                        return other;
                    }
                }
            }
        }
        return -1;
    }

    private List<Slit> straightened(List<Vec2> points) {
        Slit chord = new Slit(points.get(0), points.get(points.size() - 1));
        int corner = 0;
        for (int i = 1; i < points.size(); i++) {
            corner = points.get(i).distanceToSegment(chord.from(), chord.to())
                            > points.get(corner).distanceToSegment(chord.from(), chord.to())
                    ? i
                    : corner;
        }
        if (points.get(corner).distanceToSegment(chord.from(), chord.to()) < 1.2f * shape.cell) {
            return List.of(chord);
        }
        List<Slit> both = new ArrayList<>(straightened(points.subList(0, corner + 1)));
        both.addAll(straightened(points.subList(corner, points.size())));
        return both;
    }

    private float up(int cell) {
        return (shape.centre(cell).y() - bounds.minY()) / bounds.height();
    }
}

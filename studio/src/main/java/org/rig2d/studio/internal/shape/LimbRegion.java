package org.rig2d.studio.internal.shape;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;

/**
 * The part of a picture that a stroke picks out. A loop takes what it encloses. A stroke along a limb spreads to the
 * lines on either side, and takes those too. Whatever that parts from the body, such as a sword, goes with it.
 */
public final class LimbRegion {
    private static final int CELLS = 360;

    /** Cells: the width of the thickest line. */
    private static final int THICKEST = 5;

    private final Silhouette limb;
    private final Silhouette body;

    private LimbRegion(Silhouette limb, Silhouette body) {
        this.limb = limb;
        this.body = body;
    }

    /** Null if the stroke takes nothing of the picture, or most of it. */
    public static @Nullable LimbRegion of(PlacedImage picture, List<Vec2> stroke) {
        Silhouette shape = Silhouette.of(List.of(picture), CELLS);
        Silhouette taken = isLoop(stroke)
                ? shape.where(i -> shape.isSolid(i) && encloses(stroke, shape.centre(i)))
                : along(shape, new CellColours(shape, List.of(picture)), stroke);
        List<int[]> rest =
                shape.where(i -> shape.isSolid(i) && !taken.isSolid(i)).islands();
        Silhouette limb = taken;
        for (int[] island : rest) {
            boolean adjoins = IntStream.of(island)
                    .anyMatch(i -> IntStream.of(shape.neighbours()).anyMatch(step -> taken.isSolid(i + step)));
            limb = adjoins && island.length < 0.15f * rest.get(0).length ? limb.with(island) : limb;
        }
        Silhouette own = limb;
        return own.area() < 0.001f * shape.area() || own.area() > 0.6f * shape.area()
                ? null
                : new LimbRegion(own, shape.where(i -> shape.isSolid(i) && !own.isSolid(i)));
    }

    /** Whether a stroke ends about where it began. */
    public static boolean isLoop(List<Vec2> stroke) {
        return stroke.get(0).distance(stroke.get(stroke.size() - 1)) < 0.25f * length(stroke);
    }

    private static Silhouette along(Silhouette shape, CellColours paint, List<Vec2> stroke) {
        float widest = Math.min(0.4f * length(stroke), 0.14f * shape.bounds().height());
        Vec2 start = stroke.get(0);
        Vec2 onward = stroke.get(stroke.size() / 2).minus(start);
        float[] away = new float[shape.size()];
        float[] toll = new float[shape.size()];
        for (int cell : shape.cells()) {
            Vec2 point = shape.centre(cell);
            away[cell] = Float.POSITIVE_INFINITY;
            for (int i = 1; i < stroke.size(); i++) {
                away[cell] = Math.min(away[cell], point.distanceToSegment(stroke.get(i - 1), stroke.get(i)));
            }
            // No line closes a limb at its joint, so the body starts close behind that.
            away[cell] += Math.max(0, -point.minus(start).dot(onward) / Math.max(shape.cell, onward.length()));
            float edge = Math.max(paint.change(cell, 1), paint.change(cell, shape.columns));
            toll[cell] = 1 + 600 * Math.max(0, Math.min(0.4f, edge) - 0.04f);
        }
        ShortestPaths inside = new ShortestPaths(shape, i -> shape.isSolid(i) && away[i] < shape.cell, i -> toll[i]);
        ShortestPaths outside = new ShortestPaths(shape, i -> shape.isSolid(i) && away[i] > widest, i -> toll[i]);
        Silhouette limb = shape.where(i -> shape.isSolid(i) && inside.cost[i] < outside.cost[i]);
        for (int grown = 0; grown < THICKEST; grown++) {
            Silhouette before = limb;
            boolean fringe = grown == THICKEST - 1;
            limb = shape.where(i -> before.isSolid(i)
                    || (shape.isSolid(i)
                            && (before.isSolid(i - 1)
                                    || before.isSolid(i + 1)
                                    || before.isSolid(i - shape.columns)
                                    || before.isSolid(i + shape.columns))
                            && (fringe
                                    || Math.max(
                                                    paint.ink(i, 1, 2 * THICKEST),
                                                    paint.ink(i, shape.columns, 2 * THICKEST))
                                            > 0.25f)));
        }
        return limb;
    }

    public Silhouette shape() {
        return limb;
    }

    public Bounds bounds() {
        return limb.bounds().grown(3 * limb.cell);
    }

    /** How much a point is the limb's, from 0 to 1. The soft edge of the art, which no cell holds, goes with the nearer. */
    public float share(Vec2 point) {
        float own = 0;
        float all = 0;
        for (int i = 0; i < 25; i++) {
            int row = i / 5;
            int cell = limb.indexOf(point.plus(new Vec2(i % 5 - 2, row - 2).times(limb.cell)));
            if (cell >= 0) {
                float weight = Math.max(0.01f, 1.8f - limb.centre(cell).distance(point) / limb.cell);
                own += limb.isSolid(cell) ? weight : 0;
                all += limb.isSolid(cell) || body.isSolid(cell) ? weight : 0;
            }
        }
        return all > 0 ? own / all : 0;
    }

    private static boolean encloses(List<Vec2> loop, Vec2 point) {
        boolean inside = false;
        for (int i = 0; i < loop.size(); i++) {
            Vec2 a = loop.get(i);
            Vec2 b = loop.get((i + 1) % loop.size());
            inside ^= (a.y() > point.y()) != (b.y() > point.y())
                    && (b.minus(a).cross(point.minus(a)) > 0) == (b.y() > a.y());
        }
        return inside;
    }

    private static float length(List<Vec2> stroke) {
        return (float) IntStream.range(1, stroke.size())
                .mapToDouble(i -> stroke.get(i).distance(stroke.get(i - 1)))
                .sum();
    }
}

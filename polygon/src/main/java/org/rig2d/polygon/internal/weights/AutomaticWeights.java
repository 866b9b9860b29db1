package org.rig2d.polygon.internal.weights;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.TriangleLocator;

/** The automatic weights of a shape's points, as a row for each handle. They are not yet pruned or normalised. */
public final class AutomaticWeights {
    private AutomaticWeights() {}

    /** Steeper than {@link #byInverseSquare}, by the fourth power: for points that no weight reaches through the shape. */
    public static float[][] byDistance(MeshArea shape, List<BoneHandle> handles) {
        float[][] weights = byInverseSquare(shape, handles);
        for (float[] ofBone : weights) {
            for (int point = 0; point < ofBone.length; point++) {
                ofBone[point] *= ofBone[point];
            }
        }
        return weights;
    }

    /** By the inverse square of the distance to each bone's segment. */
    public static float[][] byInverseSquare(MeshArea shape, List<BoneHandle> handles) {
        int count = shape.xy().length / 2;
        double near = 1e-4 * Math.sqrt(shape.area()) + 1e-12;
        float[][] weights = new float[handles.size()][count];
        for (int point = 0; point < count; point++) {
            Vec2 place = shape.point(point);
            double[] distances = handles.stream()
                    .mapToDouble(handle -> handle.distance(place) + near)
                    .toArray();
            double least = Arrays.stream(distances).min().orElse(1);
            for (int bone = 0; bone < distances.length; bone++) {
                double ratio = least / distances[bone];
                weights[bone][point] = (float) (ratio * ratio);
            }
        }
        return weights;
    }

    /**
     * Through the shape.
     *
     * @param locked a weight for each handle at the points that the others must blend into
     * @param earlier the weights that are being replaced, or null
     */
    public static float[][] throughShape(
            MeshArea shape, List<BoneHandle> handles, Map<Integer, float[]> locked, float @Nullable [][] earlier) {
        int count = shape.xy().length / 2;
        if (handles.size() == 1 || !(shape.area() > 0)) {
            return byDistance(shape, handles);
        }
        SolverMesh surface = new SolverMesh(shape, handles.size());
        List<Barycentric> places =
                IntStream.range(0, count).mapToObj(surface::place).toList();
        Map<Integer, float[]> painted = new HashMap<>();
        locked.forEach((vertex, row) -> painted.put(places.get(vertex).nearest(), row));
        int[] owner = PinnedPoints.of(surface, handles);
        if (earlier != null) {
            keepToEarlier(owner, surface, shape, earlier);
        }
        BitSet anchored = new BitSet();
        IntStream.range(0, surface.count)
                .filter(point -> surface.island[point] >= 0 && (owner[point] >= 0 || painted.containsKey(point)))
                .forEach(point -> anchored.set(surface.island[point]));
        if (anchored.isEmpty()) {
            return byDistance(shape, handles);
        }
        IntPredicate adrift = point -> surface.island[point] < 0 || !anchored.get(surface.island[point]);
        Biharmonic solver =
                new Biharmonic(surface, adrift.or(point -> owner[point] >= 0 || painted.containsKey(point)));
        Map<Integer, Barycentric> moorings = moorings(surface, adrift);
        float[][] weights = new float[handles.size()][count];
        for (int bone = 0; bone < handles.size(); bone++) {

            double[] weight = new double[surface.count];
            int index = bone;
            Arrays.setAll(weight, point -> owner[point] == index ? 1 : 0);
            painted.forEach((point, row) -> weight[point] = row[index]);
            solver.solve(weight);
            for (int point = 0; point < count; point++) {
                int near = places.get(point).nearest();
                Barycentric place = moorings.getOrDefault(
                        surface.island[near] < 0 ? near : surface.island[near], places.get(point));
                weights[bone][point] = (float) Math.max(0, place.mix(at -> weight[at]));
            }
        }
        fillGaps(weights, byDistance(shape, handles));
        return weights;
    }

    /**
     * A bone that runs through art which it did not move, as a head's does through an open jaw, lets go of it there, so long as
     * it holds some other place.
     */
    private static void keepToEarlier(int[] owner, SolverMesh surface, MeshArea shape, float[][] earlier) {
        for (int bone = 0; bone < earlier.length; bone++) {
            int index = bone;
            int[] held = IntStream.range(0, owner.length)
                    .filter(point -> owner[point] == index)
                    .toArray();
            int[] foreign = Arrays.stream(held)
                    .filter(point -> shape.nearest(surface.shape.point(point)).mix(at -> earlier[index][at]) < 0.5)
                    .toArray();
            if (foreign.length < held.length) {
                Arrays.stream(foreign).forEach(point -> owner[point] = -1);
            }
        }
    }

    /** For each island with no bone, and each stray point, the nearest place that has one. It moves as that place does. */
    private static Map<Integer, Barycentric> moorings(SolverMesh surface, IntPredicate adrift) {
        Map<Integer, Barycentric> moorings = new HashMap<>();
        int[] points = IntStream.range(0, surface.count).filter(adrift).toArray();
        if (points.length == 0) {
            return moorings;
        }
        TriangleLocator land = new TriangleLocator(
                surface.shape.xy(),
                Arrays.stream(surface.shape.triangles()).filter(adrift.negate()).toArray());
        Map<Integer, Float> distances = new HashMap<>();
        for (int point : points) {
            Vec2 place = surface.shape.point(point);
            Barycentric nearest = land.nearest(place.x(), place.y());
            float distance = nearest.mixPoints(surface.shape::point).distance(place);
            int island = surface.island[point] < 0 ? point : surface.island[point];
            if (distance < distances.getOrDefault(island, Float.POSITIVE_INFINITY)) {
                distances.put(island, distance);
                moorings.put(island, nearest);
            }
        }
        return moorings;
    }

    /** On triangles too broken to solve, a point may be left with nothing. */
    private static void fillGaps(float[][] weights, float[][] fallback) {
        for (int point = 0; point < weights[0].length; point++) {
            double sum = 0;
            for (float[] bone : weights) {
                sum += bone[point];
            }
            for (int bone = 0; !(sum > 1e-6) && bone < weights.length; bone++) {
                weights[bone][point] = fallback[bone][point];
            }
        }
    }
}

package org.rig2d.polygon.internal.weights;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.internal.editing.MeshArea;

/**
 * Finds the points that follow one bone alone: those along its middle. Near a joint none is taken, for about as far as
 * the limb is thick there, which leaves the weights room to blend.
 */
final class PinnedPoints {
    private static final double JOINT_GAP = 0.9;
    private static final double MOST_GAP_SHARE = 0.42;
    private static final int MOST_SAMPLES = 400;
    /** A stretch of a bone that is shorter than this share of its longest has strayed into another limb. */
    private static final double STRAY = 0.35;

    private final SolverMesh surface;
    private final MeshArea shape;
    private final List<BoneHandle> handles;
    private final int[] owner;
    private final double[] distance;

    private PinnedPoints(SolverMesh surface, List<BoneHandle> handles) {
        this.surface = surface;
        this.handles = handles;
        shape = surface.shape;
        owner = new int[surface.count];
        distance = new double[surface.count];
        Arrays.fill(owner, -1);
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
    }

    /** For each point, the index of the handle that holds it, or -1. */
    static int[] of(SolverMesh surface, List<BoneHandle> handles) {
        PinnedPoints anchors = new PinnedPoints(surface, handles);
        for (int index = 0; index < handles.size(); index++) {
            BoneHandle handle = handles.get(index);
            if (!handle.isStand(surface.shape) && !anchors.along(index, handle)) {
                anchors.beside(index, handle);
            }
        }
        return anchors.owner;
    }

    private boolean along(int index, BoneHandle handle) {
        boolean held = false;
        for (int line = 0; line < handle.tips().size(); line++) {
            Vec2 tip = handle.tips().get(line);
            List<Vec2> samples = samples(handle, tip);
            List<List<Vec2>> runs =
                    runs(samples.stream().filter(shape::contains).toList());
            int longest = runs.stream().mapToInt(List::size).max().orElse(0);
            // A line to a further child counts only if it runs through the art.
            if (line > 0 && longest < samples.size()) {
                continue;
            }
            for (List<Vec2> run : runs) {
                if (run.size() >= STRAY * longest) {
                    run.forEach(place -> hold(index, shape.nearest(place).nearest(), place));
                    held = true;
                }
            }
        }
        return held;
    }

    /** A bone that misses the shape holds the stretch of border next to it, unless another bone is nearer to that. */
    private void beside(int index, BoneHandle handle) {
        List<Vec2> shadow = new ArrayList<>();
        for (Vec2 sample : samples(handle, handle.tip())) {
            Vec2 place = shape.nearest(sample).mixPoints(shape::point);
            double own = place.distance(sample);
            if (handles.stream()
                    .allMatch(other ->
                            other.id().equals(handle.id()) || other.isStand(shape) || other.distance(place) >= own)) {
                shadow.add(place);
            }
        }
        runs(shadow).stream()
                .min(Comparator.comparingDouble(run ->
                        run.stream().mapToDouble(handle::distance).average().orElse(0)))
                .ifPresent(run ->
                        run.forEach(place -> hold(index, shape.nearest(place).nearest(), place)));
    }

    private List<Vec2> samples(BoneHandle handle, Vec2 tip) {
        double length = handle.head().distance(tip);
        if (length < 1e-3 * surface.spacing) {
            // A bone that ends where it starts leaves the place to its child.
            return handle.leaf() ? List.of(tip) : List.of();
        }
        double from = handle.hinged() ? gap(handle.head(), length) : 0;
        double to = handle.leaf() ? 1 : 1 - gap(tip, length);
        int steps = (int) Math.min(MOST_SAMPLES, 1 + 2 * (to - from) * length / surface.spacing);
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> handle.head().lerp(tip, from + (to - from) * step / steps))
                .toList();
    }

    private double gap(Vec2 joint, double length) {
        return Math.min(MOST_GAP_SHARE, Math.max(JOINT_GAP * shape.clearance(joint), surface.spacing) / length);
    }

    /** Splits places in order wherever they jump. */
    private List<List<Vec2>> runs(List<Vec2> places) {
        double step = IntStream.range(1, places.size())
                .mapToDouble(i -> places.get(i).distance(places.get(i - 1)))
                .min()
                .orElse(0);
        double jump = Math.max(1.5 * step, 0.75 * surface.spacing);
        List<List<Vec2>> runs = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            if (i == 0 || places.get(i).distance(places.get(i - 1)) > jump) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(places.get(i));
        }
        return runs;
    }

    private void hold(int index, int point, Vec2 place) {
        double away = shape.point(point).distance(place);
        if (away < distance[point]) {
            distance[point] = away;
            owner[point] = index;
        }
    }
}

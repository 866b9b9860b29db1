package org.rig2d.export.internal.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rig2d.export.internal.bake.SampledCurve;

/**
 * The fewest of a mesh's recorded deforms whose blends give all the others. The deform that is worst explained is taken
 * next (Gram and Schmidt's process, with pivoting), so the targets are the extreme shapes: as a rule, the artist's keys.
 */
final class MorphTargets {
    private final List<float[]> targets = new ArrayList<>();

    /** Orthonormal; the first n span the first n targets. */
    private final List<double[]> axes = new ArrayList<>();

    /** For each target, its part along each axis up to its own. */
    private final List<double[]> parts = new ArrayList<>();

    private double reach;

    MorphTargets(List<float[]> deforms) {
        List<double[]> left = deforms.stream().map(MorphTargets::widened).toList();
        for (int worst = worst(left); worst >= 0; worst = worst(left)) {
            double[] axis = left.get(worst).clone();
            double length = Math.sqrt(dot(axis, axis));
            for (int i = 0; i < axis.length; i++) {
                axis[i] /= length;
            }
            for (double[] rest : left) {
                double along = dot(rest, axis);
                for (int i = 0; i < rest.length; i++) {
                    rest[i] -= along * axis[i];
                }
            }
            axes.add(axis);
            targets.add(deforms.get(worst));
            parts.add(alongAxes(deforms.get(worst)));
            reach = Math.max(reach, largest(widened(deforms.get(worst))));
        }
    }

    List<float[]> targets() {
        return targets;
    }

    /** How far a weight may stray before a vertex does. */
    float weightTolerance() {
        return (float) (SampledCurve.VERTEX_TOLERANCE / reach);
    }

    /** The blend of the targets that is nearest to a deform. */
    float[] weightsOf(float[] deform) {
        double[] along = alongAxes(deform);
        float[] weights = new float[along.length];
        for (int target = weights.length - 1; target >= 0; target--) {
            double[] own = parts.get(target);
            double weight = along[target] / own[target];
            for (int axis = 0; axis < target; axis++) {
                along[axis] -= weight * own[axis];
            }
            weights[target] = (float) weight;
        }
        return weights;
    }

    private double[] alongAxes(float[] deform) {
        double[] wide = widened(deform);
        return axes.stream().mapToDouble(axis -> dot(wide, axis)).toArray();
    }

    /** The one with most left unexplained, or -1 if all are near enough. */
    private static int worst(List<double[]> left) {
        int worst = -1;
        double most = SampledCurve.VERTEX_TOLERANCE;
        for (int i = 0; i < left.size(); i++) {
            double own = largest(left.get(i));
            if (own > most) {
                most = own;
                worst = i;
            }
        }
        return worst;
    }

    private static double largest(double[] numbers) {
        double most = 0;
        for (double number : numbers) {
            most = Math.max(most, Math.abs(number));
        }
        return most;
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    private static double[] widened(float[] numbers) {
        double[] wide = new double[numbers.length];
        Arrays.setAll(wide, i -> numbers[i]);
        return wide;
    }
}

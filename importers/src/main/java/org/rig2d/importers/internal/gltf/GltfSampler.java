package org.rig2d.importers.internal.gltf;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;

/** The keys of one animation channel, and its value at any time as the glTF specification defines it. */
final class GltfSampler {
    final double[] times;
    final Interpolation interpolation;
    private final int width;
    private final boolean rotation;

    /** For each key its value or, if cubic, its in-tangent, value and out-tangent. */
    private final double[] numbers;

    /** @param owner what a warning calls the channel */
    GltfSampler(Json json, double[] times, double[] output, int width, boolean rotation, String owner, RigBuilder rig) {
        this.times = times;
        this.width = width;
        this.rotation = rotation;
        for (int i = 0; i < times.length; i++) {
            if (times[i] < (i == 0 ? 0 : times[i - 1])) {
                throw json.fault("the time of key %d is %s; times must rise from 0".formatted(i, times[i]));
            }
        }
        if (times.length == 0 || output.length < (long) times.length * width) {
            throw json.fault("the sampler has %d values for %d times".formatted(output.length / width, times.length));
        }
        Interpolation stated =
                switch (json.get("interpolation").text("LINEAR")) {
                    case "STEP" -> Interpolation.STEP;
                    case "LINEAR" -> Interpolation.LINEAR;
                    case "CUBICSPLINE" -> Interpolation.HERMITE;
                    default -> throw json.fault("'interpolation' must be STEP, LINEAR or CUBICSPLINE");
                };
        boolean triples = stated == Interpolation.HERMITE && output.length >= 3L * times.length * width;
        boolean isShort = stated == Interpolation.HERMITE && (!triples || times.length < 2);
        if (isShort) {
            rig.warn("a CUBICSPLINE sampler that is too short for its tangents is played as linear, in", owner);
        }
        interpolation = isShort ? Interpolation.LINEAR : stated;
        numbers = isShort ? valuesOfShort(output) : output;
        for (int key = 1; rotation && key < times.length; key++) {
            // q and -q are one rotation; only the nearer of the two is reached without a detour.
            if (quaternion(value(key - 1)).dot(quaternion(value(key))) < 0) {
                int size = interpolation == Interpolation.HERMITE ? 12 : 4;
                IntStream.range(key * size, (key + 1) * size).forEach(i -> numbers[i] = -numbers[i]);
            }
        }
    }

    /** The values stand alone or, if only the last tangent is missing, still between tangents. */
    private double[] valuesOfShort(double[] output) {
        boolean spaced = output.length >= (3L * times.length - 1) * width;
        return IntStream.range(0, times.length * width)
                .mapToDouble(i -> output[spaced ? (3 * (i / width) + 1) * width + i % width : i])
                .toArray();
    }

    static Quaterniond quaternion(double[] xyzw) {
        Quaterniond quaternion = new Quaterniond(xyzw[0], xyzw[1], xyzw[2], xyzw[3]);
        return quaternion.lengthSquared() < 1e-20 ? quaternion.identity() : quaternion.normalize();
    }

    double[] value(int key) {
        return element(interpolation == Interpolation.HERMITE ? 3 * key + 1 : key);
    }

    /** Of a cubic sampler, by the second. */
    double[] tangent(int key, boolean out) {
        return element(3 * key + (out ? 2 : 0));
    }

    /** Whether a rotation only ever turns about z. */
    boolean turnsInPlane() {
        return IntStream.range(0, numbers.length)
                .allMatch(i -> i % 4 >= 2 || Math.abs(numbers[i]) < Flattening.ROUNDING);
    }

    double[] at(double time) {
        int key = 0;
        for (int high = times.length - 1; key < high; ) {
            int middle = (key + high + 1) >>> 1;
            key = times[middle] <= time ? middle : key;
            high = times[middle] <= time ? high : middle - 1;
        }
        double[] from = value(key);
        if (key == times.length - 1 || time <= times[key] || interpolation == Interpolation.STEP) {
            return from;
        }
        double[] to = value(key + 1);
        double span = times[key + 1] - times[key];
        double u = (time - times[key]) / span;
        double[] result = new double[width];
        if (interpolation == Interpolation.HERMITE) {
            double[] leaving = tangent(key, true);
            double[] arriving = tangent(key + 1, false);
            Arrays.setAll(
                    result,
                    c -> from[c]
                            + (to[c] - from[c]) * u * u * (3 - 2 * u)
                            + span * u * (1 - u) * (leaving[c] * (1 - u) - arriving[c] * u));
        } else if (rotation) {
            Quaterniond turned = quaternion(from).slerp(quaternion(to), u);
            return new double[] {turned.x, turned.y, turned.z, turned.w};
        } else {
            Arrays.setAll(result, c -> from[c] + (to[c] - from[c]) * u);
        }
        return result;
    }

    private double[] element(int index) {
        return Arrays.copyOfRange(numbers, index * width, (index + 1) * width);
    }
}

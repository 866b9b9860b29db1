package org.rig2d.export.internal.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.bake.Recording;
import org.rig2d.export.internal.bake.SampledCurve;

/**
 * The properties of nodes, as they stand and through every clip. What one clip moves, all clips key, since many engines
 * leave a property where the last clip put it.
 */
final class GlbChannels {
    /** One property's value with no clip, and its keys in each recording. */
    record Motion(String path, float[] still, List<SampledCurve> curves, String interpolation) {
        private boolean moves() {
            return !curves.stream().allMatch(curve -> curve.staysAt(still, SampledCurve.TOLERANCE / 2));
        }
    }

    private final BakedRig rig;
    private final Map<Motion, List<Integer>> targets = new LinkedHashMap<>();

    GlbChannels(BakedRig rig) {
        this.rig = rig;
    }

    Motion linear(String path, Function<RecordedPose, float[]> value, float tolerance) {
        return motion(path, value.apply(rig.still()), clip -> clip.curve(value).thinned(tolerance), "LINEAR");
    }

    Motion rotation(ToDoubleFunction<RecordedPose> angle) {
        return motion(
                "rotation",
                quaternion(angle.applyAsDouble(rig.still())),
                clip -> clip.angles(angle).thinnedAngles().map(row -> quaternion(row[0])),
                "LINEAR");
    }

    /** A scale that steps between 1 and 0, which is how core glTF hides things. Depth stays, for tools that sort only once. */
    Motion visibility(Predicate<RecordedPose> shows) {
        Function<RecordedPose, float[]> scale =
                moment -> shows.test(moment) ? new float[] {1, 1, 1} : new float[] {0, 0, 1};
        return motion(
                "scale", scale.apply(rig.still()), clip -> clip.curve(scale).changes(), "STEP");
    }

    /** Makes a node follow a motion. Nodes that follow the same one share its keys. */
    void apply(Motion motion, GlbFile.Entry node) {
        GlbFile.put(node.json(), motion.path, motion.still);
        if (motion.moves()) {
            targets.computeIfAbsent(motion, first -> new ArrayList<>()).add(node.index());
        }
    }

    /** glTF has no empty clip, so if nothing moves, clips hold the node {@code anchor} at the origin. */
    void write(GlbFile file, int anchor) {
        Map<Motion, List<Integer>> motions =
                targets.isEmpty() ? Map.of(linear("translation", moment -> new float[3], 0), List.of(anchor)) : targets;
        for (int index = 0; index < rig.recordings().size(); index++) {
            Recording recording = rig.recordings().get(index);
            ObjectNode animation =
                    file.add("animations").json().put("name", recording.clip().name());
            ArrayNode samplers = animation.putArray("samplers");
            ArrayNode channels = animation.putArray("channels");
            for (Map.Entry<Motion, List<Integer>> entry : motions.entrySet()) {
                Motion motion = entry.getKey();
                for (int node : entry.getValue()) {
                    channels.addObject()
                            .put("sampler", samplers.size())
                            .putObject("target")
                            .put("node", node)
                            .put("path", motion.path);
                }
                sampler(file, motion, motion.curves.get(index).heldUntil(recording.end()), samplers.addObject());
            }
        }
    }

    private static void sampler(GlbFile file, Motion motion, SampledCurve curve, ObjectNode sampler) {
        int width = motion.still.length;
        float[] times = new float[curve.size()];
        float[] values = new float[curve.size() * width];
        for (int key = 0; key < times.length; key++) {
            times[key] = curve.time(key);
            System.arraycopy(curve.row(key), 0, values, key * width, width);
        }
        sampler.put("input", file.floats(times, 1, GlbFile.Use.DATA))
                .put("interpolation", motion.interpolation)
                .put("output", file.floats(values, motion.path.equals("weights") ? 1 : width, GlbFile.Use.DATA));
    }

    private Motion motion(String path, float[] still, Function<Recording, SampledCurve> keys, String interpolation) {
        return new Motion(path, still, rig.recordings().stream().map(keys).toList(), interpolation);
    }

    static float[] quaternion(double angle) {
        return new float[] {0, 0, (float) StrictMath.sin(angle / 2), (float) StrictMath.cos(angle / 2)};
    }
}

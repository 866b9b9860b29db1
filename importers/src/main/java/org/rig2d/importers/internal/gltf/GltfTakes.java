package org.rig2d.importers.internal.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;

/** The animations of a glTF file in all three dimensions. Its meshes and images are not read. */
public final class GltfTakes {
    /** A node, or a point that it carries. */
    private record Carried(SceneNode node, Vector3dc local) {}

    private GltfTakes() {}

    public static List<MotionTake> read(GltfFile file, RigBuilder rig) {
        GltfReader.requireVersion(file);
        for (Json extension : file.json.get("extensionsRequired").items()) {
            if (extension.text().contains("meshopt")) {
                throw extension.fault(
                        "the keys are packed with " + extension.text() + "; export it again without compression");
            }
        }
        Scene scene = new Scene(file, new ViewRotation(false), rig);
        List<Carried> carried = new ArrayList<>();
        List<MotionTake.Point> joints = joints(scene, carried);
        Accessors accessors = new Accessors(file, rig);
        ImportNames names = new ImportNames("_", false);
        List<MotionTake> takes = new ArrayList<>();
        for (Json animation : file.json.get("animations").items()) {
            int index = takes.size();
            String name = names.claim(animation.name().isEmpty() ? "animation" + index : animation.name());
            double seconds = 0;
            for (Json channel : animation.get("channels").items()) {
                Json target = channel.get("target");
                String path = target.get("path").text();
                SceneNode node = target.has("node") ? scene.node(target.get("node")) : null;
                if (node != null && SceneNode.PATHS.contains(path)) {
                    Json json = channel.get("sampler")
                            .pick(animation.get("samplers").items());
                    double[] times = accessors.read(json.get("input"), 1);
                    int width = path.equals("rotation") ? 4 : 3;
                    double[] output = accessors.read(json.get("output"), width);
                    node.add(index, path, new GltfSampler(json, times, output, width, width == 4, name, rig));
                    seconds = Math.max(seconds, Arrays.stream(times).max().orElse(0));
                }
            }
            takes.add(new MotionTake(name, joints, seconds, false, time -> places(scene, carried, index, time)));
        }
        file.filesRead.forEach(rig::source);
        return takes;
    }

    /** The joints of the skins, or with no skin every node. A last joint gets an end, straight on from its parent. */
    private static List<MotionTake.Point> joints(Scene scene, List<Carried> carried) {
        boolean skinned = scene.nodes.stream().anyMatch(node -> node.isJoint);
        Map<SceneNode, Integer> nearest = new HashMap<>();
        List<MotionTake.Point> joints = new ArrayList<>();
        for (SceneNode node : scene.nodes) {
            int parent = nearest.getOrDefault(node.parent, -1);
            if (skinned && !node.isJoint && (parent < 0 || node.json.has("mesh"))) {
                nearest.put(node, parent);
                continue;
            }
            Vector3d rest = node.restWorld.getTranslation(new Vector3d());
            nearest.put(node, joints.size());
            joints.add(new MotionTake.Point(node.name, parent, rest));
            carried.add(new Carried(node, new Vector3d()));
            if (node.children.isEmpty() && parent >= 0) {
                Vector3d end = new Vector3d(rest)
                        .sub(joints.get(parent).rest())
                        .mul(0.3)
                        .add(rest);
                Vector3d local = node.restWorld.invert(new Matrix4d()).transformPosition(end, new Vector3d());
                joints.add(new MotionTake.Point("", joints.size() - 1, end));
                carried.add(new Carried(node, local.isFinite() ? local : new Vector3d()));
            }
        }
        if (joints.size() > ImportLimits.MOTION_JOINTS) {
            throw new RigException("the skeleton has more than %d joints and ends, which is the limit"
                    .formatted(ImportLimits.MOTION_JOINTS));
        }
        return joints;
    }

    private static List<Vector3dc> places(Scene scene, List<Carried> carried, int animation, double time) {
        SceneNode.Moment moment = new SceneNode.Moment(animation, time);
        Map<SceneNode, Matrix4d> worlds = new HashMap<>();
        Matrix4d none = new Matrix4d();
        scene.nodes.forEach(
                node -> worlds.put(node, node.local(moment).mulLocal(worlds.getOrDefault(node.parent, none))));
        return carried.stream()
                .<Vector3dc>map(
                        point -> worlds.getOrDefault(point.node, none).transformPosition(point.local, new Vector3d()))
                .toList();
    }
}

package org.rig2d.importers.internal.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;

/** The nodes of a file's scene, in 3D, parents first. */
final class Scene {
    final List<SceneNode> nodes = new ArrayList<>();
    private final List<Json> listed;
    private final Map<Json, SceneNode> byJson = new IdentityHashMap<>();
    private final Set<Integer> joints = new TreeSet<>();
    private final ViewRotation viewpoint;

    Scene(GltfFile file, ViewRotation viewpoint, RigBuilder rig) {
        this.viewpoint = viewpoint;
        listed = file.json.get("nodes").items();
        if (listed.size() >= Limits.NODES) {
            throw file.json.get("nodes").fault("the file has more than " + Limits.NODES + " nodes, which is the limit");
        }
        int[] parents = parents();
        for (Json skin : file.json.get("skins").items()) {
            Arrays.stream(skin.get("joints").indices(listed.size())).forEach(joints::add);
        }
        List<Json> scenes = file.json.get("scenes").items();
        Json scene = scenes.isEmpty() ? null : scenes.get(file.json.get("scene").count(0, scenes.size() - 1));
        IntStream shown = scene == null
                ? IntStream.range(0, listed.size())
                : Arrays.stream(scene.get("nodes").indices(listed.size()));
        // A skeleton need not be in the scene that its meshes are in.
        IntStream.concat(shown, joints.stream().mapToInt(Integer::intValue))
                .map(node -> top(node, parents))
                .distinct()
                .forEach(root -> add(root, null));
        for (int i = 0; i < scenes.size(); i++) {
            if (!scenes.get(i).equals(scene)) {
                rig.warn(
                        "only the file's main scene is taken; left out are",
                        scenes.get(i).get("name").text("scene " + i));
            }
        }
    }

    /** Null for a node that is not in the scene. */
    @Nullable
    SceneNode node(Json index) {
        return byJson.get(index.pick(listed));
    }

    /** The longest side of the box around the nodes at rest, or 1 if they are all in one place. */
    double size() {
        double size = 0;
        for (int axis = 0; axis < 3; axis++) {
            int row = axis;
            DoubleSummaryStatistics range = nodes.stream()
                    .mapToDouble(node -> node.restWorld.get(3, row))
                    .summaryStatistics();
            size = Math.max(size, range.getMax() - range.getMin());
        }
        return size > 0 ? size : 1;
    }

    private int[] parents() {
        int[] parents = new int[listed.size()];
        Arrays.fill(parents, -1);
        for (int node = 0; node < parents.length; node++) {
            for (int child : listed.get(node).get("children").indices(parents.length)) {
                if (parents[child] >= 0) {
                    throw listed.get(node).fault("node " + child + " is a child twice; a node has one parent");
                }
                parents[child] = node;
            }
        }
        return parents;
    }

    private int top(int node, int[] parents) {
        int top = node;
        for (int depth = 0; parents[top] >= 0; depth++) {
            top = parents[top];
            if (depth > Limits.DEPTH) {
                throw tooDeep(node);
            }
        }
        return top;
    }

    private RigException tooDeep(int node) {
        return listed.get(node)
                .fault("node %d is its own ancestor, or more than %d deep, which is the limit"
                        .formatted(node, Limits.DEPTH));
    }

    private void add(int index, @Nullable SceneNode parent) {
        Json json = listed.get(index);
        String name = json.name();
        SceneNode node =
                new SceneNode(json, name.isEmpty() ? "node" + index : name, parent, joints.contains(index), viewpoint);
        if (node.depth > Limits.DEPTH) {
            throw tooDeep(index);
        }
        nodes.add(node);
        byJson.put(json, node);
        if (parent != null) {
            parent.children.add(node);
        }
        for (int child : json.get("children").indices(listed.size())) {
            add(child, node);
        }
    }
}

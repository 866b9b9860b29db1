package org.rig2d.importers.internal.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.rig2d.importers.internal.json.Json;

/** A node of the 3D scene, with its channels in every animation. */
final class SceneNode {
    static final List<String> PATHS = List.of("translation", "rotation", "scale");

    final Json json;
    final String name;
    final @Nullable SceneNode parent;
    final int depth;
    final boolean isJoint;
    final List<SceneNode> children = new ArrayList<>();
    final Matrix4dc restWorld;

    /** By the animation's index, and then by path. */
    private final Map<Integer, Map<String, GltfSampler>> channels = new TreeMap<>();

    private final Map<String, double[]> rest;

    SceneNode(Json json, String name, @Nullable SceneNode parent, boolean isJoint, ViewRotation viewpoint) {
        this.json = json;
        this.name = name;
        this.parent = parent;
        this.isJoint = isJoint;
        depth = parent == null ? 1 : parent.depth + 1;
        rest = json.has("matrix")
                ? split(viewpoint.matrix(json.get("matrix").numbers(new double[16]), 0))
                : Map.of(
                        "translation",
                        viewpoint.turned(json.get("translation").numbers(new double[3]), 3),
                        "rotation",
                        viewpoint.turned(json.get("rotation").numbers(new double[] {0, 0, 0, 1}), 4),
                        "scale",
                        viewpoint.scales(json.get("scale").numbers(new double[] {1, 1, 1})));
        restWorld = parent == null ? local(Moment.REST) : local(Moment.REST).mulLocal(parent.restWorld);
    }

    /** A time in an animation. */
    record Moment(int animation, double time) {
        static final Moment REST = new Moment(-1, 0);
    }

    /** A reflection goes into the y scale, as it does in a {@link Transform}. */
    private static Map<String, double[]> split(Matrix4d matrix) {
        Vector3d scale = matrix.getScale(new Vector3d());
        scale.y *= matrix.determinant3x3() < 0 ? -1 : 1;
        Quaterniond turn = Math.abs(scale.x * scale.y * scale.z) < 1e-30
                ? new Quaterniond()
                : new Matrix4d(matrix)
                        .scale(1 / scale.x, 1 / scale.y, 1 / scale.z)
                        .getNormalizedRotation(new Quaterniond());
        return Map.of(
                "translation",
                new double[] {matrix.m30(), matrix.m31(), matrix.m32()},
                "rotation",
                new double[] {turn.x, turn.y, turn.z, turn.w},
                "scale",
                new double[] {scale.x, scale.y, scale.z});
    }

    void add(int animation, String path, GltfSampler sampler) {
        channels.computeIfAbsent(animation, unused -> new HashMap<>()).put(path, sampler);
    }

    Set<Integer> animations() {
        return channels.keySet();
    }

    @Nullable
    GltfSampler channel(int animation, String path) {
        return channels.getOrDefault(animation, Map.of()).get(path);
    }

    /** The key times of its own placement, unsorted. */
    DoubleStream times(int animation) {
        return PATHS.stream()
                .map(path -> channel(animation, path))
                .filter(Objects::nonNull)
                .flatMapToDouble(sampler -> Arrays.stream(sampler.times));
    }

    double[] value(String path, Moment moment) {
        GltfSampler sampler = channel(moment.animation(), path);
        return sampler == null ? Objects.requireNonNull(rest.get(path)) : sampler.at(moment.time());
    }

    Matrix4d local(Moment moment) {
        return new Matrix4d()
                .translationRotateScale(
                        new Vector3d(value("translation", moment)),
                        GltfSampler.quaternion(value("rotation", moment)),
                        new Vector3d(value("scale", moment)));
    }

    Matrix4d world(Moment moment) {
        Matrix4d world = local(moment);
        for (SceneNode above = parent; above != null; above = above.parent) {
            world.mulLocal(above.local(moment));
        }
        return world;
    }
}

package org.rig2d.importers.internal.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.BindWeights;
import org.rig2d.importers.internal.rig.Meshes;

/** One primitive of a mesh, flattened as it stands at rest, with its skin and its morph targets. */
final class Primitive {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    /**
     * What moves vertices: a joint or, where there is no skin, the mesh's own node.
     *
     * @param toSeen from the mesh's space to one whose z is dropped
     * @param toLocal from what is left to the node's 2D space
     * @param toWorld from the mesh's space to the 3D world, at rest
     */
    record Carrier(NodeId node, Matrix4dc toSeen, Affine toLocal, Matrix4dc toWorld) {
        Vec2 flat(Vector3d vector, boolean isPoint) {
            Vector3d world = isPoint
                    ? toSeen.transformPosition(vector, new Vector3d())
                    : toSeen.transformDirection(vector, new Vector3d());
            Vec2 seen = Vec2.of(world.x, world.y);
            return isPoint ? toLocal.apply(seen) : toLocal.applyToVector(seen);
        }
    }

    private record Pull(int vertex, Carrier carrier, float weight) {}

    private final Accessors accessors;
    private final RigBuilder rig;
    private final int count;
    private final List<Pull> pulls = new ArrayList<>();
    private final List<double[]> targets = new ArrayList<>();
    private final double[] restWeights;
    private final double[] depths;
    private final @Nullable BindWeights weights;
    private final Mesh mesh;

    /** Where a primitive stands. {@code joints} is empty if it has no skin. */
    record Setting(
            Carrier own,
            List<Carrier> joints,
            Json morphWeights,
            BindWeights.Bindings bindings,
            ViewRotation viewpoint) {}

    Primitive(Json json, Setting setting, Accessors accessors, RigBuilder rig) {
        this.accessors = accessors;
        this.rig = rig;
        Json attributes = json.get("attributes");
        count = Meshes.vertexCount(2 * Math.min(1 << 29, accessors.count(attributes.get("POSITION"))));
        double[] points = setting.viewpoint().turned(accessors.read(attributes.get("POSITION"), 3), 3);
        for (Json target : json.get("targets").items()) {
            targets.add(
                    target.has("POSITION")
                            ? setting.viewpoint().turned(accessors.read(target.get("POSITION"), 3, count), 3)
                            : new double[0]);
        }
        restWeights = Arrays.copyOf(setting.morphWeights().numbers(), targets.size());
        double[] morphed = morph(restWeights);
        Arrays.setAll(points, i -> points[i] + morphed[i]);
        boolean skinned = !setting.joints().isEmpty() && attributes.has("JOINTS_0");
        readPulls(attributes, setting, skinned);
        depths = new double[count];
        List<BindWeights.Influence> influences = new ArrayList<>();
        for (Pull pull : pulls) {
            Vector3d point = vector(points, pull.vertex());
            influences.add(new BindWeights.Influence(
                    pull.vertex(), pull.carrier().node(), pull.carrier().flat(point, true), pull.weight()));
            depths[pull.vertex()] += pull.weight() * pull.carrier().toWorld().transformPosition(point).z;
        }
        weights = skinned ? new BindWeights(influences, count, setting.own().node(), setting.bindings()) : null;
        Floats positions = weights != null
                ? weights.positions()
                : Floats.ofPoints(Lists.map(influences, BindWeights.Influence::local));
        Mesh plain = Meshes.of(positions, Floats.EMPTY, backToFront(triangles(json)));
        mesh = weights == null ? plain : plain.withBones(weights.bones());
    }

    static boolean isDrawn(Json json) {
        int mode = json.get("mode").integer(TRIANGLES);
        return mode >= TRIANGLES && mode <= FAN && json.get("attributes").has("POSITION");
    }

    Mesh mesh() {
        return mesh;
    }

    /** How near the viewer its middle is. */
    double depth() {
        return Arrays.stream(depths).average().orElse(0);
    }

    int targetCount() {
        return targets.size();
    }

    /** The deform that shows these morph weights, of which the mesh already has those of the rest pose. */
    Value.Deform deform(double[] morphWeights) {
        double[] change = new double[targets.size()];
        Arrays.setAll(change, t -> (t < morphWeights.length ? morphWeights[t] : 0) - restWeights[t]);
        return rate(change);
    }

    /** The offsets that a change of the morph weights makes. */
    Value.Deform rate(double[] change) {
        rig.spend(2L * pulls.size());
        double[] moves = morph(change);
        Floats offsets =
                Floats.ofPoints(Lists.map(pulls, pull -> pull.carrier().flat(vector(moves, pull.vertex()), false)));
        return weights == null ? new Value.Deform(offsets, List.of()) : weights.deform(offsets.toArray());
    }

    private double[] morph(double[] shares) {
        double[] sum = new double[3 * count];
        for (int t = 0; t < Math.min(shares.length, targets.size()); t++) {
            for (int i = 0; shares[t] != 0 && i < targets.get(t).length; i++) {
                sum[i] += shares[t] * targets.get(t)[i];
            }
        }
        return sum;
    }

    private void readPulls(Json attributes, Setting setting, boolean skinned) {
        List<double[]> joints = new ArrayList<>();
        List<double[]> shares = new ArrayList<>();
        for (int set = 0; skinned && attributes.has("JOINTS_" + set); set++) {
            joints.add(accessors.read(attributes.get("JOINTS_" + set), 4, count));
            shares.add(accessors.read(attributes.get("WEIGHTS_" + set), 4, count));
        }
        rig.spend(24L * count * (1 + 4L * joints.size()));
        for (int vertex = 0; vertex < count; vertex++) {
            int before = pulls.size();
            for (int set = 0; set < joints.size(); set++) {
                for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                    if ((float) shares.get(set)[i] > 0) {
                        int joint = attributes
                                .get("JOINTS_" + set)
                                .index(joints.get(set)[i], setting.joints().size());
                        pulls.add(new Pull(vertex, setting.joints().get(joint), (float) shares.get(set)[i]));
                    }
                }
            }
            if (pulls.size() == before) {
                pulls.add(new Pull(vertex, skinned ? setting.joints().get(0) : setting.own(), 1));
            }
        }
    }

    private int[] triangles(Json json) {
        Json indices = json.get("indices");
        int[] listed = indices.exists()
                ? Arrays.stream(accessors.read(indices, 1))
                        .mapToInt(index -> indices.index(index, count))
                        .toArray()
                : IntStream.range(0, count).toArray();
        int mode = json.get("mode").integer(TRIANGLES);
        if (mode == TRIANGLES) {
            return Arrays.copyOf(listed, listed.length / 3 * 3);
        }
        return IntStream.range(2, listed.length)
                .flatMap(i -> IntStream.of(listed[mode == STRIP ? i - 2 : 0], listed[i - 1], listed[i]))
                .toArray();
    }

    /** With no depth test, the order of the triangles must do its work. Those of a flat mesh keep theirs. */
    private int[] backToFront(int[] triangles) {
        return IntStream.range(0, triangles.length / 3)
                .boxed()
                .sorted(Comparator.comparingLong(t ->
                        level(depths[triangles[3 * t]] + depths[triangles[3 * t + 1]] + depths[triangles[3 * t + 2]])))
                .flatMapToInt(t -> Arrays.stream(triangles, 3 * t, 3 * t + 3))
                .toArray();
    }

    /** A depth without its rounding errors. */
    static long level(double depth) {
        return Math.round(depth * 1e5);
    }

    private static Vector3d vector(double[] numbers, int vertex) {
        return new Vector3d(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
    }
}

package org.rig2d.importers.internal.dragonbones;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.BindWeights;
import org.rig2d.importers.internal.rig.Meshes;

/** The geometry of a mesh or path display, and how its deform keys are read. */
final class MeshDisplay {
    private final Mesh mesh;
    private final @Nullable BindWeights weights;
    private final List<BindWeights.Influence> influences = new ArrayList<>();

    /** For each influence, the matrix from the space of the file's vertices to its bone's. */
    private final List<Affine> binds = new ArrayList<>();

    /** @param holder the bone of the display's slot */
    MeshDisplay(Json json, List<NodeId> bones, NodeId holder, Supplier<BindWeights.Bindings> bindings) {
        Floats uvs = Meshes.floats(json.get("uvs").numbers());
        Floats vertices = Meshes.units(json.get("vertices").numbers(), -1);
        boolean path = json.get("type").text("").equalsIgnoreCase("path");
        int count = path ? pathVertices(json, vertices) : Meshes.vertexCount(uvs.size());
        int[] triangles = json.get("triangles").indices(count);
        Mesh plain;
        if (json.get("weights").items().isEmpty()) {
            weights = null;
            plain = path ? Mesh.of(vertices) : Meshes.of(vertices, uvs, triangles);
        } else {
            readInfluences(json, vertices, count, bones);
            weights = new BindWeights(influences, count, holder, bindings.get());
            plain = (path ? Mesh.of(weights.positions()) : Meshes.of(weights.positions(), uvs, triangles))
                    .withBones(weights.bones());
        }
        int[] edges = json.get("userEdges").indices(count);
        mesh = plain.withEdges(Ints.of(Arrays.copyOf(edges, edges.length / 2 * 2)));
    }

    /** With weights and no bind poses, the list has a position for each influence and so does not tell. */
    private static int pathVertices(Json json, Floats vertices) {
        return json.get("weights").items().isEmpty() || json.has("bonePose")
                ? Meshes.vertexCount(vertices.size())
                : json.get("vertexCount").count(0, Limits.VERTICES);
    }

    boolean isWeighted() {
        return weights != null;
    }

    Mesh mesh() {
        return mesh;
    }

    /** The UVs on the whole picture, of which the file maps only the part that is {@code used}. */
    Floats uvs(Bounds used) {
        return Meshes.floats(IntStream.range(0, mesh.uvs().size())
                .mapToDouble(i -> i % 2 == 0
                        ? used.minX() + used.width() * mesh.uvs().get(i)
                        : used.minY() + used.height() * mesh.uvs().get(i))
                .toArray());
    }

    /** The offsets of a key, one pair a vertex. */
    double[] offsets(Json frame) {
        // A key keeps the numbers of vertices that were deleted after it was set, and DragonBones passes over them.
        int size = 2 * mesh.vertexCount();
        int offset = Math.min(size, frame.get("offset").count(0, Integer.MAX_VALUE));
        double[] run = frame.get("vertices").or(frame.get("value")).numbers();
        return Meshes.spread(Arrays.copyOf(run, Math.min(run.length, size - offset)), offset, size);
    }

    Value deform(double[] offsets) {
        Floats moves = Meshes.units(offsets, -1);
        if (weights == null) {
            return new Value.Deform(moves, List.of());
        }
        return weights.deform(Floats.ofPoints(IntStream.range(0, influences.size())
                        .mapToObj(i -> binds.get(i)
                                .applyToVector(moves.point(influences.get(i).vertex())))
                        .toList())
                .toArray());
    }

    /**
     * For each vertex the list has a count, and then that many times a bone and a weight. With bind poses there is a
     * position for each vertex; without, one for each influence.
     */
    private void readInfluences(Json json, Floats vertices, int count, List<NodeId> bones) {
        Json list = json.get("weights");
        double[] numbers = list.numbers();
        Map<Integer, Affine> bindOf = new HashMap<>();
        Affine slot = AxisConversion.matrix(json.get("slotPose").numbers(new double[] {1, 0, 0, 1, 0, 0}), 0);
        double[] poses = json.get("bonePose").numbers();
        for (int at = 0; at + 7 <= poses.length; at += 7) {
            bindOf.put(
                    json.get("bonePose").index(poses[at], bones.size()),
                    AxisConversion.matrix(poses, at + 1).inverse().times(slot));
        }
        int at = 0;
        for (int vertex = 0; vertex < count; vertex++) {
            if (at >= numbers.length || numbers[at] < 0 || at + 2 * numbers[at] >= numbers.length) {
                throw list.fault("'weights' ends at vertex %d, but the mesh has %d".formatted(vertex, count));
            }
            for (int left = (int) numbers[at++]; left > 0; left--, at += 2) {
                int bone = list.index(numbers[at], bones.size());
                Affine bind = poses.length == 0 ? Affine.IDENTITY : bindOf.get(bone);
                int point = poses.length == 0 ? influences.size() : vertex;
                if (bind == null || 2 * point + 1 >= vertices.size()) {
                    throw list.fault(
                            "vertex %d has a weight for which 'bonePose' or 'vertices' has nothing".formatted(vertex));
                }
                binds.add(bind);
                influences.add(new BindWeights.Influence(
                        vertex, bones.get(bone), bind.apply(vertices.point(point)), (float) numbers[at + 1]));
            }
        }
    }
}

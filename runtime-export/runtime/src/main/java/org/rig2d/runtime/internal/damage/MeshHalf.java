package org.rig2d.runtime.internal.damage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;

/** One side of a mesh that is cut along the line where the severed bones hold half of the weight. */
final class MeshHalf {
    /** A cut this near a vertex, as a share of the edge, goes through it and makes no sliver. */
    private static final float SNAP = 1e-3f;

    /** A vertex that lies {@code share} of the way between two of the whole mesh. */
    private record Between(int from, int to, float share) {}

    /** The vertices that one joint moves, each with its weight and its own point's offset from the vertex's. */
    private record Hold(Ints vertices, Floats weights, Floats offsets) {}

    /** What a joint of the whole mesh becomes. */
    record Binding(Ref bone, Affine bind) {}

    private final CompiledMesh whole;
    private final float[] severed;
    private final Map<Between, Integer> vertices = new LinkedHashMap<>();
    private final List<Integer> triangles = new ArrayList<>();

    /** {@code goes} tells the nodes that are cut off; {@code piece} picks their side. */
    MeshHalf(CompiledMesh whole, IntPredicate goes, boolean piece) {
        this.whole = whole;
        MeshGeometry geometry = whole.geometry();
        severed = shares(whole, goes);
        for (int first = 0; first < geometry.triangles.length; first += 3) {
            clip(first, piece);
        }
    }

    boolean isEmpty() {
        return triangles.isEmpty();
    }

    /** Whether any of a mesh goes with the piece. */
    static boolean isCut(CompiledMesh mesh, IntPredicate goes) {
        float[] shares = shares(mesh, goes);
        return IntStream.range(0, shares.length).anyMatch(vertex -> shares[vertex] > 0.5f);
    }

    /** For each vertex, the share of its weight that is on the nodes that go. */
    private static float[] shares(CompiledMesh mesh, IntPredicate goes) {
        MeshGeometry geometry = mesh.geometry();
        float[] shares = new float[geometry.vertexCount];
        for (int vertex = 0; vertex < shares.length; vertex++) {
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                shares[vertex] +=
                        goes.test(mesh.jointNodes()[geometry.influenceJoint[i]]) ? geometry.influenceWeight[i] : 0;
            }
        }
        return shares;
    }

    private void clip(int first, boolean piece) {
        int[] corners = whole.geometry().triangles;
        List<Between> kept = new ArrayList<>();
        for (int side = 0; side < 3; side++) {
            int from = corners[first + side];
            int to = corners[first + (side + 1) % 3];
            if ((severed[from] > 0.5f) == piece) {
                kept.add(new Between(from, from, 0));
            }
            if ((severed[from] > 0.5f) != (severed[to] > 0.5f)) {
                kept.add(crossing(Math.min(from, to), Math.max(from, to)));
            }
        }
        List<Between> outline = kept.stream().distinct().toList();
        for (int i = 2; i < outline.size(); i++) {
            for (Between corner : List.of(outline.get(0), outline.get(i - 1), outline.get(i))) {
                vertices.putIfAbsent(corner, vertices.size());
                triangles.add(vertices.get(corner));
            }
        }
    }

    private Between crossing(int from, int to) {
        float share = (0.5f - severed[from]) / (severed[to] - severed[from]);
        return share < SNAP
                ? new Between(from, from, 0)
                : share > 1 - SNAP ? new Between(to, to, 0) : new Between(from, to, share);
    }

    /** The whole mesh's pose has its deform at {@code at} in {@code channels}, which is baked in; -1 bakes none. */
    Mesh mesh(IntFunction<Binding> bindingOf, float[] channels, int at) {
        Floats wholePositions = Floats.of(whole.geometry().influencePosition);
        Floats positions = carry(whole.source()::position);
        List<SkinBone> bones = new ArrayList<>();
        for (int joint = 0; joint < whole.jointNodes().length; joint++) {
            Hold hold = hold(
                    joint,
                    positions,
                    (vertex, influence) ->
                            wholePositions.point(influence).plus(deform(channels, at, vertex, influence)));
            if (!hold.vertices.isEmpty()) {
                Binding binding = bindingOf.apply(joint);
                bones.add(new SkinBone(
                        binding.bone, hold.vertices, hold.weights, binding.bind, hold.offsets, false, Extras.EMPTY));
            }
        }
        return Mesh.of(positions)
                .withUvs(carry(Floats.of(whole.geometry().uvs)::point))
                .withIndices(Ints.of(triangles))
                .withBones(bones);
    }

    /** A deform key of the whole mesh, for this half. */
    Value.Deform deform(Value.Deform key, IntFunction<Binding> bindingOf) {
        float[] channels = whole.offsetsOf(key);
        Floats offsets = carry(key::offsetOf);
        List<Value.Correction> corrections = new ArrayList<>();
        for (int joint = 0; joint < whole.jointNodes().length; joint++) {
            Hold hold = hold(joint, offsets, (vertex, influence) -> deform(channels, 0, vertex, influence));
            if (!hold.vertices.isEmpty()) {
                corrections.add(new Value.Correction(bindingOf.apply(joint).bone, hold.vertices, hold.offsets));
            }
        }
        return new Value.Deform(offsets, corrections);
    }

    private Vec2 deform(float[] channels, int at, int vertex, int influence) {
        int x = at + 2 * (whole.deformPerInfluence() ? influence : vertex);
        return at < 0 ? Vec2.ZERO : new Vec2(channels[x], channels[x + 1]);
    }

    /** A point for each of its vertices, from one for each of the whole mesh's. */
    private Floats carry(IntFunction<Vec2> pointOf) {
        return Floats.ofPoints(vertices.keySet().stream()
                .map(at -> pointOf.apply(at.from).lerp(pointOf.apply(at.to), at.share))
                .toList());
    }

    /**
     * A new vertex gives each bone the weighted mean of the points that its two ends give that bone. Skinning is linear in
     * weight times point, so the vertex stays on the old edge in every pose, and the halves fit.
     */
    private Hold hold(int joint, Floats origins, BiFunction<Integer, Integer, Vec2> pointOfInfluence) {
        MeshGeometry geometry = whole.geometry();
        List<Integer> held = new ArrayList<>();
        List<Vec2> offsets = new ArrayList<>();
        float[] weights = new float[vertices.size()];
        vertices.forEach((at, vertex) -> {
            float weight = 0;
            Vec2 sum = Vec2.ZERO;
            for (int end = 0; end < 2; end++) {
                int old = end == 0 ? at.from : at.to;
                for (int i = geometry.influenceStart[old]; i < geometry.influenceStart[old + 1]; i++) {
                    if (geometry.influenceJoint[i] == joint) {
                        float pull = geometry.influenceWeight[i] * (end == 0 ? 1 - at.share : at.share);
                        weight += pull;
                        sum = sum.plus(pointOfInfluence
                                .apply(old, i)
                                .minus(origins.point(vertex))
                                .times(pull));
                    }
                }
            }
            if (weight > 0) {
                weights[held.size()] = weight;
                held.add(vertex);
                offsets.add(sum.times(1.0 / weight));
            }
        });
        return new Hold(Ints.of(held), Floats.of(Arrays.copyOf(weights, held.size())), Floats.ofPoints(offsets));
    }
}

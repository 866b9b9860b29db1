package org.rig2d.importers.internal.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SkinBone;

/**
 * A skin as tools store it that give each influence a position in its bone's space, turned into one position a vertex
 * and a bind matrix a bone. What no such pair can express is kept as offsets.
 */
public final class BindWeights {
    /** A tenth of a pixel: less is the rounding of the file's numbers. */
    private static final float NEGLIGIBLE = 0.001f;

    /** One bone's pull on a vertex, which lies at {@code local} in that bone's space. */
    public record Influence(int vertex, NodeId bone, Vec2 local, float weight) {}

    private final List<Influence> influences;
    private final int vertexCount;
    private final float[] totals;

    /** From each bone's space to the mesh's. */
    private final Map<NodeId, Affine> toMesh = new LinkedHashMap<>();

    private final Bindings bindings;
    private final NodeId holder;

    /**
     * @param influences in the order of their vertices
     * @param holder the bone in whose space the mesh lies
     */
    public BindWeights(List<Influence> influences, int vertexCount, NodeId holder, Bindings bindings) {
        this.influences = withoutNegatives(influences);
        this.vertexCount = vertexCount;
        this.holder = holder;
        this.bindings = bindings;
        totals = new float[vertexCount];
        for (Influence influence : this.influences) {
            totals[influence.vertex()] += influence.weight();
            toMesh.computeIfAbsent(influence.bone(), bone -> bindings.between(bone, holder));
        }
    }

    /** Spine's own smoothing leaves weights a little below 0. They keep their places, which deform keys count. */
    private static List<Influence> withoutNegatives(List<Influence> influences) {
        return influences.stream()
                .map(pull -> new Influence(pull.vertex(), pull.bone(), pull.local(), Math.max(0, pull.weight())))
                .toList();
    }

    /** The poses that meshes are bound in. */
    public record Bindings(Placements setup, Placements rest) {
        public static Bindings of(Document bones) {
            return new Bindings(Placements.setup(bones), Placements.rest(bones));
        }

        /** In the setup pose, unless that shrinks either bone to nothing. */
        public Affine between(NodeId from, NodeId to) {
            boolean solid = Math.abs(setup.world(from).determinant()) > 1e-4
                    && Math.abs(setup.world(to).determinant()) > 1e-4;
            Placements pose = solid ? setup : rest;
            return pose.world(to).inverse().times(pose.world(from));
        }

        /** Null if the rest pose gives the same matrix. */
        @Nullable
        Affine explicit(NodeId bone, NodeId holder) {
            Affine bind = between(holder, bone);
            return Meshes.isNear(bind, rest.world(bone).inverse().times(rest.world(holder))) ? null : bind;
        }
    }

    public int influenceCount() {
        return influences.size();
    }

    public Floats positions() {
        return Floats.of(blend(points()));
    }

    public List<SkinBone> bones() {
        List<SkinBone> bones = new ArrayList<>();
        Vec2[] points = points();
        shares(points, blend(points)).forEach((bone, share) -> {
            Ints vertices = Ints.of(share.weights.keySet());
            Affine bind = bindings.explicit(bone, holder);
            bones.add(
                    new SkinBone(Ref.to(bone), vertices, share.weights(), bind, share.offsets(), false, Extras.EMPTY));
        });
        return bones;
    }

    /** From a dx and a dy for each influence, in its bone's space. */
    public Value.Deform deform(float[] offsets) {
        Vec2[] moves = new Vec2[influences.size()];
        Arrays.setAll(moves, i -> matrix(i).applyToVector(new Vec2(offsets[2 * i], offsets[2 * i + 1])));
        float[] common = blend(moves);
        List<Value.Correction> corrections = new ArrayList<>();
        shares(moves, common).forEach((bone, share) -> {
            share.rests.values().removeIf(rest -> rest.length() < NEGLIGIBLE);
            if (!share.rests.isEmpty()) {
                corrections.add(new Value.Correction(Ref.to(bone), Ints.of(share.rests.keySet()), share.offsets()));
            }
        });
        return new Value.Deform(Floats.of(common), corrections);
    }

    private Affine matrix(int influence) {
        return Objects.requireNonNull(toMesh.get(influences.get(influence).bone()));
    }

    private Vec2[] points() {
        Vec2[] points = new Vec2[influences.size()];
        Arrays.setAll(points, i -> matrix(i).apply(influences.get(i).local()));
        return points;
    }

    private float[] blend(Vec2[] points) {
        float[] blended = new float[2 * vertexCount];
        for (int i = 0; i < points.length; i++) {
            int vertex = influences.get(i).vertex();
            float share = totals[vertex] > 0 ? influences.get(i).weight() / totals[vertex] : 0;
            blended[2 * vertex] += share * points[i].x();
            blended[2 * vertex + 1] += share * points[i].y();
        }
        return blended;
    }

    private Map<NodeId, Share> shares(Vec2[] points, float[] blended) {
        Map<NodeId, Share> shares = new LinkedHashMap<>();
        for (int i = 0; i < points.length; i++) {
            Influence influence = influences.get(i);
            int vertex = influence.vertex();
            if (influence.weight() > 0) {
                Share share = shares.computeIfAbsent(influence.bone(), bone -> new Share());
                share.weights.merge(vertex, influence.weight(), Float::sum);
                share.rests.put(vertex, points[i].minus(new Vec2(blended[2 * vertex], blended[2 * vertex + 1])));
            }
        }
        return shares;
    }

    /** One bone's weights, and how far its own points are from the blended ones. */
    private static final class Share {
        final Map<Integer, Float> weights = new TreeMap<>();
        final Map<Integer, Vec2> rests = new TreeMap<>();

        Floats weights() {
            return Meshes.floats(
                    weights.values().stream().mapToDouble(Float::doubleValue).toArray());
        }

        Floats offsets() {
            return rests.values().stream().allMatch(rest -> rest.length() < NEGLIGIBLE)
                    ? Floats.EMPTY
                    : Floats.ofPoints(List.copyOf(rests.values()));
        }
    }
}

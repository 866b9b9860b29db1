package org.rig2d.export.internal.godot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.play.Pose;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.PlainSkin;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.godot.SceneFile.SceneNode;

/**
 * The rig's nodes as a Skeleton2D. Bones, markers and whatever moves become Bone2Ds; any other node rides on the nearest
 * of those above it.
 *
 * <p>Godot binds every polygon to a bone in the same rest. A mesh that was bound in another pose gets a child of that bone,
 * which lies on it but rests elsewhere. Godot 3 has no skew, so there a skewed node is two bones, as it is two nodes in glTF.
 */
final class SceneBones {
    /** Below this determinant a matrix is too flat to rest in. */
    private static final double FLAT = 1e-4;

    /** How far a vertex may lie from where its own bind would put it. */
    private static final float SAME_BIND = 0.0005f;

    /** A Bone2D, and where it rests in rig space. */
    record Rested(SceneNode bone, Affine rest) {}

    private final SceneFile file;
    private final BakedRig rig;
    private final SceneTracks tracks;
    private final Pose setup;
    private final SceneNode skeleton;
    private final BitSet kept = new BitSet();
    private final Map<Integer, Affine> rests = new HashMap<>();
    private final Map<Integer, Affine> spaces = new HashMap<>();

    /** For each kept node its own bone, and then those with other rests. */
    private final Map<Integer, List<Rested>> bones = new HashMap<>();

    /** {@code art} are the polygons that will be bound. */
    SceneBones(SceneFile file, BakedRig rig, SceneTracks tracks, Pose setup, List<Integer> art) {
        this.file = file;
        this.rig = rig;
        this.tracks = tracks;
        this.setup = setup;
        skeleton = file.root().child("Skeleton2D", "Skeleton2D");
        for (int node = rig.document().nodes().size() - 1; node >= 0; node--) {
            if (node == 0 || kept.get(node) || needsBone(node)) {
                kept.set(node);
                kept.set(Math.max(0, rig.parent(node)));
            }
        }
        art.stream()
                .map(rig::mesh)
                .sorted(Comparator.comparingInt(mesh -> -mesh.jointNodes().length))
                .forEach(this::settle);
        kept.stream().forEach(this::add);
    }

    /** The node whose bone a node rides on: itself, if it has one. */
    int anchor(int node) {
        int anchor = node;
        while (!kept.get(anchor)) {
            anchor = rig.parent(anchor);
        }
        return anchor;
    }

    /** From a node's space to that of its {@link #anchor}. */
    Affine offset(int node) {
        Affine offset = Affine.IDENTITY;
        for (int at = node; !kept.get(at); at = rig.parent(at)) {
            offset = rig.still().local(at).matrix().times(offset);
        }
        return offset;
    }

    Rested boneOf(int node) {
        return Objects.requireNonNull(bones.get(anchor(node))).get(0);
    }

    /** As a polygon names a bone. */
    String pathOf(Rested joint) {
        return joint.bone.path().substring(skeleton.path().length() + 1);
    }

    /** From the space of the resting skeleton to that of the node of one of a mesh's joints. */
    Affine bind(CompiledMesh mesh, int joint) {
        return Affine.read(mesh.jointBinds(), 6 * joint).times(spaceOf(mesh).inverse());
    }

    /** The bone that moves a mesh as that joint does. */
    Rested joint(CompiledMesh mesh, int joint) {
        Affine toBone = toBone(mesh, joint);
        Affine space = spaceOf(mesh);
        List<Rested> known = Objects.requireNonNull(bones.get(anchor(mesh.jointNodes()[joint])));
        for (Rested one : known) {
            Affine through = one.rest.times(toBone);
            if (isFlat(toBone)
                    || IntStream.range(0, mesh.geometry().vertexCount)
                            .mapToObj(mesh.source()::position)
                            .allMatch(point -> through.apply(point).distance(space.apply(point)) < SAME_BIND)) {
                return one;
            }
        }
        Rested other = new Rested(known.get(0).bone.child("bind", "Bone2D"), space.times(toBone.inverse()));
        rest(other.bone, known.get(0).rest.inverse().times(other.rest), null);
        known.add(other);
        return other;
    }

    private Affine spaceOf(CompiledMesh mesh) {
        return Objects.requireNonNull(spaces.get(mesh.node()));
    }

    private Affine toBone(CompiledMesh mesh, int joint) {
        return offset(mesh.jointNodes()[joint]).times(Affine.read(mesh.jointBinds(), 6 * joint));
    }

    private boolean needsBone(int index) {
        Node node = rig.document().nodes().get(index);
        return !rig.still().isDormant(index)
                && (node.isBone()
                        || (node.components().isEmpty()
                                && rig.document().children(node.id()).isEmpty())
                        || rig.ever(moment ->
                                !moment.local(index).equals(rig.still().local(index))));
    }

    /** Places a mesh on the resting skeleton, and lets those of its bones that have no rest yet take the one that suits it. */
    private void settle(CompiledMesh mesh) {
        int[] joints = Arrays.stream(PlainSkin.usedJoints(mesh))
                .filter(joint -> !isFlat(toBone(mesh, joint)))
                .toArray();
        Affine space = IntStream.concat(
                        Arrays.stream(joints).filter(joint -> rests.containsKey(anchor(mesh.jointNodes()[joint]))),
                        Arrays.stream(joints))
                .mapToObj(joint -> restOf(anchor(mesh.jointNodes()[joint])).times(toBone(mesh, joint)))
                .findFirst()
                .orElse(Affine.IDENTITY);
        spaces.put(mesh.node(), space);
        for (int joint : joints) {
            rests.putIfAbsent(
                    anchor(mesh.jointNodes()[joint]),
                    space.times(toBone(mesh, joint).inverse()));
        }
    }

    private Affine restOf(int node) {
        return rests.computeIfAbsent(node, unset -> {
            Affine world = setup.world(node);
            return isFlat(world) ? Transform.at(world.origin(), world.angle()).matrix() : world;
        });
    }

    private static boolean isFlat(Affine matrix) {
        return Math.abs(matrix.determinant()) < FLAT;
    }

    private void add(int index) {
        Node node = rig.document().nodes().get(index);
        Rested above = index == 0 ? new Rested(skeleton, Affine.IDENTITY) : boneOf(rig.parent(index));
        boolean skewed = rig.ever(moment -> Math.abs(moment.local(index).skew()) > SceneTracks.TOLERANCE);
        boolean split = skewed && file.isGodot3();
        SceneNode outer = above.bone.child(node.name() + (split ? " skew" : ""), "Bone2D");
        SceneNode inner = split ? outer.child(node.name(), "Bone2D") : outer;
        Affine rest = above.rest.inverse().times(restOf(index));
        tracks.linear(
                outer,
                "position",
                moment -> numbers(moment.local(index).position()),
                SceneTracks.TOLERANCE,
                Literals::point);
        if (split) {
            ToDoubleFunction<RecordedPose> half =
                    moment -> Math.PI / 4 + moment.local(index).skew() / 2;
            tracks.angle(outer, "rotation", moment -> moment.local(index).angle() + half.applyAsDouble(moment));
            scale(outer, moment -> Vec2.polar(Math.sqrt(2), half.applyAsDouble(moment)));
            tracks.angle(inner, "rotation", moment -> -Math.PI / 4);
            Affine back = Transform.at(Vec2.ZERO, (float) (-Math.PI / 4)).matrix();
            rest(outer, rest.times(back.inverse()), null);
            rest = back;
        } else {
            tracks.angle(outer, "rotation", moment -> moment.local(index).angle());
        }
        scale(inner, moment -> moment.local(index).scale());
        if (skewed && !split) {
            tracks.linear(
                    inner,
                    "skew",
                    moment -> new float[] {moment.local(index).skew()},
                    SceneTracks.TOLERANCE,
                    row -> Literals.real(-row[0]));
        }
        rest(inner, rest, node.isBone() ? setup.world(index).inverse().apply(setup.tip(index)) : null);
        bones.put(index, new ArrayList<>(List.of(new Rested(inner, restOf(index)))));
    }

    private void scale(SceneNode bone, Function<RecordedPose, Vec2> scale) {
        tracks.linear(
                bone,
                "scale",
                moment -> numbers(scale.apply(moment)),
                SceneTracks.TOLERANCE,
                row -> Literals.of("Vector2", 6, row[0], row[1]));
    }

    private void rest(SceneNode bone, Affine local, @Nullable Vec2 tip) {
        bone.put("rest", Literals.matrix(local));
        String length = Literals.real(Math.max(1, tip == null ? 0 : Literals.PIXELS * tip.length()));
        if (file.isGodot3()) {
            bone.put("default_length", length);
        } else {
            bone.put("auto_calculate_length_and_angle", false)
                    .put("length", length)
                    .put("bone_angle", Literals.real(tip == null ? 0 : -Math.toDegrees(tip.angle())));
        }
    }

    private static float[] numbers(Vec2 vector) {
        return new float[] {vector.x(), vector.y()};
    }
}

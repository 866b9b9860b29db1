package org.rig2d.polygon.internal.editing;

import java.util.Comparator;
import java.util.List;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.tree.LocalTransforms;
import org.rig2d.core.internal.tree.MeshLinks;

/**
 * Where a polygon and its bones stand when weights are given. That is the setup pose, except for a skin that was bound at
 * rest and that the setup pose bends.
 */
public final class BindPose {
    private final EditablePolygon part;
    private final Placements rest;
    private final Placements pose;
    private final boolean atRest;

    public BindPose(EditablePolygon part) {
        this(part, true);
    }

    private BindPose(EditablePolygon part, boolean mayRest) {
        this.part = part;
        rest = Placements.rest(part.document());
        Placements setup = Placements.setup(part.document());
        atRest = mayRest && !isExplicit(part.mesh()) && isBent(setup);
        pose = atRest ? rest : setup;
    }

    /** As the setup pose draws it, bent or not. */
    public static BindPose inSetup(EditablePolygon part) {
        return new BindPose(part, false);
    }

    private boolean isBent(Placements setup) {
        List<Affine> matrices = part.mesh().bones().stream()
                .filter(skin -> !skin.vertices().isEmpty())
                .map(skin -> matrix(skin, setup))
                .toList();
        return matrices.stream().anyMatch(matrix -> !LocalTransforms.isNear(matrix, matrices.get(0)));
    }

    /** Whether its node and all its bones agree on where each vertex is, so that no change of weights can move one. */
    public boolean isUnanimous() {
        Affine own = pose.world(part.owner());
        return !isExplicit(part.mesh())
                && part.mesh().bones().stream().allMatch(skin -> LocalTransforms.isNear(own, matrix(skin)));
    }

    public boolean isAtRest() {
        return atRest;
    }

    /** Whether its bones may disagree on where a vertex is, so that a change of weights alone could move it. */
    public static boolean isExplicit(Mesh mesh) {
        return MeshLinks.hasOwnBinds(mesh);
    }

    public Placements pose() {
        return pose;
    }

    /** From the mesh's space to the world, for one influence. */
    public Affine matrix(SkinBone skin) {
        return atRest ? pose.world(part.owner()) : matrix(skin, pose);
    }

    /** A bone's new influence, bound so that it draws the mesh where the others do. */
    public SkinBone joining(SkinBone skin, NodeId bone) {
        Affine wanted = meshToWorld();
        return LocalTransforms.isNear(wanted, matrix(skin))
                ? skin
                : skin.withBind(pose.world(bone).inverse().times(wanted));
    }

    private Affine matrix(SkinBone skin, Placements pose) {
        NodeId bone = part.resolve(skin.bone());
        if (bone == null) {
            return pose.world(part.owner());
        }
        return pose.world(bone)
                .times(
                        skin.bind() != null
                                ? skin.bind()
                                : rest.world(bone).inverse().times(rest.world(part.owner())));
    }

    /** The matrix of the bone that moves the most vertices; with none, the polygon's own. */
    public Affine meshToWorld() {
        return part.mesh().bones().stream()
                .filter(skin -> !skin.vertices().isEmpty())
                .max(Comparator.comparingInt(skin -> skin.vertices().size()))
                .map(this::matrix)
                .orElse(pose.world(part.owner()));
    }

    /** x and y of every vertex in the world. */
    public double[] points() {
        double[] xy = new double[2 * part.count()];
        double[] sums = new double[part.count()];
        for (SkinBone skin : atRest ? List.<SkinBone>of() : part.mesh().bones()) {
            Affine matrix = matrix(skin);
            for (int i = 0; i < skin.vertices().size(); i++) {
                int vertex = skin.vertices().get(i);
                Vec2 place = matrix.apply(part.mesh().position(vertex).plus(skin.offsetOf(vertex)));
                xy[2 * vertex] += (double) skin.weights().get(i) * place.x();
                xy[2 * vertex + 1] += (double) skin.weights().get(i) * place.y();
                sums[vertex] += skin.weights().get(i);
            }
        }
        Affine own = pose.world(part.owner());
        for (int vertex = 0; vertex < sums.length; vertex++) {
            Vec2 place = own.apply(part.mesh().position(vertex));
            xy[2 * vertex] = sums[vertex] > 0 ? xy[2 * vertex] / sums[vertex] : place.x();
            xy[2 * vertex + 1] = sums[vertex] > 0 ? xy[2 * vertex + 1] / sums[vertex] : place.y();
        }
        return xy;
    }
}

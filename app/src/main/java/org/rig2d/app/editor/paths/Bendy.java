package org.rig2d.app.editor.paths;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.PathSettings.RotateMode;
import org.rig2d.core.doc.PathSettings.SpacingMode;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.PathNodes;

/** Ways to let a few control bones bend a chain smoothly, through a path that is weighted to them. */
public enum Bendy {
    /** The controls form a chain, and the bones keep their lengths. */
    TAIL,
    /** The controls move one by one, and the bones stretch from the first to the last. */
    ROPE,
    /** The controls form a chain, which can take IK, and the bones stretch from the first to the last. */
    LIMB;

    /** Tells the controls from the chain that they lie on. */
    private static final String CONTROL_COLOR = "#fb923c";

    /** Gives controls to a path that {@link ModifierEdits#add} has just laid along a chain. The setup pose does not move. */
    public Document control(Document document, NodeId path) {
        Document work = document;
        if (!PathNodes.isPath(work.node(path))) {
            throw new RigException("select bones that hang from one another in one line");
        }
        Mesh mesh = Objects.requireNonNull(work.node(path).mesh());
        Affine toWorld = Placements.setup(work).world(path);
        String name = BoneChains.of(work, work.node(path)).get(0).name();
        int points = mesh.vertexCount() / 3;
        List<SkinBone> skins = new ArrayList<>();
        NodeId parent = path;
        for (int point = 0; point < points; point++) {
            Vec2 tip = mesh.position(3 * point + (this != ROPE && point + 1 < points ? 4 : 2));
            NodeEdits.Added control = BoneEdits.add(
                    work,
                    parent,
                    name + "_bend" + (skins.size() + 1),
                    toWorld.apply(mesh.position(3 * point + 1)),
                    toWorld.apply(tip));
            work = control.document()
                    .update(control.id(), node -> node.withEditor(node.editor().with("color", CONTROL_COLOR)));
            parent = this == ROPE ? path : control.id();
            skins.add(SkinBone.of(Ref.to(control.id()), weights(point, points)));
        }
        work = work.update(
                path, node -> ComponentTypes.POLYGON.update(node, polygon -> polygon.withMesh(mesh.withBones(skins))));
        return ModifierEdits.update(work, path, modifier -> modifier.withPath(settings(modifier.path())));
    }

    private PathSettings settings(PathSettings chained) {
        return this == TAIL
                ? chained
                : chained.withRotateMode(RotateMode.CHAIN_SCALE)
                        .withSpacingMode(SpacingMode.PROPORTION)
                        .withSpacing(1);
    }

    /** In a chain of controls, a point between two is shared by both, so that the path rounds their corner evenly. */
    private float[] weights(int control, int points) {
        float[] weights = new float[3 * points];
        for (int vertex = 0; vertex < weights.length; vertex++) {
            int point = vertex / 3;
            boolean shared = this != ROPE && point > 0 && point < points - 1;
            weights[vertex] = shared ? (point == control || point == control + 1 ? 0.5f : 0) : point == control ? 1 : 0;
        }
        return weights;
    }
}

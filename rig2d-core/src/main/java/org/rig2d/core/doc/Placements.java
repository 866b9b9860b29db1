package org.rig2d.core.doc;

import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;

/** Where every node of a document stands in the world, in its setup pose or with every bone at rest. */
public final class Placements {
    private final Document document;
    private final boolean atRest;
    private final float[] world;

    private Placements(Document document, boolean atRest) {
        this.document = document;
        this.atRest = atRest;
        world = new float[6 * document.nodes().size()];
        for (int i = 0; i < document.nodes().size(); i++) {
            Node node = document.nodes().get(i);
            NodeId parent = node.parent();
            Affine above = parent == null ? Affine.IDENTITY : world(parent);
            Bone bone = node.bone();
            (bone == null ? Inherit.NORMAL : bone.inherit())
                    .compose(above, local(node))
                    .write(world, 6 * i);
        }
    }

    /** Where the nodes stand with no clip and no modifier. */
    public static Placements setup(Document document) {
        return new Placements(document, false);
    }

    /** The pose that skins are bound in: bones at their rests, other nodes as in the setup pose. */
    public static Placements rest(Document document) {
        return new Placements(document, true);
    }

    /** The matrix from a node's space to the document's world. */
    public Affine world(NodeId id) {
        return Affine.read(world, 6 * document.indexOf(document.node(id).id()));
    }

    /** Where a bone ends: at its first child bone, or else at the end of its own reach. */
    public Vec2 tip(NodeId id) {
        for (Node child : document.children(id)) {
            if (child.isBone()) {
                return world(child.id()).origin();
            }
        }
        Bone bone = document.node(id).bone();
        return world(id).apply(bone == null ? Vec2.ZERO : bone.reach());
    }

    private Transform local(Node node) {
        Bone bone = node.bone();
        return atRest && bone != null ? bone.rest() : node.transform();
    }
}

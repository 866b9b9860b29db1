package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.posed.SetupSkins;
import org.rig2d.core.internal.tree.LocalTransforms;

/** Hangs a node from another parent, leaving it where it stands. */
final class Reparenting {
    private Reparenting() {}

    /** {@code index} counts the parent's other children. A node that is {@code following} goes along with its new parent in clips. */
    static Document move(Document document, NodeId id, NodeId parent, int index, boolean following) {
        Node node = document.node(id);
        Checks.that(node.parent() != null, "the root can't have a parent");
        if (document.isWithin(parent, id)) {
            throw new RigException("'%s' can't go under '%s', which is itself or below it"
                    .formatted(node.name(), document.node(parent).name()));
        }
        if (parent.equals(node.parent())) {
            return placed(document, node, index);
        }
        Placements setup = Placements.setup(document);
        if (Math.abs(setup.world(parent).determinant()) < 1e-12) {
            throw new RigException("'%s' has a scale of 0, so nothing can keep its place under it"
                    .formatted(document.node(parent).name()));
        }
        Placements rest = Placements.rest(document);
        // A skin is bound where it lies at rest, so that is the place to keep for one that bones alone move.
        boolean skin = !node.isBone() && document.children(id).isEmpty() && SetupSkins.isFullyWeighted(document, node);
        Placements kept = skin && Math.abs(rest.world(parent).determinant()) >= 1e-12 ? rest : setup;
        Inherit inherit = LocalTransforms.inheritOf(node);
        Transform local = LocalTransforms.solve(kept.world(parent), kept.world(id), inherit, node.transform());
        Node moved = node.withParent(parent).withTransform(local);
        if (node.bone() != null) {
            Transform atRest = node.bone().rest();
            moved = resting(moved, LocalTransforms.solve(rest.world(parent), rest.world(id), inherit, atRest));
        }
        Document after = placed(document, moved, index);
        Affine space = kept.world(parent).inverse().times(LocalTransforms.parentWorld(kept, node));
        after = new KeyCarry(node.transform(), local, space).apply(after, id);
        after = skin ? after : ClipKeeping.keep(document, after, id, following);
        after = DrawOrderCarry.keep(document, new SetupSkins(document).keptIn(after));
        return ChainRepair.mend(document, widenSkeletons(leaveSlot(after, node)), message -> {});
    }

    /** With the position and angle of {@code rest} as its rest; one that differs from the setup pose by rounding alone is made equal. */
    static Node resting(Node node, Transform rest) {
        Transform setup = node.transform();
        boolean same = rest.position().distance(setup.position()) < 1e-5f
                && Math.abs(Trig.wrap(rest.angle() - setup.angle())) < 1e-5f;
        Transform taken = same ? setup : rest;
        return node.withBone(Objects.requireNonNull(node.bone())
                .withRestPosition(taken.position())
                .withRestRotation(taken.angle()));
    }

    /** With the node at that place among its parent's other children. */
    static Document placed(Document document, Node node, int index) {
        List<Node> nodes = new ArrayList<>(document.nodes());
        nodes.removeIf(each -> each.id().equals(node.id()));
        int at = 0;
        for (int passed = 0; at < nodes.size(); at++) {
            if (Objects.equals(nodes.get(at).parent(), node.parent()) && passed++ >= index) {
                break;
            }
        }
        nodes.add(at, node);
        return document.withNodes(nodes);
    }

    private static Document leaveSlot(Document document, Node node) {
        Document left = document.withOutfits(document.outfits().stream()
                .map(outfit -> outfit.withPieces(outfit.pieces().stream()
                        .filter(piece -> !piece.child().is(node.id()))
                        .toList()))
                .toList());
        return SlotNames.vacate(left, Objects.requireNonNull(node.parent()), node.name());
    }

    /** A polygon's skeleton holds all its bones. */
    private static Document widenSkeletons(Document document) {
        return document.mapNodes(node -> {
            Polygon polygon = node.polygon();
            Mesh mesh = node.mesh();
            Node skeleton =
                    polygon == null ? null : document.find(polygon.skeleton().id());
            if (polygon == null || mesh == null || skeleton == null) {
                return node;
            }
            for (SkinBone skin : mesh.bones()) {
                Node bone = document.find(skin.bone().id());
                while (bone != null && !document.isWithin(bone.id(), skeleton.id())) {
                    skeleton = Objects.requireNonNull(document.parent(skeleton.id()));
                }
            }
            return polygon.skeleton().is(skeleton.id())
                    ? node
                    : node.withPolygon(polygon.withSkeleton(Ref.to(skeleton.id())));
        });
    }
}

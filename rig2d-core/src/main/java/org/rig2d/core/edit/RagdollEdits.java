package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.posed.BoneArt;
import org.rig2d.core.internal.property.TrackProperties;

/** Builds and removes a rig's ragdoll, and the floor that it lands on. */
public final class RagdollEdits {
    /** A floor is this many times as wide as the figure is large. */
    private static final float FLOOR_WIDTH = 40;

    private RagdollEdits() {}

    /** The node that a ragdoll for these bones stands on: one that has a ragdoll, or else the nearest above every bone. */
    public static NodeId rigOf(Document document) {
        List<Node> bones = document.bones(document.root().id());
        Node rig = bones.isEmpty() ? document.root() : bones.get(0);
        while (rig.parent() != null && (rig.isBone() || document.bones(rig.id()).size() < bones.size())) {
            rig = document.node(rig.parent());
        }
        return document.nodes().stream()
                .filter(node -> node.ragdoll() != null)
                .findFirst()
                .orElse(rig)
                .id();
    }

    /** As {@link #build(Document, NodeId, TextureSizes, float)}, with capsules that fit the art. */
    public static NodeEdits.Added build(Document document, NodeId rig, TextureSizes sizes) {
        return build(document, rig, sizes, 0);
    }

    /**
     * Gives the bones at and below {@code rig} a body each, hinged to its parent's, in place of any that they had. The id
     * is that of the node which holds the bodies. A new ragdoll's influence is 0, so clips play as before.
     *
     * @param thickness each capsule's radius as a share of its bone's length; 0 fits the art that the bone moves
     */
    public static NodeEdits.Added build(Document document, NodeId rig, TextureSizes sizes, float thickness) {
        Checks.atLeast("thickness", thickness, 0);
        Node owner = document.node(rig);
        Ragdoll old = owner.ragdoll();
        Document work = withoutBodies(document, owner);
        NodeId parent = Objects.requireNonNullElse(owner.parent(), rig);
        Transform atOrigin = Transform.of(Placements.setup(work).world(parent).inverse());
        NodeEdits.Added container =
                NodeEdits.add(work, parent, owner.name() + "_ragdoll", node -> node.withTransform(atOrigin));
        List<Node> bodies =
                new RagdollBuilder(work, rig, sizes, thickness).nodes(container.id(), container.document()::contains);
        if (bodies.isEmpty()) {
            throw new RigException(
                    "'%s' has no bone with a length, so there is nothing to make a ragdoll of; draw bones first"
                            .formatted(owner.name()));
        }
        Ref link = Ref.to(container.id());
        Document built = container
                .document()
                .withNodes(Stream.concat(container.document().nodes().stream(), bodies.stream())
                        .toList())
                .update(rig, node -> node.withRagdoll(old == null ? Ragdoll.of(link, 0) : old.withBodies(link)));
        return new NodeEdits.Added(built, container.id());
    }

    /** Removes the ragdoll, its bodies and its keys. A floor stays. */
    public static Document remove(Document document, NodeId rig) {
        Document bare = withoutBodies(Animators.linked(document), document.node(rig))
                .update(rig, node -> node.withRagdoll(null));
        return Animators.flatMapTracks(
                bare,
                track -> track.target().is(rig) && TrackProperties.isOfRagdoll(track.property())
                        ? List.of()
                        : List.of(track));
    }

    private static Document withoutBodies(Document document, Node owner) {
        Ragdoll ragdoll = owner.ragdoll();
        Node container =
                ragdoll == null || ragdoll.bodies().isEmpty() ? null : document.resolve(owner.id(), ragdoll.bodies());
        if (container == null) {
            return document;
        }
        List<Node> children = document.children(container.id());
        Set<NodeId> gone = children.stream()
                .filter(node -> node.body() != null
                        && !node.isBone()
                        && document.children(node.id()).isEmpty())
                .map(Node::id)
                .collect(Collectors.toCollection(HashSet::new));
        if (gone.size() == children.size()
                && !container.isBone()
                && container.polygon() == null
                && container.parent() != null) {
            gone.add(container.id());
        }
        // The ragdoll's keys must outlive its old bodies, so it is out of the way while they go.
        Document deleted = NodeEdits.delete(document.with(owner.withRagdoll(Ragdoll.of(Ref.EMPTY, 0))), gone);
        return deleted.update(owner.id(), node -> node.withRagdoll(ragdoll));
    }

    /** Whether any collider is static, and so can stop a fall. */
    public static boolean hasFloor(Document document) {
        return document.nodes().stream().anyMatch(node -> node.collider() != null && node.body() == null);
    }

    /** Adds a wide static collider whose top touches the lowest point of the art, or with no art, of the bones and bodies. */
    public static NodeEdits.Added addFloor(Document document, TextureSizes sizes) {
        Placements setup = Placements.setup(document);
        BoneArt art = new BoneArt(document, sizes);
        List<Node> bones = document.bones(document.root().id());
        List<Vec2> points = bones.stream()
                .flatMap(bone -> art.of(bone.id()).stream())
                .collect(Collectors.toCollection(ArrayList::new));
        if (points.isEmpty()) {
            bones.forEach(bone -> points.addAll(List.of(setup.world(bone.id()).origin(), setup.tip(bone.id()))));
            document.nodes().forEach(node -> points.addAll(lowPoints(setup, node)));
        }
        Bounds figure = points.stream()
                .map(point -> new Bounds(point.x(), point.y(), point.x(), point.y()))
                .reduce(Bounds::union)
                .orElse(new Bounds(0, 0, 0, 0));
        float size = Math.max(1, Math.max(figure.width(), figure.height()));
        NodeId root = document.root().id();
        Affine top =
                Transform.at(new Vec2(figure.center().x(), figure.minY()), 0).matrix();
        Transform place = Transform.of(setup.world(root).inverse().times(top));
        Collider slab = Collider.of(Collider.Shape.RECTANGLE, new Vec2(FLOOR_WIDTH * size, size))
                .withOffset(new Vec2(0, -size / 2))
                .withFriction(0.9f);
        return NodeEdits.add(
                document, root, "Floor", node -> node.withTransform(place).withCollider(slab));
    }

    /** The lowest point of each end of a body's capsule. */
    private static List<Vec2> lowPoints(Placements setup, Node node) {
        Collider collider = node.collider();
        if (collider == null || node.body() == null) {
            return List.of();
        }
        Vec2 size = collider.size();
        Vec2 half = new Vec2(0, (size.y() - size.x()) / 2).rotated(collider.offsetRotation());
        return Stream.of(collider.offset().plus(half), collider.offset().minus(half))
                .map(end -> setup.world(node.id()).apply(end).minus(new Vec2(0, size.x() / 2)))
                .toList();
    }
}

package org.rig2d.runtime.internal.damage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.PosedAreas;

/**
 * A bone, those below it and the art that shows on them, as a limp rig of its own. Its setup pose is the pose that it was
 * cut off in, so nothing jumps. Its rest pose is still the whole rig's, so wounds stay where they were.
 */
public final class SeveredPiece {
    private final PoseBuffer pose;
    private final CompiledRig rig;
    private final Document whole;
    private final Placements rest;
    private final Node top;
    private final NodeId root;
    /** The root stands where the top bone's parent does at rest. */
    private final Affine rootWorld;

    private final List<Node> nodes = new ArrayList<>();

    private SeveredPiece(PoseBuffer pose, int bone) {
        this.pose = pose;
        rig = pose.rig();
        whole = rig.document();
        rest = Placements.rest(whole);
        top = rig.node(bone);
        root = whole.newId(top.name() + "_piece");
        rootWorld = top.parent() == null ? Affine.IDENTITY : rest.world(top.parent());
    }

    /** The polygons take the colours that they have in the pose. */
    public static Document of(PoseBuffer pose, int bone, TextureSizes sizes) {
        SeveredPiece piece = new SeveredPiece(pose, bone);
        Document built = RagdollEdits.build(piece.document(), piece.root, sizes).document();
        return built.update(
                piece.root, node -> ComponentTypes.RAGDOLL.update(node, ragdoll -> ragdoll.withInfluence(1)));
    }

    private Document document() {
        if (!top.isBone()) {
            throw new RigException("'%s' is not a bone, so it can't be severed".formatted(whole.path(top.id())));
        }
        nodes.add(Node.of(root, top.name() + "_piece", null).withTransform(Transform.of(rootWorld)));
        whole.bones(top.id()).forEach(this::addBone);
        int bare = nodes.size();
        PieceMasks masks = new PieceMasks();
        for (int place = 0; place < pose.drawCount(); place++) {
            Node art = artOf(rig.mesh(pose.drawnMesh(place)));
            if (art != null) {
                nodes.add(art);
                masks.add(pose, pose.drawnMesh(place), art.id());
            }
        }
        if (nodes.size() == bare) {
            throw new RigException(
                    "no art shows on '%s', so there is nothing to sever".formatted(whole.path(top.id())));
        }
        for (Node node : whole.nodes()) {
            if (node.collider() != null && node.body() == null && !whole.isWithin(node.id(), top.id())) {
                nodes.add(Node.of(freeId(node), node.name(), root)
                        .withTransform(Transform.of(rootWorld.inverse().times(pose.world(node.id()))))
                        .withCollider(node.collider()));
            }
        }
        Arrays.stream(rig.areaNodes())
                .filter(node -> pose.isOn(node) && whole.isWithin(rig.node(node).id(), top.id()))
                .forEach(this::addArea);
        masks.forEach(this::addMask);
        return Document.of(nodes);
    }

    /** As it stands, on the bone that carries it. */
    private void addArea(int index) {
        Node node = rig.node(index);
        NodeId bone = carrier(node);
        Affine toBone = pose.world(bone).inverse();
        Area area = Objects.requireNonNull(node.component(Area.class));
        Node made = Node.of(freeId(node), node.name(), bone);
        if (area.shape() == Area.Shape.POLYGON) {
            Floats ring = Floats.of(PosedAreas.outline(pose, index));
            List<Vec2> points = IntStream.range(0, ring.size() / 2)
                    .mapToObj(point -> toBone.apply(ring.point(point)))
                    .toList();
            made = made.withPolygon(Polygon.of("").withMesh(Mesh.of(Floats.ofPoints(points))));
        } else {
            area = area.withSize(Objects.requireNonNull(pose.value(
                            index, ComponentTypes.AREA.setting("size").property()))
                    .numbers()
                    .point(0));
            made = made.withTransform(Transform.of(toBone.times(pose.world(index))));
        }
        nodes.add(made.withComponent(Area.class, area));
    }

    private void addBone(Node node) {
        NodeId parent = node.id().equals(top.id()) ? null : carrier(whole.node(Objects.requireNonNull(node.parent())));
        Transform atRest = Transform.of(
                (parent == null ? rootWorld : rest.world(parent)).inverse().times(rest.world(node.id())));
        Bone bone = Objects.requireNonNull(node.bone());
        nodes.add(Node.of(node.id(), node.name(), parent == null ? root : parent)
                .withBone(Bone.of(atRest.position(), atRest.angle(), bone.length())
                        .withAngle(bone.angle()))
                .withTransform(Transform.of((parent == null ? rootWorld : pose.world(parent))
                        .inverse()
                        .times(pose.world(node.id())))));
    }

    /** A mask comes along if it is on the piece. Its art is copied, unseen, since the piece's own lies in no groups. */
    private void addMask(CompiledMask from, Mask mask) {
        Node node = rig.node(from.node);
        NodeId id = freeId(node);
        CompiledMesh shape = from.shape;
        if (shape != null && goes(from.node)) {
            NodeId bone = carrier(node);
            Affine toBone = pose.world(bone).inverse();
            Floats posed = Floats.of(pose.vertices(from.node));
            Mesh mesh = Mesh.of(Floats.ofPoints(IntStream.range(0, posed.size() / 2)
                            .mapToObj(point -> toBone.apply(posed.point(point)))
                            .toList()))
                    .withInternal(shape.source().internal())
                    .withIslands(shape.source().islands())
                    .withHoles(shape.source().holes());
            nodes.add(Node.of(id, node.name(), bone)
                    .withPolygon(Polygon.of("").withMesh(mesh))
                    .withComponent(Mask.class, mask));
            return;
        }
        int at = nodes.size();
        nodes.add(Node.of(id, node.name(), root)
                .withTint(new Rgba(1, 1, 1, 0))
                .withZIndex(-1)
                .withComponent(Mask.class, mask.withArt(Ref.to(id))));
        for (int index : from.art) {
            Node art = pose.isOn(rig.mesh(index).node()) ? artOf(rig.mesh(index)) : null;
            if (art != null) {
                nodes.add(art.withParent(id));
            }
        }
        if (nodes.size() == at + 1) {
            nodes.remove(at);
        }
    }

    private boolean goes(int node) {
        return whole.isWithin(rig.node(node).id(), top.id());
    }

    /** Null if none of it is on the piece. */
    private @Nullable Node artOf(CompiledMesh mesh) {
        MeshHalf half = MeshHalf.isCut(mesh, this::goes) ? new MeshHalf(mesh, this::goes, true) : null;
        if (half == null || half.isEmpty()) {
            return null;
        }
        Node node = rig.node(mesh.node());
        float[] dark = new float[3];
        pose.darkColor(mesh, dark);
        return Node.of(freeId(node), node.name(), root)
                .withPolygon(mesh.polygon()
                        .withSkeleton(Ref.EMPTY)
                        .withColor(pose.color(mesh.node()))
                        .withDarkColor(new Rgba(dark[0], dark[1], dark[2], 1))
                        .withMesh(half.mesh(joint -> binding(mesh, joint), pose.channels(), pose.deformAt(mesh))));
    }

    /** Whatever moved the joint is frozen as it stands, onto a bone of the piece. */
    private MeshHalf.Binding binding(CompiledMesh mesh, int joint) {
        int node = mesh.jointNodes()[joint];
        NodeId bone = carrier(rig.node(node));
        return new MeshHalf.Binding(
                Ref.to(bone),
                pose.world(bone).inverse().times(pose.world(node)).times(Affine.read(mesh.jointBinds(), 6 * joint)));
    }

    /** The nearest bone at or above a node of the piece; the top bone for any other. */
    private NodeId carrier(Node node) {
        Node at = whole.isWithin(node.id(), top.id()) ? node : top;
        while (!at.isBone()) {
            at = whole.node(Objects.requireNonNull(at.parent()));
        }
        return at.id();
    }

    /** A node's own id, by which wounds find a polygon, unless another of its components has taken that. */
    private NodeId freeId(Node node) {
        Predicate<NodeId> given =
                id -> nodes.stream().anyMatch(made -> made.id().equals(id));
        return given.test(node.id()) ? Document.newId(node.name(), given.or(whole::contains)) : node.id();
    }
}

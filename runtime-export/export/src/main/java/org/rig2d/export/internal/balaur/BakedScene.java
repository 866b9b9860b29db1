package org.rig2d.export.internal.balaur;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.FixedDrawOrder.Card;
import org.rig2d.export.internal.bake.PlainSkin;
import org.rig2d.export.internal.bake.SampledCurve;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/**
 * Builds a rig anew from its recordings. Nodes keep their places but only move; each card is a leaf that carries its own
 * depth, colour and visibility. A polygon stays on its node where Balaur would draw it right there.
 */
final class BakedScene {
    private final Document source;
    private final BalaurSupport base;
    private final BakedRig rig;
    private final BakedTracks tracks;
    private final Map<NodeId, Node> nodes = new LinkedHashMap<>();
    private final Map<Card, NodeId> holders = new LinkedHashMap<>();
    private final Set<NodeId> newBones;

    /** {@code rig} is the recording of {@code source}, or of it without the modifiers that it keeps. */
    BakedScene(Document source, BalaurSupport base, BakedRig rig) {
        this.source = source;
        this.base = base;
        this.rig = rig;
        tracks = new BakedTracks(rig);
        newBones = new HashSet<>(base.neededBones());
    }

    Document document() {
        boolean live = base.keepsModifiers();
        for (int index = 0; index < source.nodes().size(); index++) {
            Node node = source.nodes().get(index);
            nodes.put(node.id(), bare(live ? node : withoutSolvers(node), index));
            if (!rig.still().isDormant(index)) {
                tracks.addPlacement(index, node.id());
            }
        }
        Set<Integer> repeated = rig.stacking().cards().stream()
                .filter(card -> card.copy() > 0)
                .map(Card::node)
                .collect(Collectors.toSet());
        rig.stacking().cards().forEach(card -> holders.put(card, holderOf(card, repeated.contains(card.node()))));
        newBones.forEach(id -> nodes.computeIfPresent(id, (same, node) -> asBone(node)));
        Placements rest = Placements.rest(source.withNodes(List.copyOf(nodes.values())));
        int depth = 0;
        for (Map.Entry<Card, NodeId> holder : holders.entrySet()) {
            Node leaf = Objects.requireNonNull(nodes.get(holder.getValue()));
            nodes.put(
                    leaf.id(),
                    dressed(leaf, holder.getKey(), rest).withZRelative(false).withZIndex(depth++));
        }
        List<LayerSetup> unbaked = new ArrayList<>(source.animator().layers());
        unbaked.removeAll(BlendSpaces.controlLayers(source.animator(), ""));
        return source.withNodes(List.copyOf(nodes.values()))
                .withAnimator(
                        source.animator().withRetarget(null).withLayers(unbaked).withClips(tracks.clips(live)));
    }

    static Node withoutSolvers(Node node) {
        return node.withModifier(null)
                .withRagdoll(null)
                .withBody(null)
                .withJoint(null)
                .withCollider(null);
    }

    private Node bare(Node node, int index) {
        boolean main = node.id().equals(source.animatorNode().id());
        return node.withTransform(rig.still().local(index))
                .withBone(node.bone() == null ? null : node.bone().withInherit(Inherit.NORMAL))
                .withVisible(true)
                .withTint(Rgba.WHITE)
                .withSlot(null)
                .withPolygon(null)
                .withAnimator(main ? node.animator() : null)
                .withMachine(ClipRecorder.drivesMainAnimator(source, node) ? node.machine() : null);
    }

    private static Node asBone(Node node) {
        Transform setup = node.transform();
        return node.isBone() ? node : node.withBone(Bone.of(setup.position(), setup.angle(), 0));
    }

    /** The polygon's own node or else a new leaf: under that node if it is rigid, and under the root if it is skinned. */
    private NodeId holderOf(Card card, boolean repeated) {
        Node node = source.nodes().get(card.node());
        CompiledMesh mesh = rig.mesh(card.node());
        boolean skinned = isSkinned(mesh);
        if (!repeated && source.children(node.id()).isEmpty() && (!skinned || base.restsOnSkeleton(node))) {
            return node.id();
        }
        if (skinned) {
            Arrays.stream(PlainSkin.usedJoints(mesh))
                    .mapToObj(joint -> source.nodes().get(mesh.jointNodes()[joint]))
                    .forEach(joint -> newBones.addAll(base.bonesNeededBy(joint, null)));
        }
        NodeId id = Document.newId(node.name(), nodes::containsKey);
        nodes.put(id, Node.of(id, node.name(), skinned ? source.root().id() : node.id()));
        return id;
    }

    private static boolean isSkinned(CompiledMesh mesh) {
        return Arrays.stream(PlainSkin.usedJoints(mesh)).anyMatch(joint -> mesh.jointNodes()[joint] != mesh.node());
    }

    private Node dressed(Node leaf, Card card, Placements rest) {
        CompiledMesh compiled = rig.mesh(card.node());
        List<NodeId> joints = Arrays.stream(compiled.jointNodes())
                .mapToObj(node -> source.nodes().get(node).id())
                .toList();
        PlainSkin skin = new PlainSkin(
                compiled, joint -> rest.world(joints.get(joint)).inverse().times(rest.world(leaf.id())), rig.still());
        Mesh mesh = Mesh.of(Floats.of(skin.positions()))
                .withIndices(Ints.of(skin.geometry().triangles))
                .withUvs(Floats.of(skin.geometry().uvs))
                .withBones(isSkinned(compiled) ? weights(compiled, skin.geometry(), joints, leaf.id()) : List.of());
        Polygon polygon = compiled.polygon();
        boolean inPlace = source.contains(leaf.id());
        boolean dormant = rig.still().isDormant(card.node());
        if (!dormant) {
            tracks.addSteps(leaf.id(), Property.VISIBLE, moment ->
                    new float[] {rig.stacking().shows(card, moment) ? 1 : 0});
            tracks.add(leaf.id(), Property.COLOR, moment -> channels(moment.color(card.node())), 1 / 512f);
            tracks.add(leaf.id(), Property.DEFORM, skin::deform, SampledCurve.VERTEX_TOLERANCE);
        }
        Ref skeleton = inPlace ? polygon.skeleton() : Ref.to(source.root().id());
        return leaf.withVisible(!dormant && rig.stacking().shows(card, rig.still()))
                .withPolygon(polygon.withMesh(mesh)
                        .withSkinning(Skinning.LINEAR)
                        .withColor(rig.still().color(card.node()))
                        .withSkeleton(mesh.bones().isEmpty() ? Ref.EMPTY : skeleton));
    }

    /** Vertices that follow the leaf itself get no weight, which means just that. */
    private static List<SkinBone> weights(CompiledMesh mesh, MeshGeometry geometry, List<NodeId> joints, NodeId leaf) {
        float[][] dense = new float[joints.size()][geometry.vertexCount];
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                dense[joints.indexOf(joints.get(geometry.influenceJoint[i]))][vertex] += geometry.influenceWeight[i];
            }
        }
        List<SkinBone> bones = new ArrayList<>();
        Arrays.stream(PlainSkin.usedJoints(mesh))
                .mapToObj(joints::get)
                .distinct()
                .filter(joint -> !joint.equals(leaf))
                .forEach(joint -> bones.add(SkinBone.of(Ref.to(joint), dense[joints.indexOf(joint)])));
        return bones;
    }

    private static float[] channels(Rgba color) {
        return new float[] {color.r(), color.g(), color.b(), color.a()};
    }
}

package org.rig2d.export.internal.balaur;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.core.internal.tree.References;
import org.rig2d.export.internal.bake.PlainSkin;

/** Tells how much of a rig Balaur plays as Rig2D does, with no baking. */
final class BalaurSupport {
    /** The kinds that Balaur solves itself. Any other is baked. */
    private static final Set<Modifier.Kind> BASE_KINDS = EnumSet.of(
            Modifier.Kind.LOOK_AT,
            Modifier.Kind.TWO_BONE_IK,
            Modifier.Kind.FABRIK,
            Modifier.Kind.CCDIK,
            Modifier.Kind.JIGGLE,
            Modifier.Kind.FOLLOW);

    /** The properties that place a node. */
    static final Set<Property> PLACING = Set.of(
            Property.POSITION,
            Property.POSITION_X,
            Property.POSITION_Y,
            Property.ROTATION,
            Property.ROTATION_EULER,
            Property.ANGLE,
            Property.SCALE,
            Property.SCALE_X,
            Property.SCALE_Y,
            Property.SKEW);

    private static final Set<Property> ADDED = Set.of(
            Property.POSITION_X,
            Property.POSITION_Y,
            Property.ANGLE,
            Property.SCALE_X,
            Property.SCALE_Y,
            Property.Z_INDEX,
            Property.SLOT);

    private final Document document;
    private final List<Track> tracks;
    private final Set<NodeId> moving = new HashSet<>();

    BalaurSupport(Document document) {
        this.document = document;
        tracks = References.tracks(document).toList();
        tracks.stream()
                .filter(track -> PLACING.contains(track.property()))
                .forEach(track -> moving.add(track.target().id()));
        for (Node node : document.nodes()) {
            Node driven = node.modifier() == null
                    ? null
                    : document.resolve(node.id(), node.modifier().bone());
            if (driven != null) {
                moving.add(driven.id());
            }
        }
    }

    /** Whether its modifiers and ragdoll can stay at work in Balaur. If one can't, all are baked: they build on each other. */
    boolean keepsModifiers() {
        int[] orders = document.nodes().stream()
                .map(Node::modifier)
                .filter(Objects::nonNull)
                .mapToInt(Modifier::order)
                .toArray();
        return IntStream.range(1, orders.length).allMatch(i -> orders[i - 1] <= orders[i])
                && document.nodes().stream().allMatch(this::isBase)
                && tracks.stream().noneMatch(BalaurSupport::needsAddedSolving)
                && document.outfits().stream().allMatch(outfit -> outfit.owns().isEmpty())
                && neededBones().isEmpty();
    }

    /** Whether its clips too can stay as they were keyed. */
    boolean keepsClips() {
        return keepsModifiers()
                && document.parameters().isEmpty()
                && tracks.stream().allMatch(track -> !ADDED.contains(track.property()) && hasBaseCurves(track))
                && document.nodes().stream()
                        .allMatch(node -> node.slot() == null
                                && (node.animator() == null || node.animator().retarget() == null))
                && document.polygons().stream()
                        .allMatch(node -> node.mesh() == null
                                || (!node.mesh().isLinked()
                                        && (node.mesh().bones().isEmpty() || restsOnSkeleton(node))));
    }

    static boolean hasBaseCurves(Track track) {
        return track.interpolation() != Interpolation.BEZIER
                && track.interpolation() != Interpolation.HERMITE
                && track.keys().stream().allMatch(key -> key.interpolation() == null);
    }

    /**
     * Whether a skinned polygon never moves against its skeleton's root, which holds all its bones. Balaur adds any such
     * motion on top of the skinning.
     */
    boolean restsOnSkeleton(Node node) {
        Polygon polygon = Objects.requireNonNull(node.polygon());
        Mesh mesh = polygon.mesh();
        Node skeleton = document.resolve(node.id(), polygon.skeleton());
        if (skeleton == null
                || mesh == null
                || mesh.isLinked()
                || !jointsOf(node).stream().allMatch(joint -> document.isWithin(joint.id(), skeleton.id()))) {
            return false;
        }
        return Stream.concat(
                        BoneChains.upFrom(document, node)
                                .filter(above -> !document.isWithin(skeleton.id(), above.id())),
                        BoneChains.upFrom(document, skeleton)
                                .filter(above -> !document.isWithin(node.id(), above.id())))
                .noneMatch(between -> between.isBone() || moving.contains(between.id()));
    }

    /** The nodes that have to become bones: Balaur skins only to bones, and takes any other node above them for still. */
    Set<NodeId> neededBones() {
        Set<NodeId> needed = new HashSet<>();
        for (Node node : document.polygons()) {
            Polygon polygon = Objects.requireNonNull(node.polygon());
            Node skeleton = restsOnSkeleton(node) ? document.resolve(node.id(), polygon.skeleton()) : null;
            jointsOf(node).forEach(joint -> needed.addAll(bonesNeededBy(joint, skeleton)));
        }
        return needed;
    }

    /** Those of them from one joint up to a skeleton's root, which is the document's if null. */
    List<NodeId> bonesNeededBy(Node joint, @Nullable Node skeleton) {
        NodeId top = (skeleton == null ? document.root() : skeleton).id();
        return BoneChains.upFrom(document, joint)
                .takeWhile(node -> !node.id().equals(top))
                .filter(node -> !node.isBone() && (node.id().equals(joint.id()) || moving.contains(node.id())))
                .map(Node::id)
                .toList();
    }

    private List<Node> jointsOf(Node polygon) {
        Mesh mesh = polygon.mesh();
        return mesh == null
                ? List.of()
                : mesh.bones().stream()
                        .map(skin -> document.find(skin.bone().id()))
                        .filter(Objects::nonNull)
                        .toList();
    }

    private boolean isBase(Node node) {
        Node limp =
                node.body() == null ? null : document.find(node.body().bone().id());
        return !PathNodes.isPath(node)
                && (node.bone() == null || node.bone().inherit() == Inherit.NORMAL)
                && (node.modifier() == null || isBase(node.modifier()))
                && (node.ragdoll() == null || node.ragdoll().bones().isEmpty())
                && (limp == null || limp.name().equals(node.name()))
                && (node.polygon() == null || node.polygon().skinning() == Skinning.LINEAR)
                && (node.mesh() == null || hasBaseSkin(node.mesh()));
    }

    private static boolean isBase(Modifier modifier) {
        IkSettings ik = modifier.ik();
        Modifier base = Modifier.of(modifier.kind(), modifier.bone(), modifier.target())
                .withEnabled(modifier.enabled())
                .withOrder(modifier.order())
                .withChainCount(modifier.chainCount())
                .withSpring(modifier.spring().withMotion(SpringMotion.DEFAULT))
                .withFollow(modifier.follow())
                .withIk(IkSettings.DEFAULT
                        .withIterations(ik.iterations())
                        .withTolerance(ik.tolerance())
                        .withFlipBend(ik.flipBend())
                        .withAngleLimit(modifier.kind() == Modifier.Kind.CCDIK ? ik.angleLimit() : 0));
        return BASE_KINDS.contains(modifier.kind()) && modifier.equals(base);
    }

    private static boolean hasBaseSkin(Mesh mesh) {
        return mesh.bones().stream()
                        .allMatch(skin -> skin.bind() == null && skin.offsets().isEmpty())
                && IntStream.range(0, mesh.vertexCount())
                        .allMatch(vertex -> mesh.bones().stream()
                                        .filter(skin -> skin.weightOf(vertex) > 0)
                                        .count()
                                <= PlainSkin.INFLUENCES);
    }

    private static boolean needsAddedSolving(Track track) {
        Property property = track.property();
        return property.equals(Property.INHERIT)
                || (TrackProperties.isOfModifier(property)
                        && !property.equals(Property.ENABLED)
                        && !property.equals(Property.FLIP_BEND))
                || track.keys().stream()
                        .anyMatch(key -> key.value() instanceof Value.Deform deform
                                && !deform.corrections().isEmpty());
    }
}

package org.rig2d.export.internal.bundle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.BundledArt;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.internal.tree.References;
import org.rig2d.runtime.RigAsset;

/**
 * Parts a rig into a base and a small rig for each outfit. The base keeps every node, key and modifier, so it plays exactly
 * as the whole does; only meshes and textures move.
 */
final class OutfitSplit {
    private final Document whole;
    private final CompiledRig rig;
    private final TextureSizes sizes;

    /** The art that leaves the base. */
    private final Set<NodeId> moved = new HashSet<>();

    OutfitSplit(RigAsset asset) {
        whole = References.linked(asset.document());
        rig = PoseBuffer.of(asset.setupPose()).rig();
        sizes = asset.textureSizes();
        Set<NodeId> staying = neededUndressed();
        for (Outfit outfit : whole.outfits()) {
            BundledArt.of(whole, outfit).stream()
                    .filter(node -> !staying.contains(node.id()) && rig.meshOf(whole.indexOf(node.id())) != null)
                    .forEach(node -> moved.add(node.id()));
        }
    }

    /** What masks and hit boxes are made of, and what a slot is set or keyed to by its own name. */
    private Set<NodeId> neededUndressed() {
        Set<List<Object>> chosen = new HashSet<>();
        References.tracks(whole)
                .filter(track -> track.property().equals(Property.SLOT))
                .forEach(track -> track.keys().forEach(key -> chosen.add(List.of(track.target(), key.value()))));
        List<Node> tops = new ArrayList<>();
        for (Node node : whole.nodes()) {
            Node parent = whole.parent(node.id());
            if (parent != null
                    && parent.slot() != null
                    && !isOwned(node)
                    && (parent.slot().active().equals(node.name())
                            || chosen.contains(List.<Object>of(Ref.to(parent.id()), Value.of(node.name()))))) {
                tops.add(node);
            }
        }
        MaskEdits.all(whole).stream()
                .filter(mask -> !MaskEdits.of(mask).art().isEmpty())
                .map(mask -> whole.resolve(mask.id(), MaskEdits.of(mask).art()))
                .filter(Objects::nonNull)
                .forEach(tops::add);
        Set<NodeId> needed = new HashSet<>();
        tops.forEach(top -> whole.subtree(top.id()).forEach(node -> needed.add(node.id())));
        whole.nodes().stream()
                .filter(node -> node.component(Area.class) != null)
                .forEach(node -> needed.add(node.id()));
        return needed;
    }

    private boolean isOwned(Node node) {
        return whole.outfits().stream().anyMatch(outfit -> outfit.owns().contains(Ref.to(node.id())));
    }

    /** Empty for an outfit that has no art but the base's. */
    List<Node> artOf(Outfit outfit) {
        return BundledArt.of(whole, outfit).stream()
                .filter(node -> moved.contains(node.id()))
                .distinct()
                .toList();
    }

    List<Outfit> outfits() {
        return whole.outfits();
    }

    /** {@code files} names each bundle's file, by its outfit. A blank keeps its mesh if deform keys or a link need that. */
    Document base(Map<String, String> files) {
        Set<NodeId> deformed = new HashSet<>();
        References.tracks(whole)
                .filter(track -> track.property().equals(Property.DEFORM))
                .forEach(track -> deformed.add(track.target().id()));
        Set<NodeId> meshed = new HashSet<>();
        for (Node node : whole.polygons()) {
            List<NodeId> chain = Lists.map(links(node), Node::id);
            if (!moved.contains(node.id()) || chain.stream().anyMatch(deformed::contains)) {
                meshed.addAll(chain);
            }
        }
        return whole.mapNodes(node -> {
                    Polygon polygon = node.polygon();
                    return polygon == null || !moved.contains(node.id())
                            ? node
                            : node.withPolygon(polygon.withTexture("")
                                    .withMesh(meshed.contains(node.id()) ? polygon.meshOrQuad(sizes) : null)
                                    .withSkeleton(meshed.contains(node.id()) ? polygon.skeleton() : Ref.EMPTY));
                })
                .withOutfits(Lists.map(
                        whole.outfits(),
                        outfit -> files.containsKey(outfit.name())
                                ? outfit.withExtras(outfit.extras().with(BundledArt.KEY, files.get(outfit.name())))
                                : outfit));
    }

    /** A polygon, and those that its mesh is linked through. */
    private List<Node> links(Node start) {
        List<Node> chain = new ArrayList<>();
        Node node = start;
        while (node != null && !chain.contains(node)) {
            chain.add(node);
            Mesh mesh = node.mesh();
            node = mesh != null && mesh.isLinked() ? whole.resolve(node.id(), mesh.link()) : null;
        }
        return chain;
    }

    /** The outfit's art with the bones that it needs and all above them, wearing it. */
    Document bundle(Outfit outfit) {
        Set<NodeId> art = new HashSet<>(Lists.map(artOf(outfit), Node::id));
        Set<NodeId> kept = new HashSet<>();
        for (NodeId id : art) {
            for (int joint : compiled(id).jointNodes()) {
                for (int node = joint; node >= 0; node = rig.parent(node)) {
                    kept.add(rig.node(node).id());
                }
            }
        }
        List<Node> nodes = whole.nodes().stream()
                .filter(node -> kept.contains(node.id()))
                .map(node -> node.withComponents(List.of())
                        .withExtras(Extras.EMPTY)
                        .withBone(node.bone())
                        .withSlot(node.slot())
                        .withPolygon(art.contains(node.id()) ? unlinked(node) : null))
                .toList();
        List<Outfit.Piece> pieces = Lists.filter(
                outfit.pieces(), piece -> kept.contains(piece.child().id()));
        return Document.of(nodes)
                .withOutfits(List.of(Outfit.of(outfit.name(), pieces)))
                .withWorn(List.of(outfit.name()));
    }

    private CompiledMesh compiled(NodeId id) {
        return Objects.requireNonNull(rig.meshOf(whole.indexOf(id)));
    }

    /** With a mesh of its own, since the one that it is linked to may be another outfit's. */
    private Polygon unlinked(Node node) {
        Polygon polygon = Objects.requireNonNull(node.polygon())
                .withSkeleton(Ref.to(whole.root().id()));
        Mesh own = polygon.mesh();
        if (own == null) {
            return polygon;
        }
        CompiledMesh mesh = compiled(node.id());
        List<SkinBone> bones = new ArrayList<>();
        for (SkinBone bone : mesh.source().bones()) {
            int joint = mesh.jointNodes()[bones.size()];
            bones.add(
                    joint == mesh.node()
                            ? bone
                            : bone.withBone(Ref.to(rig.node(joint).id())));
        }
        return polygon.withMesh(mesh.source()
                .withBones(bones)
                .withUvs(Floats.of(mesh.geometry().uvs))
                .withExtras(own.extras()));
    }
}

package org.rig2d.polygon;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.Copying;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.internal.tree.References;
import org.rig2d.polygon.internal.editing.Sides;
import org.rig2d.polygon.internal.mirror.Pairing;
import org.rig2d.polygon.internal.mirror.Reflection;

/** Makes the twins that a limb lacks: of its nodes, of the art that only it moves, and of the modifiers that drive it. */
final class Twinning {
    private Twinning() {}

    static Document complete(Document start, NodeId limb, Axis axis, TextureSizes sizes) {
        if (start.node(limb).parent() == null) {
            throw new RigException("the root has no twin; pick the first bone of a limb");
        }
        Affine mirror = Symmetry.of(start, axis).mirror();
        Document document = sided(References.linked(start), limb, axis, mirror);
        Map<NodeId, NodeId> twins = Pairing.of(document);
        List<NodeId> tops = tops(document, limb, twins);
        for (NodeId top : tops) {
            // Without a side, a modifier or target could never be told from its copy.
            Node node = document.node(top);
            if (Sides.of(node.name()) == 0 && !twins.containsKey(node.parent())) {
                document = NodeEdits.rename(
                        document,
                        top,
                        node.name() + (Sides.of(document.node(limb).name()) > 0 ? "_R" : "_L"));
            }
        }
        Copying copying = new Copying(document, tops);
        Map<NodeId, NodeId> copies = copying.copies();
        document = copying.document();
        for (Map.Entry<NodeId, NodeId> pair : copies.entrySet()) {
            document = NodeEdits.rename(
                    document,
                    pair.getValue(),
                    Sides.swapped(document.node(pair.getKey()).name()));
        }
        Set<NodeId> fresh = Set.copyOf(copies.values());
        UnaryOperator<NodeId> image =
                id -> fresh.contains(id) ? id : copies.getOrDefault(id, twins.getOrDefault(id, id));
        UnaryOperator<Ref> otherSide = ref -> ref.id() == null ? ref : Ref.to(image.apply(ref.id()));
        Map<NodeId, NodeId> parents = new HashMap<>();
        for (NodeId top : tops) {
            parents.put(
                    image.apply(top),
                    image.apply(Objects.requireNonNull(document.node(top).parent())));
        }
        Document reflected = new Reflection(document, parents, mirror, otherSide, sizes).run();
        References.Change change = (from, ref) -> otherSide.apply(ref);
        return MaskEdits.afterCopying(
                        reflected, copies, id -> straddles(reflected, id, axis, mirror) ? id : twins.get(id))
                .mapNodes(node ->
                        fresh.contains(node.id()) ? keepingLink(node, References.map(reflected, node, change)) : node)
                .mapClips(clip -> clip.mapTracks(track -> track.target().id() != null
                                && fresh.contains(track.target().id())
                        ? References.map(reflected, reflected.root().id(), track, change)
                        : track));
    }

    /** Whether the meshes at and below a node reach both sides, as a body does that masks a stripe on each. */
    private static boolean straddles(Document document, NodeId top, Axis axis, Affine mirror) {
        Placements setup = Placements.setup(document);
        Set<Boolean> sides = new HashSet<>();
        for (Node node : document.subtree(top)) {
            Mesh mesh = node.mesh();
            for (int vertex = 0; mesh != null && vertex < mesh.vertexCount(); vertex++) {
                Vec2 place = setup.world(node.id()).apply(mesh.position(vertex));
                sides.add(axis.of(place) > axis.of(mirror.apply(place)));
            }
        }
        return sides.size() == 2;
    }

    /** A copy's link to geometry outside the limb was reflected as it is, and must not change sides as well. */
    private static Node keepingLink(Node before, Node after) {
        return before.mesh() != null && before.mesh().isLinked() ? after.withPolygon(before.polygon()) : after;
    }

    /** A limb with no side takes one. A character that faces us has its left at +x. */
    private static Document sided(Document document, NodeId limb, Axis axis, Affine mirror) {
        Node node = document.node(limb);
        Map<NodeId, NodeId> twins = Pairing.of(document);
        if (Sides.of(node.name()) != 0 || twins.containsKey(limb) || twins.containsKey(node.parent())) {
            return document;
        }
        Vec2 tip = Placements.setup(document).tip(limb);
        return NodeEdits.rename(
                document, limb, node.name() + (axis.of(tip) >= axis.of(mirror.apply(tip)) ? "_L" : "_R"));
    }

    private static List<NodeId> tops(Document document, NodeId limb, Map<NodeId, NodeId> twins) {
        Set<NodeId> wanted = new HashSet<>();
        document.subtree(limb).forEach(node -> wanted.add(node.id()));
        int side = Sides.of(document.node(limb).name());
        for (Node node : document.nodes()) {
            Modifier modifier = node.modifier();
            boolean named = side != 0 && Sides.of(node.name()) == side && node.parent() != null;
            if (named
                    && node.mesh() != null
                    && node.mesh().bones().stream().anyMatch(skin -> isIn(document, skin.bone(), limb))) {
                wanted.add(node.id());
            }
            if (modifier != null && isIn(document, modifier.bone(), limb) && !document.isWithin(limb, node.id())) {
                wanted.add(node.id());
                Node target = document.find(modifier.target().id());
                if (target != null
                        && !document.isWithin(limb, target.id())
                        && (Sides.of(target.name()) != 0
                                || !ModifierType.of(modifier).aims()
                                        && document.children(target.id()).isEmpty())) {
                    Stream.iterate(
                                    target,
                                    each -> each != null
                                            && (each.id().equals(target.id()) || Sides.of(each.name()) != 0),
                                    each -> document.parent(each.id()))
                            .filter(each -> !document.isWithin(limb, each.id()))
                            .forEach(each -> wanted.add(each.id()));
                }
            }
        }
        List<NodeId> tops = new ArrayList<>();
        for (Node node : document.nodes()) {
            if (wanted.contains(node.id())
                    && !twins.containsKey(node.id())
                    && tops.stream().noneMatch(top -> document.isWithin(node.id(), top))) {
                tops.add(node.id());
            }
        }
        return tops;
    }

    private static boolean isIn(Document document, Ref ref, NodeId limb) {
        Node node = document.find(ref.id());
        return node != null && document.isWithin(node.id(), limb);
    }
}

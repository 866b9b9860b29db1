package org.rig2d.app.editor.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.runtime.RigAsset;

/** Hides all art but the selection's, in the viewport alone: the document and its history know nothing of it. */
public final class Isolation {
    /** The share of a mesh's weight that makes it the art of some bones. */
    private static final double MOVED_BY = 0.25;

    private final Editor editor;
    private Set<NodeId> hidden = Set.of();
    private @Nullable RigAsset source;
    private @Nullable RigAsset shown;

    Isolation(Editor editor) {
        this.editor = editor;
        editor.opened().listen(this::end);
    }

    public boolean isOn() {
        return !hidden.isEmpty();
    }

    /** Leaves the art in the selection, and the art that its bones move. */
    public void start() {
        Document document = editor.document();
        Set<NodeId> inside = editor.selection().tops().stream()
                .flatMap(top -> document.subtree(top.id()).stream())
                .map(Node::id)
                .collect(Collectors.toSet());
        Map<NodeId, Double> shares = new HashMap<>();
        document.polygons().forEach(node -> shares.put(node.id(), share(document, node, inside)));
        // A finger has little of any mesh, and still has art.
        double least = Math.min(
                MOVED_BY,
                shares.values().stream().mapToDouble(share -> share).max().orElse(0) / 2);
        Checks.that(
                least > 0, "the selection has no art to isolate; select a layer, a group, or a bone that moves some");
        Set<NodeId> others = shares.keySet().stream()
                .filter(id ->
                        document.subtree(id).stream().allMatch(node -> shares.getOrDefault(node.id(), 0.0) < least))
                .collect(Collectors.toSet());
        Checks.that(!others.isEmpty(), "the selection has all the art, so there is nothing to hide");
        hide(others);
    }

    public void end() {
        hide(Set.of());
    }

    /** What the viewport plays: the editor's asset, less the hidden art. */
    public RigAsset asset() {
        RigAsset whole = editor.asset();
        if (!isOn()) {
            return whole;
        }
        RigAsset made = shown;
        if (made == null || source != whole) {
            made = whole.recompiled(whole.document().mapNodes(node -> isolated(whole.document(), node)), editor.art());
            shown = made;
            source = whole;
        }
        return made;
    }

    /** A mask whose art is hidden would hide what it clips, so it goes. */
    private Node isolated(Document document, Node node) {
        Mask mask = node.component(Mask.class);
        Node art = mask == null ? null : document.find(mask.art().id());
        boolean blank =
                art != null && document.subtree(art.id()).stream().map(Node::id).anyMatch(hidden::contains);
        Node shownNode = blank ? node.withComponent(Mask.class, null) : node;
        return hidden.contains(node.id()) ? shownNode.withVisible(false) : shownNode;
    }

    private void hide(Set<NodeId> polygons) {
        hidden = polygons;
        shown = null;
        source = null;
        editor.changed().fire();
    }

    /** How much of a polygon belongs to those nodes, from 0 to 1. */
    private static double share(Document document, Node polygon, Set<NodeId> inside) {
        if (inside.contains(polygon.id())) {
            return 1;
        }
        Mesh own = polygon.mesh();
        Node source = own != null && own.isLinked() ? document.resolve(polygon.id(), own.link()) : polygon;
        Mesh mesh = source == null ? null : source.mesh();
        double all = 0;
        double theirs = 0;
        for (SkinBone bone : mesh == null ? List.<SkinBone>of() : mesh.bones()) {
            double sum = IntStream.range(0, bone.weights().size())
                    .mapToDouble(bone.weights()::get)
                    .sum();
            all += sum;
            Node mover = document.resolve(Objects.requireNonNull(source).id(), bone.bone());
            theirs += mover != null && inside.contains(mover.id()) ? sum : 0;
        }
        return all == 0 ? 0 : theirs / all;
    }
}

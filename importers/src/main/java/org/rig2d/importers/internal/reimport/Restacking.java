package org.rig2d.importers.internal.reimport;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.importers.internal.art.LayerNote;

/** Carries the artist's changes to the order and grouping of layers into a document, and keeps the user's own. */
final class Restacking {
    private final Document document;
    private final Document fresh;
    private final Map<NodeId, Node> matches;
    private final NodeId holder;
    private final Map<String, Integer> oldRanks = new HashMap<>();

    /** {@code matches} hold the nodes as they were before the update, by the ids of the fresh ones. */
    Restacking(Document document, Document fresh, Map<NodeId, Node> matches, NodeId holder, List<String> oldPaths) {
        this.document = document;
        this.fresh = fresh;
        this.matches = matches;
        this.holder = holder;
        oldPaths.forEach(path -> oldRanks.put(path, oldRanks.size()));
    }

    Document run() {
        List<Node> nodes = new ArrayList<>(document.nodes());
        Placements placements = Placements.setup(document);
        for (Node group : fresh.nodes()) {
            Node match = matches.get(group.id());
            NodeId parent = group.parent() == null ? holder : match == null ? null : match.id();
            if (parent == null || (match != null && !LayerNote.of(group).group())) {
                continue;
            }
            List<Node> layers = fresh.children(group.id()).stream()
                    .map(layer -> matches.get(layer.id()))
                    .filter(Objects::nonNull)
                    .filter(layer -> parent.equals(layer.parent()) || wasRegrouped(layer, parent, placements))
                    .toList();
            restack(nodes, parent, layers);
        }
        return document.withNodes(nodes);
    }

    /** Whether the layer still hangs where it was imported, and can change groups without moving. */
    private boolean wasRegrouped(Node layer, NodeId parent, Placements placements) {
        Node old = document.find(layer.parent());
        if (old == null || document.isWithin(parent, layer.id())) {
            return false;
        }
        LayerNote note = LayerNote.of(layer);
        String oldGroup = matches.values().stream()
                .filter(node -> node.id().equals(old.id()))
                .findFirst()
                .map(node -> LayerNote.of(node).path() + "/")
                .orElse(old.id().equals(holder) ? "" : LayerNote.of(old).path() + "/");
        boolean untouched = note.path().startsWith(oldGroup)
                && note.path().indexOf('/', oldGroup.length()) < 0
                && (old.id().equals(holder) || LayerNote.isOn(old));
        return untouched && placements.world(old.id()).equals(placements.world(parent));
    }

    /** Layers that kept their order stay where they are; every other one goes just above the layer below it. */
    private void restack(List<Node> nodes, NodeId parent, List<Node> layers) {
        int lastRank = -1;
        NodeId below = null;
        for (Node layer : layers) {
            int rank = oldRanks.getOrDefault(LayerNote.of(layer).path(), oldRanks.isEmpty() ? lastRank + 1 : -1);
            if (rank > lastRank && parent.equals(layer.parent())) {
                lastRank = rank;
            } else {
                Node moved = nodes.remove(indexOf(nodes, layer.id())).withParent(parent);
                nodes.add(below == null ? 0 : indexOf(nodes, below) + 1, moved);
            }
            below = layer.id();
        }
    }

    private static int indexOf(List<Node> nodes, NodeId id) {
        return IntStream.range(0, nodes.size())
                .filter(i -> nodes.get(i).id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}

package org.rig2d.importers.internal.reimport;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.art.Flipbook;
import org.rig2d.importers.internal.art.LayerNote;

/** Finds, for each layer of a file as it is now, the node that was made from it before. */
final class LayerMatch {
    /** What two notes must share, the surest evidence first. An empty text is no evidence. */
    private static final List<Function<LayerNote, String>> EVIDENCE = List.of(
            note -> note.id().isEmpty() ? "" : note.id() + " " + note.name(),
            note -> note.box() + note.plainPath(),
            note -> note.box().isEmpty()
                    ? ""
                    : note.box().width() + "×" + note.box().height() + note.plainPath(),
            LayerNote::path,
            LayerNote::plainPath,
            note -> note.box().isEmpty() ? "" : note.box() + note.name(),
            LayerNote::id,
            note -> note.box().isEmpty() ? "" : note.box().toString(),
            LayerNote::name);

    private LayerMatch() {}

    /** The earlier nodes, by the id of the fresh one. Among equals, layers pair up from the bottom. */
    static Map<NodeId, Node> of(List<Node> earlier, List<Node> fresh, Set<String> deletedPaths) {
        Map<NodeId, Node> matches = paired(
                Lists.filter(earlier, node -> !isCel(node)), Lists.filter(fresh, node -> !isCel(node)), deletedPaths);
        for (Node slot : Lists.filter(fresh, node -> node.slot() != null && matches.containsKey(node.id()))) {
            Node old = Objects.requireNonNull(matches.get(slot.id()));
            String within = LayerNote.of(old).path() + "/";
            matches.putAll(paired(
                    Lists.filter(
                            earlier,
                            node -> isCel(node)
                                    && (old.id().equals(node.parent())
                                            || LayerNote.of(node).path().startsWith(within))),
                    Lists.filter(fresh, node -> slot.id().equals(node.parent())),
                    deletedPaths));
        }
        return matches;
    }

    private static boolean isCel(Node node) {
        return LayerNote.of(node).id().equals(Flipbook.CEL);
    }

    private static Map<NodeId, Node> paired(List<Node> earlier, List<Node> fresh, Set<String> deletedPaths) {
        Map<NodeId, Node> matches = new LinkedHashMap<>();
        Set<NodeId> used = new HashSet<>();
        for (int rank = 0; rank < EVIDENCE.size(); rank++) {
            Map<String, Deque<Node>> waiting = new HashMap<>();
            for (Node node : earlier) {
                if (!used.contains(node.id())) {
                    waiting.computeIfAbsent(key(rank, node), key -> new ArrayDeque<>())
                            .add(node);
                }
            }
            waiting.remove("");
            for (Node node : fresh) {
                Deque<Node> candidates = waiting.get(key(rank, node));
                boolean isSettled = matches.containsKey(node.id())
                        || (rank > 1 && deletedPaths.contains(LayerNote.of(node).path()));
                if (!isSettled && candidates != null && !candidates.isEmpty()) {
                    used.add(candidates.element().id());
                    matches.put(node.id(), candidates.remove());
                }
            }
        }
        return matches;
    }

    private static String key(int rank, Node node) {
        LayerNote note = LayerNote.of(node);
        String evidence = EVIDENCE.get(rank).apply(note);
        return evidence.isEmpty() ? "" : note.group() + evidence;
    }
}

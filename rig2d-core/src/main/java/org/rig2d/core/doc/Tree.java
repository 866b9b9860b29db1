package org.rig2d.core.doc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Limits;

/** The shape of a document: who is whose parent. Documents that differ only inside their nodes share one. */
final class Tree {
    /** By the ids' text, which a map hashes and compares without a call. */
    private final Map<String, Integer> places = new HashMap<>();

    final int[] parents;
    /** One past each node's last descendant. */
    final int[] ends;

    /** Requires nodes in pre-order. */
    Tree(List<Node> nodes) {
        parents = new int[nodes.size()];
        ends = new int[nodes.size()];
        int[] depths = new int[nodes.size()];
        for (int i = 0; i < parents.length; i++) {
            places.put(nodes.get(i).id().text(), i);
            parents[i] = indexOf(nodes.get(i).parent());
            depths[i] = i == 0 ? 1 : depths[parents[i]] + 1;
            if (depths[i] > Limits.DEPTH) {
                throw new RigException("node '%s' is nested more than %d deep"
                        .formatted(nodes.get(i).name(), Limits.DEPTH));
            }
            ends[i] = i + 1;
        }
        for (int i = parents.length - 1; i > 0; i--) {
            ends[parents[i]] = Math.max(ends[parents[i]], ends[i]);
        }
    }

    /** -1 if there is no such node. */
    int indexOf(@Nullable NodeId id) {
        Integer place = id == null ? null : places.get(id.text());
        return place == null ? -1 : place;
    }

    /** Sorts depth first, siblings in the order given, and refuses anything that is not one tree. */
    static List<Node> preOrder(List<Node> nodes) {
        if (nodes.size() > Limits.NODES) {
            throw new RigException("there are %d nodes; the limit is %d".formatted(nodes.size(), Limits.NODES));
        }
        Map<NodeId, List<Node>> children = new HashMap<>();
        Set<NodeId> unplaced = new HashSet<>();
        Deque<Node> pending = new ArrayDeque<>();
        for (Node node : nodes) {
            if (!unplaced.add(node.id())) {
                throw new RigException("two nodes have the id '%s'".formatted(node.id()));
            }
            if (node.parent() == null) {
                pending.add(node);
            } else {
                children.computeIfAbsent(node.parent(), id -> new ArrayList<>()).add(node);
            }
        }
        if (pending.size() != 1) {
            throw new RigException("a rig needs exactly one node with no parent, but has %d".formatted(pending.size()));
        }
        List<Node> sorted = new ArrayList<>(nodes.size());
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            sorted.add(node);
            unplaced.remove(node.id());
            List<Node> below = children.getOrDefault(node.id(), List.of());
            for (int i = below.size() - 1; i >= 0; i--) {
                pending.push(below.get(i));
            }
        }
        for (Node node : nodes) {
            if (unplaced.contains(node.id())) {
                throw new RigException("node '%s' is not under the root: its parent is missing, or is below it"
                        .formatted(node.name()));
            }
        }
        return List.copyOf(sorted);
    }
}

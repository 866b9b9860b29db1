package org.rig2d.polygon.internal.weights;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.polygon.internal.editing.Sides;

/** The side that each layer is on by its name, or by that of a group above it. */
final class LayerSides {
    private final Map<NodeId, Integer> sides = new HashMap<>();

    /** A name counts only if the other side has its like: a limb that was copied for the other side often keeps its name. */
    LayerSides(Document document) {
        List<Node> sided = document.nodes().stream()
                .filter(node -> node.parent() != null && Sides.of(node.name()) != 0)
                .toList();
        Map<Integer, Set<String>> words = Map.of(-1, new HashSet<>(), 1, new HashSet<>());
        sided.stream()
                .filter(node -> !node.isBone())
                .forEach(node ->
                        Objects.requireNonNull(words.get(Sides.of(node.name()))).addAll(subject(node)));
        for (Node node : sided) {
            int side = Sides.of(node.name());
            if (node.isBone() || !Collections.disjoint(subject(node), Objects.requireNonNull(words.get(-side)))) {
                sides.put(node.id(), side);
            }
        }
    }

    /** -1, 1 or 0 for neither. {@code line} is a layer and the nodes above it. */
    int of(List<Node> line) {
        return line.stream()
                .map(node -> sides.get(node.id()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(0);
    }

    /** What a name says beside its side and its numbers; the empty word if nothing. */
    private static List<String> subject(Node node) {
        List<String> words = Sides.words(node.name()).stream()
                .filter(word -> Sides.of(word) == 0 && !Character.isDigit(word.charAt(0)))
                .toList();
        return words.isEmpty() ? List.of("") : words;
    }
}

package org.rig2d.polygon.internal.mirror;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.polygon.internal.editing.Sides;

/** Pairs nodes with their twins by name: Arm_L with Arm_R, and Left/Arm with Right/Arm. */
public final class Pairing {
    private final Document document;
    private final Map<NodeId, NodeId> twins = new HashMap<>();

    private Pairing(Document document) {
        this.document = document;
    }

    /** Each pair both ways round. */
    public static Map<NodeId, NodeId> of(Document document) {
        Pairing pairing = new Pairing(document);
        Map<String, List<Node>> byName = new HashMap<>();
        document.nodes()
                .forEach(node -> byName.computeIfAbsent(key(node, node.name()), key -> new ArrayList<>())
                        .add(node));
        // Twins in the tree's own mirror image come first, so that a repeated name finds the right one.
        for (boolean anywhere : new boolean[] {false, true}) {
            for (Node node : document.nodes()) {
                if (!pairing.twins.containsKey(node.id())) {
                    pairing.pair(node, byName.getOrDefault(key(node, Sides.swapped(node.name())), List.of()), anywhere);
                }
            }
        }
        return pairing.twins;
    }

    private static String key(Node node, String name) {
        return (node.isBone()
                        ? "bone "
                        : node.polygon() != null
                                ? "polygon "
                                : node.modifier() != null ? "modifier " : node.body() != null ? "body " : "node ")
                + (Sides.of(name) == 0 ? name : Sides.words(name));
    }

    private void pair(Node node, List<Node> candidates, boolean anywhere) {
        NodeId across = twins.get(node.parent());
        boolean sided = Sides.of(node.name()) != 0;
        if (!sided && across == null) {
            return;
        }
        NodeId parent = across == null ? node.parent() : across;
        candidates.stream()
                .filter(other -> !twins.containsKey(other.id()) && !other.id().equals(node.id()))
                .filter(other -> Objects.equals(other.parent(), parent)
                        || (anywhere && sided && !document.isWithin(other.id(), node.id())))
                .findFirst()
                .ifPresent(other -> {
                    twins.put(node.id(), other.id());
                    twins.put(other.id(), node.id());
                });
    }
}

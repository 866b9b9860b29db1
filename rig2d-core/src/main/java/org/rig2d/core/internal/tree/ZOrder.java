package org.rig2d.core.internal.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;

/** Which art is in front of which, by {@code z_index}. Of polygons on one layer, the later in the tree is in front. */
public final class ZOrder {
    private ZOrder() {}

    /** All art, shown or not, back to front. {@code z} gives a node's own z index, which a clip may have changed. */
    public static List<NodeId> of(Document document, ToIntFunction<Node> z) {
        Map<NodeId, Integer> layers = layers(document, z);
        return Shapes.art(document).stream()
                .map(Node::id)
                .sorted(Comparator.comparingInt(id -> layers.getOrDefault(id, 0)))
                .toList();
    }

    /**
     * The z indexes that must change to put some polygons at a place in the order, which counts the others from the back.
     */
    public static Map<NodeId, Integer> moved(
            Document document, ToIntFunction<Node> z, Collection<NodeId> polygons, int place) {
        Map<NodeId, Integer> was = layers(document, z);
        List<NodeId> before = of(document, z);
        List<NodeId> order = new ArrayList<>(before);
        List<NodeId> moving = order.stream().filter(polygons::contains).toList();
        order.removeAll(moving);
        int at = Math.max(0, Math.min(order.size(), place));
        if (order.isEmpty() || before.subList(at, at + moving.size()).equals(moving)) {
            return Map.of();
        }
        int layer = at == 0 ? was.getOrDefault(order.get(0), 0) - moving.size() : Integer.MIN_VALUE;
        order.addAll(at, moving);
        Map<NodeId, Integer> wanted = new HashMap<>();
        for (int i = 0; i < order.size(); i++) {
            NodeId id = order.get(i);
            layer += i > 0 && document.indexOf(id) < document.indexOf(order.get(i - 1)) ? 1 : 0;
            layer = moving.contains(id) ? layer : Math.max(layer, was.getOrDefault(id, 0));
            wanted.put(id, layer);
        }
        Map<NodeId, Integer> changes = new LinkedHashMap<>();
        Map<NodeId, Integer> now = new HashMap<>();
        for (Node node : document.nodes()) {
            int own = z.applyAsInt(node);
            int stands = layer(node, own, now);
            int shift = wanted.getOrDefault(node.id(), stands) - stands;
            now.put(node.id(), stands + shift);
            if (shift != 0) {
                changes.put(node.id(), own + shift);
            }
        }
        return changes;
    }

    /** Each node's layer: its z index, with those above it where it is relative. */
    public static Map<NodeId, Integer> layers(Document document, ToIntFunction<Node> z) {
        Map<NodeId, Integer> layers = new HashMap<>();
        document.nodes().forEach(node -> layers.put(node.id(), layer(node, z.applyAsInt(node), layers)));
        return layers;
    }

    /** The layer of a node whose own z index is {@code own}, given the layers of the nodes above it. */
    public static int layer(Node node, int own, Map<NodeId, Integer> above) {
        return own + (node.zRelative() ? above.getOrDefault(node.parent(), 0) : 0);
    }
}

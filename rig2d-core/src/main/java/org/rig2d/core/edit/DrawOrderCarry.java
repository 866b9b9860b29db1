package org.rig2d.core.edit;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.ZOrder;

/** Keeps art in front of what it was in front of when the tree changes. */
final class DrawOrderCarry {
    private DrawOrderCarry() {}

    /** {@code after}, with the least raises of z that draw its polygons in the order of {@code before}. */
    static Document keep(Document before, Document after) {
        Map<NodeId, Integer> was = ZOrder.layers(before, Node::zIndex);
        List<Node> order = Shapes.art(before).stream()
                .filter(node -> after.contains(node.id()))
                .sorted(Comparator.comparingInt(node -> was.getOrDefault(node.id(), 0)))
                .toList();
        Map<NodeId, Integer> wanted = new HashMap<>();
        int raise = 0;
        for (int i = 0; i < order.size(); i++) {
            NodeId id = order.get(i).id();
            if (i > 0) {
                NodeId behind = order.get(i - 1).id();
                int gap = was.getOrDefault(id, 0) - was.getOrDefault(behind, 0);
                int needed = after.indexOf(id) < after.indexOf(behind) ? 1 : 0;
                raise = Math.max(0, raise + needed - gap);
            }
            wanted.put(id, was.getOrDefault(id, 0) + raise);
        }
        Document kept = after;
        Map<NodeId, Integer> now = new HashMap<>();
        for (Node node : after.nodes()) {
            int layer = ZOrder.layer(node, node.zIndex(), now);
            int shift = wanted.getOrDefault(node.id(), layer) - layer;
            now.put(node.id(), layer + shift);
            if (shift != 0) {
                kept = Animators.mapKeys(
                        kept.update(node.id(), old -> old.withZIndex(old.zIndex() + shift)),
                        node.id(),
                        Property.Z_INDEX,
                        value -> Value.of(value.numbers().get(0) + shift));
            }
        }
        return kept;
    }
}

package org.rig2d.app.editor.panels;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.tree.ZOrder;
import org.rig2d.core.play.Pose;

/** The draw order as the artist sees it. Changing it edits the rig in Setup, and keys it in Animate. */
final class DrawOrderModel {
    private final Editor editor;

    DrawOrderModel(Editor editor) {
        this.editor = editor;
    }

    /** Back to front. */
    List<NodeId> order() {
        return ZOrder.of(editor.shown(), zIndexes());
    }

    List<NodeId> selected() {
        return editor.selection().polygons().stream().map(Node::id).toList();
    }

    /** Past the next polygon that shows, so that each step can be seen. */
    void shift(int direction) {
        List<NodeId> moving = selected();
        List<NodeId> order = order();
        List<NodeId> others = order.stream().filter(id -> !moving.contains(id)).toList();
        Set<NodeId> drawn = Arrays.stream(editor.pose().drawn())
                .mapToObj(index -> editor.shown().nodes().get(index).id())
                .collect(Collectors.toSet());
        int place = (int) order.stream().takeWhile(id -> !moving.contains(id)).count() + direction;
        while (place > 0 && place < others.size() && !drawn.contains(others.get(direction > 0 ? place - 1 : place))) {
            place += direction;
        }
        moveTo(place);
    }

    /** {@code place} counts the unselected polygons from the back. */
    void moveTo(int place) {
        Map<NodeId, Integer> changes = ZOrder.moved(editor.document(), zIndexes(), selected(), place);
        if (editor.isAnimating()) {
            Map<Channel, Value> values = new LinkedHashMap<>();
            changes.forEach((id, z) -> values.put(new Channel(id, Property.Z_INDEX), Value.of((float) z)));
            editor.posing().commit("Key draw order", values);
        } else {
            editor.commit(
                    "Change draw order",
                    editor.document()
                            .mapNodes(node ->
                                    changes.containsKey(node.id()) ? node.withZIndex(changes.get(node.id())) : node));
        }
    }

    private java.util.function.ToIntFunction<Node> zIndexes() {
        Pose pose = editor.pose();
        return node -> {
            Value value = editor.isAnimating() ? pose.value(node.id(), Property.Z_INDEX) : null;
            return value == null ? node.zIndex() : Math.round(value.numbers().get(0));
        };
    }
}

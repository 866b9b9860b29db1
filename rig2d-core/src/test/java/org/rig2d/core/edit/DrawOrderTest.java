package org.rig2d.core.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.tree.ZOrder;

class DrawOrderTest {
    @Test
    void movedPolygonsLandWhereAskedAndTheOthersKeepTheirOrder() {
        Random random = new Random(7);
        for (int round = 0; round < 300; round++) {
            Document document = randomTree(random);
            List<NodeId> expected = new ArrayList<>(ZOrder.of(document, Node::zIndex));
            List<NodeId> moving =
                    expected.stream().filter(id -> random.nextInt(4) == 0).toList();
            expected.removeAll(moving);
            int place = random.nextInt(expected.size() + 1);
            expected.addAll(place, moving);

            Map<NodeId, Integer> changes = ZOrder.moved(document, Node::zIndex, moving, place);
            assertEquals(
                    expected,
                    ZOrder.of(document, node -> changes.getOrDefault(node.id(), node.zIndex())),
                    "round " + round);
        }
    }

    @Test
    void reparentingKeepsTheOrder() {
        Random random = new Random(8);
        for (int round = 0; round < 300; round++) {
            Document document = randomTree(random);
            NodeId moved = document.nodes().get(1 + random.nextInt(8)).id();
            NodeId parent = document.nodes().get(random.nextInt(9)).id();
            if (!document.isWithin(parent, moved)
                    && !parent.equals(document.node(moved).parent())) {
                assertEquals(
                        ZOrder.of(document, Node::zIndex),
                        ZOrder.of(NodeEdits.reparent(document, moved, parent), Node::zIndex),
                        "round " + round);
            }
        }
    }

    private static Document randomTree(Random random) {
        Document document = Document.empty("Rig");
        for (int i = 0; i < 8; i++) {
            document = NodeEdits.add(
                            document,
                            document.nodes().get(random.nextInt(i + 1)).id(),
                            "part",
                            node -> node.withPolygon(Polygon.of(""))
                                    .withZIndex(random.nextInt(3) - 1)
                                    .withZRelative(random.nextBoolean()))
                    .document();
        }
        return document;
    }
}

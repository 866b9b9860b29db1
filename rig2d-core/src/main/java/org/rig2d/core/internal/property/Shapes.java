package org.rig2d.core.internal.property;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/**
 * Tells shapes from art. A shape, such as a path or a hit box, is a polygon that another component of its node has given a
 * role. Its mesh holds points, weights and deform keys as art's does, but needs no triangles and is never drawn.
 */
public final class Shapes {
    private Shapes() {}

    /** The component that makes the node's polygon a shape, or null if the node is no shape. */
    public static @Nullable ComponentType<?> roleOf(Node node) {
        if (node.components().size() > 1 && node.polygon() != null) {
            for (ComponentType<?> type : ComponentTypes.ALL) {
                if (type.makesShapeOf(node)) {
                    return type;
                }
            }
        }
        return null;
    }

    public static boolean isShape(Node node) {
        return roleOf(node) != null;
    }

    /** Whether it has a polygon that is there to be drawn. */
    public static boolean isArt(Node node) {
        return node.polygon() != null && !isShape(node);
    }

    /** The document's polygons without its shapes, in tree order. */
    public static List<Node> art(Document document) {
        return document.nodes().stream().filter(Shapes::isArt).toList();
    }
}

package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/**
 * The nodes that change visibility, layer or tint, linked so that a mesh visits only those above it. For each of the
 * three this links every node to the nearest one at or above it that may, so that a polygon visits only those.
 */
final class InheritedStyles {
    final int[] hiding;
    final int[] layering;
    final int[] tinting;
    /** The channels that the draw order depends on. */
    final int[] orderChannels;

    InheritedStyles(Document document, ChannelLayout layout) {
        List<Node> nodes = document.nodes();
        hiding = new int[nodes.size()];
        layering = new int[nodes.size()];
        tinting = new int[nodes.size()];
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            int parent = node.parent() == null ? -1 : document.indexOf(node.parent());
            boolean inSlot = parent >= 0 && nodes.get(parent).slot() != null;
            link(hiding, i, parent, inSlot || !node.visible() || layout.visibleAt[i] >= 0);
            link(layering, i, parent, node.zIndex() != 0 || !node.zRelative() || layout.zAt[i] >= 0);
            link(tinting, i, parent, !node.tint().equals(Rgba.WHITE) || layout.tintAt[i] >= 0);
        }
        orderChannels = Stream.of(layout.visibleAt, layout.zAt, layout.slotAt)
                .flatMapToInt(Arrays::stream)
                .filter(at -> at >= 0)
                .toArray();
    }

    private static void link(int[] nearest, int node, int parent, boolean matters) {
        nearest[node] = matters ? node : parent < 0 ? -1 : nearest[parent];
    }
}

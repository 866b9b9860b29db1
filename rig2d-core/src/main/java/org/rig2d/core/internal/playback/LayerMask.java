package org.rig2d.core.internal.playback;

import java.util.BitSet;
import java.util.List;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;

/** The nodes that a layer reaches: its roots and all below them. Nothing changes the set once it is made. */
record LayerMask(List<NodeId> roots, BitSet nodes) {
    static LayerMask below(Document document, List<NodeId> roots) {
        BitSet nodes = new BitSet();
        for (NodeId root : roots) {
            if (document.contains(root)) {
                nodes.set(
                        document.indexOf(root),
                        document.indexOf(root) + document.subtree(root).size());
            }
        }
        return new LayerMask(roots, nodes);
    }
}

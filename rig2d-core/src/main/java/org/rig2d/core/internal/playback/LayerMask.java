package org.rig2d.core.internal.playback;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.rig.StateTransfer;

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

    static @Nullable LayerMask transfer(StateTransfer state, @Nullable LayerMask mask, Document document) {
        return state.passNullable(
                "mask",
                mask,
                mask == null ? 0 : mask.nodes.hashCode(),
                same -> Lists.map(same.roots, NodeId::text),
                field -> below(document, field.list(Limits.NODES, root -> new NodeId(root.text()))));
    }
}

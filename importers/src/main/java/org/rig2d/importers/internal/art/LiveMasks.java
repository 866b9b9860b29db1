package org.rig2d.importers.internal.art;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.MaskEdits;

/** Keeps clipping layers as masks. Each notes the node of its base, so that a re-import can tell what the artist changed. */
public final class LiveMasks {
    private static final String BASE = "source_base";

    private LiveMasks() {}

    /** Whether the node was a clipping layer, whether it is live or baked. */
    public static boolean wasClipped(Node node) {
        return !baseOf(node).isEmpty();
    }

    private static String baseOf(Node node) {
        return node.editor().text(BASE, "");
    }

    static Node noting(Node layer, NodeId base) {
        return layer.withEditor(layer.editor().with(BASE, base.text()));
    }

    /** With a mask for each base that the layers have noted. */
    static Document made(Document document) {
        Document work = document;
        for (Node layer : Lists.filter(document.nodes(), LiveMasks::wasClipped)) {
            work = MaskEdits.clipTo(work, new NodeId(baseOf(layer)), List.of(layer.id()));
        }
        return work;
    }

    /** Takes over the changes of clipping in a fresh import. {@code matches} are the document's nodes by the ids of its. */
    public static Document updated(Document document, Document fresh, Map<NodeId, Node> matches) {
        Document work = document;
        for (Map.Entry<NodeId, Node> match : matches.entrySet()) {
            Node layer = work.node(match.getValue().id());
            Node painted = fresh.node(match.getKey());
            Node base = wasClipped(painted) ? matches.get(new NodeId(baseOf(painted))) : null;
            if (baseOf(layer).equals(base == null ? "" : base.id().text())) {
                continue;
            }
            for (Node mask : MaskEdits.all(work)) {
                NodeId art = MaskEdits.of(mask).art().id();
                if (art != null && art.text().equals(baseOf(layer))) {
                    work = MaskEdits.release(work, mask.id(), List.of(layer.id()));
                }
            }
            work = base == null
                    ? work.with(layer.withEditor(layer.editor().with(BASE, null)))
                    : MaskEdits.clipTo(work.with(noting(layer, base.id())), base.id(), List.of(layer.id()));
        }
        return work;
    }

    /** A node that is given another id, as those that it refers to are. */
    public static Node renumbered(Node node, Map<NodeId, NodeId> ids) {
        Mask mask = node.component(Mask.class);
        if (mask != null) {
            return node.withComponent(
                    Mask.class,
                    mask.withArt(renumbered(mask.art(), ids))
                            .withClips(Lists.map(mask.clips(), ref -> renumbered(ref, ids))));
        }
        return wasClipped(node) ? noting(node, Objects.requireNonNull(ids.get(new NodeId(baseOf(node))))) : node;
    }

    private static Ref renumbered(Ref ref, Map<NodeId, NodeId> ids) {
        NodeId id = ids.get(ref.id());
        return id == null ? ref : Ref.to(id);
    }
}

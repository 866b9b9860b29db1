package org.rig2d.app.editor.mesh;

import java.util.List;
import java.util.Set;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.polygon.internal.weights.WeightReport;

/** Tells the weights that Bind chose by itself from those that the artist chose or painted, by a note on each part. */
final class BindNotes {
    private static final String KEY = "bind";
    private static final String BY_HAND = "by hand";

    private BindNotes() {}

    /** Notes that some parts' weights are as Bind left them, with bones of the artist's choice or of its own. */
    static Document noted(Document document, List<NodeId> parts, boolean byHand) {
        Set<NodeId> noted = Set.copyOf(parts);
        return document.mapNodes(node -> noted.contains(node.id()) && WeightReport.hasWeights(document, node.id())
                ? node.withEditor(node.editor().with(KEY, byHand ? BY_HAND : digest(node)))
                : node);
    }

    /** Whether the artist chose its bones, or has changed its weights since it was bound. */
    static boolean isFixed(Node part) {
        String note = part.editor().text(KEY, "");
        Mesh mesh = part.mesh();
        return !note.isEmpty() && mesh != null && !mesh.bones().isEmpty() && !note.equals(digest(part));
    }

    private static String digest(Node part) {
        Mesh mesh = part.mesh();
        int digest = 0;
        for (SkinBone skin : mesh == null ? List.<SkinBone>of() : mesh.bones()) {
            digest = 31 * digest + String.valueOf(skin.bone().id()).hashCode();
            for (int i = 0; i < skin.vertices().size(); i++) {
                digest = 31 * (31 * digest + skin.vertices().get(i))
                        + Math.round(100 * skin.weights().get(i));
            }
        }
        return Integer.toHexString(digest);
    }
}

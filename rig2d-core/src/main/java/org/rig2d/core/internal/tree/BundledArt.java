package org.rig2d.core.internal.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.property.Shapes;

/** The art of outfits that lie in bundles of their own. The base keeps a blank polygon for each, so no index shifts. */
public final class BundledArt {
    /** The key of an outfit that names its bundle's file. */
    public static final String KEY = "bundle";

    private BundledArt() {}

    /** Empty for an outfit whose art is in the rig. */
    public static String fileOf(Outfit outfit) {
        return outfit.extras().text(KEY, "");
    }

    /** The art at and below an outfit's pieces and the nodes that it owns. */
    public static List<Node> of(Document document, Outfit outfit) {
        List<Node> tops = new ArrayList<>(Ownership.owned(document, outfit).toList());
        for (Outfit.Piece piece : outfit.pieces()) {
            Node slot = document.resolve(document.root().id(), piece.slot());
            Node child = slot == null || piece.child().isEmpty() ? null : document.resolve(slot.id(), piece.child());
            if (child != null) {
                tops.add(child);
            }
        }
        List<Node> art = new ArrayList<>();
        for (Node top : tops) {
            for (Node node : document.subtree(top.id())) {
                if (Shapes.isArt(node)) {
                    art.add(node);
                }
            }
        }
        return art;
    }

    /** The polygons that show nothing until a bundle fills them. */
    public static Set<NodeId> blanks(Document document) {
        Set<NodeId> blanks = new HashSet<>();
        for (Outfit outfit : document.outfits()) {
            for (Node node : fileOf(outfit).isEmpty() ? List.<Node>of() : of(document, outfit)) {
                if (node.texture().isEmpty()) {
                    blanks.add(node.id());
                }
            }
        }
        return blanks;
    }
}

package org.rig2d.app.editor.rig;

import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.core.doc.Node;

/** Hides and shows nodes: a bone in the editor alone, and anything else in the game too. */
public final class Hiding {
    private Hiding() {}

    public static boolean isHidden(Node node) {
        return node.isBone() ? NodeNotes.isHidden(node) : !node.visible();
    }

    public static Node with(Node node, boolean hidden) {
        return node.isBone() ? NodeNotes.withHidden(node, hidden) : node.withVisible(!hidden);
    }
}

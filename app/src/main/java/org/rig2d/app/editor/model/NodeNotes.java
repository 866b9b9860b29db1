package org.rig2d.app.editor.model;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.text.HexColors;

/** What the editor notes on a node, which no game sees. */
public final class NodeNotes {
    private static final String LOCKED = "locked";
    private static final String HIDDEN = "hidden";
    private static final String COLOR = "color";
    private static final Pattern HEX = Pattern.compile("#[0-9a-fA-F]{6}");

    private NodeNotes() {}

    /** A locked node can't be picked or moved in the viewport. */
    public static boolean isLocked(Node node) {
        return node.editor().flag(LOCKED, false);
    }

    public static Node withLocked(Node node, boolean on) {
        return node.withEditor(node.editor().with(LOCKED, on ? true : null));
    }

    /** A hidden bone is not drawn or picked. Its art still shows. */
    public static boolean isHidden(Node node) {
        return node.editor().flag(HIDDEN, false);
    }

    public static Node withHidden(Node node, boolean on) {
        return node.withEditor(node.editor().with(HIDDEN, on ? true : null));
    }

    /** The colour that the artist gave a bone, or null. */
    public static @Nullable Rgba color(Node node) {
        String hex = node.editor().text(COLOR, "");
        return HEX.matcher(hex).matches() ? HexColors.rgb(Integer.parseInt(hex.substring(1), 16)) : null;
    }

    public static Node withColor(Node node, @Nullable Rgba color) {
        return node.withEditor(node.editor()
                .with(
                        COLOR,
                        color == null
                                ? null
                                : "#%02x%02x%02x"
                                        .formatted(
                                                Math.round(color.r() * 255),
                                                Math.round(color.g() * 255),
                                                Math.round(color.b() * 255))));
    }
}

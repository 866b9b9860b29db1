package org.rig2d.importers.internal.art;

import java.util.Arrays;
import java.util.List;
import org.rig2d.core.Extras;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.text.Spelling;

/**
 * What a node's layer was like when it was last imported, kept in {@code Node.editor}.
 *
 * @param path the layer's name after those of its groups; a repeated one ends in {@code #2} and so on
 * @param box the part of the canvas that the node's texture shows
 * @param removed whether the layer has since left the file
 */
public record LayerNote(
        String file, String path, String id, boolean group, Box box, ArtLayer.Look look, boolean removed) {
    public static boolean isOn(Node node) {
        return node.editor().table(ArtSource.LAYER).get("path") != null;
    }

    public static LayerNote of(Node node) {
        Extras note = node.editor().table(ArtSource.LAYER);
        Box box = Box.checked(
                (long) ArtSource.number(note, "box", 0),
                (long) ArtSource.number(note, "box", 1),
                (long) ArtSource.number(note, "box", 2),
                (long) ArtSource.number(note, "box", 3));
        BlendMode blend = Arrays.stream(BlendMode.values())
                .filter(mode -> mode.name().equalsIgnoreCase(note.text("blend_mode", "")))
                .findFirst()
                .orElse(BlendMode.NORMAL);
        ArtLayer.Look look = new ArtLayer.Look(note.flag("visible", true), (float) note.number("opacity", 1), blend);
        String file = note.text(ArtSource.FILE, "");
        String path = note.text("path", "");
        boolean group = note.flag("group", false);
        return new LayerNote(file, path, note.text("id", ""), group, box, look, note.flag("removed", false));
    }

    public Node on(Node node) {
        Extras note = Extras.EMPTY
                .with(ArtSource.FILE, file)
                .with("path", path)
                .with("id", id.isEmpty() ? null : id)
                .with("group", group ? true : null)
                .with("box", box.isEmpty() ? null : List.of(box.left(), box.top(), box.width(), box.height()))
                .with("visible", look.visible() ? null : false)
                .with("opacity", look.opacity() == 1 ? null : look.opacity())
                .with("blend_mode", look.blend() == BlendMode.NORMAL ? null : Spelling.of(look.blend()))
                .with("removed", removed ? true : null);
        return node.withEditor(node.editor().with(ArtSource.LAYER, note));
    }

    /** The layer's own name. */
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("#\\d+$", "");
    }

    /** The path, with nothing to tell repeated names apart. */
    public String plainPath() {
        return path.replaceAll("#\\d+(/|$)", "$1");
    }

    public LayerNote with(String newFile, Box newBox, boolean isRemoved) {
        return new LayerNote(newFile, path, id, group, newBox, look, isRemoved);
    }
}

package org.rig2d.importers.internal.art;

import java.util.List;
import org.rig2d.core.Extras;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;

/**
 * What a file of art was like when it was last imported, kept in the {@code Node.editor} of the node that holds it.
 *
 * @param origin the pixel of the canvas that this node stands on
 * @param layers the path of every layer, bottom first, so that one that the user deleted is not taken for a new one
 */
public record CanvasNote(
        String file,
        Vec2 size,
        Vec2 origin,
        boolean loose,
        boolean paperRemoved,
        boolean liveMasks,
        List<String> layers) {
    public static boolean isOn(Node node) {
        return node.editor().get(ArtSource.CANVAS) != null;
    }

    public static CanvasNote of(Node node) {
        Extras note = node.editor().table(ArtSource.CANVAS);
        List<String> layers = note.get("layers") instanceof List<?> list ? Lists.map(list, String::valueOf) : List.of();
        return new CanvasNote(
                note.text(ArtSource.FILE, ""),
                point(note, "size"),
                point(note, "origin"),
                note.flag("loose", false),
                note.flag("paper_removed", false),
                note.flag("live_masks", false),
                layers);
    }

    public Node on(Node node) {
        Extras note = Extras.EMPTY
                .with(ArtSource.FILE, file)
                .with("size", List.of(size.x(), size.y()))
                .with("origin", List.of(origin.x(), origin.y()))
                .with("loose", loose ? true : null)
                .with("paper_removed", paperRemoved ? true : null)
                .with("live_masks", liveMasks ? true : null)
                .with("layers", layers);
        return node.withEditor(node.editor().with(ArtSource.CANVAS, note));
    }

    private static Vec2 point(Extras note, String key) {
        return Vec2.of(ArtSource.number(note, key, 0), ArtSource.number(note, key, 1));
    }
}

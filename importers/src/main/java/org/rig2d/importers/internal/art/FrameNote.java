package org.rig2d.importers.internal.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;

/**
 * How a file's frames or parts were last imported, kept in the {@code Node.editor} of the node that holds it.
 *
 * @param cut how the picture was cut up, or empty
 * @param clips the {@link #digest} of each clip and slot that was made of it
 */
public record FrameNote(String cut, List<String> clips) {
    public static final FrameNote NONE = new FrameNote("", List.of());

    private static final String TABLE = "source_frames";

    public static FrameNote of(Node node) {
        Extras note = node.editor().table(TABLE);
        return new FrameNote(
                note.text("cut", ""),
                note.get("clips") instanceof List<?> list ? Lists.map(list, String::valueOf) : List.of());
    }

    /** Of a document as it is imported. */
    static FrameNote of(String cut, Document fresh) {
        List<String> digests = new ArrayList<>(Lists.map(fresh.animator().clips(), clip -> digest(clip, fresh)));
        fresh.nodes().stream().filter(node -> node.slot() != null).forEach(slot -> digests.add(digest(slot)));
        return new FrameNote(cut, digests);
    }

    /** The layer of a freshly imported slot, and what it shows first. */
    public static String digest(Node slot) {
        return LayerNote.of(slot).path() + "/"
                + Objects.requireNonNull(slot.slot()).active();
    }

    /** The name of a freshly imported clip, and a number that changes with its frames. */
    public static String digest(Clip clip, Document fresh) {
        StringBuilder text =
                new StringBuilder().append(Float.floatToIntBits(clip.length())).append(clip.loopMode());
        for (Track track : clip.tracks()) {
            text.append(LayerNote.of(
                            fresh.node(Objects.requireNonNull(track.target().id())))
                    .path());
            for (Key key : track.keys()) {
                text.append(Float.floatToIntBits(key.time())).append(((Value.Text) key.value()).text());
            }
        }
        return clip.name() + " " + Integer.toHexString(text.toString().hashCode());
    }

    public Node on(Node node) {
        Extras note =
                Extras.EMPTY.with("cut", cut.isEmpty() ? null : cut).with("clips", clips.isEmpty() ? null : clips);
        return node.withEditor(node.editor().with(TABLE, cut.isEmpty() && clips.isEmpty() ? null : note));
    }
}

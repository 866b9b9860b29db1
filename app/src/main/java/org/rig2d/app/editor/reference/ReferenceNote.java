package org.rig2d.app.editor.reference;

import java.util.Arrays;
import java.util.List;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ClipNotes;
import org.rig2d.app.storage.NotedFiles;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.text.Spelling;

/**
 * The editor's note of one reference.
 *
 * @param file from the rig's folder; of a sequence, any of its pictures
 * @param onlyIn the clip that it goes with; where the rig has no such clip, it always shows
 * @param clip what a rig plays
 * @param position of a picture's middle, or a rig's origin
 * @param scale a picture's height in the world, or a rig's scale
 * @param offset the reference's own time when the playhead is at 0
 * @param fps of a sequence
 */
@With
record ReferenceNote(
        String id,
        Kind kind,
        String file,
        boolean shown,
        String onlyIn,
        String clip,
        Vec2 position,
        float scale,
        boolean flip,
        float opacity,
        float offset,
        float fps) {
    enum Kind {
        PICTURE,
        SEQUENCE,
        VIDEO,
        RIG
    }

    static final int MOST = 16;
    static final ReferenceNote NONE = read("", Extras.EMPTY);

    ReferenceNote {
        position = new Vec2(within(position.x(), -1e5f, 1e5f), within(position.y(), -1e5f, 1e5f));
        scale = within(scale, 0.01f, 1e4f);
        opacity = within(opacity, 0, 1);
        offset = within(offset, -Footage.LONGEST_SECONDS, Footage.LONGEST_SECONDS);
        fps = within(fps, 0.1f, 240);
    }

    private static float within(float value, float least, float most) {
        return Math.max(least, Math.min(most, Float.isNaN(value) ? 0 : value));
    }

    /** Back to front. */
    static List<ReferenceNote> all(Document document) {
        Extras notes = document.editor().table(NotedFiles.REFERENCES);
        return notes.entries().keySet().stream()
                .map(id -> read(id, notes.table(id)))
                .filter(note -> !note.file.isEmpty())
                .limit(MOST)
                .toList();
    }

    private static ReferenceNote read(String id, Extras note) {
        return new ReferenceNote(
                id,
                Arrays.stream(Kind.values())
                        .filter(kind -> Spelling.of(kind).equals(note.text("kind", "")))
                        .findFirst()
                        .orElse(Kind.PICTURE),
                note.text(NotedFiles.FILE, ""),
                note.flag("shown", true),
                note.text(ClipNotes.ONLY_IN, ""),
                note.text("clip", ""),
                Vec2.of(note.number("x", 0), note.number("y", 0)),
                (float) note.number("scale", 1),
                note.flag("flip", false),
                (float) note.number("opacity", 0.6),
                (float) note.number("offset", 0),
                (float) note.number("fps", 30));
    }

    /** With an id that the document does not use. */
    ReferenceNote newIn(Document document) {
        int number = 1;
        while (document.editor().table(NotedFiles.REFERENCES).get("ref" + number) != null) {
            number++;
        }
        return withId("ref" + number);
    }

    Document putIn(Document document) {
        return put(
                document,
                Extras.EMPTY
                        .with("kind", Spelling.of(kind))
                        .with(NotedFiles.FILE, file)
                        .with("shown", shown)
                        .with(ClipNotes.ONLY_IN, onlyIn.isEmpty() ? null : onlyIn)
                        .with("clip", clip.isEmpty() ? null : clip)
                        .with("x", position.x())
                        .with("y", position.y())
                        .with("scale", scale)
                        .with("flip", flip)
                        .with("opacity", opacity)
                        .with("offset", offset)
                        .with("fps", kind == Kind.SEQUENCE ? fps : null));
    }

    Document removedFrom(Document document) {
        return put(document, null);
    }

    private Document put(Document document, @Nullable Extras note) {
        Extras notes = document.editor().table(NotedFiles.REFERENCES).with(id, note);
        return document.withEditor(document.editor().with(NotedFiles.REFERENCES, notes.isEmpty() ? null : notes));
    }

    String name() {
        return file.replaceFirst(".*[/\\\\]", "");
    }

    Affine placement() {
        return new Affine(flip ? -scale : scale, 0, 0, scale, position.x(), position.y());
    }
}

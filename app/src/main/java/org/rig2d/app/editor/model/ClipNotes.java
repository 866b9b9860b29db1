package org.rig2d.app.editor.model;

import org.rig2d.app.storage.NotedFiles;
import org.rig2d.core.Extras;
import org.rig2d.core.doc.Document;

/** What the editor notes of a clip, by its name: its ground speed, and the references that go with it. */
public final class ClipNotes {
    /** A reference's note of the clip that it goes with. */
    public static final String ONLY_IN = "only_in";

    private static final String SPEEDS = "ground_speeds";

    private ClipNotes() {}

    /** In units a second to the right. */
    public static float groundSpeed(Document document, String clip) {
        float speed = (float) document.editor().table(SPEEDS).number(clip, 0);
        return Math.abs(speed) <= 1e5f ? speed : 0;
    }

    public static Document withGroundSpeed(Document document, String clip, float speed) {
        Extras speeds = document.editor().table(SPEEDS).with(clip, speed == 0 ? null : speed);
        return document.withEditor(document.editor().with(SPEEDS, speeds.isEmpty() ? null : speeds));
    }

    /** With the notes of one name under another. */
    public static Document renamed(Document document, String clip, String to) {
        Document moved = withGroundSpeed(withGroundSpeed(document, clip, 0), to, groundSpeed(document, clip));
        Extras references = moved.editor().table(NotedFiles.REFERENCES);
        for (String id : references.entries().keySet()) {
            if (references.table(id).text(ONLY_IN, "").equals(clip)) {
                references = references.with(id, references.table(id).with(ONLY_IN, to));
                moved = moved.withEditor(moved.editor().with(NotedFiles.REFERENCES, references));
            }
        }
        return moved;
    }
}

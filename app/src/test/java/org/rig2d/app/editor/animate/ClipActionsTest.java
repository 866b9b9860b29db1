package org.rig2d.app.editor.animate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.ClipNotes;
import org.rig2d.app.storage.NotedFiles;
import org.rig2d.core.Extras;

class ClipActionsTest extends HeadlessEditor {
    private String clipOf(String reference) {
        return document().editor().table(NotedFiles.REFERENCES).table(reference).text(ClipNotes.ONLY_IN, "");
    }

    @Test
    void aClipsGroundSpeedAndReferencesFollowIt() {
        animate(puppet());
        ClipActions clips = new ClipActions(editor);
        String first = clips.current();
        Extras references = Extras.EMPTY
                .with("its", Extras.EMPTY.with(ClipNotes.ONLY_IN, first))
                .with("other", Extras.EMPTY.with(ClipNotes.ONLY_IN, "crouch"));
        editor.edit(
                "Note",
                rig -> ClipNotes.withGroundSpeed(
                        rig.withEditor(rig.editor().with(NotedFiles.REFERENCES, references)), first, 2));

        oneStep("Rename clip", () -> clips.rename(" stroll "));
        assertEquals("stroll", clipOf("its"));
        assertEquals("crouch", clipOf("other"));
        assertEquals(2, ClipNotes.groundSpeed(document(), "stroll"));
        assertEquals(0, ClipNotes.groundSpeed(document(), first));

        clips.duplicate();
        String copy = clips.current();
        assertEquals(2, ClipNotes.groundSpeed(document(), copy));
        clips.delete();
        assertEquals(0, ClipNotes.groundSpeed(document(), copy));
    }
}

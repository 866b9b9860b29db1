package org.rig2d.app.editor.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.speech.SpokenLine;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.studio.internal.face.Control;
import org.rig2d.studio.internal.face.ControlEdits;

class LipSyncTest extends HeadlessEditor {
    @Test
    void aLineDoesNotGoIntoThePoseThatIsBeingSculpted() throws IOException {
        animate(ControlEdits.addSlider(puppet(), "jaw").document());
        ClipEdits.Added pose = ControlEdits.poseAt(document(), Control.find(document(), "jaw"), at(1, 0), editor.art());
        editor.commit("Add pose", pose.document());
        editor.playback().setClip(pose.name());
        Path cues = Files.writeString(folder.resolve("ah.tsv"), "0.00\tX\n0.20\tD\n0.50\tX\n");

        new LipSync(editor, cues, SpokenLine.read(cues, SpokenLine.USUAL_FPS, ""), null).key();
        assertEquals("ah", clip().name());
        assertTrue(document().animator().clip(pose.name()).tracks().isEmpty());
    }
}

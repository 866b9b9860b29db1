package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.keys.DopeSheet;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.support.WavFiles;

/** Pip is given a line, with one shape corrected, and its sound is turned down. */
class LipSyncJourneyTest extends AnimateJourney {
    @Test
    void aLineIsKeyedInOneStepAndItsSoundIsEdited() throws IOException {
        Files.write(folder.resolve("ah.wav"), WavFiles.of(8000, 1, new short[8000]));
        openPip();
        choosing(Files.writeString(folder.resolve("ah.tsv"), "0.0\tX\n0.2\tD\n0.8\tX\n"));
        palette("lip sync");
        until(() -> robot.lookup("#key-the-mouth").tryQuery().isPresent());
        choose("#shape-open .combo-box", "mouth");
        click("#key-the-mouth");
        fx(() -> editor.playback().setPlaying(false));

        assertEquals("Lip sync", read(() -> editor.history().names().get(1)));
        assertEquals(
                List.of(Value.of("mouth_rest"), Value.of("mouth"), Value.of("mouth_rest")),
                Lists.map(document().animator().clip("ah").tracks().get(0).keys(), Key::value));
        click(on("#dope-sheet", DopeSheet.class, sheet -> sheet.locate("Events", 0)));
        oneStep("Edit sound", () -> enter("#row-volume .text-field", "50"));
        assertEquals(0.5f, clip().events().get(0).sound().volume());
        oneStep("Remove sound", () -> click("#remove-sound"));
        assertNull(clip().events().get(0).sound());
    }
}

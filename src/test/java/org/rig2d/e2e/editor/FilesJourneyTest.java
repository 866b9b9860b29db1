package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.glass.ui.Application;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Images;
import org.rig2d.runtime.format.RigFormat;

/** What the window shows and asks about the rig's file. */
class FilesJourneyTest extends Journey {
    private Path rig;

    @BeforeEach
    void saveAPictureWithABone() throws IOException {
        int[] red = new int[40 * 40];
        Arrays.fill(red, 0xffff0000);
        Path picture = Files.write(
                Files.createDirectory(folder.resolve("art")).resolve("絵 one.PNG"), Images.png(new Bitmap(40, 40, red)));
        fx(() -> bench.documents().drop(List.of(picture)));
        settle();
        keys(KeyCode.N);
        drag(new Vec2(-0.1f, 0), new Vec2(0.1f, 0));
        assertTrue(title().contains("•"));
        rig = folder.resolve("rigs/hero.rig.toml");
        choosing(rig);
        keys(KeyCode.CONTROL, KeyCode.S);
    }

    @Test
    void theTitleTheQuestionAndTheWelcomePageFollowTheSaves() throws Exception {
        assertEquals("hero — Rig2D", title());
        Path copy = folder.resolve("other/copy.rig.toml");
        choosing(copy);
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.S);
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertEquals("copy • — Rig2D", title());

        keys(KeyCode.CONTROL, KeyCode.N);
        click("Cancel");
        assertEquals(copy, read(editor::file));

        stopEditor();
        startEditor();
        click("hero.rig.toml");
        assertEquals(1, document().bones(document().root().id()).size());

        // As macOS tells of a double-click.
        fx(() -> {
            Application glass = Application.GetApplication();
            glass.getEventHandler()
                    .handleOpenFilesAction(glass, 0, new String[] {"org.rig2d.app.Main", copy.toString()});
        });
        until(() -> copy.equals(editor.file()));
    }

    @Test
    void restoresABackupAndWatchesTheDisk() {
        Document first = document();
        keys(KeyCode.CONTROL, KeyCode.Z);
        keys(KeyCode.CONTROL, KeyCode.S);
        palette("Restore a backup");
        click("#backup-restore");
        assertEquals(first, document());

        RigFormat.save(NodeEdits.add(first, first.root().id(), "Theirs").document(), rig);
        until(() -> editor.notices().shown().toString().contains("another program"));
        settle();
        click("Reload");
        assertEquals("Theirs", document().named("Theirs").name());
    }

    private String title() {
        return read(() -> ((Stage) robot.lookup("#top-bar").query().getScene().getWindow()).getTitle());
    }
}

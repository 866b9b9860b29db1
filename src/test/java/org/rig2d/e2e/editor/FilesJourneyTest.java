package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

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

/** Saving and reopening, and what happens when the disk does not play along. */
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
    void savesWithItsPictureAndUndoesAcrossASaveElsewhere() throws Exception {
        assertEquals("hero — Rig2D", title());
        assertEquals(document(), RigFormat.load(rig).document());
        Path deeper = folder.resolve("other/deeper/copy.rig.toml");
        choosing(deeper);
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.S);
        assertEquals(List.of(), RigFormat.load(deeper).missingTextures());
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertEquals(0xffff0000, read(() -> editor.art().get(texture()).pixel(0, 0)));

        keys(KeyCode.CONTROL, KeyCode.N);
        click("Cancel");
        assertEquals(deeper, read(editor::file));
        stopEditor();
        startEditor();
        click("hero.rig.toml");
        assertEquals(1, document().bones(document().root().id()).size());
    }

    @Test
    void noticesChangesOnDiskAndKeepsTheRigWhenASaveOrAnOpenFails() throws IOException {
        Document mine = document();
        RigFormat.save(NodeEdits.add(mine, mine.root().id(), "Theirs").document(), rig);
        until(() -> !editor.notices().shown().isEmpty());
        settle();
        click("Reload");
        assertEquals("Theirs", document().named("Theirs").name());
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertSame(mine, document());

        choosing(rig.resolve("below-a-file.rig.toml"));
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.S);
        assertTrue(notices().toString().contains("can't"), notices().toString());
        assertEquals(rig, read(editor::file));
        assertTrue(title().contains("•"));
        keys(KeyCode.CONTROL, KeyCode.S);

        open(Files.writeString(folder.resolve("broken.rig.toml"), "[[nodes]]\nname = \n"));
        assertTrue(
                notices().toString().contains("broken.rig.toml:2:"), notices().toString());
        assertSame(mine, document());
    }

    @Test
    void restoresABackupWithItsLibraryAsAnUndoStep() throws IOException {
        Path library = Files.writeString(folder.resolve("clips.toml"), "clips.wave.length = 1.0");
        Path shared = Files.writeString(
                rig.resolveSibling("shared.rig.toml"), "[[nodes]]\nname = 'A'\nanimation.library = '../clips.toml'");
        open(shared);
        Document first = document();
        fx(() -> editor.commit("Lengthen", first.mapClips(clip -> clip.withLength(2))));
        Document second = document();
        keys(KeyCode.CONTROL, KeyCode.S);
        assertTrue(
                notices().toString().contains("clips.toml was saved too"),
                notices().toString());

        palette("Restore a backup");
        click("#backup-restore");
        assertEquals(first, document());
        assertEquals(second, RigFormat.load(shared).document());
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertSame(second, document());
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
        keys(KeyCode.CONTROL, KeyCode.S);
        assertEquals(first, RigFormat.load(shared).document());

        String clips = Files.readString(library);
        choosing(library);
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.S);
        assertTrue(notices().toString().contains("not replaced"), notices().toString());
        assertEquals(clips, Files.readString(library));
    }

    @Test
    void savesAndSaysSoWhereNoBackupCanBeMade() throws IOException {
        Files.writeString(rig.resolveSibling(".rig2d-backups"), "in the way");
        keys(KeyCode.CONTROL, KeyCode.Z);
        keys(KeyCode.CONTROL, KeyCode.S);
        assertEquals(document(), RigFormat.load(rig).document());
        assertTrue(
                notices().toString().contains("Saved, but no backup"), notices().toString());
    }

    private String texture() {
        return editor.document().polygons().get(0).polygon().texture();
    }

    private String title() {
        return read(() -> ((Stage) robot.lookup("#top-bar").query().getScene().getWindow()).getTitle());
    }
}

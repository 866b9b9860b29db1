package org.rig2d.app.editor.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Bitmap;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Images;
import org.rig2d.runtime.format.RigFormat;

/** Saving and opening, and what happens when the disk does not play along. */
class DocumentsTest extends HeadlessEditor {
    private Path rig;

    @BeforeEach
    void saveAPictureWithABone() throws IOException {
        int[] red = new int[40 * 40];
        Arrays.fill(red, 0xffff0000);
        open(Files.write(
                Files.createDirectory(folder.resolve("art")).resolve("絵 one.PNG"),
                Images.png(new Bitmap(40, 40, red))));
        key("N");
        drag(at(-0.1, 0), at(0.1, 0));
        rig = saveAs("rigs/hero.rig.toml");
    }

    private void save() {
        bench.documents().save(() -> {});
    }

    @Test
    void savesWithItsPictureAndUndoesAcrossASaveElsewhere() {
        assertEquals(document(), RigFormat.load(rig).document());
        Path deeper = saveAs("other/deeper/copy.rig.toml");
        assertEquals(List.of(), RigFormat.load(deeper).missingTextures());
        editor.undo();
        assertEquals(
                0xffff0000,
                editor.art()
                        .get(document().polygons().get(0).polygon().texture())
                        .pixel(0, 0));
        assertEquals(List.of(deeper, rig), bench.documents().recent().subList(0, 2));
    }

    @Test
    void closingUnsavedWorkAsksFirst() {
        editor.undo();
        Document mine = document();
        bench.documents().create();
        assertSame(mine, document(), "the artist backed out");

        dialogs.reply("Save");
        bench.documents().create();
        assertNull(editor.file());
        assertEquals(mine, RigFormat.load(rig).document());
    }

    @Test
    void aChangeOnDiskIsReloadedAsAnUndoStep() {
        Document mine = document();
        bench.documents().checkDisk();
        assertTrue(editor.history().isSaved());
        RigFormat.save(NodeEdits.add(mine, mine.root().id(), "Theirs").document(), rig);
        bench.documents().checkDisk();
        oneStep("Reload", () -> answer("Reload"));
        assertEquals("Theirs", document().named("Theirs").name());
        editor.undo();
        assertSame(mine, document());
        assertFalse(editor.history().isSaved());
    }

    @Test
    void aDeletedFileIsSavedAgain() throws IOException {
        Files.delete(rig);
        bench.documents().checkDisk();
        assertFalse(editor.history().isSaved());
        answer("Save it again");
        assertEquals(document(), RigFormat.load(rig).document());
    }

    @Test
    void keepsTheRigWhenASaveOrAnOpenFails() throws IOException {
        editor.undo();
        Document mine = document();
        saveAs("rigs/hero.rig.toml/below-a-file.rig.toml");
        assertNotice("can't");
        assertEquals(rig, editor.file());
        assertFalse(editor.history().isSaved());

        save();
        open(Files.writeString(folder.resolve("broken.rig.toml"), "[[nodes]]\nname = \n"));
        assertNotice("broken.rig.toml:2:");
        assertSame(mine, document());
    }

    @Test
    void savesAndSaysSoWhereNoBackupCanBeMade() throws IOException {
        Files.writeString(rig.resolveSibling(".rig2d-backups"), "in the way");
        editor.undo();
        save();
        assertEquals(document(), RigFormat.load(rig).document());
        assertNotice("Saved, but no backup");
    }

    @Test
    void restoresABackupWithItsLibraryAsAnUndoStep() throws IOException {
        Path library = Files.writeString(folder.resolve("clips.toml"), "clips.wave.length = 1.0");
        Path shared = Files.writeString(
                rig.resolveSibling("shared.rig.toml"), "[[nodes]]\nname = 'A'\nanimation.library = '../clips.toml'");
        open(shared);
        Document first = document();
        editor.commit("Lengthen", first.mapClips(clip -> clip.withLength(2)));
        Document second = document();
        save();
        assertNotice("clips.toml was saved too");

        EarlierVersions versions = new EarlierVersions(editor);
        versions.list(found -> versions.restore(found.get(0)));
        assertEquals(first, document());
        assertEquals(second, RigFormat.load(shared).document());
        editor.undo();
        assertSame(second, document());
        editor.redo();
        save();
        assertEquals(first, RigFormat.load(shared).document());

        String clips = Files.readString(library);
        saveAs("clips.toml");
        assertNotice("not replaced");
        assertEquals(clips, Files.readString(library));
    }

    @Test
    void autosavedWorkIsOfferedOnlyWhileItIsUnsaved() {
        Autosave autosave = new Autosave(editor, bench.documents(), Runnable::run, Runnable::run);
        Path kept = editor.preferences().home().resolve("recovery");
        editor.undo();
        autosave.poll();
        Path own = kept.resolve(kept.toFile().list()[0]);
        assertEquals(
                document().nodes().size(),
                RigFormat.load(own.resolve("work.rig.toml")).document().nodes().size());
        save();
        autosave.poll();
        assertArrayEquals(new String[] {"lock"}, own.toFile().list());
        autosave.close();
        assertFalse(Files.exists(own));
    }
}

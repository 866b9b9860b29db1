package org.rig2d.app.editor.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Imported;
import org.rig2d.runtime.format.RigFormat;

/** Kills a process that is editing and saving, and recovers its work. */
public class RecoveryTest {
    private static final int BONES = 150;

    @TempDir
    Path folder;

    @Test
    void aKillLeavesTheFileWholeAndTheUnsavedWorkOnOffer() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        RecoveryTest.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertEquals("saving", child.inputReader().readLine());
            Editor meanwhile = editor(folder);
            autosave(meanwhile).offerLeftovers();
            assertEquals(List.of(), meanwhile.notices().shown(), "a living editor's work is its own");
        } finally {
            child.destroyForcibly().waitFor();
        }
        assertEquals(
                BONES + 2,
                RigFormat.load(folder.resolve("hero.rig.toml"))
                        .document()
                        .nodes()
                        .size());

        Editor editor = editor(folder);
        Autosave autosave = autosave(editor);
        autosave.offerLeftovers();
        editor.notices().shown().get(0).actions().get(0).run().run();
        assertEquals(BONES + 2, editor.document().nodes().size());
        assertFalse(editor.history().isSaved());
        assertEquals(0xff123456, editor.art().get("only in memory.png").pixel(0, 0));
        autosave.close();
        assertArrayEquals(new String[0], folder.resolve("recovery").toFile().list());
    }

    /** The editor that gets killed: it autosaves once, and then writes its rig over and over. */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        Document document = Document.empty("Hero");
        document = NodeEdits.add(
                        document,
                        document.root().id(),
                        "Art",
                        node -> node.withPolygon(Polygon.of("only in memory.png")))
                .document();
        Imported art = new Imported(
                document, Map.of("only in memory.png", new Bitmap(1, 1, new int[] {0xff123456})), Map.of(), List.of());
        Editor editor = editor(folder);
        editor.open(document, new ArtStore(folder).add(art), null, true);
        for (int i = 0; i < BONES; i++) {
            editor.edit(
                    "Add bone",
                    each -> BoneEdits.grow(each, each.root().id(), "Bone", Vec2.ONE)
                            .document());
        }
        autosave(editor).poll();
        for (int saves = 0; saves < 100_000; saves++) {
            RigFormat.save(editor.document(), folder.resolve("hero.rig.toml"));
            if (saves == 0) {
                System.out.println("saving");
            }
        }
    }

    private static Editor editor(Path home) {
        return new Editor(new Preferences(home), Runnable::run, Runnable::run);
    }

    private static Autosave autosave(Editor editor) {
        return new Autosave(editor, new Documents(editor, null), Runnable::run, Runnable::run);
    }
}

package org.rig2d.app.editor.files;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.runtime.format.LoadedRig;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.files.Backup;
import org.rig2d.runtime.internal.files.Backups;
import org.rig2d.runtime.internal.sources.BackupFiles;

/** Lists the backups of the open rig, and restores one as an undo step. */
public final class EarlierVersions {
    /** A backup, with when its files were last written and a few words on what it holds. */
    public record Version(Backup backup, Instant written, String contents) {}

    private final Editor editor;

    public EarlierVersions(Editor editor) {
        this.editor = editor;
    }

    /** Reads them off the UI thread, and hands them over with the newest first. */
    public void list(Consumer<List<Version>> then) {
        Path file = editor.file();
        editor.jobs().run("Reading the backups", progress -> file == null ? List.of() : versionsOf(file), then);
    }

    /** Changes no file: the next save writes the rig and its libraries, and backs up those that it replaces. */
    public void restore(Version version) {
        ArtStore art = editor.art();
        editor.jobs().run("Restoring", progress -> preloaded(version.backup, art), this::open);
    }

    private static LoadedRig preloaded(Backup backup, ArtStore art) {
        LoadedRig loaded = load(backup);
        art.preload(loaded.document());
        return loaded;
    }

    private void open(LoadedRig loaded) {
        String outcome = loaded.document().equals(editor.document())
                ? "That backup is the same as the open rig."
                : "The backup is open. Save to keep it, or undo to go back.";
        editor.commit("Restore backup", loaded.document());
        editor.notices().tell(outcome);
        editor.notices().warn(loaded.warnings());
    }

    private static List<Version> versionsOf(Path file) {
        return new Backups(file)
                .list().stream()
                        .map(EarlierVersions::describe)
                        .sorted(Comparator.comparing(Version::written).reversed())
                        .toList();
    }

    private static Version describe(Backup backup) {
        Instant written = Instant.ofEpochMilli(lastWritten(backup.folder().toFile()));
        try {
            Document rig = load(backup).document();
            String bones = Plurals.count(rig.bones(rig.root().id()).size(), "bone");
            String polygons = Plurals.count(rig.polygons().size(), "polygon");
            String clips = Plurals.count(rig.animator().clips().size(), "clip");
            return new Version(backup, written, String.join(", ", bones, polygons, clips));
        } catch (RigException broken) {
            return new Version(backup, written, "can't be opened");
        }
    }

    /** A save may have changed a library alone. */
    private static long lastWritten(File file) {
        File[] inside = file.listFiles();
        return inside == null
                ? file.lastModified()
                : Stream.of(inside)
                        .mapToLong(EarlierVersions::lastWritten)
                        .max()
                        .orElse(0);
    }

    private static LoadedRig load(Backup backup) {
        return RigFormat.load(
                new BackupFiles(backup), String.valueOf(backup.owner().getFileName()));
    }
}

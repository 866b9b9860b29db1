package org.rig2d.app.editor.art;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.reimport.Reimport;

/** Notices when the files under a rig change: a source is re-imported, and a texture is read again. */
final class ArtWatch {
    /** A folder of parts is told by this many of its entries at most, so that a poll stays cheap. */
    private static final int MOST_ENTRIES = 5_000;

    private final Editor editor;
    private final ArtEdits edits;
    private final Setting<Boolean> on;

    /** Each source as the rig has it, and as it was at the last poll. */
    private final Map<Path, Long> taken = new HashMap<>();

    private final Map<Path, Long> seen = new HashMap<>();

    ArtWatch(Editor editor, ArtEdits edits, Setting<Boolean> on) {
        this.editor = editor;
        this.edits = edits;
        this.on = on;
    }

    /** Starts on a rig that has just been opened, and offers what changed while it was closed. */
    void opened() {
        taken.clear();
        seen.clear();
        edited();
        Path file = editor.file();
        // Some file systems keep times to two seconds.
        long saved = file == null ? Long.MAX_VALUE : file.toFile().lastModified() + 2000;
        for (Path source : sources()) {
            if (entries(source).stream().anyMatch(entry -> entry.isFile() && entry.lastModified() > saved)) {
                Notices.Action reimport = new Notices.Action("Re-import", () -> edits.reimport(List.of(source)));
                editor.notices().warn(source.getFileName() + " has changed since this rig was saved.", reimport);
            }
        }
    }

    /** Starts watching art that has just been added. */
    void edited() {
        sources().forEach(source -> taken.computeIfAbsent(source, ArtWatch::stamp));
    }

    void poll() {
        boolean busy = !editor.jobs().running().isEmpty() || editor.shown() != editor.document();
        if (!editor.isOpen() || !on.get() || busy) {
            return;
        }
        List<Path> settled = new ArrayList<>();
        boolean changing = false;
        for (Path source : sources()) {
            Long stamp = stamp(source);
            // A program may take a while to write a large file, so it must hold still for one poll.
            boolean still = stamp.equals(seen.put(source, stamp));
            if (!stamp.equals(taken.get(source)) && Files.exists(source)) {
                changing = true;
                if (still) {
                    taken.put(source, stamp);
                    settled.add(source);
                }
            }
        }
        edits.reimport(settled);
        // A re-import compares with the pixels as they were, so those are kept until it has run.
        if (!changing && !editor.art().files().refresh().isEmpty()) {
            ArtStore art = editor.art();
            Document document = editor.document();
            editor.jobs()
                    .run("Reloading textures", progress -> art.preload(document), loaded -> editor.texturesChanged());
        }
    }

    private List<Path> sources() {
        return Reimport.sources(editor.document(), editor.art().folder());
    }

    private static long stamp(Path source) {
        long stamp = 0;
        for (File entry : entries(source)) {
            stamp += entry.isFile() ? Objects.hash(entry.getPath(), entry.lastModified(), entry.length()) : 0;
        }
        return stamp;
    }

    /** The source itself or, of a folder, its pictures and folders; not the rig's own files, which may lie among them. */
    private static List<File> entries(Path source) {
        List<File> entries = new ArrayList<>(List.of(source.toFile()));
        for (int i = 0; i < entries.size() && entries.size() < MOST_ENTRIES; i++) {
            File[] inside = entries.get(i)
                    .listFiles(entry -> !entry.getName().startsWith(".")
                            && (entry.isDirectory()
                                    ? !entry.getName().endsWith(".textures")
                                    : ImportNames.hasExtension(entry.toPath(), ArtFeature.PICTURES)));
            entries.addAll(inside == null ? List.of() : List.of(inside));
        }
        return entries;
    }
}

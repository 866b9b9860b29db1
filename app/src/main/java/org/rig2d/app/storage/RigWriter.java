package org.rig2d.app.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.reimport.Reimport;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.files.Backup;
import org.rig2d.runtime.internal.files.FileGuard;
import org.rig2d.runtime.internal.sources.SavedTexts;

/** Writes rigs for the commands and the editor, through a {@link FileGuard}. */
public final class RigWriter {
    /**
     * A file that a write changed.
     *
     * @param copy where its earlier version is
     * @param shared whether it is a library or another part, which other rigs may use too
     */
    public record Replaced(Path file, Path copy, boolean shared) {
        /** What to tell the user. */
        public String message() {
            return (shared
                            ? "%s was changed too, and with it any other rig that uses it; the earlier version is kept as %s"
                            : "%s was replaced; the earlier version is kept as %s")
                    .formatted(file, copy);
        }
    }

    private RigWriter() {}

    /** The document of the file {@code from}, with its assets, art and sources named as the file {@code to} must. */
    public static Document relocated(Document document, Path from, Path to) {
        Document moved = Reimport.movedTo(RigFormat.rebase(document, from, to), folderOf(from), folderOf(to));
        return NotedFiles.moved(moved, folderOf(from).normalize(), folderOf(to).normalize());
    }

    /** Saves a rig as its own file. Assets that changed go back to their files. With no cause, no backup is made. */
    public static List<Replaced> update(Document document, Path file, Backup.@Nullable Cause cause) {
        return write(SavedTexts.ofUpdate(document, file), file, SourceFiles.art(document, folderOf(file)), cause);
    }

    /** Saves a rig as a new file, or in the place of another rig. It touches no other file, and none of {@code sources}. */
    public static List<Replaced> create(Document document, Path file, Collection<Path> sources) {
        new FileGuard(sources).check(file);
        return write(SavedTexts.ofCopy(document, file), file, sources, Backup.Cause.REPLACED);
    }

    /** Saves a bone map of {@code rig} as a file of its own. */
    public static List<Replaced> createBoneMap(BoneMap map, Document rig, Path file, Collection<Path> sources) {
        return write(SavedTexts.ofBoneMap(map, rig, file), file, sources, Backup.Cause.REPLACED);
    }

    private static List<Replaced> write(
            Map<Path, byte[]> contents, Path file, Collection<Path> sources, Backup.@Nullable Cause cause) {
        FileGuard guard = new FileGuard(sources);
        if (cause == null) {
            guard.write(contents, List.of(), Backup.Cause.SAVED);
            return List.of();
        }
        List<Path> changed = contents.entrySet().stream()
                .filter(entry -> FileGuard.changes(entry.getKey(), entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        List<Path> work = new ArrayList<>();
        if (!changed.isEmpty() && Files.isRegularFile(file)) {
            work.addAll(SourceFiles.partsOf(file));
        }
        work.addAll(contents.keySet());
        Backup backup = guard.write(contents, work, cause);
        return backup == null
                ? List.of()
                : Lists.map(changed, each -> new Replaced(each, backup.copyOf(each), !FileGuard.isSame(each, file)));
    }

    private static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling("");
    }
}

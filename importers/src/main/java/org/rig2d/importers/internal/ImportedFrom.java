package org.rig2d.importers.internal;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.rig2d.core.Extras;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.text.DiskPaths;

/** The note in {@code Document.editor} that lists the files that a rig was imported from, each with its size then. */
public final class ImportedFrom {
    private static final String NOTE = "imported_from";

    private ImportedFrom() {}

    /** The files and their sizes. {@code folder} is the rig's. */
    public static Map<Path, Long> files(Document document, Path folder) {
        Map<Path, Long> files = new LinkedHashMap<>();
        Path start = DiskPaths.real(folder);
        document.editor().table(NOTE).entries().forEach((path, size) -> {
            if (isPath(path)) {
                files.put(start.resolve(path).normalize(), size instanceof Long bytes ? bytes : -1L);
            }
        });
        return files;
    }

    /** With these files noted too. */
    public static Document noted(Document document, Collection<Path> sources, Path folder) {
        Map<Path, Long> files = files(document, folder);
        sources.forEach(
                source -> files.put(DiskPaths.real(source), source.toFile().length()));
        return with(document, files, folder);
    }

    /** With its paths spelt for another folder. */
    public static Document moved(Document document, Path from, Path to) {
        return DiskPaths.real(from).equals(DiskPaths.real(to)) ? document : with(document, files(document, from), to);
    }

    private static Document with(Document document, Map<Path, Long> files, Path folder) {
        Path start = DiskPaths.real(folder);
        Map<String, Object> note = new LinkedHashMap<>();
        files.forEach((file, size) -> note.put(DiskPaths.spelt(start, file), size));
        return note.isEmpty() ? document : document.withEditor(document.editor().with(NOTE, new Extras(note)));
    }

    private static boolean isPath(String text) {
        try {
            return !Path.of(text).toString().isEmpty();
        } catch (InvalidPathException impossible) {
            return false;
        }
    }
}

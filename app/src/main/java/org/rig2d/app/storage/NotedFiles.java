package org.rig2d.app.storage;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.rig2d.core.Extras;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.text.DiskPaths;

/** The files that the editor's notes name, from the rig's folder: references, and rigs previewed on bones. */
public final class NotedFiles {
    /** The document's table of references. */
    public static final String REFERENCES = "references";

    /** A bone's note of a rig. */
    public static final String ATTACHED = "attached";

    public static final String FILE = "file";

    private NotedFiles() {}

    static List<Path> of(Document document, Path folder) {
        List<Path> files = new ArrayList<>();
        mapped(document, folder, file -> {
            files.add(file);
            return "";
        });
        return files;
    }

    static Document moved(Document document, Path from, Path to) {
        return from.equals(to) ? document : mapped(document, from, file -> DiskPaths.spelt(to, file));
    }

    private static Document mapped(Document document, Path folder, Function<Path, String> spelling) {
        Extras references = document.editor().table(REFERENCES);
        for (String id : references.entries().keySet()) {
            references = mapped(references, id, folder, spelling);
        }
        return document.withEditor(
                        references.isEmpty()
                                ? document.editor()
                                : document.editor().with(REFERENCES, references))
                .mapNodes(node -> node.withEditor(mapped(node.editor(), ATTACHED, folder, spelling)));
    }

    private static Extras mapped(Extras notes, String key, Path folder, Function<Path, String> spelling) {
        String name = notes.table(key).text(FILE, "");
        try {
            Path file = folder.resolve(name.replace('\\', '/')).normalize();
            return name.isEmpty() ? notes : notes.with(key, notes.table(key).with(FILE, spelling.apply(file)));
        } catch (InvalidPathException impossible) {
            return notes;
        }
    }
}

package org.rig2d.runtime.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.ReadLog;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TomlFile;

/** Finds and parses the files that a document names: beside the file that names them, or else from the project's root. */
public final class FileLocator {
    public static final String ID_SCHEME = "id://";

    private static final String SIDECAR = ".import.toml";
    private static final int HIGHEST_PROJECT = 32;

    private final FileSource files;
    private final ReadLog log;
    private final Map<String, Cell> parsed = new HashMap<>();
    private final Map<String, Boolean> present = new HashMap<>();
    private final Map<List<String>, String> located = new HashMap<>();
    private @Nullable String project;
    private @Nullable Table index;

    public FileLocator(FileSource files, ReadLog log) {
        this.files = files;
        this.log = log;
    }

    /** The path, relative to the document, of what the file {@code from} calls {@code spelt}. It may not exist. */
    public String locate(String spelt, String from) {
        return located.computeIfAbsent(List.of(spelt, from), unused -> search(spelt, from));
    }

    private String search(String spelt, String from) {
        if (spelt.startsWith(ID_SCHEME)) {
            Cell path = indexed(spelt.substring(ID_SCHEME.length()));
            return path == null ? spelt : FilePaths.beside(project(), path.text());
        }
        String near = FilePaths.beside(from, spelt);
        if (isKnown(near)) {
            return near;
        }
        String far = FilePaths.beside(project(), spelt);
        return isKnown(far) ? far : near;
    }

    public boolean allows(String path) {
        return files.allows(path);
    }

    public boolean exists(String path) {
        return present.computeIfAbsent(path, key -> files.allows(key) && files.exists(key));
    }

    /** The file's top-level table, parsed once. */
    public Cell parse(String path) {
        Cell top = parsed.get(path);
        if (top == null) {
            try (InputStream in = files.open(path)) {
                if (in == null) {
                    throw new PlacedException(files.describe(path), "no such file");
                }
                top = TomlFile.parse(in, path, files.describe(path), log);
            } catch (IOException failure) {
                throw new PlacedException(files.describe(path), "can't be read: " + AtomicFiles.reason(failure));
            }
            parsed.put(path, top);
        }
        return top;
    }

    /** The filter that the image's sidecar asks for. A broken sidecar is a warning at {@code user}. */
    public TextureFilter filterOf(String texture, @Nullable Cell user) {
        try {
            return exists(texture + SIDECAR)
                    ? parse(texture + SIDECAR).table().choice("filter", TextureFilter.LINEAR)
                    : TextureFilter.LINEAR;
        } catch (RigException broken) {
            if (user != null) {
                user.warn("the texture's sidecar is ignored: " + broken.getMessage());
            }
            return TextureFilter.LINEAR;
        }
    }

    /** A sidecar tells where its image belongs even while the image is missing. */
    private boolean isKnown(String path) {
        return exists(path) || exists(path + SIDECAR);
    }

    private @Nullable Cell indexed(String id) {
        String path = FilePaths.beside(project(), "assets/index.toml");
        if (index == null && exists(path)) {
            index = parse(path).table();
        }
        return index == null ? null : index.entries().get(id);
    }

    /** The path of the nearest {@code project.toml} at or above the document; empty if there is none. */
    private String project() {
        if (project == null) {
            project = IntStream.range(0, HIGHEST_PROJECT)
                    .mapToObj(up -> "../".repeat(up) + "project.toml")
                    .filter(this::exists)
                    .findFirst()
                    .orElse("");
        }
        return project;
    }
}

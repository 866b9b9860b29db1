package org.rig2d.runtime.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.internal.files.FilePaths;

/**
 * Where a rig and the files that it names come from. Paths are relative to the rig's folder and use {@code /}. Unless
 * {@link #allows} is overridden, nothing outside that folder is asked for.
 */
@FunctionalInterface
public interface RigFiles {
    /** Holds no file. */
    RigFiles NONE = path -> null;

    /** The file's bytes, for the caller to close, or null if there is no such file. */
    @Nullable
    InputStream open(String path) throws IOException;

    /** Whether a rig may name this path: by default, only if it stays inside the rig's folder. */
    default boolean allows(String path) {
        return FilePaths.staysInside(path);
    }

    /** Whether the file can be opened. */
    default boolean exists(String path) {
        try (InputStream in = open(path)) {
            return in != null;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** A number that changes whenever the file does, for hot reload. By default files never change. */
    default long stamp(String path) {
        return 0;
    }

    /** What messages call the file. */
    default String describe(String path) {
        return path;
    }

    /** The files in a folder. A path that leaves it, by {@code ..}, from the root or through a link, is refused. */
    static RigFiles inside(Path folder) {
        return new DiskFiles(folder, true);
    }

    /** The files in a folder and any others that the rig names. For rigs that you trust. */
    static RigFiles around(Path folder) {
        return new DiskFiles(folder, false);
    }

    /** The resources under a folder of the class path, such as {@code "rigs/hero"}. */
    static RigFiles onClassPath(ClassLoader loader, String folder) {
        return path -> loader.getResourceAsStream(
                FilePaths.normalise(folder + "/" + path).replaceFirst("^/", ""));
    }
}

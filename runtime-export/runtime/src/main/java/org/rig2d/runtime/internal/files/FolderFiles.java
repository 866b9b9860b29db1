package org.rig2d.runtime.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.text.PlacedException;

/** The files of a folder on disk: the one place where loading touches the file system. */
public class FolderFiles implements FileSource {
    private final Path folder;
    private final boolean confined;

    /** If {@code confined}, no path may leave the folder. */
    public FolderFiles(Path folder, boolean confined) {
        this.folder = folder;
        this.confined = confined;
    }

    /** The files around one, wherever they lie. */
    public static FolderFiles around(Path file) {
        return new FolderFiles(folderOf(file), false);
    }

    public static Path folderOf(Path file) {
        return file.resolveSibling("");
    }

    /** The file itself; it fails if that is no file. */
    public static Path existing(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new PlacedException(
                    file.toString(), Files.isDirectory(file) ? "this is a folder, not a file" : "no such file");
        }
        return file;
    }

    /** The file that a link leads to; any other file as it is. */
    public static Path target(Path file) {
        try {
            return Files.isSymbolicLink(file) ? file.toRealPath() : file;
        } catch (IOException failure) {
            throw new PlacedException(file.toString(), "can't be read: " + AtomicFiles.reason(failure));
        }
    }

    @Override
    public @Nullable InputStream open(String path) throws IOException {
        return allows(path) && exists(path) ? Files.newInputStream(folder.resolve(path)) : null;
    }

    @Override
    public boolean allows(String path) {
        if (!confined || !FilePaths.staysInside(path)) {
            return !confined;
        }
        try {
            return !exists(path) || folder.resolve(path).toRealPath().startsWith(folder.toRealPath());
        } catch (IOException unreadable) {
            return false;
        }
    }

    @Override
    public boolean exists(String path) {
        try {
            return Files.isRegularFile(folder.resolve(path));
        } catch (InvalidPathException impossible) {
            return false;
        }
    }

    @Override
    public String describe(String path) {
        return exists(path) ? folder.resolve(path).normalize().toString() : path;
    }

    /** A number that changes whenever the file does. */
    public long stamp(String path) {
        try {
            BasicFileAttributes file = Files.readAttributes(folder.resolve(path), BasicFileAttributes.class);
            return 31 * (31 * file.lastModifiedTime().to(TimeUnit.NANOSECONDS) + file.size())
                    + Objects.hashCode(file.fileKey());
        } catch (IOException | InvalidPathException absent) {
            return 0;
        }
    }
}

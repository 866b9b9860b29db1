package org.rig2d.core.internal.text;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** Paths on disk, as the tools compare them and write them into documents. A game uses none of it. */
public final class DiskPaths {
    private DiskPaths() {}

    /** The absolute path with links followed, as it will be once its missing folders have been made. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException absent) {
            Path parent = absolute.getParent();
            if (parent == null) {
                return absolute;
            }
            Path resolved = real(parent).resolve(absolute.getFileName()).normalize();
            return resolved.equals(absolute) ? resolved : real(resolved);
        }
    }

    /** With {@code /}, whatever the platform. */
    public static String spelt(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    /** The way from a folder to a file, or the file's whole path if it is on another drive. */
    public static String spelt(Path folder, Path file) {
        return spelt(Objects.equals(file.getRoot(), folder.getRoot()) ? folder.relativize(file) : file);
    }
}

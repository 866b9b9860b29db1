package org.rig2d.runtime.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.format.RigFiles;

/**
 * A dated folder with exact copies of a file and of those that belong to it, laid out as they were around it.
 *
 * @param owner the file that it is a backup of
 */
public record Backup(Path owner, Path folder, Cause cause) {
    /** Why it was made. Each cause has its own quota, so that no run of one kind pushes out a backup of another. */
    public enum Cause {
        /** The editor saved the open rig. */
        SAVED,
        /** A command, an export or Save as took the file's place. */
        REPLACED,
        /** As {@link #REPLACED}, but nobody had touched the file since the last such write. */
        RERUN
    }

    /** Where the copy of a file is, if it has one. In its path, {@code _up_} stands for {@code ..}. */
    public Path copyOf(Path file) {
        Path real = FileGuard.real(file);
        Path home = Objects.requireNonNull(FileGuard.real(owner).getParent());
        Path copy = folder;
        boolean sameDrive = Objects.equals(home.getRoot(), real.getRoot());
        for (Path part : sameDrive ? home.relativize(real) : real) {
            copy = copy.resolve(part.toString().equals("..") ? "_up_" : part.toString());
        }
        return copy;
    }

    /** The files around the owner as they were: copies where it has them, and otherwise what is there now. */
    public RigFiles files() {
        RigFiles now = RigFiles.around(owner.resolveSibling(""));
        return new RigFiles() {
            @Override
            public @Nullable InputStream open(String path) throws IOException {
                try {
                    Path copy = copyOf(owner.resolveSibling(path));
                    return Files.isRegularFile(copy) ? Files.newInputStream(copy) : now.open(path);
                } catch (InvalidPathException impossible) {
                    return null;
                }
            }

            @Override
            public boolean allows(String path) {
                return true;
            }
        };
    }
}

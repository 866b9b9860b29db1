package org.rig2d.runtime.internal.files;

import java.nio.file.Path;
import java.util.Objects;
import org.rig2d.core.internal.text.DiskPaths;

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
        Path real = DiskPaths.real(file);
        Path home = Objects.requireNonNull(DiskPaths.real(owner).getParent());
        Path copy = folder;
        boolean sameDrive = Objects.equals(home.getRoot(), real.getRoot());
        for (Path part : sameDrive ? home.relativize(real) : real) {
            copy = copy.resolve(part.toString().equals("..") ? "_up_" : part.toString());
        }
        return copy;
    }
}

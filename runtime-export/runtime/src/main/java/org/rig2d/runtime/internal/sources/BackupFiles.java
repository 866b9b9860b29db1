package org.rig2d.runtime.internal.sources;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.files.Backup;
import org.rig2d.runtime.internal.files.FolderFiles;

/** The files around a backup's owner as they were: copies where it has them, and otherwise what is there now. */
public record BackupFiles(Backup backup) implements RigFiles {
    @Override
    public @Nullable InputStream open(String path) throws IOException {
        try {
            Path copy = backup.copyOf(backup.owner().resolveSibling(path));
            return Files.isRegularFile(copy)
                    ? Files.newInputStream(copy)
                    : FolderFiles.around(backup.owner()).open(path);
        } catch (InvalidPathException impossible) {
            return null;
        }
    }

    @Override
    public boolean allows(String path) {
        return true;
    }
}

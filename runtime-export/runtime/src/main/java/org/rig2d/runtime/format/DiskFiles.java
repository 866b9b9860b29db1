package org.rig2d.runtime.format;

import java.nio.file.Path;
import org.rig2d.runtime.internal.files.FolderFiles;

/** A folder on disk, as it is handed to callers. */
final class DiskFiles extends FolderFiles implements RigFiles {
    DiskFiles(Path folder, boolean confined) {
        super(folder, confined);
    }
}

package org.rig2d.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.format.RigFiles;

/** The files in a libGDX folder. */
record HandleFiles(FileHandle folder) implements RigFiles {

    @Override
    public @Nullable InputStream open(String path) throws IOException {
        FileHandle file = folder.child(path);
        try {
            return file.exists() ? file.read() : null;
        } catch (GdxRuntimeException unreadable) {
            throw new IOException(unreadable.getMessage(), unreadable);
        }
    }

    @Override
    public String describe(String path) {
        return folder.child(path).path();
    }

    @Override
    public long stamp(String path) {
        return folder.child(path).lastModified();
    }
}

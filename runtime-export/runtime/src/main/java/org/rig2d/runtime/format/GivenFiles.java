package org.rig2d.runtime.format;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.internal.files.FileSource;

/** A caller's files, as the codecs read them. */
record GivenFiles(RigFiles files) implements FileSource {
    @Override
    public @Nullable InputStream open(String path) throws IOException {
        return files.open(path);
    }

    @Override
    public boolean allows(String path) {
        return files.allows(path);
    }

    @Override
    public boolean exists(String path) {
        return files.exists(path);
    }

    @Override
    public String describe(String path) {
        return files.describe(path);
    }
}

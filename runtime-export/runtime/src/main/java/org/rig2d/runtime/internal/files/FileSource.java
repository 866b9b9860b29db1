package org.rig2d.runtime.internal.files;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The files that the codecs read, by their paths from the rig's folder. A game's {@code RigFiles} is seen as one. */
public interface FileSource {
    /** The file's bytes, for the caller to close, or null if there is no such file. */
    @Nullable
    InputStream open(String path) throws IOException;

    /** Whether a rig may name this path. */
    boolean allows(String path);

    boolean exists(String path);

    /** What messages call the file. */
    String describe(String path);
}

package org.rig2d.runtime.internal.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.format.RigFiles;

/** Files as they will be once some texts have been written. */
public record PendingFiles(RigFiles disk, Map<String, String> texts) implements RigFiles {
    @Override
    public @Nullable InputStream open(String path) throws IOException {
        String text = texts.get(path);
        return text == null ? disk.open(path) : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public boolean allows(String path) {
        return true;
    }
}

package org.rig2d.runtime.internal.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Files as they will be once some texts have been written. */
public record PendingFiles(FileSource disk, Map<String, String> texts) implements FileSource {
    @Override
    public @Nullable InputStream open(String path) throws IOException {
        String text = texts.get(path);
        return text == null ? disk.open(path) : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public boolean allows(String path) {
        return true;
    }

    @Override
    public boolean exists(String path) {
        return texts.containsKey(path) || disk.exists(path);
    }

    @Override
    public String describe(String path) {
        return path;
    }
}

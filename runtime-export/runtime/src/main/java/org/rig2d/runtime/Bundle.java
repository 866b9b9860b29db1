package org.rig2d.runtime;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.files.ImageHeaders;
import org.rig2d.runtime.internal.files.SharedFiles;

/** The files that an asset was loaded from. It notes how each stood when it was first used, to tell when one changes. */
final class Bundle implements RigFiles, TextureSizes, SharedFiles {
    private final Reloads reloads;
    private final RigFiles files;
    private final String name;
    private final byte @Nullable [] text;
    private final Map<String, Long> stamps = new ConcurrentHashMap<>();
    private final Map<String, Optional<Vec2>> sizes = new ConcurrentHashMap<>();
    private final Map<String, Object> versions = new ConcurrentHashMap<>();
    private final AtomicInteger instances = new AtomicInteger();

    /** {@code text} stands in for the file called {@code name}, if the rig came from a stream. */
    Bundle(Reloads reloads, RigFiles files, String name, byte @Nullable [] text) {
        this.reloads = reloads;
        this.files = files;
        this.name = name;
        this.text = text;
    }

    String name() {
        return name;
    }

    /** The same files, with nothing noted. */
    Bundle afresh() {
        return new Bundle(reloads, files, name, text);
    }

    /** Whether a file has changed, come or gone since it was first used, or since the last call. */
    boolean takeChanges() {
        boolean changed = false;
        for (Map.Entry<String, Long> noted : stamps.entrySet()) {
            long now = files.stamp(noted.getKey());
            changed |= noted.setValue(now) != now;
        }
        return changed;
    }

    /** Counts an instance that comes to play its rig, or with -1 one that leaves it. */
    void countInstance(int change) {
        instances.addAndGet(change);
    }

    @Override
    public Reloads family() {
        return reloads;
    }

    @Override
    public Object versionOf(String texture) {
        Object known = versions.get(texture);
        if (known != null) {
            return known;
        }
        // Its pixels may be on the graphics card already, and then nobody opens the file.
        if (files.allows(texture)) {
            stamps.computeIfAbsent(texture, files::stamp);
        }
        return versions.computeIfAbsent(texture, reloads::versionOf);
    }

    @Override
    public boolean isAbandoned() {
        return instances.get() == 0 && reloads.newest().files() != this;
    }

    @Override
    public @Nullable InputStream open(String path) throws IOException {
        if (text != null && path.equals(name)) {
            return new ByteArrayInputStream(text);
        }
        if (!files.allows(path)) {
            return null;
        }
        stamps.computeIfAbsent(path, files::stamp);
        return files.open(path);
    }

    @Override
    public boolean allows(String path) {
        return files.allows(path);
    }

    @Override
    public boolean exists(String path) {
        stamps.computeIfAbsent(path, files::stamp);
        return files.exists(path);
    }

    @Override
    public String describe(String path) {
        return files.describe(path);
    }

    @Override
    public @Nullable Vec2 sizeOf(String texture) {
        return sizes.computeIfAbsent(texture, path -> Optional.ofNullable(readSize(path)))
                .orElse(null);
    }

    private @Nullable Vec2 readSize(String texture) {
        try (InputStream in = open(texture)) {
            return in == null ? null : ImageHeaders.sizeOf(in);
        } catch (IOException unreadable) {
            return null;
        }
    }
}

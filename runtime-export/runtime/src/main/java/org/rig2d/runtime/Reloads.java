package org.rig2d.runtime;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.format.RigFiles;

/** The newest version of a rig, shared by all its older ones, so that every holder of one is led to the same asset. */
final class Reloads {
    private static final class TextureVersion {
        private final long stamp;

        TextureVersion(long stamp) {
            this.stamp = stamp;
        }
    }

    private final RigFiles files;
    private final Function<Bundle, RigAsset> loader;
    private final Map<String, TextureVersion> textures = new HashMap<>();
    private volatile @Nullable RigAsset newest;

    /** Of the last try, failed or not: a broken rig may name a file that the last good one did not. */
    private @Nullable Bundle watched;

    private Reloads(RigFiles files, Function<Bundle, RigAsset> loader) {
        this.files = files;
        this.loader = loader;
    }

    /** The first version. {@code text} stands in for the file called {@code name}, if the rig came from a stream. */
    static RigAsset first(RigFiles files, String name, byte @Nullable [] text, Function<Bundle, RigAsset> loader) {
        Reloads reloads = new Reloads(files, loader);
        reloads.load(new Bundle(reloads, files, name, text));
        return reloads.newest();
    }

    private synchronized void load(Bundle bundle) {
        watched = bundle;
        newest = loader.apply(bundle);
    }

    /** Loads it again if a file has changed since the last try. */
    synchronized void refresh() {
        Bundle last = Objects.requireNonNull(watched);
        if (last.takeChanges()) {
            load(last.afresh());
        }
    }

    RigAsset newest() {
        return Objects.requireNonNull(newest);
    }

    /** A stamp of 0 says nothing of the file, so such a texture is read again after each reload. */
    Object versionOf(String texture) {
        long stamp = files.allows(texture) ? files.stamp(texture) : 0;
        synchronized (textures) {
            return Objects.requireNonNull(textures.compute(
                    texture,
                    (path, known) ->
                            known != null && stamp != 0 && known.stamp == stamp ? known : new TextureVersion(stamp)));
        }
    }
}

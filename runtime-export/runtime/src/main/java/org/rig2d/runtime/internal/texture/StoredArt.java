package org.rig2d.runtime.internal.texture;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.internal.rig.TextureHolder;
import org.rig2d.runtime.format.RigFiles;

/** Textures among bitmaps or, if there are none, among files. Equal only to itself, so a renderer can keep them by it. */
public final class StoredArt implements TextureHolder {
    /** The asset that they are of, or null for a game's picture. */
    public final @Nullable Object asset;

    public final @Nullable Textures bitmaps;
    public final RigFiles files;

    public StoredArt(@Nullable Object asset, @Nullable Textures bitmaps, RigFiles files) {
        this.asset = asset;
        this.bitmaps = bitmaps;
        this.files = files;
    }

    @Override
    public @Nullable Bitmap bitmap(String texture) {
        return bitmaps == null ? null : bitmaps.get(texture);
    }
}

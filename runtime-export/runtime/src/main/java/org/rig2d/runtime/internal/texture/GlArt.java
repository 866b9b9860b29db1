package org.rig2d.runtime.internal.texture;

import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.internal.rig.TextureHolder;

/** An OpenGL texture that is the game's. */
public record GlArt(IntSupplier name, int width, int height, boolean isStraight) implements TextureHolder {
    @Override
    public @Nullable Bitmap bitmap(String texture) {
        return null;
    }
}

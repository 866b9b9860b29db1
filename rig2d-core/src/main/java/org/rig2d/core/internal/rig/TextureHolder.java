package org.rig2d.core.internal.rig;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;

/** Holds the textures of art that is not a rig's own. Renderers know its kinds. */
public interface TextureHolder {
    /** Null unless its pixels are in memory. */
    @Nullable
    Bitmap bitmap(String texture);

    /** Whether a renderer must multiply its colours by their alpha as it samples them. */
    default boolean isStraight() {
        return false;
    }
}

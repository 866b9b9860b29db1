package org.rig2d.core;

import org.jspecify.annotations.Nullable;

/** Gives the pixels of the textures that a document names. */
public interface Textures extends TextureSizes {
    /** The same bitmap on every call until the texture changes, or null if it is missing. */
    @Nullable
    Bitmap get(String texture);

    @Override
    default @Nullable Vec2 sizeOf(String texture) {
        Bitmap bitmap = get(texture);
        return bitmap == null ? null : new Vec2(bitmap.width(), bitmap.height());
    }

    /** The bytes of a sound file that the document names, for an export to carry; null if it is missing. */
    default byte @Nullable [] sound(String file) {
        return null;
    }
}

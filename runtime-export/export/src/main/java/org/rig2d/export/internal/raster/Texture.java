package org.rig2d.export.internal.raster;

import java.util.Map;
import org.rig2d.core.Bitmap;
import org.rig2d.runtime.internal.texture.Mipmaps;
import org.rig2d.runtime.internal.texture.Mipmaps.Level;

/**
 * The levels of a bitmap, made on first use. They are premultiplied, except that a very large bitmap serves as its own level
 * 0: a copy might not fit in memory.
 */
public final class Texture {
    private static final int MOST_PIXELS_COPIED = 4096 * 4096;

    private final Bitmap bitmap;
    private final Map<Integer, Level> levels;

    /** {@code levels} keeps what has been made, for the next texture of this bitmap. It never refers to the bitmap. */
    public Texture(Bitmap bitmap, Map<Integer, Level> levels) {
        this.bitmap = bitmap;
        this.levels = levels;
    }

    /** That level, or the smallest if there are fewer. */
    Level level(int index) {
        if (index == 0 && bitmap.argb().length > MOST_PIXELS_COPIED) {
            return new Level(bitmap.width(), bitmap.height(), bitmap.argb());
        }
        if (index > 0 && Math.max(bitmap.width(), bitmap.height()) >> Math.min(30, index) == 0) {
            return level(31 - Integer.numberOfLeadingZeros(Math.max(bitmap.width(), bitmap.height())));
        }
        Level level = levels.get(index);
        if (level == null) {
            level = index == 0
                    ? Mipmaps.premultiplied(bitmap)
                    : index == 1 ? Mipmaps.halved(bitmap) : Mipmaps.halved(level(index - 1));
            levels.put(index, level);
        }
        return level;
    }

    /** Whether a level's pixels have yet to be premultiplied. */
    boolean isStraight(Level level) {
        return level.argb() == bitmap.argb();
    }
}

package org.rig2d.export.internal.raster;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.TextureHolder;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.files.ImageHeaders;
import org.rig2d.runtime.internal.texture.StoredArt;

/** The pixels of pictures, bundles and attached rigs. A file is decoded once, and kept for as long as its source lives. */
public final class EquipmentPixels {
    private final Map<TextureHolder, Map<String, Optional<Bitmap>>> decoded = new WeakHashMap<>();

    /** Null if they are missing, broken, or on the graphics card. */
    public @Nullable Bitmap of(TextureHolder art, String texture) {
        if (!(art instanceof StoredArt stored) || stored.bitmaps != null) {
            return art.bitmap(texture);
        }
        return decoded.computeIfAbsent(art, first -> new HashMap<>())
                .computeIfAbsent(texture, name -> Optional.ofNullable(read(stored.files, name)))
                .orElse(null);
    }

    private static @Nullable Bitmap read(RigFiles files, String name) {
        try (InputStream header = files.open(name);
                InputStream in = files.open(name)) {
            Vec2 size = header == null ? null : ImageHeaders.sizeOf(header);
            BufferedImage image = in == null || size == null || Math.max(size.x(), size.y()) > Limits.IMAGE_SIDE
                    ? null
                    : ImageIO.read(new MemoryCacheImageInputStream(in));
            if (image == null) {
                return null;
            }
            int width = image.getWidth();
            return new Bitmap(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
        } catch (IOException unreadable) {
            return null;
        }
    }
}

package org.rig2d.runtime.internal.draw;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.runtime.RigAsset;

/** Reads the pixels of an asset's textures, for a game to keep. */
public final class DecodedTextures {
    private DecodedTextures() {}

    /** A texture that is missing or broken is left out, as the asset's warnings or the renderer's log say. */
    public static Textures of(RigAsset asset, Function<byte[], Bitmap> decoder) {
        if (asset.textureSizes() instanceof Textures own) {
            return own;
        }
        Map<String, Bitmap> bitmaps = new HashMap<>();
        for (String texture : asset.textures()) {
            try (InputStream in = asset.files().open(texture)) {
                if (in != null) {
                    bitmaps.put(texture, decoder.apply(ImageFiles.bytes(in)));
                }
            } catch (IOException | RigException unreadable) {
                bitmaps.remove(texture);
            }
        }
        return bitmaps::get;
    }
}

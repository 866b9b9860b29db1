package org.rig2d.web.internal;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.runtime.Picture;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.draw.DecodedTextures;

/**
 * Loads from files that the page has fetched. The browser decodes pictures, so in place of one the runtime gets a PNG's
 * header, which gives the size, and then the picture's number.
 */
public final class Fetched {
    /** The page's side, in {@code loading.js}. */
    public interface Source {
        /** Null for a file that has not been fetched. */
        byte @Nullable [] read(String path);
    }

    /** The pictures that the browser has decoded. */
    public interface Pictures {
        /** Straight ARGB, row by row from the top. */
        int[] pixels(int picture);
    }

    private static final int WIDTH_AT = 16;
    private static final int HEIGHT_AT = 20;
    private static final int NUMBER_AT = 24;

    private Fetched() {}

    public static RigAsset load(Source source, String name) {
        RigFiles files = path -> open(source.read(path));
        return RigAsset.load(files, name);
    }

    public static Contents contentsOf(RigAsset asset) {
        return Contents.of(asset.document());
    }

    public static Textures pixelsOf(RigAsset asset, Pictures pictures) {
        return DecodedTextures.of(asset, file -> decode(file, pictures));
    }

    public static Picture pictureOf(byte[] file, Pictures pictures) {
        return Picture.of(decode(file, pictures));
    }

    private static @Nullable InputStream open(byte @Nullable [] bytes) {
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    static Bitmap decode(byte[] file, Pictures pictures) {
        ByteBuffer header = ByteBuffer.wrap(file);
        return new Bitmap(header.getInt(WIDTH_AT), header.getInt(HEIGHT_AT), pictures.pixels(header.getInt(NUMBER_AT)));
    }
}

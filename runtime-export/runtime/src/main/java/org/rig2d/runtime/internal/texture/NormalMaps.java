package org.rig2d.runtime.internal.texture;

/** A texture's normal map is found by its name, beside loose art and beside an atlas page alike. */
public final class NormalMaps {
    private NormalMaps() {}

    /** For {@code art/head.jpg}, {@code art/head_n.png}. */
    public static String nameFor(String texture) {
        int dot = texture.lastIndexOf('.');
        return (dot > texture.lastIndexOf('/') ? texture.substring(0, dot) : texture) + "_n.png";
    }
}

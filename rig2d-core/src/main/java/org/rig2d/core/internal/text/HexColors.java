package org.rig2d.core.internal.text;

import org.rig2d.core.Rgba;

/** Colours as people write them. */
public final class HexColors {
    private HexColors() {}

    /** The opaque colour 0xRRGGBB. */
    public static Rgba rgb(int hex) {
        return new Rgba((hex >> 16) / 255f, (hex >> 8 & 255) / 255f, (hex & 255) / 255f, 1);
    }
}

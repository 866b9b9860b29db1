package org.rig2d.importers.internal.art;

import java.util.List;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.importers.internal.RigBuilder;

/**
 * A canvas with its layers, bottom first.
 *
 * @param loose whether the layers are separate pictures, whose places were chosen by the import and not by the artist
 */
public record Artwork(
        int width, int height, List<ArtLayer> layers, boolean loose, boolean pixelArt, Flipbook flipbook) {
    private static final int DEEPEST = 500;

    /** A painting with no frames. */
    public Artwork(int width, int height, List<ArtLayer> layers, boolean loose) {
        this(width, height, layers, loose, false, Flipbook.NONE);
    }

    public static void checkDepth(int depth) {
        if (depth > DEEPEST) {
            throw new RigException("groups are nested more than " + DEEPEST + " deep, which is the limit");
        }
    }

    /** Warns of a blend mode that a polygon can't have, and gives the one that stands in. */
    public static BlendMode unsupportedBlend(RigBuilder rig, String mode, String layer) {
        rig.warn("the blend mode '" + mode + "' is drawn as normal", layer);
        return BlendMode.NORMAL;
    }
}

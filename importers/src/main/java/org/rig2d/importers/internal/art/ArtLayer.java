package org.rig2d.importers.internal.art;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.importers.internal.image.Pixels;

/**
 * A layer or a group of them. Its pixels belong to the import that is under way, which masks them in place.
 *
 * @param id the number that the painting program knows it by, or empty
 * @param clipped whether it shows only where the nearest unclipped layer below it does
 * @param isolated whether a group's layers, or the layers clipped to this one, blend with each other only
 * @param pixels null for a group and for an empty layer
 * @param children of a group, bottom first; null for a layer
 * @param file the file that holds exactly these pixels, if one does
 */
public record ArtLayer(
        String name,
        String id,
        Look look,
        boolean clipped,
        boolean isolated,
        @Nullable Patch pixels,
        @Nullable List<ArtLayer> children,
        @Nullable Path file) {
    /** Clear pixels that trimming leaves, so that a turned edge stays smooth. */
    static final int MARGIN = 2;

    /** How it is laid over what is below. */
    public record Look(boolean visible, float opacity, BlendMode blend) {
        public static final Look PLAIN = new Look(true, 1, BlendMode.NORMAL);
    }

    /** A layer or a group that is visible and opaque, and that no painting program numbered. */
    public static ArtLayer plain(
            String name, @Nullable Patch pixels, @Nullable List<ArtLayer> children, @Nullable Path file) {
        return new ArtLayer(name, "", Look.PLAIN, false, false, pixels, children, file);
    }

    List<ArtLayer> below() {
        return children == null ? List.of() : children;
    }

    public Box box() {
        return pixels != null
                ? pixels.box()
                : below().stream().map(ArtLayer::box).reduce(Box.EMPTY, Box::union);
    }

    /** Without the clear pixels around it. */
    public ArtLayer trimmed() {
        if (pixels == null) {
            return this;
        }
        Box ink = pixels.ink();
        Patch kept =
                ink.isEmpty() ? null : pixels.framed(ink.grown(MARGIN, MARGIN).intersection(pixels.box()));
        return new ArtLayer(name, id, look, clipped, isolated, kept, children, null);
    }

    /** Multiplies its alpha, or that of every layer in it. */
    public void mask(Coverage coverage) {
        below().forEach(child -> child.mask(coverage));
        if (pixels != null) {
            int[] argb = pixels.bitmap().argb();
            int width = pixels.bitmap().width();
            for (int i = 0; i < argb.length; i++) {
                int alpha = argb[i] >>> 24;
                if (alpha != 0) {
                    double share = coverage.at(pixels.left() + i % width, pixels.top() + i / width);
                    argb[i] = Pixels.withAlpha(argb[i], Pixels.toByte(alpha * share));
                }
            }
        }
    }

    /** How much of a pixel it covers when it is shown, opacity included. */
    public double alpha(int x, int y) {
        if (pixels != null) {
            return look.opacity() * (pixels.pixel(x, y) >>> 24) / 255;
        }
        double clear = 1;
        for (ArtLayer child : below()) {
            clear *= child.look.visible() ? 1 - child.alpha(x, y) : 1;
        }
        return look.opacity() * (1 - clear);
    }
}

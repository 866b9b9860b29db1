package org.rig2d.polygon;

import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.check.Checks;

/**
 * How to trace and mesh. Lengths are pixels of the texture, and areas are counts of them. Null lets the image decide.
 *
 * @param threshold the least alpha of a solid pixel, from 0 to 1
 * @param tolerance how far the outline may stand off the pixels' own border, to save points
 * @param margin how much further out the outline is then moved, where there is room
 * @param minIsland smaller specks are left out
 * @param minHole smaller holes are filled
 * @param density from 0, the outline's points alone, to 1, very fine
 * @param scaleSpecks whether {@code minIsland} shrinks on small art, to a thousandth of its solid pixels
 */
public record MeshSettings(
        @With @Nullable Float threshold,
        @With @Nullable Float tolerance,
        @With @Nullable Float margin,
        int minIsland,
        @With @Nullable Integer minHole,
        @With float density,
        boolean scaleSpecks) {
    /** Medium density, with the other settings chosen to suit the picture. */
    public static final MeshSettings DEFAULT = new MeshSettings(null, null, null, 16, null, 0.5f, true);

    public MeshSettings {
        Checks.that(threshold == null || (threshold >= 0 && threshold <= 1), "the threshold must be from 0 to 1");
        Checks.that(density >= 0 && density <= 1, "the density must be from 0 to 1");
        Checks.atLeast("the tolerance", tolerance == null ? 0 : tolerance, 0);
        Checks.atLeast("the margin", margin == null ? 0 : margin, 0);
        Checks.that(minIsland >= 0 && (minHole == null || minHole >= 0), "the least island and hole must be 0 or more");
    }

    /** With specks of a fixed size. */
    public MeshSettings(
            @Nullable Float threshold,
            @Nullable Float tolerance,
            @Nullable Float margin,
            int minIsland,
            @Nullable Integer minHole,
            float density) {
        this(threshold, tolerance, margin, minIsland, minHole, density, false);
    }

    /** A copy with {@code minIsland} replaced, by a size that holds for any art. */
    public MeshSettings withMinIsland(int value) {
        return new MeshSettings(threshold, tolerance, margin, value, minHole, density, false);
    }
}

package org.rig2d.app.cli;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.polygon.MeshSettings;
import picocli.CommandLine.Option;

/** The options that say how to trace and mesh. */
final class MeshOptions {
    @Option(
            names = "--density",
            paramLabel = "0..1",
            description = "How fine the mesh is: 0 is the outline alone. Default 0.5.")
    private float density = MeshSettings.DEFAULT.density();

    @Option(
            names = "--threshold",
            paramLabel = "0..1",
            description = "The least alpha of a solid pixel. By default the image decides.")
    private @Nullable Float threshold;

    @Option(
            names = "--tolerance",
            paramLabel = "PIXELS",
            description = "How far the outline may stand off the art, to save points.")
    private @Nullable Float tolerance;

    @Option(names = "--margin", paramLabel = "PIXELS", description = "How much further out the outline is then moved.")
    private @Nullable Float margin;

    @Option(
            names = "--min-island",
            paramLabel = "PIXELS",
            description = "Specks of fewer pixels are left out. Default 16, and less on small art.")
    private @Nullable Integer minIsland;

    @Option(names = "--min-hole", paramLabel = "PIXELS", description = "Holes of fewer pixels are filled.")
    private @Nullable Integer minHole;

    MeshSettings settings(Console console) {
        try {
            MeshSettings settings = MeshSettings.DEFAULT
                    .withThreshold(threshold)
                    .withTolerance(tolerance)
                    .withMargin(margin)
                    .withMinHole(minHole)
                    .withDensity(density);
            return minIsland == null ? settings : settings.withMinIsland(minIsland);
        } catch (RigException outOfRange) {
            throw console.badUsage(String.valueOf(outOfRange.getMessage()));
        }
    }
}

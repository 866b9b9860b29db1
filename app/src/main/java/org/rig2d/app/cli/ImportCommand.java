package org.rig2d.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rig2d.importers.ImportOptions;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.importers.internal.PixelArt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rig2d import}. */
@Command(name = "import", description = "Makes a rig from art or from another tool's rig.")
final class ImportCommand implements Runnable {
    @Mixin
    private final Console console = new Console();

    @Parameters(
            paramLabel = "SOURCE",
            description =
                    "A PNG, JPEG or WebP picture, a folder of parts, PSD, PSB, OpenRaster, Krita, Aseprite, glTF, GLB, DragonBones JSON or Spine JSON.")
    private Path source = Path.of("");

    @Mixin
    private final NewRig target = new NewRig();

    @Option(
            names = "--armature",
            paramLabel = "NAME",
            description = "The DragonBones armature to take. By default, the first with the most bones.")
    private String armature = "";

    @Option(
            names = "--view",
            paramLabel = "front|side",
            description = "Where a glTF scene is seen from. By default, the front.")
    private ImportOptions.View view = ImportOptions.View.FRONT;

    @Option(
            names = "--atlas",
            paramLabel = "FILE",
            description =
                    "The atlas of a Spine or DragonBones skeleton. By default, one is looked for in and near its folder.")
    private @Nullable Path atlas;

    @Option(names = "--remove-background", description = "Clears the plain paper around a flat picture.")
    private boolean removeBackground;

    @Option(
            names = "--live-masks",
            description = "Keeps a PSD's clipping layers as masks, so that they can move inside their base.")
    private boolean liveMasks;

    @Option(
            names = "--cut",
            paramLabel = "parts|frames|WxH",
            description =
                    "Cuts one picture into its loose parts, or a sprite sheet into frames, whose size is found or given.")
    private String cut = "";

    @Option(names = "--pixel-art", description = "Snaps the art to its own pixel grid, however it turns or bends.")
    private boolean pixelArt;

    @Override
    public void run() {
        target.file(console);
        Imported imported =
                Importers.read(source, new ImportOptions(armature, view, removeBackground, atlas, liveMasks, cut));
        imported.warnings().forEach(console::warn);
        target.write(pixelArt ? imported.withDocument(PixelArt.snapped(imported.document(), true)) : imported, console);
    }
}

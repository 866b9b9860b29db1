package org.rig2d.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.internal.text.HexColors;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.format.FormatDescription;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** {@code rig2d export}. */
@Command(name = "export", description = "Writes a rig for a game, or as pictures or video.", sortOptions = false)
final class ExportCommand implements Runnable {
    private static final ExportOptions DEFAULTS = ExportOptions.of(ExportFormat.RUNTIME);

    @Mixin
    private final Console console = new Console();

    @Spec
    private @Nullable CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A rig.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A folder or, for a format such as glb or gif, a file.")
    private Path out = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "runtime, glb, sheet, frames, gif, apng, mp4, webm, balaur, web, godot or spine (default: runtime, or what OUT ends in).")
    private @Nullable ExportFormat format;

    @Option(names = "--scale", paramLabel = "S", description = "Multiplies the resolution (default: 1).")
    private double scale = DEFAULTS.scale();

    @Option(names = "--nearest", description = "Nearest filtering everywhere, for pixel art.")
    private boolean nearest;

    @Option(names = "--outfit", paramLabel = "NAME", description = "An outfit to put on. Repeatable.")
    private List<String> outfits = new ArrayList<>();

    @Option(
            names = "--page-size",
            paramLabel = "N",
            description = "The longest side of a page or sheet (default: 4096).")
    private @Nullable Integer pageSize;

    @Option(
            names = "--whole-clips",
            description =
                    "Lets a sheet grow past --page-size to hold all of a clip (default: only if no page size is given).")
    private boolean wholeClips;

    @Option(names = "--padding", paramLabel = "N", description = "Pixels around each region of a page (default: 4).")
    private int padding = DEFAULTS.padding();

    @Option(names = "--trim-sprites", description = "Cuts polygons with no mesh down to their painted pixels.")
    private boolean trimSprites;

    @Option(names = "--drop-unshown", description = "Leaves out the art that no key, slot or outfit shows.")
    private boolean dropUnshown;

    @Option(
            names = "--split-outfits",
            description = "Writes each outfit's art as a bundle of its own, beside the base.")
    private boolean splitOutfits;

    @Option(
            names = "--clip",
            paramLabel = "NAME",
            description =
                    "A clip to export. Repeatable (default: all; for gif and video, the one that the rig starts).")
    private List<String> clips = new ArrayList<>();

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second (default: 30).")
    private double fps = DEFAULTS.fps();

    @Option(
            names = "--warm-up",
            paramLabel = "N",
            description = "Cycles of a loop to play before recording it (default: until its springs settle).")
    private int warmUp = DEFAULTS.warmUp();

    @Option(
            names = "--background",
            paramLabel = "RRGGBB",
            description = "The ground of frames (default: transparent; white for mp4).")
    private @Nullable String background;

    @Option(
            names = "--godot",
            paramLabel = "3|4",
            description = "The version of Godot that a scene is for (default: 4).")
    private int godot = DEFAULTS.godot();

    @Mixin
    private final FrameOptions frame = new FrameOptions();

    @Override
    public void run() {
        ExportOptions options = options();
        OpenRig rig = OpenRig.needingTextures(file, console);
        rig.requireTextures();
        Export export =
                rig.placing(() -> Export.of(rig.document(), rig.textures(), rig.name(), options, Progress.NONE));
        List<Warning> aboutRig = export.warnings();
        List<Path> written = export.write(out, rig.sources());
        // What the writing adds is about files, and has no place in the rig.
        aboutRig.forEach(rig::warn);
        export.warnings().stream()
                .filter(warning -> !aboutRig.contains(warning))
                .forEach(console::warn);
        written.forEach(path -> console.out().println(Console.printable(path.toString())));
    }

    private ExportOptions options() {
        ExportFormat chosen = format != null ? format : FormatDescription.byEnding(out.toString());
        ParseResult given = Objects.requireNonNull(command).commandLine().getParseResult();
        for (FormatDescription.Option option : FormatDescription.Option.values()) {
            if (!FormatDescription.of(chosen).uses(option) && given.hasMatchedOption(option.flag())) {
                console.warn(Warning.of(option.flag() + " has no effect on the format " + Spelling.of(chosen)));
            }
        }
        try {
            return ExportOptions.of(chosen)
                    .withScale(scale)
                    .withNearest(nearest)
                    .withOutfits(outfits)
                    .withPageSize(pageSize == null ? DEFAULTS.pageSize() : pageSize)
                    .withWholeClips(wholeClips || pageSize == null)
                    .withDropUnshown(dropUnshown)
                    .withSplitOutfits(splitOutfits)
                    .withPadding(padding)
                    .withTrimSprites(trimSprites)
                    .withClips(clips)
                    .withFps(fps)
                    .withGodot(godot)
                    .withWarmUp(warmUp)
                    .withBackground(background == null ? DEFAULTS.background() : colour(background))
                    .withCamera(frame.camera());
        } catch (RigException outOfRange) {
            throw console.badUsage(String.valueOf(outOfRange.getMessage()));
        }
    }

    private Rgba colour(String text) {
        if (!text.matches("#?\\p{XDigit}{6}")) {
            throw console.badUsage("--background takes six hexadecimal digits, such as ffffff");
        }
        return HexColors.rgb(Integer.parseInt(text.substring(text.length() - 6), 16));
    }
}

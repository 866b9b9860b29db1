package org.rig2d.export.internal.format;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.UnshownArt;
import org.rig2d.export.internal.balaur.BalaurProject;
import org.rig2d.export.internal.bundle.RuntimeBundle;
import org.rig2d.export.internal.frames.FrameFiles;
import org.rig2d.export.internal.frames.FrameRenderer;
import org.rig2d.export.internal.frames.Gif;
import org.rig2d.export.internal.frames.SpriteSheet;
import org.rig2d.export.internal.gltf.GlbScene;

/**
 * All that the command, the dialog and {@code Export} know of an export format.
 *
 * @param ending of its one file, without the dot; empty if it is a folder of files
 * @param usualClips what is exported when no clip is named
 */
public record FormatDescription(
        String title,
        String purpose,
        String ending,
        Set<Option> options,
        String usualClips,
        Consumer<ExportJob> exporter,
        Function<ExportJob, ExportPreview> previewer) {

    /** The options that only some formats use, named as their flags. All use the scale, nearest filtering and outfits. */
    public enum Option {
        CLIP,
        WARM_UP,
        FPS,
        BACKGROUND,
        SIZE,
        VIEW,
        TRIM_SPRITES,
        PAGE_SIZE,
        PADDING,
        WHOLE_CLIPS,
        DROP_UNSHOWN;

        public String flag() {
            return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public static FormatDescription of(ExportFormat format) {
        return switch (format) {
            case RUNTIME ->
                new FormatDescription(
                        "Rig2D runtime",
                        "The whole rig and its atlas, for a game that uses Rig2D.",
                        "",
                        withAtlas(Option.DROP_UNSHOWN),
                        "All",
                        RuntimeBundle::write,
                        job -> ExportPreview.ofAtlas(job, UnshownArt.dropped(job)));
            case GLB ->
                new FormatDescription(
                        "glTF (.glb)",
                        "Skinned meshes and baked clips, for 3D engines and tools.",
                        "glb",
                        withAtlas(Option.CLIP, Option.WARM_UP),
                        "All",
                        GlbScene::write,
                        job -> ExportPreview.ofAtlas(job, GlbScene.leftOut(job)));
            case SHEET ->
                new FormatDescription(
                        "Sprite sheet",
                        "Packed frames with TexturePacker JSON, for any 2D engine.",
                        "",
                        withFrames(Option.PAGE_SIZE, Option.PADDING, Option.WHOLE_CLIPS),
                        "All",
                        SpriteSheet::write,
                        job -> ExportPreview.ofFrames(job, FrameRenderer.of(job)));
            case FRAMES ->
                new FormatDescription(
                        "PNG frames",
                        "A picture for each frame, for video and other tools.",
                        "",
                        withFrames(),
                        "All",
                        FrameFiles::write,
                        job -> ExportPreview.ofFrames(job, FrameRenderer.of(job)));
            case GIF ->
                new FormatDescription(
                        "Animated GIF",
                        "A repeating picture to share. It has hard edges unless it has a ground.",
                        "gif",
                        withFrames(),
                        "The starting clip",
                        Gif::write,
                        job -> ExportPreview.ofFrames(job, Gif.filmOf(job)));
            case BALAUR ->
                new FormatDescription(
                        "Balaur scene",
                        "A project for the Balaur engine, with what it lacks baked.",
                        "",
                        withAtlas(Option.WARM_UP, Option.DROP_UNSHOWN),
                        "All",
                        BalaurProject::write,
                        job -> ExportPreview.ofAtlas(job, UnshownArt.dropped(job)));
        };
    }

    /** The format whose ending a file's name has, or else the runtime's. */
    public static ExportFormat byEnding(String file) {
        return Stream.of(ExportFormat.values())
                .filter(format ->
                        !format.isFolder() && file.toLowerCase(Locale.ROOT).endsWith("." + of(format).ending))
                .findFirst()
                .orElse(ExportFormat.RUNTIME);
    }

    public boolean uses(Option option) {
        return options.contains(option);
    }

    private static Set<Option> withAtlas(Option... more) {
        Set<Option> all = EnumSet.of(Option.TRIM_SPRITES, Option.PAGE_SIZE, Option.PADDING);
        Collections.addAll(all, more);
        return all;
    }

    private static Set<Option> withFrames(Option... more) {
        Set<Option> all =
                EnumSet.of(Option.CLIP, Option.WARM_UP, Option.FPS, Option.BACKGROUND, Option.SIZE, Option.VIEW);
        Collections.addAll(all, more);
        return all;
    }
}

package org.rig2d.export.internal.format;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.References;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.UnshownArt;
import org.rig2d.export.internal.balaur.BalaurProject;
import org.rig2d.export.internal.bundle.RuntimeBundle;
import org.rig2d.export.internal.bundle.WebPage;
import org.rig2d.export.internal.frames.FrameFiles;
import org.rig2d.export.internal.frames.FrameRenderer;
import org.rig2d.export.internal.frames.Gif;
import org.rig2d.export.internal.frames.SpriteSheet;
import org.rig2d.export.internal.gltf.GlbScene;
import org.rig2d.export.internal.godot.GodotScene;
import org.rig2d.export.internal.spine.SpineFiles;
import org.rig2d.export.internal.video.Apng;
import org.rig2d.export.internal.video.Video;

/**
 * All that the command, the dialog and {@code Export} know of an export format.
 *
 * @param ending of its one file, without the dot; empty if it is a folder of files
 * @param components those that its exporter knows what to do with
 * @param holdsParameters whether it keeps parameters and blend spaces, which are otherwise baked
 * @param usualClips what is exported when no clip is named
 */
public record FormatDescription(
        String title,
        String purpose,
        String ending,
        Set<Option> options,
        List<ComponentType<?>> components,
        boolean holdsParameters,
        String usualClips,
        Consumer<ExportJob> exporter,
        Function<ExportJob, ExportPreview> previewer) {
    private static final List<ComponentType<?>> FIRST_RELEASE = List.of(
            ComponentTypes.BONE,
            ComponentTypes.PATH,
            ComponentTypes.SLOT,
            ComponentTypes.POLYGON,
            ComponentTypes.MODIFIER,
            ComponentTypes.RAGDOLL,
            ComponentTypes.BODY,
            ComponentTypes.COLLIDER,
            ComponentTypes.BUMPER,
            ComponentTypes.JOINT,
            ComponentTypes.MACHINE,
            ComponentTypes.ANIMATOR);

    private static final List<ComponentType<?>> IN_PICTURES = Stream.concat(
                    FIRST_RELEASE.stream(), Stream.of(ComponentTypes.MASK))
            .toList();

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
        SPLIT_OUTFITS,
        DROP_UNSHOWN,
        GODOT;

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
                        withAtlas(Option.DROP_UNSHOWN, Option.SPLIT_OUTFITS),
                        ComponentTypes.ALL,
                        true,
                        "All",
                        RuntimeBundle::write,
                        job -> ExportPreview.ofAtlas(job, UnshownArt.dropped(job)));
            case WEB ->
                new FormatDescription(
                        "Web page",
                        "A page with clips, outfits and sliders to send to anyone, and the player for a web game.",
                        "",
                        withAtlas(Option.DROP_UNSHOWN),
                        ComponentTypes.ALL,
                        true,
                        "All",
                        WebPage::write,
                        job -> ExportPreview.ofAtlas(job, UnshownArt.dropped(job)));
            case GLB ->
                new FormatDescription(
                        "glTF (.glb)",
                        "Skinned meshes and baked clips, for 3D engines and tools.",
                        "glb",
                        withAtlas(Option.CLIP, Option.WARM_UP),
                        FIRST_RELEASE,
                        false,
                        "All",
                        GlbScene::write,
                        job -> ExportPreview.ofAtlas(job, GlbScene.leftOut(job)));
            case SHEET ->
                new FormatDescription(
                        "Sprite sheet",
                        "Packed frames with TexturePacker JSON, for any 2D engine.",
                        "",
                        withFrames(Option.PAGE_SIZE, Option.PADDING, Option.WHOLE_CLIPS),
                        IN_PICTURES,
                        false,
                        "All",
                        SpriteSheet::write,
                        job -> ExportPreview.ofFrames(job, FrameRenderer.of(job)));
            case FRAMES ->
                new FormatDescription(
                        "PNG frames",
                        "A picture for each frame, for video and other tools.",
                        "",
                        withFrames(),
                        IN_PICTURES,
                        false,
                        "All",
                        FrameFiles::write,
                        job -> ExportPreview.ofFrames(job, FrameRenderer.of(job)));
            case GIF ->
                film(
                        "Animated GIF",
                        "A repeating picture to share. It has hard edges unless it has a ground.",
                        "gif",
                        Gif::write,
                        Gif::filmOf);
            case APNG ->
                film(
                        "Animated PNG",
                        "A repeating picture with all its colours and soft edges, for browsers.",
                        "apng",
                        Apng::write,
                        Video::filmOf);
            case MP4 ->
                film(
                        "MP4 video",
                        "A video that plays anywhere, to send for review. Its sound needs ffmpeg.",
                        "mp4",
                        Video::writeMp4,
                        Video::opaqueFilmOf);
            case WEBM ->
                film(
                        "WebM video",
                        "A video with sound that can be transparent. It needs ffmpeg.",
                        "webm",
                        Video::writeWebm,
                        Video::filmOf);
            case SPINE -> spine();
            case BALAUR -> balaur();
            case GODOT -> godot();
        };
    }

    /** One file that plays its clips in turn. */
    private static FormatDescription film(
            String title,
            String purpose,
            String ending,
            Consumer<ExportJob> exporter,
            Function<ExportJob, FrameRenderer> frames) {
        return new FormatDescription(
                title,
                purpose,
                ending,
                withFrames(),
                IN_PICTURES,
                false,
                "The starting clip",
                exporter,
                job -> ExportPreview.ofFrames(job, frames.apply(job)));
    }

    private static FormatDescription balaur() {
        return new FormatDescription(
                "Balaur scene",
                "A project for the Balaur engine, with what it lacks baked.",
                "",
                withAtlas(Option.WARM_UP, Option.DROP_UNSHOWN),
                FIRST_RELEASE,
                false,
                "All",
                BalaurProject::write,
                job -> ExportPreview.ofAtlas(job, UnshownArt.dropped(job)));
    }

    private static FormatDescription godot() {
        return new FormatDescription(
                "Godot scene",
                "Godot's own skeleton, clips and state machine. It needs no plug-in.",
                "",
                withAtlas(Option.CLIP, Option.WARM_UP, Option.GODOT),
                Stream.concat(IN_PICTURES.stream(), Stream.of(ComponentTypes.AREA))
                        .toList(),
                false,
                "All",
                GodotScene::write,
                job -> ExportPreview.ofAtlas(job, GodotScene.leftOut(job)));
    }

    private static FormatDescription spine() {
        return new FormatDescription(
                "Spine JSON",
                "A skeleton and atlas for Spine 4.2's runtimes, in Unity, Unreal and more. They need Spine's licence.",
                "",
                withAtlas(Option.CLIP, Option.WARM_UP, Option.DROP_UNSHOWN),
                Stream.concat(IN_PICTURES.stream(), Stream.of(ComponentTypes.AREA, ComponentTypes.BUMPER))
                        .toList(),
                false,
                "All",
                SpineFiles::write,
                job -> ExportPreview.ofAtlas(job, UnshownArt.dropped(job)));
    }

    /** The format whose ending a file's name has, or else the runtime's. */
    public static ExportFormat byEnding(String file) {
        return Stream.of(ExportFormat.values())
                .filter(format ->
                        !format.isFolder() && file.toLowerCase(Locale.ROOT).endsWith("." + of(format).ending))
                .findFirst()
                .orElse(ExportFormat.RUNTIME);
    }

    /** A job for the rig without the components that this format does not know, or their tracks. It warns of each. */
    public ExportJob start(Document source, Textures textures, String name, ExportOptions settings, Progress progress) {
        Document known = source.mapNodes(this::known);
        Predicate<Track> kept = track -> {
            Node was = source.find(track.target().id());
            return was == null
                    || !(ComponentTypes.isLost(track.property(), was, known.node(was.id()))
                            || (!shades() && track.property().equals(Property.DARK_COLOR)));
        };
        Document held = known.mapClips(
                clip -> clip.withTracks(clip.tracks().stream().filter(kept).toList()));
        ExportJob job = new ExportJob(
                holdsParameters ? held : SpacesAtDefaults.timed(held), textures, name, settings, progress);
        for (Parameter parameter : holdsParameters ? List.<Parameter>of() : source.parameters()) {
            job.warn(
                    null,
                    parameter.name(),
                    "this format has no parameters, so %s will be baked: as a clip keys each, or else at its default");
        }
        for (Node node : source.nodes()) {
            ComponentTypes.of(node).stream()
                    .filter(type -> !components.contains(type))
                    .forEach(type -> job.warn(node, "this format has no " + type.noun() + ", so it is left out of %s"));
        }
        Set<NodeId> keyed = References.tracks(source)
                .filter(track -> track.property().equals(Property.DARK_COLOR))
                .flatMap(track -> Stream.ofNullable(track.target().id()))
                .collect(Collectors.toSet());
        source.polygons().stream()
                .filter(node -> !shades() && (keyed.contains(node.id()) || !node.equals(undarkened(node))))
                .forEach(node -> job.warn(node, "this format has no dark colour, so it is left out of %s"));
        source.polygons().stream()
                .filter(node -> !snaps() && !node.equals(unsnapped(node)))
                .forEach(node -> job.warn(
                        node, "this format has no pixel grid, so %s will move freely; draw it at the art's own size"));
        return job;
    }

    /** Masks and dark colours both need a say in each pixel, so a format has both or neither. */
    private boolean shades() {
        return components.contains(ComponentTypes.MASK);
    }

    /** Only what Rig2D draws itself keeps to a pixel grid. */
    private boolean snaps() {
        return uses(Option.FPS) || components.equals(ComponentTypes.ALL);
    }

    private static Node unsnapped(Node node) {
        return ComponentTypes.POLYGON.update(
                node, polygon -> polygon.withFilter(polygon.drawnFilter()).withPixelSnap(false));
    }

    private static Node undarkened(Node node) {
        return ComponentTypes.POLYGON.update(node, polygon -> polygon.withDarkColor(Polygon.BLACK));
    }

    /** A shape goes with its role, or it would be drawn. */
    private Node known(Node node) {
        Node shaded = shades() ? node : undarkened(node);
        Node drawn = snaps() ? shaded : unsnapped(shaded);
        Node known = node.withComponents(components.stream()
                .<Record>flatMap(type -> Stream.ofNullable(type.of(drawn)))
                .toList());
        return Shapes.isShape(node) && !Shapes.isShape(known) ? known.withPolygon(null) : known;
    }

    /** Whether its frames always have a ground. */
    public boolean isOpaque() {
        return ending.equals("mp4");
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

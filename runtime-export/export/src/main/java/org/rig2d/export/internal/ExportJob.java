package org.rig2d.export.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.core.internal.tree.Ownership;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** One export under way: the rig, checked and compiled, what is asked for, and what has come of it so far. */
public final class ExportJob {
    private static final int MOST_NAMES = 6;
    private static final int LONGEST_SECONDS = 600;

    /** What one warning is about, and the node at which it is placed. */
    private record Concerned(@Nullable NodeId first, List<String> names) {}

    private final Textures textures;
    private final String name;
    private final ExportOptions options;
    private final Progress progress;
    private final RigAsset asset;
    private final Output output = new Output();
    private final List<byte[]> pages = new ArrayList<>();
    private final Map<String, Concerned> concerned = new LinkedHashMap<>();

    public ExportJob(Document source, Textures textures, String name, ExportOptions options, Progress progress) {
        this.textures = textures;
        this.name = FileNames.safe(name);
        this.options = options;
        this.progress = progress;
        progress.report(0, "Reading the rig");
        for (Node node : source.polygons()) {
            String texture = node.texture();
            if (!texture.isEmpty() && textures.sizeOf(texture) == null) {
                throw new RigException("node '%s' needs its texture: '%s' is missing or can't be read"
                        .formatted(node.name(), texture));
            }
        }

        Document document = Ownership.dressed(
                        Triangulation.of(source),
                        options.outfits().stream().distinct().toList())
                .mapNodes(node -> node.polygon() != null
                                && (options.nearest() || node.polygon().pixelSnap())
                        ? node.withPolygon(node.polygon().withFilter(TextureFilter.NEAREST))
                        : node);
        asset = RigAsset.of(document, textures);
        if (!asset.faults().isEmpty()) {
            throw new RigException(asset.faults().get(0).message());
        }
        asset.warnings().forEach(output::warn);
    }

    /** Triangulated, and dressed as the options ask. */
    public Document document() {
        return asset.document();
    }

    public RigAsset asset() {
        return asset;
    }

    public Textures textures() {
        return textures;
    }

    /** Fit for the start of a file's name. */
    public String name() {
        return name;
    }

    public ExportOptions options() {
        return options;
    }

    public Progress progress() {
        return progress;
    }

    public Output output() {
        return output;
    }

    /** A texture that the rig names. */
    public PixelSource picture(String texture) {
        Vec2 size = textures.sizeOrPlaceholder(texture);
        return PixelSource.of((int) size.x(), (int) size.y(), () -> bitmap(texture, size));
    }

    /** A texture that the rig names. A large one may have to be read again, and no placeholder stands in if that fails. */
    public Bitmap bitmap(String texture) {
        return bitmap(texture, textures.sizeOrPlaceholder(texture));
    }

    private Bitmap bitmap(String texture, Vec2 size) {
        Bitmap bitmap = textures.get(texture);
        if (bitmap == null || bitmap.width() != size.x() || bitmap.height() != size.y()) {
            throw new RigException(
                    "'%s' could not be read again: it has changed, or Java needs more memory, which -Xmx gives"
                            .formatted(texture));
        }
        return bitmap;
    }

    /** For keys, which keep their travel, for the other engine to take out if it will. {@code version} has the job's nodes. */
    public ClipRecorder recorder(Document version, @Nullable Clip clip) {
        return checkedRecorder(version.withAnimator(version.animator().withRootMotion(Ref.EMPTY)), clip);
    }

    /** For frames, which root motion holds in place. */
    public ClipRecorder recorderInPlace(@Nullable Clip clip) {
        return checkedRecorder(document(), clip);
    }

    private ClipRecorder checkedRecorder(Document version, @Nullable Clip clip) {
        ClipRecorder recorder =
                new ClipRecorder(version, alone -> asset.recompiled(alone, textures), clip, options.warmUp());
        if (recorder.duration() > LONGEST_SECONDS) {
            throw new RigException("clip '%s' is too long to export this way; the limit is %d s"
                    .formatted(recorder.nameOr(name), LONGEST_SECONDS));
        }
        return recorder;
    }

    /** Notes the PNG file of an atlas page or a sheet. */
    public void addPage(byte[] png) {
        pages.add(png);
    }

    public List<byte[]> pages() {
        return List.copyOf(pages);
    }

    /** Nodes with the same {@code pattern} share one warning, in which their names stand for the {@code %s}. */
    public void warn(Node node, String pattern) {
        warn(node.id(), node.name(), pattern);
    }

    /** As for a node, of anything with a name. The warning is placed at the first {@code node} given for it. */
    public void warn(@Nullable NodeId node, String what, String pattern) {
        concerned
                .computeIfAbsent(pattern, first -> new Concerned(node, new ArrayList<>()))
                .names()
                .add(what);
    }

    /** Adds the shared warnings to the output. */
    public void finish() {
        concerned.forEach((pattern, about) ->
                output.warn(new Warning(about.first(), pattern.formatted(listed(about.names(), MOST_NAMES)))));
    }

    /** The different names, quoted, and how many there are past the first {@code most}. */
    public static String listed(List<String> all, int most) {
        List<String> names =
                all.stream().map(name -> "'" + name + "'").distinct().toList();
        return names.size() <= most
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, most)) + " and " + (names.size() - most) + " more";
    }

    /** The clips asked for, or else all but those of the controls, which are part of every other. */
    public List<Clip> clips() {
        Set<String> controls = BlendSpaces.controlClips(document().animator());
        return options.clips().isEmpty()
                ? document().animator().clips().stream()
                        .filter(clip -> !controls.contains(clip.name()))
                        .toList()
                : options.clips().stream()
                        .distinct()
                        .map(document().animator()::clip)
                        .toList();
    }
}

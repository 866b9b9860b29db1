package org.rig2d.export;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** How to export. Immutable: each {@code with} gives a changed copy. A format ignores the options that it has no use for. */
public final class ExportOptions {
    /** As {@link #warmUp}: play cycles until springs repeat themselves, so that the loop has no seam. */
    public static final int UNTIL_SETTLED = ClipRecorder.UNTIL_SETTLED;

    private ExportFormat format;
    private double scale = 1;
    private int pageSize = 4096;
    private int padding = 4;
    private boolean nearest = false;
    private boolean trimSprites = false;
    private boolean dropUnshown = false;
    private boolean splitOutfits = false;
    private boolean pageSizeGiven = false;
    private @Nullable Boolean wholeClips;
    private List<String> clips = List.of();
    private List<String> outfits = List.of();
    private double fps = 30;
    private int godot = 4;
    private int warmUp = UNTIL_SETTLED;
    private Camera camera = Camera.AUTOMATIC;
    private Rgba background = new Rgba(0, 0, 0, 0);

    private ExportOptions(ExportFormat format) {
        this.format = format;
    }

    /** The defaults. */
    public static ExportOptions of(ExportFormat format) {
        return new ExportOptions(format);
    }

    /** What is written. */
    public ExportFormat format() {
        return format;
    }

    /** Multiplies the resolution of atlas pages and of frames. */
    public double scale() {
        return scale;
    }

    /** The most pixels along a side of an atlas page or a sheet. */
    public int pageSize() {
        return pageSize;
    }

    /** The pixels around each region of a page. */
    public int padding() {
        return padding;
    }

    /** Whether every polygon gets nearest filtering, for pixel art. */
    public boolean nearest() {
        return nearest;
    }

    /** Whether a polygon with no mesh is cut down to its painted pixels. That moves its corners, but no art. */
    public boolean trimSprites() {
        return trimSprites;
    }

    /** Whether a bundle or a Balaur scene goes without the art that no key, slot or outfit shows. */
    public boolean dropUnshown() {
        return dropUnshown;
    }

    /**
     * Whether a sheet may grow past the page size, up to 8,192 pixels, to hold all of a clip. By default it may unless a page
     * size was given.
     */
    public boolean wholeClips() {
        return wholeClips == null ? !pageSizeGiven : wholeClips;
    }

    /** The clips to export, in order. Empty is all of them or, for a GIF or a video, the one that the rig starts. */
    public List<String> clips() {
        return clips;
    }

    /** Outfits to put on over those that the rig wears. */
    public List<String> outfits() {
        return outfits;
    }

    /** Frames a second. */
    public double fps() {
        return fps;
    }

    /** How many whole cycles of a loop are played before it is recorded, or {@link #UNTIL_SETTLED}. */
    public int warmUp() {
        return warmUp;
    }

    /** What frames show. By default, all that any of them draws. */
    public Camera camera() {
        return camera;
    }

    /** The ground that frames are drawn on; transparent by default. */
    public Rgba background() {
        return background;
    }

    /** The version of Godot that a scene is spelt for: 3 or 4. */
    public int godot() {
        return godot;
    }

    /** A copy with {@code godot} replaced. */
    public ExportOptions withGodot(int value) {
        within("the version of Godot", value, 3, 4);
        return changed(copy -> copy.godot = value);
    }

    /** A copy with {@code scale} replaced. */
    public ExportOptions withScale(double value) {
        within("the scale", value, 0.01, 16);
        return changed(copy -> copy.scale = value);
    }

    /** A copy with {@code pageSize} replaced. */
    public ExportOptions withPageSize(int value) {
        within("the page size", value, 16, Framing.MAX_SIDE);
        return changed(copy -> {
            copy.pageSize = value;
            copy.pageSizeGiven = true;
        });
    }

    /** A copy with {@code padding} replaced. */
    public ExportOptions withPadding(int value) {
        within("the padding", value, 0, 64);
        return changed(copy -> copy.padding = value);
    }

    /** A copy with {@code nearest} replaced. */
    public ExportOptions withNearest(boolean value) {
        return changed(copy -> copy.nearest = value);
    }

    /** A copy with {@code trimSprites} replaced. */
    public ExportOptions withTrimSprites(boolean value) {
        return changed(copy -> copy.trimSprites = value);
    }

    /** A copy with {@code dropUnshown} replaced. */
    public ExportOptions withDropUnshown(boolean value) {
        return changed(copy -> copy.dropUnshown = value);
    }

    /** Whether each outfit's art goes into a bundle of its own, which a game loads only if it is worn. */
    public boolean splitOutfits() {
        return splitOutfits;
    }

    /** A copy with {@code splitOutfits} replaced. */
    public ExportOptions withSplitOutfits(boolean value) {
        return changed(copy -> copy.splitOutfits = value);
    }

    /** A copy with {@code wholeClips} replaced. */
    public ExportOptions withWholeClips(boolean value) {
        return changed(copy -> copy.wholeClips = value);
    }

    /** A copy with {@code clips} replaced. */
    public ExportOptions withClips(List<String> value) {
        return changed(copy -> copy.clips = List.copyOf(value));
    }

    /** A copy with {@code outfits} replaced. */
    public ExportOptions withOutfits(List<String> value) {
        return changed(copy -> copy.outfits = List.copyOf(value));
    }

    /** A copy with {@code fps} replaced. */
    public ExportOptions withFps(double value) {
        within("the frame rate", value, 0.1, 240);
        return changed(copy -> copy.fps = value);
    }

    /** A copy with {@code warmUp} replaced. */
    public ExportOptions withWarmUp(int value) {
        within("the number of warm-up cycles", value, UNTIL_SETTLED, 1000);
        return changed(copy -> copy.warmUp = value);
    }

    /** A copy with {@code camera} replaced. */
    public ExportOptions withCamera(Camera value) {
        return changed(copy -> copy.camera = value);
    }

    /** A copy with {@code background} replaced. */
    public ExportOptions withBackground(Rgba value) {
        return changed(copy -> copy.background = value);
    }

    private ExportOptions changed(Consumer<ExportOptions> change) {
        ExportOptions copy = new ExportOptions(format);
        copy.scale = scale;
        copy.pageSize = pageSize;
        copy.padding = padding;
        copy.nearest = nearest;
        copy.trimSprites = trimSprites;
        copy.dropUnshown = dropUnshown;
        copy.splitOutfits = splitOutfits;
        copy.pageSizeGiven = pageSizeGiven;
        copy.wholeClips = wholeClips;
        copy.clips = clips;
        copy.outfits = outfits;
        copy.fps = fps;
        copy.godot = godot;
        copy.warmUp = warmUp;
        copy.camera = camera;
        copy.background = background;
        change.accept(copy);
        return copy;
    }

    private static void within(String what, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new RigException("%s must be from %s to %s".formatted(what, plain(Math.max(0, least)), plain(most)));
        }
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}

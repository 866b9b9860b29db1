package org.rig2d.export.internal.frames;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.export.Framing;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.Png;
import org.rig2d.export.internal.atlas.PagePicture;
import org.rig2d.export.internal.atlas.RectanglePacker;
import org.rig2d.export.internal.atlas.Tile;
import org.rig2d.export.internal.raster.TexelBox;

/**
 * Writes frames, trimmed and each picture once on a sheet, as {@code NAME.png} with {@code NAME.json}. Further sheets are
 * {@code NAME.sheet-2.png} and so on, each with its own JSON. PixiJS looks for a clip's frames only on the sheet that lists
 * the clip, so clips are kept whole: a sheet takes one after another until the next does not fit.
 */
public final class SpriteSheet {
    private static final long MOST_PIXELS = 1L << 28;

    /** How far a sheet may grow to hold one clip. Few graphics chips take less. */
    private static final int LARGEST_SIDE = 8192;

    /** A frame, and the painted part of it that its tile holds. */
    private record Cutting(SheetJson.Sprite sprite, Tile tile) {}

    private final ExportJob job;
    private final int padding;
    private final int pageSize;
    private final SheetJson json;

    /** The frames of the clip that is being drawn, and of the clips before it that share a sheet not yet written. */
    private final List<Cutting> clip = new ArrayList<>();

    private final List<Cutting> waiting = new ArrayList<>();
    private final Map<Tile, Tile> known = new HashMap<>();
    private long pixelCount;

    private SpriteSheet(ExportJob job, Framing framing) {
        this.job = job;
        padding = job.options().padding();
        pageSize = job.options().pageSize();
        json = new SheetJson(job.name(), framing);
    }

    public static void write(ExportJob job) {
        FrameRenderer film = FrameRenderer.of(job);
        SpriteSheet sheet = new SpriteSheet(job, film.framing());
        film.draw(job.progress().between(0, 0.9), sheet::add);
        job.progress().report(0.9, "Compressing the sheets");
        sheet.endClip();
        sheet.writeSheets(sheet.waiting, sheet.pageSize);
        sheet.json.files().forEach(job.output()::add);
        job.output().supersede(SheetJson.inUrls(job.name()), "\\.sheet-\\d+\\.(png|json)");
    }

    private void add(FrameRenderer.Frame frame) {
        if (frame.index() == 0 && !clip.isEmpty()) {
            endClip();
        }
        Bitmap image = frame.image();
        TexelBox paint = Objects.requireNonNullElse(TexelBox.painted(image), new TexelBox(0, 0, 1, 1));
        // The padding is clear, except where the paint meets the frame's edge and is repeated.
        int left = Math.max(0, paint.left() - 1);
        int top = Math.max(0, paint.top() - 1);
        int width = Math.min(image.width(), paint.right() + 1) - left;
        int height = Math.min(image.height(), paint.bottom() + 1) - top;
        Tile tile = new Tile(
                PixelSource.of(new Bitmap(width, height, PixelSource.of(image).window(left, top, width, height))),
                new TexelBox(
                        paint.left() - left - padding,
                        paint.top() - top - padding,
                        paint.right() - left + padding,
                        paint.bottom() - top + padding),
                new TexelBox(0, 0, width, height));
        if (known.putIfAbsent(tile, tile) == null) {
            pixelCount += paint.area();
        }
        if (pixelCount > MOST_PIXELS) {
            throw new RigException(
                    "the sheets would pass the limit of %d pixels; take a smaller scale, or fewer clips or frames a second"
                            .formatted(MOST_PIXELS));
        }
        clip.add(new Cutting(json.add(frame, paint), Objects.requireNonNull(known.get(tile))));
    }

    private void endClip() {
        if (fits(Stream.concat(waiting.stream(), clip.stream()).toList(), pageSize)) {
            waiting.addAll(clip);
        } else if (fits(clip, pageSize)) {
            writeSheets(waiting, pageSize);
            waiting.clear();
            waiting.addAll(clip);
        } else {
            writeLargeClip();
        }
        clip.clear();
        known.clear();
        waiting.forEach(cutting -> known.put(cutting.tile(), cutting.tile()));
    }

    private void writeLargeClip() {
        boolean grows = job.options().wholeClips() && fits(clip, LARGEST_SIDE);
        List<Tile> tiles = tilesOf(clip);

        String warning = "a sheet grows past " + pageSize
                + " pixels to hold all of a clip, for %s; a smaller scale or fewer frames a second would make it fit";
        if (!grows && tiles.size() > 1) {
            boolean huge = tiles.stream().anyMatch(tile -> Math.max(tile.width(), tile.height()) > pageSize);
            String cause = huge
                    ? "frames are larger than a sheet of " + pageSize + " pixels, so they have their own, in %s"
                    : "one sheet of " + pageSize + " pixels can't hold all of %s";
            warning = cause
                    + ". PixiJS plays such a clip only by AnimatedSprite.fromFrames; a smaller scale would make it fit";
        }
        job.warn(null, clip.get(0).sprite().clip(), warning);
        writeSheets(clip, grows ? LARGEST_SIDE : pageSize);
    }

    private static List<Tile> tilesOf(List<Cutting> cuttings) {
        return cuttings.stream().map(Cutting::tile).distinct().toList();
    }

    private static List<RectanglePacker.Page> pack(List<Tile> tiles, int side) {
        return RectanglePacker.pack(tiles.stream().map(Tile::size).toList(), side, false);
    }

    private static boolean fits(List<Cutting> cuttings, int side) {
        List<RectanglePacker.Page> pages = pack(tilesOf(cuttings), side);
        return pages.size() == 1 && Math.max(pages.get(0).width(), pages.get(0).height()) <= side;
    }

    private void writeSheets(List<Cutting> cuttings, int side) {
        List<Tile> tiles = tilesOf(cuttings);
        for (RectanglePacker.Page page : pack(tiles, side)) {
            Map<Tile, RectanglePacker.Place> places = new HashMap<>();
            page.places().forEach(place -> places.put(tiles.get(place.index()), place));
            List<SheetJson.Placed> placed = new ArrayList<>();
            for (Cutting cutting : cuttings) {
                RectanglePacker.Place place = places.get(cutting.tile());
                if (place != null) {
                    placed.add(new SheetJson.Placed(cutting.sprite(), place.x() + padding, place.y() + padding));
                }
            }
            byte[] png = Png.of(new PagePicture(tiles, page), strip -> {});
            job.addPage(png);
            job.output().add(json.addSheet(page.width(), page.height(), placed), png);
        }
    }
}

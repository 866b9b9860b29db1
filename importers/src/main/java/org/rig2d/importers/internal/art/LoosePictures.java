package org.rig2d.importers.internal.art;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.Unreadable;
import org.rig2d.importers.internal.image.Paper;
import org.rig2d.importers.internal.image.StoredPicture;

/** Makes artwork of one picture, or of a folder of parts. */
public final class LoosePictures {

    private static final int GAP = 20;

    private final RigBuilder rig;
    private final boolean removePaper;
    private long bytesHeld;

    public LoosePictures(RigBuilder rig, boolean removePaper) {
        this.rig = rig;
        this.removePaper = removePaper;
    }

    public Artwork single(Path file) {
        ArtLayer layer = picture(file);
        return new Artwork(layer.box().width(), layer.box().height(), List.of(layer), true);
    }

    /** Parts of one size come from one canvas, and are stacked as they were on it. Others are laid out in rows. */
    public Artwork folder(Path folder) {
        List<ArtLayer> layers = entries(folder, 0);
        List<Box> boxes = new ArrayList<>();
        collectBoxes(layers, boxes);
        if (boxes.isEmpty()) {
            String hint = Input.list(folder).stream()
                    .flatMap(file -> Unreadable.reason(file).stream()
                            .map(reason -> ". Of '" + ImportNames.of(file) + "': " + reason))
                    .findFirst()
                    .orElse("");
            throw new RigException("the folder holds no PNG, JPEG or WebP picture" + hint);
        }
        if (boxes.stream().distinct().count() > 1) {
            boxes = inRows(boxes);
        }
        Box all = boxes.stream().reduce(Box.EMPTY, Box::union);
        return new Artwork(all.width(), all.height(), placed(layers, boxes.iterator()), true);
    }

    private List<ArtLayer> entries(Path folder, int depth) {
        Artwork.checkDepth(depth);
        List<ArtLayer> layers = new ArrayList<>();
        for (Path entry : Input.list(folder).stream()
                .sorted(Comparator.comparing(LoosePictures::sortKey))
                .toList()) {
            String name = ImportNames.of(entry);
            if (name.startsWith(".") || name.equals("__MACOSX") || name.endsWith(".textures")) {
                continue;
            }
            if (Files.isDirectory(entry, java.nio.file.LinkOption.NOFOLLOW_LINKS)) {
                List<ArtLayer> children = entries(entry, depth + 1);
                if (!children.isEmpty()) {
                    layers.add(ArtLayer.plain(name, null, children, null));
                }
            } else if (StoredPicture.isMeantAsPicture(entry)) {
                layers.add(picture(entry));
            } else if (ImportNames.hasExtension(entry, ImportNames.LAYERED) || Unreadable.isArt(entry)) {
                rig.warn("only PNG, JPEG and WebP files count as parts; left out", name);
            }
        }
        return layers;
    }

    /** Sorts "part 2" before "part 10". */
    private static String sortKey(Path file) {
        return java.util.regex.Pattern.compile("[0-9]+")
                .matcher(ImportNames.of(file).toLowerCase(Locale.ROOT))
                .replaceAll(digits -> "0".repeat(Math.max(0, 12 - digits.group().length())) + digits.group());
    }

    private ArtLayer picture(Path file) {
        StoredPicture stored = StoredPicture.read(file).checked(rig, ImportNames.of(file));
        Bitmap read = stored.shown();
        bytesHeld += 4L * read.argb().length;
        ImportLimits.checkMemory(bytesHeld, "holding all the pictures");
        boolean onPaper = removePaper && Paper.isPlain(read);
        if (removePaper && !onPaper) {
            rig.warn("no plain paper was found, so the background stays", ImportNames.of(file));
        }
        Patch pixels = new Patch(0, 0, onPaper ? Paper.remove(read) : read);
        Path unchanged = onPaper || !stored.suitsGames() ? null : file;
        return ArtLayer.plain(ImportNames.stem(ImportNames.of(file)), pixels, null, unchanged);
    }

    private static void collectBoxes(List<ArtLayer> layers, List<Box> boxes) {
        for (ArtLayer layer : layers) {
            if (layer.pixels() != null) {
                boxes.add(layer.box());
            }
            collectBoxes(layer.below(), boxes);
        }
    }

    private static List<Box> inRows(List<Box> boxes) {
        double area = boxes.stream()
                .mapToDouble(box -> (double) box.grown(GAP / 2, GAP / 2).area())
                .sum();
        double widest = 1.5 * Math.sqrt(area);
        List<Box> placed = new ArrayList<>();
        int x = 0;
        int y = 0;
        int bottom = 0;
        for (Box box : boxes) {
            if (x > 0 && x + box.width() > widest) {
                x = 0;
                y = bottom + GAP;
            }
            placed.add(box.moved(x, y));
            x += box.width() + GAP;
            bottom = Math.max(bottom, y + box.height());
        }
        return placed;
    }

    private static List<ArtLayer> placed(List<ArtLayer> layers, Iterator<Box> places) {
        List<ArtLayer> moved = new ArrayList<>();
        for (ArtLayer layer : layers) {
            Patch pixels = layer.pixels();
            if (pixels != null) {
                Box place = places.next();
                pixels = pixels.moved(place.left(), place.top());
            }
            List<ArtLayer> children = layer.children() == null ? null : placed(layer.children(), places);
            moved.add(ArtLayer.plain(layer.name(), pixels, children, layer.file()));
        }
        return moved;
    }
}

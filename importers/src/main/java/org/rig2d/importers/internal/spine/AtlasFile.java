package org.rig2d.importers.internal.spine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.image.ColourProfile;
import org.rig2d.importers.internal.image.Pixels;
import org.rig2d.importers.internal.image.StoredPicture;
import org.rig2d.importers.internal.rig.AtlasRegion;
import org.rig2d.importers.internal.rig.ImportedTexture;

/** A {@code .atlas} file, in the spelling of 4.0 or the one before. Pages are read when a region is first cut. */
final class AtlasFile {
    /** A page or a region: a name, then lines of {@code key: value, value}. */
    private record Entry(String name, String place, Map<String, String> fields) {
        int[] numbers(String key, int... fallback) {
            String text = fields.get(key);
            try {
                int[] numbers = text == null
                        ? fallback
                        : Arrays.stream(text.split(",", -1))
                                .mapToInt(part -> Integer.parseInt(part.strip()))
                                .toArray();
                if (numbers.length == fallback.length) {
                    return numbers;
                }
            } catch (NumberFormatException e) {
                throw new PlacedException(place + ": " + needs(key, fallback.length), e);
            }
            throw new PlacedException(place, needs(key, fallback.length));
        }

        private String needs(String key, int count) {
            return "'%s' of '%s' needs %d whole numbers; export the atlas again".formatted(key, name, count);
        }
    }

    private record Packed(Entry page, Entry region) {}

    private record Page(Bitmap pixels, ColourProfile colours, boolean premultiplied) {}

    private static final Pattern FIELD = Pattern.compile("([A-Za-z][\\w-]*)\\s*:\\s*(.*)");

    private final Path file;
    private final Map<String, Packed> regions = new HashMap<>();
    private final Map<String, Page> pages = new HashMap<>();

    private AtlasFile(Path file) {
        this.file = file;
    }

    static AtlasFile read(Path file) {
        AtlasFile atlas = new AtlasFile(file);
        return Input.within(
                file.toString(), () -> atlas.parse(Input.text(Input.bytes(file, ImportLimits.ATLAS_BYTES))));
    }

    private AtlasFile parse(String text) {
        List<Packed> found = new ArrayList<>();
        Entry page = null;
        Entry entry = null;
        boolean afterGap = true;
        int number = 0;
        for (String spaced : (Iterable<String>) text.lines()::iterator) {
            String line = spaced.strip();
            number++;
            Matcher field = FIELD.matcher(line);
            if (line.isEmpty()) {
                afterGap = true;
                continue;
            }
            if (!field.matches()) {
                entry = new Entry(line, file + ":" + number + ":1", new HashMap<>());
                if (page == null || (afterGap && line.matches("(?i).*\\.(png|jpe?g|webp|ktx2?|dds|pvr|astc)"))) {
                    page = entry;
                } else if (found.size() < Limits.NODES) {
                    found.add(new Packed(page, entry));
                } else {
                    throw new RigException("the atlas has more than " + Limits.NODES + " regions, which is the limit");
                }
            } else if (entry != null) {
                entry.fields().put(field.group(1).toLowerCase(Locale.ROOT), field.group(2));
            }
            afterGap = false;
        }
        found.forEach(packed ->
                regions.putIfAbsent(ImportNames.composed(packed.region().name()), packed));
        // A packer can take the number off the end of a name, and store it as an index.
        found.forEach(packed -> regions.putIfAbsent(
                packed.region().name() + "_" + packed.region().fields().getOrDefault("index", "-1"), packed));
        return this;
    }

    /** Its own file and those of its pages, whether or not a skeleton uses them. */
    List<Path> files() {
        return Stream.concat(
                        Stream.of(file),
                        regions.values().stream()
                                .map(packed -> packed.page().name())
                                .distinct()
                                .sorted()
                                .flatMap(page -> Stream.ofNullable(Input.find(Input.folderOf(file), page))))
                .toList();
    }

    Path file() {
        return file;
    }

    boolean has(String name) {
        return regions.containsKey(ImportNames.composed(name));
    }

    /** Null if the atlas has no region of that name. */
    @Nullable
    ImportedTexture cut(String name, RigBuilder rig) {
        Packed packed = regions.get(ImportNames.composed(name));
        if (packed == null) {
            return null;
        }
        Entry entry = packed.page();
        Page page = pages.computeIfAbsent(entry.name(), unused -> load(entry, packed.region(), rig));
        int statedWidth = entry.numbers("size", 0, 0)[0];
        AtlasRegion region =
                region(packed).scaled(statedWidth > 0 ? (double) page.pixels().width() / statedWidth : 1);
        boolean nearest = entry.fields().getOrDefault("filter", "").matches("(?i)(.*,\\s*)?nearest");
        return Input.within(packed.region().place(), () -> {
            Bitmap bitmap = page.colours().converted(region.cut(page.pixels(), page.premultiplied()));
            return ImportedTexture.of(rig, name, bitmap, nearest ? TextureFilter.NEAREST : TextureFilter.LINEAR);
        });
    }

    private static AtlasRegion region(Packed packed) {
        Entry entry = packed.region();
        if (!entry.fields().containsKey("bounds") && !entry.fields().containsKey("size")) {
            throw new PlacedException(
                    entry.place(),
                    "region '%s' has no bounds; the atlas was cut short or is damaged, so export it again"
                            .formatted(entry.name()));
        }
        int[] xy = entry.numbers("xy", 0, 0);
        int[] size = entry.numbers("size", 0, 0);
        int[] bounds = entry.numbers("bounds", xy[0], xy[1], size[0], size[1]);
        int[] corner = entry.numbers("offset", 0, 0);
        int[] full = entry.numbers("orig", bounds[2], bounds[3]);
        int[] trim = entry.numbers("offsets", corner[0], corner[1], full[0], full[1]);
        int turns =
                switch (entry.fields().getOrDefault("rotate", "0").toLowerCase(Locale.ROOT)) {
                    case "false", "0", "360" -> 0;
                    case "true", "90" -> 1;
                    case "180" -> 2;
                    case "270", "-90" -> 3;
                    default ->
                        throw new PlacedException(
                                entry.place(),
                                "'rotate' of '%s' must be true, false, 0, 90, 180 or 270".formatted(entry.name()));
                };
        // The file measures what was trimmed from the bottom left.
        int top = trim[3] - bounds[3] - trim[1];
        return new AtlasRegion(
                packed.page().name(),
                bounds[0],
                bounds[1],
                bounds[2],
                bounds[3],
                turns,
                trim[0],
                top,
                trim[2],
                trim[3]);
    }

    private Page load(Entry page, Entry region, RigBuilder rig) {
        Path image = Input.find(Input.folderOf(file), page.name());
        if (image == null) {
            throw new PlacedException(
                    page.place(), "the atlas page '%s' is missing; put it beside the atlas".formatted(page.name()));
        }
        // A profile describes straight colours, so it is applied to each region once that is cut.
        StoredPicture stored = StoredPicture.read(image).checked(rig, page.name());
        Bitmap pixels = rig.holding(stored.samples());
        // The older spelling, which has "xy", can't say whether the page is premultiplied, so the pixels must.
        String stated = page.fields().get("pma");
        boolean premultiplied = stated == null
                ? region.fields().containsKey("xy") && Pixels.lookPremultiplied(pixels.argb())
                : Boolean.parseBoolean(stated);
        return new Page(pixels, stored.colours(), premultiplied);
    }
}

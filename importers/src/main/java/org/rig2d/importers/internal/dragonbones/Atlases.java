package org.rig2d.importers.internal.dragonbones;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.MissingAtlasException;
import org.rig2d.importers.internal.NearbyFiles;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.image.StoredPicture;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.AtlasRegion;
import org.rig2d.importers.internal.rig.ImportedTexture;

/** Finds the pictures of a skeleton: in the atlases beside it or inside it, or else in its folder of images. */
final class Atlases {
    private static final int HEAD_BYTES = 4096;

    /**
     * A picture as the skeleton measures it.
     *
     * @param size in the skeleton's pixels, which a scaled atlas has fewer of
     * @param used the part that was not trimmed off, in UVs; meshes are mapped on this part
     */
    record Cut(ImportedTexture picture, Vec2 size, Bounds used) {
        static Cut whole(ImportedTexture picture) {
            return new Cut(picture, Objects.requireNonNullElse(picture.size(), Vec2.ZERO), new Bounds(0, 0, 1, 1));
        }
    }

    private record Packed(Path file, Json atlas, Json region) {}

    private final RigBuilder rig;
    private final Path folder;
    private final String base;
    private final Deque<Path> unread;
    private final Map<String, Packed> regions = new HashMap<>();
    private final Map<Path, Bitmap> pages = new HashMap<>();
    private final Map<String, Optional<Cut>> cuts = new HashMap<>();
    private boolean lookedNearby;

    /** {@code named} is the atlas to look in first, or null. */
    Atlases(Path path, Json file, @Nullable Path named, RigBuilder rig) {
        this.rig = rig;
        folder = Input.folderOf(path);
        base = ImportNames.stem(ImportNames.of(path)).replaceFirst("(?i)_ske$", "");
        if (named != null) {
            add(named, Json.read(named));
        }
        file.get("textureAtlas").items().forEach(atlas -> add(path, atlas));
        unread = Input.list(folder).stream()
                .filter(other -> ImportNames.hasExtension(other, List.of("json"))
                        && !ImportNames.of(other).equals(ImportNames.of(path)))
                .sorted(Comparator.comparing(other -> !isOwn(other)))
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    /** Null if it is nowhere. DragonBones leaves a picture with nothing in it out of the atlas. */
    @Nullable
    Cut picture(String name) {
        return cuts.computeIfAbsent(name, key -> Optional.ofNullable(load(key))).orElse(null);
    }

    /** Refuses a rig of whose pictures none was found. */
    void requireAny() {
        if (!cuts.isEmpty() && cuts.values().stream().allMatch(Optional::isEmpty)) {
            throw new MissingAtlasException(
                    "its atlas is missing: no atlas in or near its folder has its images; name one with --atlas, or export it from DragonBones with a texture atlas and keep %s_tex.json and %s_tex.png in this folder"
                            .formatted(base, base));
        }
    }

    private boolean isOwn(Path atlas) {
        return ImportNames.of(atlas).toLowerCase(Locale.ROOT).startsWith(base.toLowerCase(Locale.ROOT) + "_tex");
    }

    private void add(Path file, Json atlas) {
        for (Json region : atlas.get("SubTexture").items()) {
            regions.putIfAbsent(ImportNames.composed(region.get("name").text()), new Packed(file, atlas, region));
        }
    }

    private @Nullable Cut load(String name) {
        while (!regions.containsKey(ImportNames.composed(name)) && !unread.isEmpty()) {
            Path file = unread.remove();
            if (isOwn(file) || Input.text(Input.head(file, HEAD_BYTES)).contains("\"SubTexture\"")) {
                add(file, Json.read(file));
            }
        }
        Packed packed = regions.get(ImportNames.composed(name));
        if (packed != null) {
            return packed.region().placing(() -> cut(name, packed));
        }
        String png = name + ".png";
        Path loose = Input.find(folder, base + "_texture/" + png, "texture/" + png, png);
        if (loose != null) {
            return Cut.whole(ImportedTexture.of(rig, name, loose));
        }
        return lookNearby() ? load(name) : null;
    }

    /** Once, if it has no atlas at all: takes those of its own name from the nearest folder that has any. */
    private boolean lookNearby() {
        if (lookedNearby || !regions.isEmpty()) {
            return false;
        }
        lookedNearby = true;
        List<Path> found =
                NearbyFiles.around(folder, file -> isOwn(file) && ImportNames.hasExtension(file, List.of("json")));
        for (Path file : found) {
            if (Input.folderOf(file).equals(Input.folderOf(found.get(0)))) {
                unread.add(file);
                rig.warn("the images are taken from the atlas", NearbyFiles.shown(folder, file));
            }
        }
        return !found.isEmpty();
    }

    private Cut cut(String name, Packed packed) {
        Json json = packed.region();
        Json imagePath = packed.atlas().get("imagePath");
        String pageName = imagePath.text("");
        Path image = Input.find(
                Input.folderOf(packed.file()),
                pageName,
                pageName.replaceFirst("(?s).*[/\\\\]", ""),
                ImportNames.stem(ImportNames.of(packed.file())) + ".png");
        if (image == null) {
            throw imagePath.fault("the atlas page '%s' is missing; put it beside the atlas".formatted(pageName));
        }
        rig.source(packed.file());
        rig.source(image);
        Bitmap page = pages.computeIfAbsent(
                image,
                file -> rig.holding(StoredPicture.read(file)
                        .checked(rig, ImportNames.of(file))
                        .shown()));
        // A rotated region lies on its right side, and its width and height are those that it has in the page.
        boolean rotated = json.get("rotated").flag(false);
        int width = pixels(json.get(rotated ? "height" : "width"));
        int height = pixels(json.get(rotated ? "width" : "height"));
        boolean framed = pixels(json.get("frameWidth")) > 0 && pixels(json.get("frameHeight")) > 0;
        AtlasRegion region = new AtlasRegion(
                pageName,
                pixels(json.get("x")),
                pixels(json.get("y")),
                width,
                height,
                rotated ? 3 : 0,
                framed ? -pixels(json.get("frameX")) : 0,
                framed ? -pixels(json.get("frameY")) : 0,
                Math.max(1, framed ? pixels(json.get("frameWidth")) : width),
                Math.max(1, framed ? pixels(json.get("frameHeight")) : height));
        double statedWidth = packed.atlas().get("width").number(0);
        Bitmap bitmap =
                region.scaled(statedWidth >= 1 ? page.width() / statedWidth : 1).cut(page, false);
        double scale = packed.atlas().get("scale").number(1);
        float across = region.fullWidth();
        float down = region.fullHeight();
        return new Cut(
                ImportedTexture.of(rig, name, bitmap, TextureFilter.LINEAR),
                new Vec2(across, down).times(scale > 0 ? 1 / scale : 1),
                new Bounds(
                        region.left() / across,
                        region.top() / down,
                        (region.left() + (float) width) / across,
                        (region.top() + (float) height) / down));
    }

    private static int pixels(Json length) {
        return (int) Math.rint(length.number(0));
    }
}

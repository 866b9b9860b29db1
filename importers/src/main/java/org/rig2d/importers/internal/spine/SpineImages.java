package org.rig2d.importers.internal.spine;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;

/** Finds the pictures of a skeleton: in the atlas beside it or, where there is none, in its folder of images. */
final class SpineImages {
    private final RigBuilder rig;
    private final Path looseFolder;
    private final @Nullable AtlasFile atlas;
    private final Map<String, ImportedTexture> pictures = new HashMap<>();

    /** @param wanted the names of the pictures, by which the right atlas is told from others in the folder */
    SpineImages(Path file, Json skeleton, Set<String> wanted, RigBuilder rig) {
        this.rig = rig;
        Path folder = Input.folderOf(file);
        String stem = ImportNames.stem(ImportNames.of(file)).replaceFirst("(?i)\\.(json|spine)$", "");
        looseFolder = looseFolder(folder, skeleton.get("skeleton").get("images").text(""), wanted);
        atlas = bestAtlas(folder, stem, wanted);
        if (atlas != null) {
            atlas.files().forEach(rig::source);
        }
        if (atlas == null && !wanted.isEmpty() && wanted.stream().noneMatch(name -> loose(looseFolder, name) != null)) {
            throw new RigException(
                    "its atlas is missing: no .atlas file beside it has its images, such as '%s'; export it from Spine with 'Texture atlas: Pack' ticked, and keep %s.atlas and its pictures in this folder"
                            .formatted(wanted.iterator().next(), stem));
        }
    }

    ImportedTexture picture(String name) {
        return pictures.computeIfAbsent(name, this::load);
    }

    private ImportedTexture load(String name) {
        ImportedTexture packed = atlas == null ? null : atlas.cut(name, rig);
        if (packed != null) {
            return packed;
        }
        Path file = loose(looseFolder, name);
        return file == null ? ImportedTexture.missing(rig, name) : ImportedTexture.of(rig, name, file);
    }

    /** Of those with the most pictures, the one nearest in name. A broken one counts only if no other will do. */
    private static @Nullable AtlasFile bestAtlas(Path folder, String stem, Set<String> wanted) {
        List<Path> candidates = Input.list(folder).stream()
                .filter(path -> ImportNames.hasExtension(path, List.of("atlas", "atlas.txt", "atlas.bytes")))
                .sorted(Comparator.comparingInt((Path path) -> -likeness(path, stem)))
                .toList();
        AtlasFile best = null;
        RigException broken = null;
        long most = 0;
        for (int i = 0; i < candidates.size() && most < wanted.size(); i++) {
            try {
                AtlasFile atlas = AtlasFile.read(candidates.get(i));
                long count = wanted.stream().filter(atlas::has).count();
                best = count > most ? atlas : best;
                most = Math.max(most, count);
            } catch (RigException e) {
                broken = broken == null ? e : broken;
            }
        }
        if (best == null && broken != null) {
            throw broken;
        }
        return best;
    }

    private static int likeness(Path atlas, String stem) {
        String name = ImportNames.of(atlas).toLowerCase(Locale.ROOT).replaceFirst("\\.atlas(\\.\\w+)?$", "");
        return stem.toLowerCase(Locale.ROOT).startsWith(name) ? name.length() : -name.length();
    }

    private static Path looseFolder(Path folder, String stated, Set<String> wanted) {
        // The stated path starts at the project, which is often one folder above the export.
        for (String path : List.of(stated, "../" + stated, "images")) {
            try {
                Path images = folder.resolve(path.replace('\\', '/'));
                if (wanted.stream().limit(10).anyMatch(name -> loose(images, name) != null)) {
                    return images;
                }
            } catch (InvalidPathException e) {
                break;
            }
        }
        return folder;
    }

    private static @Nullable Path loose(Path folder, String name) {
        return Input.find(folder, name + ".png", name + ".jpg");
    }
}

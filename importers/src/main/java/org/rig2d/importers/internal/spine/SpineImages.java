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
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.MissingAtlasException;
import org.rig2d.importers.internal.NearbyFiles;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;

/** Finds the pictures of a skeleton: in the atlas beside it, or else in its folder of images, or else in an atlas nearby. */
final class SpineImages {
    private final RigBuilder rig;
    private final Path looseFolder;
    private final @Nullable AtlasFile atlas;
    private final Map<String, ImportedTexture> pictures = new HashMap<>();

    /**
     * @param named the atlas to take, or null to look for one
     * @param wanted the names of the pictures, by which the right atlas is told from others
     */
    SpineImages(Path file, @Nullable Path named, Json skeleton, Set<String> wanted, RigBuilder rig) {
        this.rig = rig;
        Path folder = Input.folderOf(file);
        String stem = ImportNames.stem(ImportNames.of(file)).replaceFirst("(?i)\\.(json|spine)$", "");
        looseFolder = looseFolder(folder, skeleton.get("skeleton").get("images").text(""), wanted);

        atlas = named != null ? namedAtlas(named, wanted) : foundAtlas(folder, stem, wanted);
        if (atlas != null) {
            atlas.files().forEach(rig::source);
        }
        if (atlas == null && !wanted.isEmpty() && !hasLoose(wanted)) {
            throw new MissingAtlasException(
                    "its atlas is missing: no .atlas file in or near its folder has its images, such as '%s'; name one with --atlas, or export it from Spine with 'Texture atlas: Pack' ticked and keep %s.atlas and its pictures in this folder"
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

    private static AtlasFile namedAtlas(Path file, Set<String> wanted) {
        AtlasFile named = AtlasFile.read(file);
        if (!wanted.isEmpty() && held(named, wanted) == 0) {
            throw new MissingAtlasException("the atlas '%s' has none of its images, such as '%s'; name another"
                    .formatted(file, wanted.iterator().next()));
        }
        return named;
    }

    /** One from another folder must have most of the pictures, since any character's atlas may have a "head". */
    private @Nullable AtlasFile foundAtlas(Path folder, String stem, Set<String> wanted) {
        AtlasFile found = bestAtlas(Lists.filter(Input.list(folder), SpineImages::isAtlas), stem, wanted);
        boolean beside = true;
        if (!wanted.isEmpty() && 2 * held(found, wanted) <= wanted.size() && !hasLoose(wanted)) {
            AtlasFile nearby = nearbyAtlas(folder, stem, wanted);
            beside = 2 * held(nearby, wanted) <= wanted.size();
            found = beside ? found : nearby;
        }
        if (found != null && (!beside || likeness(found.file(), stem) < 0)) {
            rig.warn("the images are taken from the atlas", NearbyFiles.shown(folder, found.file()));
        }
        return found;
    }

    private static @Nullable AtlasFile nearbyAtlas(Path folder, String stem, Set<String> wanted) {
        try {
            return bestAtlas(NearbyFiles.around(folder, SpineImages::isAtlas), stem, wanted);
        } catch (RigException anothersBrokenAtlas) {
            return null;
        }
    }

    private boolean hasLoose(Set<String> wanted) {
        return wanted.stream().anyMatch(name -> loose(looseFolder, name) != null);
    }

    private static boolean isAtlas(Path path) {
        return ImportNames.hasExtension(path, List.of("atlas", "atlas.txt", "atlas.bytes"));
    }

    private static long held(@Nullable AtlasFile atlas, Set<String> wanted) {
        return atlas == null ? 0 : wanted.stream().filter(atlas::has).count();
    }

    /** Of those with the most pictures, the one nearest in name. A broken one counts only if no other will do. */
    private static @Nullable AtlasFile bestAtlas(List<Path> files, String stem, Set<String> wanted) {
        List<Path> candidates = files.stream()
                .sorted(Comparator.comparingInt((Path path) -> -likeness(path, stem)))
                .toList();
        AtlasFile best = null;
        RigException broken = null;
        long most = 0;
        for (int i = 0; i < candidates.size() && most < wanted.size(); i++) {
            try {
                AtlasFile atlas = AtlasFile.read(candidates.get(i));
                long count = held(atlas, wanted);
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

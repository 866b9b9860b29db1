package org.rig2d.importers.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.core.internal.text.DiskPaths;

/** Finds the sound files that another tool's rig names, in the folders around it. */
public final class SoundSearch {
    private final Path folder;
    private final RigBuilder rig;
    private final Map<String, List<Path>> found = new HashMap<>();

    public SoundSearch(Path source, RigBuilder rig) {
        folder = Input.folderOf(source).toAbsolutePath().normalize();
        this.rig = rig;
    }

    /**
     * The absolute path of a sound, or null. A game often has its sounds in another format than the artist had, so any
     * ending will do.
     *
     * @param within the folder that the rig says its sounds are in
     */
    public @Nullable String find(String within, String name) {
        List<Path> files = found.computeIfAbsent(name, unused -> search(within, name));
        return files.isEmpty() ? null : DiskPaths.spelt(rig.source(files.get(0).normalize()));
    }

    private List<Path> search(String within, String name) {
        Path stated = Input.find(
                folder, (within.isEmpty() ? "." : within) + "/" + name, name, "./" + SoundPaths.nameOf(name));
        if (stated != null && ImportNames.hasExtension(stated, SoundPaths.EXTENSIONS)) {
            return List.of(stated);
        }
        Predicate<Path> namesake = file -> ImportNames.hasExtension(file, SoundPaths.EXTENSIONS)
                && SoundPaths.stemOf(ImportNames.of(file)).equalsIgnoreCase(SoundPaths.stemOf(name));
        return Stream.concat(
                        Input.list(folder).stream().filter(namesake), NearbyFiles.around(folder, namesake).stream())
                .filter(Files::isRegularFile)
                .toList();
    }
}

package org.rig2d.app.storage;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.export.internal.EarlierExport;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.internal.ImportedFrom;
import org.rig2d.importers.internal.art.ArtSource;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.sources.FilesRead;

/** Lists the files that a rig is made from or was imported from, which no output may replace. */
public final class SourceFiles {
    private SourceFiles() {}

    /**
     * Those of a document in the editor, and of the version of it that is on disk.
     *
     * @param file null for a rig that has not been saved
     * @param folder where the document's paths start
     */
    public static List<Path> of(@Nullable Path file, Document document, Path folder) {
        List<Path> sources = new ArrayList<>(art(document, folder));
        sources.addAll(NotedFiles.of(document, folder));
        sources.addAll(FilesRead.byDocument(document, file == null ? folder.resolve("untitled") : file));
        if (file != null) {
            FilesRead files = new FilesRead(file);
            Document stored = load(files);
            sources.add(file);
            sources.addAll(files.opened());
            sources.addAll(stored == null ? List.of() : art(stored, folder));
        }
        return sources;
    }

    /** The libraries, meshes, sidecars and other text files that the rig on disk is read from, without its own. */
    public static List<Path> partsOf(Path file) {
        FilesRead files = new FilesRead(file);
        load(files);
        return files.opened().stream().skip(1).toList();
    }

    /** A document's textures and sounds, and the files that it was imported from. */
    public static List<Path> art(Document document, Path folder) {
        Set<Path> sources = new LinkedHashSet<>();
        FolderTextures textures = new FolderTextures(folder);
        Stream.concat(document.polygons().stream().map(Node::texture), SoundPaths.of(document).stream())
                .filter(texture -> !texture.isEmpty())
                .distinct()
                .forEach(texture -> sources.addAll(placesOf(texture, folder, textures)));
        Map<Path, Long> sizes = ImportedFrom.files(document, folder);
        Stream.of(sizes.keySet(), ArtSource.files(document, folder), ArtSource.files(document, DiskPaths.real(folder)))
                .flatMap(Set::stream)
                .filter(file -> isStillThere(file, sizes.getOrDefault(DiskPaths.real(file), -1L)))
                .forEach(sources::add);
        return List.copyOf(sources);
    }

    /** Where it is found, and where it is looked for first: a new file there would be drawn in its place. */
    private static List<Path> placesOf(String texture, Path folder, FolderTextures textures) {
        Path found = textures.fileOf(texture);
        try {
            return found == null ? List.of() : List.of(found, folder.resolve(texture.replace('/', File.separatorChar)));
        } catch (InvalidPathException impossible) {
            return found == null ? List.of() : List.of(found);
        }
    }

    /** Once a source has been moved away its name is free, and stays so when an export has taken it. */
    private static boolean isStillThere(Path file, long sizeAtImport) {
        return Files.isRegularFile(file) && (file.toFile().length() == sizeAtImport || !EarlierExport.wrote(file));
    }

    /** Null if it is gone or broken. */
    private static @Nullable Document load(FilesRead files) {
        try {
            return RigFormat.load(files, files.name()).document();
        } catch (RigException broken) {
            return null;
        }
    }
}

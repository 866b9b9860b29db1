package org.rig2d.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.storage.RigWriter;
import org.rig2d.app.storage.SourceFiles;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Unreadable;
import org.rig2d.importers.internal.image.StoredPicture;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.format.LoadedRig;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.files.Backup;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.sources.FilesRead;

/** A rig as the commands open it: read, with its textures at hand, and with every later message placed in its file. */
final class OpenRig {
    private static final Pattern LOST_PATH = Pattern.compile("('[^']*') leads to no node$");

    private static final int MOST_NAMES = 5;

    private final Path file;
    private final List<Warning> specks = new ArrayList<>();
    private final Console console;
    private final LoadedRig loaded;
    private final FolderTextures textures;
    private final Set<Warning> warned = new HashSet<>();
    private final List<Path> parts;
    private final List<Path> inputs = new ArrayList<>();
    private final List<Path> kept = new ArrayList<>();

    /** Reads the file and prints its warnings. */
    OpenRig(Path file, Console console) {
        this(file, console, warning -> true);
    }

    /** For a command that reports missing textures as errors, and so needs no warning of them. */
    static OpenRig needingTextures(Path file, Console console) {
        return new OpenRig(file, console, warning -> !isAboutMissingTexture(warning));
    }

    /** Prints nothing until {@link #warnOfAll}. */
    static OpenRig forChecking(Path file, Console console) {
        return new OpenRig(file, console, warning -> false);
    }

    /** Prints the file's warnings and a checker's. For a missing node, the first finding says more, and stands in. */
    void warnOfAll(List<Warning> findings) {
        for (Warning read : loaded.warnings()) {
            Matcher lost = LOST_PATH.matcher(read.message());
            Warning fuller = !lost.find()
                    ? null
                    : Lists.find(
                            findings,
                            found ->
                                    loaded.hasWarnedOf(found) && found.message().contains(lost.group(1)));
            Warning shown = fuller == null ? read : loaded.placed(fuller);
            if (!isAboutMissingTexture(read) && warned.add(shown)) {
                console.warn(shown);
            }
        }
        findings.forEach(this::warn);
    }

    private static boolean isAboutMissingTexture(Warning warning) {
        return warning.message().matches("(?s).*: the texture '.*' is missing");
    }

    private OpenRig(Path file, Console console, Predicate<Warning> shown) {
        this.file = file;
        this.console = console;
        FilesRead files = new FilesRead(file);
        loaded = load(file, files);
        parts = files.opened();
        textures = FolderTextures.beside(file);
        loaded.warnings().stream().filter(shown).filter(warned::add).forEach(console::warn);
    }

    private static LoadedRig load(Path file, FilesRead files) {
        try {
            return Files.isRegularFile(file) ? RigFormat.load(files, files.name()) : RigFormat.load(file);
        } catch (RigException fault) {
            if (NewRig.isNamedAsArt(file) && Files.isRegularFile(file)) {
                throw new PlacedException(file + ":1:1", "this is not a rig; make one of it with 'rig2d import'");
            }
            if (!ImportNames.hasExtension(file, List.of("toml")) && Files.isRegularFile(file)) {
                Unreadable.reason(file).ifPresent(reason -> {
                    throw new PlacedException(file + ":1:1", reason);
                });
            }
            throw fault;
        }
    }

    Path file() {
        return file;
    }

    /** The file's name without {@code .rig.toml}. */
    String name() {
        return FilePaths.stem(String.valueOf(file.getFileName()));
    }

    /** As the file has it: meshes may lack triangles. */
    Document document() {
        return loaded.document();
    }

    LoadedRig loaded() {
        return loaded;
    }

    Document triangulated() {
        return placing(() -> Triangulation.of(document()));
    }

    FolderTextures textures() {
        return textures;
    }

    /** A fault for each texture that is missing or can't be decoded. */
    List<RigException> textureFaults() {
        List<RigException> faults = new ArrayList<>();
        for (Node node : firstUsers()) {
            String problem = textures.problem(node.texture());
            if (problem != null) {
                String cause = "node '%s' needs its texture: %s".formatted(node.name(), problem);
                faults.add(new PlacedException(loaded.place(node.id()), cause));
            }
        }
        return faults;
    }

    /** For each texture, the first polygon that has it. */
    private List<Node> firstUsers() {
        Set<String> seen = new HashSet<>(Set.of(""));
        return Lists.filter(Shapes.art(document()), node -> seen.add(node.texture()));
    }

    /** Fails unless every texture can be read, and names each that can't. */
    void requireTextures() {
        List<RigException> faults = textureFaults();
        if (!faults.isEmpty()) {
            faults.subList(0, faults.size() - 1).forEach(fault -> console.tell(String.valueOf(fault.getMessage())));
            throw faults.get(faults.size() - 1);
        }
    }

    /** Warns of each texture that is there but can't be decoded. Opening has warned of the missing ones. */
    void warnOfDamagedTextures() {
        for (Node node : firstUsers()) {
            String problem = textures.fileOf(node.texture()) == null ? null : textures.problem(node.texture());
            if (problem != null) {
                warn(new Warning(
                        node.id(), "node '%s' is drawn with a placeholder: %s".formatted(node.name(), problem)));
            }
        }
    }

    /** Prints a warning with the place of its node, unless its cause has been warned of. */
    void warn(Warning warning) {
        if (!loaded.hasWarnedOf(warning) && warned.add(warning)) {
            console.warn(loaded.placed(warning));
        }
    }

    /** Prints warnings of one cause as one. {@code ofAll} has a place for the count of polygons and one for their names. */
    void warnOfPolygons(List<Warning> warnings, String ofAll) {
        List<String> names = warnings.stream()
                .flatMap(warning -> Stream.ofNullable(document().find(warning.node())))
                .map(node -> "'" + document().path(node.id()) + "'")
                .distinct()
                .toList();
        if (names.size() < 2) {
            warnings.forEach(this::warn);
            return;
        }
        String listed = String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size())));
        warn(new Warning(
                warnings.get(0).node(),
                ofAll.formatted(names.size(), names.size() > MOST_NAMES ? listed + ", ..." : listed)));
    }

    /** Keeps a tracer's warning of specks until the rig is saved, when they are all given as one. */
    void noteSpecks(Warning warning) {
        specks.add(warning);
    }

    int warningCount() {
        return warned.size();
    }

    /** Warns of each texture that tools convert as they read it, since a game does not. */
    void warnOfConvertedTextures() {
        for (Node node : firstUsers()) {
            String texture = node.texture();
            Path picture = textures.problem(texture) == null ? textures.fileOf(texture) : null;
            if (picture != null && !StoredPicture.read(picture).suitsGames()) {
                warn(new Warning(
                        node.id(),
                        ("a game that loads this rig will not show '%s' as it looks here, since it reads no colour profile,"
                                        + " orientation or WebP; export the rig, or choose the texture again in the editor")
                                .formatted(texture)));
            }
        }
    }

    /** The {@code file:line:column} of a node. */
    String place(@Nullable NodeId node) {
        return loaded.place(node);
    }

    /** Runs work on the rig, and places its errors in the file. */
    <T> T placing(Supplier<T> work) {
        try {
            return work.get();
        } catch (RigException fault) {
            throw loaded.placed(fault);
        }
    }

    /** Notes a file of clips, a sequence, a tween or a bone map that this run reads, and gives it back. */
    Path reading(Path asset) {
        inputs.add(asset);
        return asset;
    }

    /** Notes other files that this run has read. */
    void keep(List<Path> files) {
        kept.addAll(files);
    }

    /** The files that this run must not write: what the rig is made from or was imported from, and all that was read. */
    List<Path> sources() {
        List<Path> sources = new ArrayList<>(parts);
        sources.addAll(kept);
        sources.addAll(SourceFiles.art(document(), file.toAbsolutePath().resolveSibling("")));
        inputs.forEach(asset -> sources.addAll(FilesRead.byAsset(asset)));
        return sources;
    }

    /** Saves a changed document, in place or elsewhere, with its paths still leading to the same files. */
    void saveAs(Document changed, Path out) {
        warnOfPolygons(
                specks,
                "the meshes of %d polygons (%s) leave out specks of paint; lower the least island to keep them");
        console.report(
                DiskPaths.real(file).equals(DiskPaths.real(out))
                        ? RigWriter.update(changed, file, Backup.Cause.REPLACED)
                        : RigWriter.create(RigWriter.relocated(changed, file, out), out, sources()));
    }
}

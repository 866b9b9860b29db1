package org.rig2d.importers.internal.art;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.image.StoredPicture;

/** The paths in {@code Node.editor} that say which file of art a node was made from. */
public final class ArtSource {
    static final String LAYER = "source_layer";
    static final String CANVAS = "source_canvas";
    static final String FILE = "file";

    private ArtSource() {}

    /** The file that a node came from, or null. A relative path starts at {@code folder}. */
    public static @Nullable Path fileOf(Node node, Path folder) {
        return resolve(node.editor().table(LayerNote.isOn(node) ? LAYER : CANVAS), folder);
    }

    /** Every file of art that the document was made from. Of a folder, that is the parts that were taken. */
    public static Set<Path> files(Document document, Path folder) {
        Map<Path, Set<String>> layers = new LinkedHashMap<>();
        for (Node node : document.nodes()) {
            Path source = fileOf(node, folder);
            if (source != null) {
                List<String> paths = LayerNote.isOn(node)
                        ? List.of(LayerNote.of(node).path())
                        : CanvasNote.of(node).layers();
                layers.computeIfAbsent(source, unused -> new HashSet<>()).addAll(paths);
            }
        }
        Set<Path> files = new LinkedHashSet<>();
        layers.forEach((source, paths) -> addParts(source, "", paths, files));
        return files;
    }

    /** A part's layer is named after its folders and its file, less the extension. */
    private static void addParts(Path source, String prefix, Set<String> layers, Set<Path> files) {
        String[] names = source.toFile().list();
        if (names == null) {
            files.add(source);
            return;
        }
        for (String name : names) {
            Path entry = source.resolve(name);
            if (Files.isDirectory(entry)
                    ? layers.contains(prefix + name)
                    : layers.contains(prefix + ImportNames.stem(name))
                            && (ImportNames.hasExtension(entry, ImportNames.EXTENSIONS)
                                    || StoredPicture.isPicture(entry))) {
                addParts(entry, prefix + name + "/", layers, files);
            }
        }
    }

    /** Whether the node holds a picture whose paper was removed. */
    public static boolean hadPaperRemoved(Node node) {
        return CanvasNote.of(node).paperRemoved();
    }

    /** Whether the node is a layer of a PSD or OpenRaster file, whose pixels a re-import would put back. */
    public static boolean isPaintedLayer(Document document, Node node) {
        return LayerNote.isOn(node)
                && holders(document, node)
                        .anyMatch(holder -> !CanvasNote.of(holder).loose());
    }

    /** With a note that has a re-import take the paper off the node's file too. */
    public static Document withPaperRemoved(Document document, Node node) {
        Document noted = document;
        for (Node holder : holders(document, node).toList()) {
            noted = noted.with(holder.withEditor(
                    holder.editor().with(CANVAS, holder.editor().table(CANVAS).with("paper_removed", true))));
        }
        return noted;
    }

    /** For polygons with those textures, which were repainted here and so must not be replaced from their files. */
    public static Document detached(Document document, Set<String> textures) {
        return document.mapNodes(node -> textures.contains(node.texture()) ? detached(node) : node);
    }

    /** As a node that no re-import touches. */
    public static Node detached(Node node) {
        return node.withEditor(node.editor().with(LAYER, null));
    }

    private static Stream<Node> holders(Document document, Node layer) {
        return document.nodes().stream()
                .filter(node -> CanvasNote.isOn(node)
                        && CanvasNote.of(node).file().equals(LayerNote.of(layer).file()));
    }

    /** With its path, which starts at {@code from} if it is relative, spelt from {@code to}. */
    public static Node moved(Node node, Path from, Path to) {
        Node changed = node;
        for (String table : List.of(LAYER, CANVAS)) {
            Extras note = node.editor().table(table);
            Path file = resolve(note, from);
            if (file != null) {
                String path = DiskPaths.spelt(to.toAbsolutePath().normalize(), file);
                changed =
                        changed.withEditor(changed.editor().with(table, note.with(FILE, path.isEmpty() ? "." : path)));
            }
        }
        return changed.equals(node) ? node : changed;
    }

    /** With another file as its source. */
    public static Node from(Node node, Path file) {
        String table = LayerNote.isOn(node) ? LAYER : CANVAS;
        return node.withEditor(node.editor()
                .with(table, node.editor().table(table).with(FILE, DiskPaths.spelt(file.toAbsolutePath()))));
    }

    static double number(Extras note, String key, int index) {
        return note.get(key) instanceof List<?> list && index < list.size() && list.get(index) instanceof Number number
                ? number.doubleValue()
                : 0;
    }

    private static @Nullable Path resolve(Extras note, Path folder) {
        String file = note.text(FILE, "");
        try {
            return file.isEmpty() ? null : folder.resolve(file).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            return null;
        }
    }
}

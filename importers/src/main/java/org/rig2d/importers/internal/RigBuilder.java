package org.rig2d.importers.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.list.Lists;

/** Gathers the nodes, images and warnings of one import. */
public final class RigBuilder {
    private static final int NAMES_IN_A_WARNING = 200;

    private final Map<NodeId, Node> nodes = new LinkedHashMap<>();
    private final Map<NodeId, ImportNames> siblings = new HashMap<>();
    private final ImportNames ids = new ImportNames("_", false);
    private final ImportNames textures = new ImportNames("_", true);
    private final Map<String, Bitmap> images = new LinkedHashMap<>();
    private final Map<String, Path> files = new LinkedHashMap<>();
    private final Map<String, Set<String>> warnings = new LinkedHashMap<>();
    private final Set<Path> sources = new LinkedHashSet<>();
    private final Map<String, List<Outfit.Piece>> outfits = new LinkedHashMap<>();
    private final Map<String, List<Ref>> owned = new HashMap<>();
    private final NodeId root;
    private long pixels;
    private long numbers;

    public RigBuilder(String rootName) {
        root = newId(rootName);
        nodes.put(root, Node.of(root, rootName.isEmpty() ? "Rig" : rootName, null));
    }

    public NodeId root() {
        return root;
    }

    /** Adds a last child, with a suffix on its name if a sibling has that name. */
    public Node add(NodeId parent, String name) {
        return addNamed(parent, namesUnder(parent).claim(name));
    }

    /** Adds a last child of exactly this name. */
    public Node addNamed(NodeId parent, String name) {
        if (nodes.size() >= Limits.NODES) {
            throw new RigException("the rig has more than " + Limits.NODES + " nodes, which is the limit");
        }
        reserve(parent, name);
        Node node = Node.of(newId(name), name, parent);
        put(node);
        return node;
    }

    /** Keeps a name free for a bone that is yet to come. */
    public void reserve(NodeId parent, String name) {
        if (!namesUnder(parent).isTaken(name)) {
            namesUnder(parent).claim(name);
        }
    }

    public Node node(NodeId id) {
        return Objects.requireNonNull(nodes.get(id));
    }

    /** Replaces the node of the same id. */
    public NodeId put(Node node) {
        nodes.put(node.id(), node);
        return node.id();
    }

    /** Keeps an image, and gives the texture name that it goes by. */
    public String image(String name, Bitmap bitmap) {
        pixels += bitmap.argb().length;
        if (pixels > ImportLimits.PIXELS) {
            throw new RigException(
                    "the images have more than " + ImportLimits.PIXELS + " pixels together, which is the limit");
        }
        ImportLimits.checkMemory(4 * pixels, "holding all the images");
        String texture = textures.claim(ImportNames.fileStem(name)) + ".png";
        images.put(texture, bitmap);
        return texture;
    }

    /** Counts numbers that are about to be made, and refuses more than the limit or the heap allows. */
    public void spend(long count) {
        numbers += count;
        if (numbers > ImportLimits.NUMBERS) {
            throw new RigException(
                    "the keys and meshes come to more than " + ImportLimits.NUMBERS + " numbers, which is the limit");
        }
        ImportLimits.checkMemory(4 * (numbers + pixels), "holding the keys, meshes and images");
    }

    /** Counts the memory of an image that is needed only while reading, such as an atlas page. */
    public Bitmap holding(Bitmap bitmap) {
        pixels += bitmap.argb().length;
        ImportLimits.checkMemory(4 * pixels, "holding all the images");
        return bitmap;
    }

    /** Notes that a texture is this very file, unchanged. */
    public void cameFrom(String texture, Path file) {
        files.put(texture, file);
    }

    /** Notes a file that the rig is imported from, and gives it back. */
    public Path source(Path file) {
        sources.add(file);
        return file;
    }

    public void warn(String message) {
        warnings.computeIfAbsent(message, key -> new LinkedHashSet<>());
    }

    /** Warns once for each message, listing every name that it was given with. */
    public void warn(String message, String name) {
        warnings.computeIfAbsent(message, key -> new LinkedHashSet<>()).add("'" + name + "'");
    }

    /** The pieces of an outfit, to add to. Outfits keep the order in which they are first asked for. */
    public List<Outfit.Piece> outfit(String name) {
        return outfits.computeIfAbsent(name, unused -> new ArrayList<>());
    }

    /** The nodes that an outfit owns, to add to. */
    public List<Ref> owned(String outfit) {
        return owned.computeIfAbsent(outfit, unused -> new ArrayList<>());
    }

    public Document document() {
        return Document.of(List.copyOf(nodes.values()))
                .withOutfits(Lists.map(
                        outfits.keySet(), name -> Outfit.of(name, outfit(name)).withOwns(owned(name))));
    }

    public Map<String, Bitmap> images() {
        return images;
    }

    public Map<String, Path> files() {
        return files;
    }

    public List<Path> sources() {
        return List.copyOf(sources);
    }

    public List<Warning> warnings() {
        List<Warning> listed = new ArrayList<>();
        warnings.forEach((message, names) -> {
            String shown =
                    String.join(", ", names.stream().limit(NAMES_IN_A_WARNING).toList());
            String more =
                    names.size() > NAMES_IN_A_WARNING ? " and " + (names.size() - NAMES_IN_A_WARNING) + " more" : "";
            listed.add(Warning.of(ImportNames.oneLine(names.isEmpty() ? message : message + ": " + shown + more)));
        });
        return listed;
    }

    private ImportNames namesUnder(NodeId parent) {
        return siblings.computeIfAbsent(parent, id -> new ImportNames("_", false));
    }

    private NodeId newId(String name) {
        return new NodeId(ids.claim(Document.newId(name, id -> false).text()));
    }
}

package org.rig2d.importers.internal.reimport;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.ImportOptions;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.ImportedFrom;
import org.rig2d.importers.internal.PixelArt;
import org.rig2d.importers.internal.art.ArtSource;
import org.rig2d.importers.internal.art.CanvasNote;
import org.rig2d.importers.internal.art.FrameNote;
import org.rig2d.importers.internal.art.LiveMasks;

/**
 * Keeps a rig in step with the art that it was made from. {@code folder} is always the rig's own, which relative
 * paths start at; for a rig that has never been saved, any folder will do. Each result holds only the images that are
 * new or changed, under names that no texture had, so the earlier document still draws as it did.
 */
public final class Reimport {
    /** How the warning ends for a layer whose mesh no longer covers its paint. */
    public static final String OVERFLOWS = "has paint outside its mesh; trace it again to show all of it";

    private Reimport() {}

    /** The pictures, layered files and folders that the document's nodes were made from. */
    public static List<Path> sources(Document document, Path folder) {
        return document.nodes().stream()
                .map(node -> ArtSource.fileOf(node, folder))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /**
     * Reads one of the {@link #sources} again. Repainted, moved, restacked, new and removed layers all come in;
     * bones, meshes, weights and keys stay. If nothing changed, the result holds the very same document.
     *
     * @param current the textures as the document shows them now
     */
    public static Imported of(Document document, Path folder, Path source, Textures current) {
        Path file = source.toAbsolutePath().normalize();
        List<Node> made = Lists.filter(document.nodes(), node -> file.equals(ArtSource.fileOf(node, folder)));
        if (made.isEmpty()) {
            throw new RigException(source + ": nothing in this rig was imported from it");
        }
        Imported fresh = Importers.read(
                source,
                ImportOptions.DEFAULT
                        .withRemoveBackground(made.stream().anyMatch(ArtSource::hadPaperRemoved))
                        .withCut(made.stream()
                                .map(node -> FrameNote.of(node).cut())
                                .max(Comparator.naturalOrder())
                                .orElse(""))
                        .withLiveMasks(made.stream()
                                .anyMatch(node -> CanvasNote.of(node).liveMasks())));
        if (ArtSource.fileOf(fresh.document().root(), folder) == null) {
            throw new RigException(source + ": it is no longer a picture");
        }
        return new ArtUpdate(document, made, fresh, current).run();
    }

    /** Whether any of its layers was clipped to another in its file. */
    public static boolean hasClippingLayers(Document document) {
        return document.nodes().stream().anyMatch(LiveMasks::wasClipped);
    }

    /** With the nodes that came from {@code lost} now coming from {@code found}. */
    public static Document relink(Document document, Path folder, Path lost, Path found) {
        Path file = lost.toAbsolutePath().normalize();
        return document.mapNodes(node -> file.equals(ArtSource.fileOf(node, folder))
                ? ArtSource.moved(ArtSource.from(node, found), folder, folder)
                : node);
    }

    /** The document as it must be when it is saved in another folder, so that its sources are still found. */
    public static Document movedTo(Document document, Path folder, Path newFolder) {
        return ImportedFrom.moved(
                document.mapNodes(node -> ArtSource.moved(node, folder, newFolder)), folder, newFolder);
    }

    /** Puts imported art into a document, as the last child of its root. */
    public static Imported add(Document document, Imported art, TextureSizes current) {
        if (art.document().nodes().stream()
                .anyMatch(node ->
                        node.isBone() || (node.animator() != null && !CanvasNote.isOn(node)) || node.mesh() != null)) {
            throw new RigException("only pictures can be added to an open rig; open this rig by itself");
        }
        NewImages images = new NewImages(document, current);
        ImportNames names = new ImportNames("_", false);
        document.children(document.root().id()).forEach(child -> names.claim(child.name()));
        boolean snaps = PixelArt.isSnapped(document);
        Map<NodeId, NodeId> ids = new HashMap<>();
        Map<NodeId, Node> matches = new HashMap<>();
        Set<NodeId> taken = new HashSet<>();
        List<Node> nodes = new ArrayList<>(document.nodes());
        for (Node node : art.document().nodes()) {
            NodeId id = Document.newId(node.name(), other -> document.contains(other) || taken.contains(other));
            taken.add(id);
            ids.put(node.id(), id);
        }
        for (Node node : art.document().nodes()) {
            Node added = FrameNote.NONE
                    .on(LiveMasks.renumbered(node, ids))
                    .withAnimator(null)
                    .withId(Objects.requireNonNull(ids.get(node.id())))
                    .withParent(ids.getOrDefault(node.parent(), document.root().id()))
                    .withName(node.parent() == null ? names.claim(node.name()) : node.name());
            matches.put(node.id(), added);
            Polygon polygon = node.polygon();
            nodes.add(
                    polygon == null
                            ? added
                            : added.withPolygon(polygon.withTexture(images.take(art, polygon.texture()))
                                    .withPixelSnap(snaps)));
        }
        NodeId holder = Objects.requireNonNull(ids.get(art.document().root().id()));
        return images.with(
                FrameClips.carried(document.withNodes(nodes), art.document(), matches, holder), art.warnings());
    }
}

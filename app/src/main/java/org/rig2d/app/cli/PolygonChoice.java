package org.rig2d.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import picocli.CommandLine.Option;

/** The {@code --polygon} option, and what a command does about a polygon that it can't work on. */
final class PolygonChoice {
    @Option(
            names = "--polygon",
            paramLabel = "PATH",
            description = "Only this polygon, or those below this node. Repeatable.")
    private List<String> paths = new ArrayList<>();

    /** Those named, or else all; a linked mesh stands for its source. */
    List<NodeId> of(OpenRig rig) {
        Document document = rig.document();
        List<Node> named = paths.isEmpty()
                ? Shapes.art(document)
                : paths.stream().flatMap(path -> below(rig, path).stream()).toList();
        List<NodeId> polygons = named.stream()
                .map(node -> EditablePolygon.ownerOf(document, node))
                .filter(Objects::nonNull)
                .filter(node -> node.polygon() != null
                        && (node.mesh() != null || !node.texture().isEmpty()))
                .map(Node::id)
                .distinct()
                .toList();
        if (polygons.isEmpty()) {
            throw new PlacedException(
                    rig.place(null), "there is no polygon with a texture or a mesh; import a picture first");
        }
        return polygons;
    }

    private static List<Node> below(OpenRig rig, String path) {
        Document document = rig.document();
        // A limb's bone and its picture often share a name.
        Node top = meant(rig, path, node -> node.polygon() != null);
        List<Node> polygons =
                top.polygon() != null ? List.of(top) : Lists.filter(document.subtree(top.id()), Shapes::isArt);
        if (polygons.isEmpty()) {
            throw new PlacedException(
                    rig.place(top.id()),
                    "'%s' is not a polygon, and has none below it".formatted(document.path(top.id())));
        }
        return polygons;
    }

    /** The node of a name or path, one of a kind before any other. If several have the name, a warning lists their paths. */
    static Node meant(OpenRig rig, String path, Predicate<Node> kind) {
        Document document = rig.document();
        List<Node> namesakes = Lists.filter(
                document.nodes(),
                node -> node.name().equals(path) || document.path(node.id()).equals(path));
        List<Node> fitting = Lists.filter(namesakes, kind);
        Node meant = !fitting.isEmpty()
                ? fitting.get(0)
                : path.startsWith("#") && document.contains(new NodeId(path.substring(1)))
                        ? document.node(new NodeId(path.substring(1)))
                        : rig.placing(() -> document.named(path));
        List<String> others = (fitting.isEmpty() ? namesakes : fitting)
                .stream()
                        .filter(node ->
                                !document.isWithin(node.id(), meant.id()) || (kind.test(node) && !node.equals(meant)))
                        .map(node -> spelling(document, node))
                        .toList();
        if (!others.isEmpty()) {
            String message = "%d nodes are called '%s', and only '%s' is taken; for another, give its path: '%s'"
                    .formatted(others.size() + 1, path, spelling(document, meant), String.join("', '", others));
            rig.warn(new Warning(meant.id(), message));
        }
        return meant;
    }

    /** Its path, or its id where a sibling has the same name. */
    private static String spelling(Document document, Node node) {
        String path = document.path(node.id());
        return node.equals(document.resolve(node.id(), Ref.path("/" + path))) ? path : "#" + node.id();
    }

    /** Meshes polygons. Among several, one whose picture is blank is passed over with a warning. */
    static Document meshed(OpenRig rig, List<NodeId> polygons, MeshSettings settings, boolean amongOthers) {
        return meshed(rig, rig.document(), polygons, settings, amongOthers);
    }

    /** The same, in a document that has been changed since it was read. */
    static Document meshed(
            OpenRig rig, Document from, List<NodeId> polygons, MeshSettings settings, boolean amongOthers) {
        Document document = from;
        for (NodeId polygon : polygons) {
            if (amongOthers && Meshing.isBlank(document, polygon, rig.textures())) {
                rig.warn(new Warning(
                        polygon, "polygon '%s' is blank, so it is not traced".formatted(document.path(polygon))));
                continue;
            }
            try {
                document = Meshing.mesh(document, polygon, rig.textures(), settings, rig::noteSpecks);
            } catch (RigException fault) {
                throw new PlacedException(rig.place(polygon), String.valueOf(fault.getMessage()));
            }
        }
        return document;
    }

    /** Whether there is art to work on beside any blank pictures. */
    static boolean hasArt(OpenRig rig, List<NodeId> polygons) {
        return polygons.stream().anyMatch(polygon -> !Meshing.isBlank(rig.document(), polygon, rig.textures()));
    }
}

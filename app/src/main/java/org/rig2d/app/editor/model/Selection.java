package org.rig2d.app.editor.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.play.Pose;

/** The selected nodes, in the order they were picked, and the picked vertices of polygons. */
public final class Selection {
    private final Editor editor;
    private final Signal changed = new Signal();
    private List<NodeId> nodes = List.of();
    private Map<NodeId, Ints> vertices = new HashMap<>();

    Selection(Editor editor) {
        this.editor = editor;
    }

    public Signal changed() {
        return changed;
    }

    public List<NodeId> ids() {
        return nodes;
    }

    public List<Node> nodes() {
        return nodes.stream().map(editor.shown()::find).filter(Objects::nonNull).toList();
    }

    public List<Node> bones() {
        return nodes().stream().filter(Node::isBone).toList();
    }

    /** The bone picked last. */
    public @Nullable Node lastBone() {
        List<Node> bones = bones();
        return bones.isEmpty() ? null : bones.get(bones.size() - 1);
    }

    /** The art at and below the selected nodes. */
    public List<Node> polygons() {
        Document document = editor.shown();
        List<Node> tops = tops();
        return tops.stream()
                .flatMap(top -> document.subtree(top.id()).stream())
                .filter(Shapes::isArt)
                .toList();
    }

    /**
     * The polygons that the selection stands for, back to front: those that show at and below the selected nodes, and
     * hidden ones and shapes that are selected themselves. Bones count only by themselves, and then stand for the art that they move.
     */
    public List<NodeId> art() {
        return artOf(nodes);
    }

    /** What {@link #art} would be if these were selected. */
    public List<NodeId> artOf(List<NodeId> ids) {
        Document document = editor.shown();
        Pose pose = editor.pose();
        List<Node> all =
                ids.stream().map(document::find).filter(Objects::nonNull).toList();
        List<Node> parts = all.stream().filter(node -> !node.isBone()).toList();
        Set<NodeId> below = new HashSet<>();
        (parts.isEmpty() ? all : parts)
                .forEach(top -> document.subtree(top.id()).forEach(node -> below.add(node.id())));
        Set<NodeId> art = new LinkedHashSet<>();
        for (int index : pose.drawn()) {
            Node node = document.nodes().get(index);
            if (below.contains(node.id()) || (parts.isEmpty() && isWeightedTo(ids, node))) {
                art.add(node.id());
            }
        }
        parts.stream()
                .filter(node -> node.polygon() != null && PosedSkins.deformOwner(pose, node.id()) != null)
                .forEach(node -> art.add(node.id()));
        return List.copyOf(art);
    }

    private static boolean isWeightedTo(List<NodeId> bones, Node node) {
        Mesh mesh = node.mesh();
        return mesh != null
                && mesh.bones().stream()
                        .anyMatch(skin ->
                                !skin.vertices().isEmpty() && bones.stream().anyMatch(skin.bone()::is));
    }

    /** The selected nodes that have no selected node above them. */
    public List<Node> tops() {
        Document document = editor.shown();
        Set<NodeId> selected = Set.copyOf(nodes);
        return nodes().stream()
                .filter(node -> {
                    Node above = document.parent(node.id());
                    while (above != null && !selected.contains(above.id())) {
                        above = document.parent(above.id());
                    }
                    return above == null;
                })
                .toList();
    }

    /** The node picked last. */
    public @Nullable Node primary() {
        return nodes.isEmpty() ? null : editor.shown().find(nodes.get(nodes.size() - 1));
    }

    public boolean isEmpty() {
        return nodes.isEmpty();
    }

    public boolean contains(NodeId id) {
        return nodes.contains(id);
    }

    public void set(NodeId id) {
        set(List.of(id));
    }

    public void set(Collection<NodeId> ids) {
        List<NodeId> wanted =
                ids.stream().distinct().filter(editor.document()::contains).toList();
        if (!wanted.equals(nodes)) {
            nodes = wanted;
            changed.fire();
        }
    }

    public void toggle(NodeId id) {
        List<NodeId> wanted = new ArrayList<>(nodes);
        if (!wanted.remove(id)) {
            wanted.add(id);
        }
        set(wanted);
    }

    public void clear() {
        set(List.of());
    }

    /** The picked vertices of a polygon, ascending. */
    public Ints vertices(NodeId polygon) {
        return vertices.getOrDefault(polygon, Ints.EMPTY);
    }

    public void pickVertices(NodeId polygon, Ints picked) {
        pickVertices(Map.of(polygon, picked));
    }

    /** Picks these, and no others. */
    public void pickVertices(Map<NodeId, Ints> picked) {
        vertices = new HashMap<>(picked);
        vertices.replaceAll(
                (polygon, own) -> Ints.of(own.stream().distinct().sorted().toArray()));
        changed.fire();
    }

    /** Forgets what the document no longer has. Vertex numbers mean nothing once their count has changed. */
    void prune(Document before) {
        Document now = editor.document();
        vertices.keySet().removeIf(polygon -> vertexCount(before, polygon) != vertexCount(now, polygon));
        set(nodes);
    }

    private static int vertexCount(Document document, NodeId id) {
        Node node = document.find(id);
        Mesh mesh = node == null ? null : node.mesh();
        if (mesh != null && mesh.isLinked()) {
            Node source = document.resolve(id, mesh.link());
            mesh = source == null ? null : source.mesh();
        }
        return mesh == null ? -1 : mesh.vertexCount();
    }
}

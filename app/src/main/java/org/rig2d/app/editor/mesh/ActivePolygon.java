package org.rig2d.app.editor.mesh;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.WeightEdits;

/**
 * The art that the mesh tools work on: what was selected last, which stays while bones are, or else a selected bone's art.
 * The tools that take one polygon get the last of it.
 */
final class ActivePolygon {
    private final Editor editor;
    private List<NodeId> parts = List.of();

    ActivePolygon(Editor editor) {
        this.editor = editor;
        editor.selection().changed().listen(() -> {
            List<Node> nodes = editor.selection().nodes();
            List<NodeId> selected =
                    nodes.stream().filter(node -> !node.isBone()).map(Node::id).toList();
            if (!selected.isEmpty() || nodes.isEmpty()) {
                parts = selected;
            } else if (editor.selection().artOf(parts).isEmpty()) {
                parts = editor.selection().art().stream()
                        .sorted(Comparator.comparingLong(this::pointsOnSelectedBones))
                        .toList();
            }
        });
        editor.opened().listen(() -> parts = List.of());
    }

    private long pointsOnSelectedBones(NodeId polygon) {
        Mesh mesh = editor.shown().node(polygon).mesh();
        return mesh == null
                ? 0
                : mesh.bones().stream()
                        .filter(skin -> editor.selection().ids().stream().anyMatch(skin.bone()::is))
                        .mapToLong(skin -> skin.vertices().size())
                        .sum();
    }

    /** The groups and polygons as they were selected. With none, a rig's only polygon. */
    List<NodeId> parts() {
        Document document = editor.shown();
        List<NodeId> left = parts.stream().filter(document::contains).toList();
        return left.isEmpty() && Shapes.art(document).size() == 1
                ? List.of(Shapes.art(document).get(0).id())
                : left;
    }

    /** Every polygon that the parts stand for and that is not locked, back to front. */
    List<NodeId> polygons() {
        return editor.selection().artOf(parts()).stream()
                .filter(polygon -> !NodeNotes.isLocked(editor.shown().node(polygon)))
                .toList();
    }

    /** Where the viewport shows {@link #polygons} now. */
    SelectedMeshes meshes() {
        return new SelectedMeshes(polygons().stream()
                .map(polygon -> PosedMesh.of(editor, polygon))
                .toList());
    }

    /** The bones in the skins of {@link #polygons}. */
    List<NodeId> bones() {
        return polygons().stream()
                .flatMap(polygon -> WeightEdits.bones(editor.shown(), polygon).stream())
                .distinct()
                .toList();
    }

    /** A command that works on {@link #polygons}, and says why when there are none. */
    Command needingArt(Command command) {
        return command.needs(
                        () -> !editor.selection().artOf(parts()).isEmpty(),
                        "Select a picture, or a group that shows some")
                .needs(() -> !polygons().isEmpty(), "The selected art is locked");
    }

    /** What a tool with nothing to work on says: why, or else what a click would let the artist do. */
    String invitation(String purpose) {
        if (parts().isEmpty()) {
            return "Click a picture to " + purpose;
        }
        return polygons().isEmpty()
                ? SelectedMeshes.whyNone(editor, parts())
                : "This tool takes one picture at a time. Click one to " + purpose;
    }

    /** The polygon selected last, or a group's only one. Null if there is none, or it has nothing to draw. */
    @Nullable
    NodeId id() {
        List<NodeId> selected = parts();
        for (int i = selected.size() - 1; i >= 0; i--) {
            if (PosedSkins.deformOwner(editor.pose(), selected.get(i)) != null) {
                return selected.get(i);
            }
        }
        List<NodeId> art = editor.selection().artOf(selected);
        return art.size() == 1 ? art.get(0) : null;
    }

    /** The picked vertices of each of {@link #polygons} that has some. */
    Map<NodeId, Ints> allPicked() {
        Map<NodeId, Ints> picked = pickedOrAll();
        picked.values().removeIf(Ints::isEmpty);
        return picked;
    }

    /** What a command works on: {@link #allPicked} or, with none picked, every polygon with no vertices named. */
    Map<NodeId, Ints> pickedOrAll() {
        Map<NodeId, Ints> picked = new LinkedHashMap<>();
        polygons().forEach(polygon -> picked.put(polygon, editor.selection().vertices(polygon)));
        if (!picked.values().stream().allMatch(Ints::isEmpty)) {
            picked.values().removeIf(Ints::isEmpty);
        }
        return picked;
    }

    NodeId required() {
        NodeId id = id();
        if (id == null) {
            throw new RigException("Select a polygon first");
        }
        return id;
    }

    /** Where the viewport shows it now. */
    @Nullable
    PosedMesh posed() {
        NodeId id = id();
        return id == null ? null : PosedMesh.of(editor, id);
    }

    /** As {@link #posed}, but null for a locked one. */
    @Nullable
    PosedMesh editable() {
        PosedMesh mesh = posed();
        return mesh == null || NodeNotes.isLocked(editor.shown().node(mesh.polygon())) ? null : mesh;
    }

    Ints picked() {
        NodeId id = id();
        return id == null ? Ints.EMPTY : editor.selection().vertices(id);
    }

    /** Selects the art under the pointer, or the next one down if this polygon is there too. False if that changes nothing. */
    boolean selectAt(Pointer pointer) {
        List<NodeId> under = Picking.art(editor, pointer.at()).stream()
                .map(spot -> spot.polygon().id())
                .toList();
        NodeId now = id();
        NodeId next = under.isEmpty() ? null : under.get((now == null ? 0 : under.indexOf(now) + 1) % under.size());
        if (next == null || next.equals(now)) {
            return false;
        }
        editor.selection().set(next);
        return true;
    }

    /** Adds the art under the pointer to the selection. */
    void addAt(Pointer pointer) {
        Picking.art(editor, pointer.at()).stream()
                .findFirst()
                .ifPresent(spot -> editor.selection()
                        .set(Stream.of(
                                        editor.selection().ids(),
                                        parts(),
                                        List.of(spot.polygon().id()))
                                .flatMap(List::stream)
                                .toList()));
    }

    /** The gesture of a tool that has no polygon yet. */
    Gesture choosing() {
        return new Gesture() {
            @Override
            public void click(Pointer pointer) {
                selectAt(pointer);
            }
        };
    }
}

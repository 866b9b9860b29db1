package org.rig2d.app.editor.mesh;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.posed.PosedSkins;

/** The polygon that the mesh tools work on: the last one selected, which stays while bones are, or else a selected bone's art. */
final class ActivePolygon {
    private final Editor editor;
    private @Nullable NodeId last;

    ActivePolygon(Editor editor) {
        this.editor = editor;
        editor.selection().changed().listen(() -> {
            List<Node> nodes = editor.selection().nodes();
            nodes.stream().filter(node -> node.polygon() != null).forEach(node -> last = node.id());
            last = nodes.stream().anyMatch(node -> node.polygon() != null || node.isBone()) ? last : null;
            Node bone = editor.selection().primary();
            if (last == null && bone != null && bone.isBone()) {
                last = movedMostBy(bone.id());
            }
        });
        editor.opened().listen(() -> last = null);
    }

    private @Nullable NodeId movedMostBy(NodeId bone) {
        NodeId most = null;
        long count = 0;
        for (int index : editor.pose().drawn()) {
            Node node = editor.shown().nodes().get(index);
            long own = node.mesh() == null
                    ? 0
                    : node.mesh().bones().stream()
                            .filter(skin -> skin.bone().is(bone))
                            .mapToLong(skin -> skin.vertices().size())
                            .sum();
            most = own > count ? node.id() : most;
            count = Math.max(count, own);
        }
        return most;
    }

    /** With none selected, a rig's only polygon. Null if there is none, or it has nothing to draw. */
    @Nullable
    NodeId id() {
        Document document = editor.shown();
        Node node = document.find(last);
        if (node == null) {
            List<Node> all = document.polygons();
            node = all.size() == 1 ? all.get(0) : null;
        }
        return node != null && PosedSkins.deformOwner(editor.pose(), node.id()) != null ? node.id() : null;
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

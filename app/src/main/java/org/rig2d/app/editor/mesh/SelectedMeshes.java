package org.rig2d.app.editor.mesh;

import java.util.List;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.core.NodeId;

/** The meshes that the selection stands for, back to front, where the viewport showed them when this was made. */
public record SelectedMeshes(List<PosedMesh> meshes) {
    /** Those of {@code Selection.art} that are not locked. */
    public static SelectedMeshes of(Editor editor) {
        return new SelectedMeshes(editor.selection().art().stream()
                .filter(polygon -> !NodeNotes.isLocked(editor.shown().node(polygon)))
                .map(polygon -> PosedMesh.of(editor, polygon))
                .toList());
    }

    /** Why a tool has nothing to work on, for when {@link #of} gives none. */
    public static String whyNone(Editor editor) {
        if (!editor.selection().art().isEmpty()) {
            return "The selected art is locked. Unlock it in the tree";
        }
        if (editor.selection().isEmpty()) {
            return "Select a picture or a group first";
        }
        return editor.selection().polygons().isEmpty()
                ? "The selection holds no art. Select a picture or a group"
                : "All the art in the selection is hidden. Show it in the tree";
    }

    public boolean isEmpty() {
        return meshes.isEmpty();
    }

    public List<NodeId> polygons() {
        return meshes.stream().map(PosedMesh::polygon).toList();
    }
}

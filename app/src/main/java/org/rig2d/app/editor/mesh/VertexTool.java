package org.rig2d.app.editor.mesh;

import java.util.List;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Tool;

/** A tool for vertices. Select all, Escape and Delete mean those, and nothing is drawn over them. */
abstract class VertexTool implements Tool {
    final Editor editor;
    final ActivePolygon subject;
    final VertexPicker picker;

    VertexTool(Editor editor, ActivePolygon subject) {
        this.editor = editor;
        this.subject = subject;
        picker = new VertexPicker(editor, subject);
    }

    /** What it works on: one polygon, unless the tool can take many. */
    SelectedMeshes meshes() {
        PosedMesh mesh = subject.posed();
        return mesh == null ? new SelectedMeshes(List.of()) : mesh.alone();
    }

    /** A slip of the finger in a mesh tool must not delete the whole picture. */
    @Override
    public boolean delete() {
        return !subject.parts().isEmpty();
    }

    @Override
    public boolean selectAll() {
        return picker.all(meshes());
    }

    @Override
    public boolean escape() {
        return picker.clear();
    }

    @Override
    public boolean showsOverlays() {
        return false;
    }

    @Override
    public boolean showsBones() {
        return false;
    }
}

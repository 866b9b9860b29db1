package org.rig2d.app.editor.mesh;

import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Tool;

/** A tool for one polygon's vertices. Select all, Escape and Delete mean those, and nothing is drawn over them. */
abstract class VertexTool implements Tool {
    final Editor editor;
    final ActivePolygon subject;
    final VertexPicker picker;

    VertexTool(Editor editor, ActivePolygon subject) {
        this.editor = editor;
        this.subject = subject;
        picker = new VertexPicker(editor, subject);
    }

    /** A slip of the finger in a mesh tool must not delete the whole picture. */
    @Override
    public boolean delete() {
        return subject.id() != null;
    }

    @Override
    public boolean selectAll() {
        return picker.all();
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

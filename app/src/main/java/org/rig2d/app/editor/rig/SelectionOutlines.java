package org.rig2d.app.editor.rig;

import java.util.Arrays;
import java.util.List;
import org.rig2d.app.editor.mesh.PosedMesh;
import org.rig2d.app.editor.mesh.SelectedMeshes;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.ShapeOutline;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;

/** Lights up the selected art: a picture by its border, and a group or several pictures by a wash as well. */
final class SelectionOutlines {
    private static final int WASH = 0x38ffb02e;

    private SelectionOutlines() {}

    static void draw(Sketch sketch, Editor editor) {
        for (Node node : editor.selection().nodes()) {
            ShapeOutline outline = ShapeOutline.of(editor.pose(), node);
            if (outline != null) {
                outline.draw(sketch, Sketch.SELECTED, 2);
            }
        }
        List<NodeId> parts = editor.selection().nodes().stream()
                .filter(node -> Shapes.isArt(node) || (!node.isBone() && !Shapes.isShape(node)))
                .map(Node::id)
                .toList();
        List<PosedMesh> art = editor.selection().artOf(parts).stream()
                .map(polygon -> PosedMesh.of(editor, polygon))
                .toList();
        boolean many = art.size() > 1;
        if (many) {
            new SelectedMeshes(art).shade(sketch, mesh -> {
                int[] colours = new int[mesh.count()];
                Arrays.fill(colours, WASH);
                return colours;
            });
        }
        art.forEach(mesh -> sketch.lines(mesh.points(), mesh.border(), Sketch.SELECTED, many ? 1 : 1.5f));
    }
}

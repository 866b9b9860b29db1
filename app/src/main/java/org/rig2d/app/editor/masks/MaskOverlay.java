package org.rig2d.app.editor.masks;

import java.util.List;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.Overlay;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledMasks;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.Outlines;
import org.rig2d.core.internal.rig.PoseBuffer;

/** Outlines the masks of a shape that are on, and shows what a selected mask is made of and what it clips. */
final class MaskOverlay implements Overlay {
    private static final Rgba COLOUR = Sketch.rgb(0xff7ad9);

    private final Editor editor;

    MaskOverlay(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void draw(Sketch sketch) {
        PoseBuffer pose = PoseBuffer.of(editor.pose());
        CompiledMasks masks = pose.rig().masks();
        for (int i = 0; i < masks.count(); i++) {
            CompiledMask mask = masks.get(i);
            Node node = pose.rig().node(mask.node);
            if (editor.selection().contains(node.id())) {
                drawSelected(sketch, pose, mask);
            } else if (mask.shape != null && pose.isOn(mask.node) && !NodeNotes.isHidden(node)) {
                sketch.lines(pose.vertices(mask.node), mask.edges, Sketch.faded(COLOUR, 0.7f), 1);
            }
        }
    }

    private static void drawSelected(Sketch sketch, PoseBuffer pose, CompiledMask mask) {
        for (int place = 0; place < pose.drawCount(); place++) {
            int mesh = pose.drawnMesh(place);
            if (List.of(pose.rig().masks().over(mesh)).contains(mask) && pose.isClipped(mesh, mask)) {
                outline(sketch, pose, pose.rig().mesh(mesh), Sketch.faded(Sketch.ACCENT, 0.6f), 1);
            }
        }
        for (int mesh : mask.art) {
            if (pose.isOn(pose.rig().mesh(mesh).node())) {
                outline(sketch, pose, pose.rig().mesh(mesh), COLOUR, 2);
            }
        }
    }

    private static void outline(Sketch sketch, PoseBuffer pose, CompiledMesh mesh, Rgba colour, float width) {
        sketch.lines(pose.vertices(mesh.node()), Outlines.edgesOf(mesh.source()), colour, width);
    }
}

package org.rig2d.app.editor.masks;

import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.Overlay;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.posed.PosedMasks;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.play.Pose;

/** Outlines the masks of a shape that are on, and shows what a selected mask is made of and what it clips. */
final class MaskOverlay implements Overlay {
    private static final Rgba COLOUR = Sketch.rgb(0xff7ad9);

    private final Editor editor;

    MaskOverlay(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void draw(Sketch sketch) {
        Pose pose = editor.pose();
        for (Node node : MaskEdits.all(pose.document())) {
            int mask = pose.document().indexOf(node.id());
            if (editor.selection().contains(node.id())) {
                PosedMasks.clippedBy(pose, mask)
                        .forEach(art -> outline(sketch, pose, art, Sketch.faded(Sketch.ACCENT, 0.6f), 1));
                PosedMasks.artOf(pose, mask).forEach(art -> outline(sketch, pose, art, COLOUR, 2));
            } else if (Shapes.isShape(node) && PosedSkins.isOn(pose, node.id()) && !NodeNotes.isHidden(node)) {
                outline(sketch, pose, mask, Sketch.faded(COLOUR, 0.7f), 1);
            }
        }
    }

    private static void outline(Sketch sketch, Pose pose, int node, Rgba colour, float width) {
        sketch.lines(pose.vertices(node), PosedMasks.edgesOf(pose, node), colour, width);
    }
}

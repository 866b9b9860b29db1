package org.rig2d.app.editor.mesh;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.polygon.WeightEdits;

/**
 * One stroke of the weight brush. A vertex takes the strongest touch that it got, however slowly the mouse moved; smoothing
 * goes on for as long as the mouse moves. The brush finds vertices where they showed at the press, so it paints a bent limb.
 */
final class WeightStroke implements Gesture {
    private final Editor editor;
    private final WeightBrush brush;
    private final WeightEdits.Brush kind;
    private final PosedMesh mesh;
    private final NodeId bone;
    private final @Nullable LiveTwin twin;
    private final Map<Integer, Float> amounts = new HashMap<>();
    private Vec2 last;

    WeightStroke(Editor editor, WeightBrush brush, WeightEdits.Brush kind, PosedMesh mesh, NodeId bone, Pointer press) {
        this.editor = editor;
        this.brush = brush;
        this.kind = kind;
        this.mesh = mesh;
        this.bone = bone;
        twin = LiveTwin.of(editor, mesh.polygon());
        last = press.at();
    }

    @Override
    public void drag(Pointer pointer) {
        boolean smooths = kind == WeightEdits.Brush.SMOOTH;
        if (smooths) {
            amounts.clear();
        }
        float radius = brush.size.get() * pointer.pixel();
        for (int vertex = 0; vertex < mesh.count(); vertex++) {
            float amount = brush.amount(mesh.point(vertex).distanceToSegment(last, pointer.at()) / radius);
            if (amount > 0) {
                amounts.merge(vertex, amount, Math::max);
            }
        }
        last = pointer.at();
        if (!amounts.isEmpty()) {
            editor.preview(painted(smooths ? editor.shown() : editor.document()));
        }
    }

    private Document painted(Document from) {
        if (twin == null) {
            return paint(from, mesh.polygon(), bone, amounts);
        }
        Map<Integer, Float> images = twin.amounts(amounts);
        if (twin.isSame() && (twin.bone(bone).equals(bone) || kind == WeightEdits.Brush.SMOOTH)) {
            amounts.forEach((vertex, amount) -> images.merge(vertex, amount, Math::max));
            return paint(from, mesh.polygon(), bone, images);
        }
        Document own = paint(from, mesh.polygon(), bone, amounts);
        return images.isEmpty() ? own : paint(own, twin.polygon(), twin.bone(bone), images);
    }

    private Document paint(Document document, NodeId polygon, NodeId painted, Map<Integer, Float> touches) {
        return WeightEdits.paint(
                document, polygon, painted, kind, touches, brush.value.get(), brush.normalize.get(), editor.art());
    }

    @Override
    public void release(Pointer pointer) {
        editor.commit(kind == WeightEdits.Brush.SMOOTH ? "Smooth weights" : "Paint weights", editor.shown());
    }

    @Override
    public void click(Pointer pointer) {
        drag(pointer);
        release(pointer);
    }
}

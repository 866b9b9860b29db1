package org.rig2d.app.editor.mesh;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/**
 * One stroke of the weight brush over some meshes. A vertex takes the strongest touch that it got, however slowly the mouse moved; smoothing
 * goes on for as long as the mouse moves. The brush finds vertices where they showed at the press, so it paints a bent limb.
 */
final class WeightStroke implements Gesture {
    private record Layer(PosedMesh mesh, @Nullable LiveTwin twin, Map<Integer, Float> amounts) {}

    private final Editor editor;
    private final WeightBrush brush;
    private final WeightEdits.Brush kind;
    private final List<Layer> layers;
    private final NodeId bone;
    private Vec2 last;

    WeightStroke(
            Editor editor, WeightBrush brush, WeightEdits.Brush kind, SelectedMeshes art, NodeId bone, Pointer press) {
        this.editor = editor;
        this.brush = brush;
        this.kind = kind;
        this.bone = bone;
        layers = art.meshes().stream()
                .map(mesh -> new Layer(mesh, LiveTwin.of(editor, mesh.polygon()), new HashMap<>()))
                .toList();
        last = press.at();
    }

    @Override
    public void drag(Pointer pointer) {
        boolean smooths = kind == WeightEdits.Brush.SMOOTH;
        float radius = brush.size.get() * pointer.pixel();
        for (Layer layer : layers) {
            if (smooths) {
                layer.amounts.clear();
            }
            for (int vertex = 0; vertex < layer.mesh.count(); vertex++) {
                float amount = brush.amount(layer.mesh.point(vertex).distanceToSegment(last, pointer.at()) / radius);
                if (amount > 0) {
                    layer.amounts.merge(vertex, amount, Math::max);
                }
            }
        }
        last = pointer.at();
        if (layers.stream().anyMatch(layer -> !layer.amounts.isEmpty())) {
            editor.preview(painted(smooths ? editor.shown() : editor.document()));
        }
    }

    private Document painted(Document from) {
        Map<NodeId, Map<NodeId, Map<Integer, Float>>> byBone = new LinkedHashMap<>();
        for (Layer layer : layers) {
            touch(byBone, bone, layer.mesh.polygon(), layer.amounts);
            LiveTwin twin = layer.twin;
            if (twin != null) {
                touch(
                        byBone,
                        kind == WeightEdits.Brush.SMOOTH ? bone : twin.bone(bone),
                        twin.polygon(),
                        layer.amounts.isEmpty() ? Map.of() : twin.amounts(layer.amounts));
            }
        }
        Document document = from;
        for (Map.Entry<NodeId, Map<NodeId, Map<Integer, Float>>> side : byBone.entrySet()) {
            document = WeightEdits.paint(
                    document,
                    side.getValue(),
                    side.getKey(),
                    kind,
                    brush.value.get(),
                    brush.normalize.get(),
                    editor.art());
        }
        return document;
    }

    /** A mesh that is reached twice, as a twin or through a link, is painted once. */
    private void touch(
            Map<NodeId, Map<NodeId, Map<Integer, Float>>> byBone,
            NodeId painted,
            NodeId polygon,
            Map<Integer, Float> amounts) {
        byBone.computeIfAbsent(painted, unused -> new LinkedHashMap<>())
                .merge(
                        EditablePolygon.of(editor.document(), polygon, editor.art())
                                .owner(),
                        amounts,
                        (some, others) -> {
                            Map<Integer, Float> both = new HashMap<>(some);
                            others.forEach((vertex, amount) -> both.merge(vertex, amount, Math::max));
                            return both;
                        });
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

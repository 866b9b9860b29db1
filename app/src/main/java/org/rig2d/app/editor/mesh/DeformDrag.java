package org.rig2d.app.editor.mesh;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** The deform offsets of some polygons at the playhead, as they were when a change began. */
final class DeformDrag {
    private record Start(Channel channel, Value.Deform deform, int count) {}

    private final Map<NodeId, Start> starts = new HashMap<>();

    DeformDrag(Editor editor, List<NodeId> polygons) {
        for (NodeId polygon : polygons) {
            Channel channel = channel(editor, polygon);
            starts.put(
                    polygon,
                    new Start(
                            channel,
                            editor.posing().value(channel) instanceof Value.Deform deform ? deform : Value.Deform.of(),
                            EditablePolygon.of(editor.document(), polygon, editor.art())
                                    .count()));
        }
    }

    /** A linked mesh that follows its source's deform is keyed through that source. */
    static Channel channel(Editor editor, NodeId polygon) {
        return new Channel(
                Objects.requireNonNullElse(PosedSkins.deformOwner(editor.pose(), polygon), polygon), Property.DEFORM);
    }

    /** The values with some vertices moved further, in their meshes' own spaces. */
    Map<Channel, Value> moved(Map<NodeId, Map<Integer, Vec2>> moves) {
        Map<Channel, Value> values = new LinkedHashMap<>();
        moves.forEach((polygon, own) -> {
            Start start = Objects.requireNonNull(starts.get(polygon));
            Floats offsets = Floats.ofPoints(IntStream.range(0, start.count)
                    .mapToObj(vertex -> start.deform.offsetOf(vertex).plus(own.getOrDefault(vertex, Vec2.ZERO)))
                    .toList());
            if (!own.isEmpty()) {
                values.put(start.channel, new Value.Deform(offsets, start.deform.corrections()));
            }
        });
        return values;
    }

    /** Takes the deform off some vertices at the playhead; off all, if none is named. */
    static void reset(Editor editor, NodeId polygon, Ints vertices) {
        DeformDrag deforms = new DeformDrag(editor, List.of(polygon));
        Start start = Objects.requireNonNull(deforms.starts.get(polygon));
        Map<Integer, Vec2> back = new HashMap<>();
        vertices.stream()
                .forEach(
                        vertex -> back.put(vertex, start.deform.offsetOf(vertex).times(-1)));
        editor.posing()
                .commit(
                        "Reset deform",
                        vertices.isEmpty()
                                ? Map.of(start.channel, Value.Deform.of(new float[2 * start.count]))
                                : deforms.moved(Map.of(polygon, back)));
    }
}

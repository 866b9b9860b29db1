package org.rig2d.app.editor.mesh;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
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

/**
 * Turns moves of vertices in the world into deform values at the playhead, however their limbs are bent. Live symmetry and
 * linked meshes are seen to. Make one at the press, before anything is previewed.
 */
public final class DeformDrag {
    private final Editor editor;
    private final VertexMoves moves;
    private final Map<NodeId, NodeId> keyed = new HashMap<>();
    private final Map<NodeId, Value.Deform> starts = new HashMap<>();

    public DeformDrag(Editor editor, SelectedMeshes art) {
        this.editor = editor;
        moves = new VertexMoves(
                editor,
                art,
                polygon ->
                        keyed.computeIfAbsent(polygon, id -> channel(editor, id).node()));
    }

    /** A linked mesh that follows its source's deform is keyed through that source. */
    public static Channel channel(Editor editor, NodeId polygon) {
        return new Channel(
                Objects.requireNonNullElse(PosedSkins.deformOwner(editor.pose(), polygon), polygon), Property.DEFORM);
    }

    /**
     * The values for {@code Gesture.posing}. A polygon with no move gets none.
     *
     * @param inWorld by polygon, the x and y of each vertex's whole move since this was made
     * @param hand where the artist works: under live symmetry that side leads
     */
    public Map<Channel, Value> values(Map<NodeId, float[]> inWorld, Vec2 hand) {
        Map<Channel, Value> values = new LinkedHashMap<>();
        moves.inMeshes(inWorld, hand).forEach((polygon, own) -> {
            // No value of a channel is previewed before its start has been read here.
            Value.Deform start = starts.computeIfAbsent(polygon, id -> shown(editor, id));
            float[] offsets = start.numbers().toArray();
            own.forEach((vertex, move) -> {
                offsets[2 * vertex] += move.x();
                offsets[2 * vertex + 1] += move.y();
            });
            values.put(
                    new Channel(polygon, Property.DEFORM), new Value.Deform(Floats.of(offsets), start.corrections()));
        });
        return values;
    }

    /** A polygon's deform at the playhead, with an offset for every vertex. */
    private static Value.Deform shown(Editor editor, NodeId polygon) {
        Value.Deform deform = editor.posing().value(new Channel(polygon, Property.DEFORM)) instanceof Value.Deform own
                ? own
                : Value.Deform.of();
        int count = EditablePolygon.of(editor.document(), polygon, editor.art()).count();
        return new Value.Deform(Floats.of(Arrays.copyOf(deform.numbers().toArray(), 2 * count)), deform.corrections());
    }

    /** Takes the deform off some vertices of each polygon at the playhead; off all, where none is named. */
    static void reset(Editor editor, Map<NodeId, Ints> vertices) {
        Map<Channel, Value> values = new LinkedHashMap<>();
        vertices.forEach((polygon, own) -> {
            Channel channel = channel(editor, polygon);
            Value.Deform start =
                    values.get(channel) instanceof Value.Deform linked ? linked : shown(editor, channel.node());
            float[] offsets = own.isEmpty()
                    ? new float[start.numbers().size()]
                    : start.numbers().toArray();
            own.stream().forEach(vertex -> offsets[2 * vertex] = offsets[2 * vertex + 1] = 0);
            values.put(
                    channel,
                    own.isEmpty()
                            ? Value.Deform.of(offsets)
                            : new Value.Deform(Floats.of(offsets), start.corrections()));
        });
        editor.posing().commit("Reset deform", values);
    }
}

package org.rig2d.polygon.internal.weights;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.NodeId;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.plane.Barycentric;

/** Copies weights from one polygon to another. */
public final class Welding {
    private Welding() {}

    /** The target's table, in which each of some vertices has what the source has at its place, or nearest to it. */
    public static WeightTable copy(EditablePolygon source, EditablePolygon target, int[] vertices, int mostBones) {
        MeshArea from = MeshArea.of(source);
        MeshArea onto = MeshArea.of(target);
        WeightTable theirs = new WeightTable(source, List.of());
        List<NodeId> bones = IntStream.range(0, theirs.width())
                .mapToObj(theirs::bone)
                .filter(Objects::nonNull)
                .toList();
        WeightTable table = new WeightTable(target, bones);
        for (int vertex : vertices) {
            Barycentric place = from.nearest(onto.point(vertex));
            float[] row = new float[table.width()];
            for (NodeId bone : bones) {
                row[table.column(bone)] = (float) Math.max(0, place.mix(at -> theirs.shares(at)[theirs.column(bone)]));
            }
            table.share(vertex, row, mostBones);
        }
        return table;
    }
}

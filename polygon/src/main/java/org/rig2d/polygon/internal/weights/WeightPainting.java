package org.rig2d.polygon.internal.weights;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Sets one bone's weight on vertices, and has the other bones make up the rest. */
public final class WeightPainting {
    private final EditablePolygon part;
    private final WeightTable table;
    private final int column;
    private final List<BoneHandle> heirs = new ArrayList<>();
    private double @Nullable [] places;

    /** {@code kin} are bones from outside the skin that may make up the rest too. */
    public WeightPainting(EditablePolygon part, NodeId bone, List<NodeId> kin) {
        this.part = part;
        Document document = part.document();
        List<NodeId> bones = new ArrayList<>(List.of(bone));
        bones.addAll(kin);
        Node parent = document.parent(bone);
        // A skin of one bone has nobody to hand weight to but that bone's parent.
        if (kin.isEmpty()
                && parent != null
                && parent.isBone()
                && part.mesh().bones().stream().allMatch(skin -> bone.equals(part.resolve(skin.bone())))) {
            bones.add(parent.id());
        }
        table = new WeightTable(part, bones);
        column = table.column(bone);
    }

    /** The bone's weight at a vertex before the edit: as a share of the sum, or as it is stored. */
    public float weight(int vertex, boolean asShare) {
        return (asShare ? table.shares(vertex) : table.row(vertex))[column];
    }

    public void set(int vertex, float weight, boolean normalize) {
        float[] row = table.row(vertex);
        if (table.isLockedVertex(vertex) || table.isLockedBone(column)) {
            return;
        }
        if (!normalize) {
            row[column] = weight;
            table.put(vertex, row);
            return;
        }
        boolean unweighted = WeightTable.sum(row) == 0;
        float room = table.room(vertex);
        float own = Math.min(weight, room);
        if (unweighted && own == 0) {
            return;
        }
        for (int other = 0; other < row.length; other++) {
            row[other] = other == column || table.isLockedBone(other) ? 0 : row[other];
        }
        float others = WeightTable.sum(row);
        if (others == 0 && own < room) {
            int heir = heir(vertex);
            row[heir < 0 ? column : heir] = 1;
            others = 1;
            own = heir < 0 ? room : own;
        }
        for (int other = 0; others > 0 && other < row.length; other++) {
            row[other] *= (room - own) / others;
        }
        row[column] = own;
        table.share(vertex, row, Limits.INFLUENCES);
    }

    /** The column of the nearest other bone that is not locked, or -1. */
    private int heir(int vertex) {
        if (places == null) {
            BindPose binding = new BindPose(part);
            places = binding.points();
            for (int other = 0; other < table.width(); other++) {
                NodeId bone = table.bone(other);
                if (bone != null && other != column && !table.isLockedBone(other)) {
                    heirs.add(BoneHandle.of(part.document(), binding.pose(), bone));
                }
            }
        }
        Vec2 place = Vec2.of(places[2 * vertex], places[2 * vertex + 1]);
        return heirs.stream()
                .min(Comparator.comparingDouble(handle -> handle.distance(place)))
                .map(handle -> table.column(handle.id()))
                .orElse(-1);
    }

    public Document finish() {
        return table.finish(other -> other >= part.mesh().bones().size());
    }
}

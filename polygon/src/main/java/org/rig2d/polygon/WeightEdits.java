package org.rig2d.polygon;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.TriangleMesh;
import org.rig2d.polygon.internal.weights.WeightPainting;
import org.rig2d.polygon.internal.weights.WeightTable;
import org.rig2d.polygon.internal.weights.Welding;

/**
 * Edits of a polygon's weights by hand. None moves a vertex in the pose that the skin is bound in. Locked bones and
 * vertices keep their weights. Where a method takes {@code vertices}, empty means all of them.
 */
public final class WeightEdits {
    /** What a brush does to one bone's weight. */
    public enum Brush {
        /** Raises the bone's weight. */
        ADD,
        /** Lowers the bone's weight. */
        SUBTRACT,
        /** Moves it towards a value. */
        SET,
        /** Moves every bone's weight towards the mean of the neighbours'. */
        SMOOTH
    }

    private WeightEdits() {}

    /** The bones of a polygon's skin, but for any that are missing. */
    public static List<NodeId> bones(Document document, NodeId polygon) {
        EditablePolygon part = EditablePolygon.of(document, polygon, TextureSizes.NONE);
        return part.mesh().bones().stream()
                .map(skin -> part.resolve(skin.bone()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** One bone's stored weight at each vertex. */
    public static float[] weights(Document document, NodeId polygon, NodeId bone) {
        EditablePolygon part = EditablePolygon.of(document, polygon, TextureSizes.NONE);
        int column = new WeightTable(part, List.of()).column(bone);
        return column < 0
                ? new float[part.count()]
                : part.mesh().bones().get(column).denseWeights(part.count());
    }

    /** Adds bones to the skin, with no weight yet. */
    public static Document addBones(Document document, NodeId polygon, Collection<NodeId> bones, TextureSizes sizes) {
        return new WeightTable(EditablePolygon.of(document, polygon, sizes), bones).finish(column -> false);
    }

    /** Types in one weight. With {@code normalize} the other bones make up the rest; without, they stay as they are. */
    public static Document set(
            Document document,
            NodeId polygon,
            Ints vertices,
            NodeId bone,
            float weight,
            boolean normalize,
            TextureSizes sizes) {
        Checks.that(weight >= 0 && weight <= 1, "a weight must be from 0 to 1");
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        WeightPainting painting = new WeightPainting(part, bone, List.of());
        each(part, vertices).forEach(vertex -> painting.set(vertex, weight, normalize));
        return painting.finish();
    }

    /**
     * Applies a brush. With {@code normalize} the other bones make up the rest of each vertex.
     *
     * @param amounts how strongly each vertex is touched, from 0 to 1
     * @param value what {@link Brush#SET} moves towards
     */
    public static Document paint(
            Document document,
            NodeId polygon,
            NodeId bone,
            Brush brush,
            Map<Integer, Float> amounts,
            float value,
            boolean normalize,
            TextureSizes sizes) {
        return paint(document, Map.of(polygon, amounts), bone, brush, value, normalize, sizes);
    }

    /**
     * Applies a brush to the layers of one part, each with its {@code amounts}. What the bone gives up may go to its parent
     * or a child on any of them, so that the layers stay together.
     */
    public static Document paint(
            Document document,
            Map<NodeId, Map<Integer, Float>> amounts,
            NodeId bone,
            Brush brush,
            float value,
            boolean normalize,
            TextureSizes sizes) {
        List<NodeId> kin = amounts.keySet().stream()
                .flatMap(polygon -> bones(document, polygon).stream())
                .distinct()
                .filter(other -> brush != Brush.SMOOTH
                        && (bone.equals(document.node(other).parent())
                                || other.equals(document.node(bone).parent())))
                .sorted(Comparator.comparingInt(document::indexOf))
                .toList();
        Document result = document;
        for (Map.Entry<NodeId, Map<Integer, Float>> layer : amounts.entrySet()) {
            if (!layer.getValue().isEmpty()) {
                EditablePolygon part = EditablePolygon.of(result, layer.getKey(), sizes);
                result = brush == Brush.SMOOTH
                        ? smoothed(part, layer.getValue())
                        : painted(new WeightPainting(part, bone, kin), brush, layer.getValue(), value, normalize);
            }
        }
        return result;
    }

    private static Document painted(
            WeightPainting painting, Brush brush, Map<Integer, Float> amounts, float value, boolean normalize) {
        amounts.forEach((vertex, amount) -> {
            float old = painting.weight(vertex, normalize);
            float wanted = brush == Brush.ADD
                    ? old + amount
                    : brush == Brush.SUBTRACT ? old - amount : old + amount * (value - old);
            painting.set(vertex, Math.max(0, Math.min(1, wanted)), normalize);
        });
        return painting.finish();
    }

    /**
     * Takes bones off vertices; no bones means all. Other bones take up their share, and a vertex that has no other
     * follows the polygon's node. A bone that is left with no vertex leaves the skin.
     */
    public static Document unbind(
            Document document, NodeId polygon, Ints vertices, Collection<NodeId> bones, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        WeightTable table = new WeightTable(part, List.of());
        IntPredicate goes = column -> !table.isLockedBone(column)
                && (bones.isEmpty() || bones.stream().anyMatch(bone -> bone.equals(table.bone(column))));
        each(part, vertices).filter(vertex -> !table.isLockedVertex(vertex)).forEach(vertex -> {
            float[] row = table.row(vertex);
            if (IntStream.range(0, row.length).filter(goes).anyMatch(column -> row[column] > 0)) {
                IntStream.range(0, row.length).filter(goes).forEach(column -> row[column] = 0);
                table.put(vertex, row);
                table.share(vertex, row, Limits.INFLUENCES);
            }
        });
        return table.finish(goes);
    }

    /** Scales the weights of each vertex to a sum of 1. */
    public static Document normalize(Document document, NodeId polygon, Ints vertices, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        WeightTable table = new WeightTable(part, List.of());
        each(part, vertices)
                .filter(vertex -> Math.abs(WeightTable.sum(table.row(vertex)) - 1) > 1e-6)
                .forEach(vertex -> table.share(vertex, table.row(vertex), table.width()));
        return table.finish(column -> false);
    }

    /** Moves each vertex's weights halfway to the mean of its neighbours'. */
    public static Document smooth(Document document, NodeId polygon, Ints vertices, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        return smoothed(
                part,
                each(part, vertices).distinct().boxed().collect(Collectors.toMap(vertex -> vertex, vertex -> 0.5f)));
    }

    /** Drops the weights under {@code least}, and all but the {@code most} heaviest. A vertex keeps its heaviest bone. */
    public static Document prune(
            Document document, NodeId polygon, Ints vertices, float least, int most, TextureSizes sizes) {
        Checks.that(most >= 1, "a vertex must keep at least 1 bone");
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        WeightTable table = new WeightTable(part, List.of());
        each(part, vertices).forEach(vertex -> {
            float[] row = table.shares(vertex);
            List<Integer> ranked = IntStream.range(0, row.length)
                    .filter(column -> row[column] > 0)
                    .boxed()
                    .sorted(Comparator.<Integer, Boolean>comparing(column -> !table.isLockedBone(column))
                            .thenComparingDouble(column -> -row[column]))
                    .toList();
            float[] kept = row.clone();
            int heaviest = (int) ranked.stream().filter(table::isLockedBone).count();
            for (int rank = heaviest + 1; rank < ranked.size(); rank++) {
                int column = ranked.get(rank);
                kept[column] = rank >= most || row[column] < least ? 0 : row[column];
            }
            if (!Arrays.equals(kept, row)) {
                table.share(vertex, kept, table.width());
            }
        });
        return table.finish(column -> false);
    }

    /**
     * Gives vertices the weights that another polygon has at the same place, or nearest to it, so that the seam between
     * the two stays shut. With no vertices named, those on or just beside the other polygon are changed.
     */
    public static Document weld(Document document, NodeId polygon, Ints vertices, NodeId other, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        EditablePolygon source = EditablePolygon.of(document, other, sizes);
        if (bones(document, other).isEmpty() || source.owner().equals(part.owner())) {
            throw part.fault("it can be welded only to another polygon that has weights");
        }
        MeshArea from = MeshArea.of(source);
        MeshArea own = MeshArea.of(part);
        double reach = 0.02 * Math.sqrt(Math.min(from.area(), own.area()));
        int[] seam = each(part, vertices)
                .filter(vertex -> !vertices.isEmpty() || from.distance(own.point(vertex)) <= reach)
                .toArray();
        if (seam.length == 0) {
            throw part.fault("it does not touch '%s'; pick the vertices to weld".formatted(document.path(other)));
        }
        return Welding.copy(source, part, seam, Limits.INFLUENCES)
                .finish(column -> column >= part.mesh().bones().size());
    }

    /** Locks or frees one bone's weights on a polygon. */
    public static Document lockBone(
            Document document, NodeId polygon, NodeId bone, boolean locked, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        return part.with(part.mesh()
                .withBones(part.mesh().bones().stream()
                        .map(skin -> bone.equals(part.resolve(skin.bone())) ? skin.withLocked(locked) : skin)
                        .toList()));
    }

    /** Locks or frees the weights of some vertices. */
    public static Document lockVertices(
            Document document, NodeId polygon, Ints vertices, boolean locked, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        BitSet locks = new BitSet();
        part.mesh().locked().stream().forEach(locks::set);
        each(part, vertices).forEach(vertex -> locks.set(vertex, locked));
        return part.with(part.mesh().withLocked(Ints.of(locks.stream().toArray())));
    }

    private static Document smoothed(EditablePolygon part, Map<Integer, Float> amounts) {
        WeightTable table = new WeightTable(part, List.of());
        int[] triangles = part.triangles();
        IntList[] around = new IntList[part.count()];
        float[][] shares = new float[part.count()][];
        for (int vertex = 0; vertex < around.length; vertex++) {
            around[vertex] = new IntList();
            shares[vertex] = table.shares(vertex);
        }
        for (int e = 0; e < triangles.length; e++) {
            around[triangles[e]].add(triangles[TriangleMesh.next(e)], triangles[TriangleMesh.previous(e)]);
        }
        for (int vertex = 1; triangles.length == 0 && vertex < around.length; vertex++) {
            around[vertex].add(vertex - 1);
            around[vertex - 1].add(vertex);
        }
        amounts.forEach((vertex, amount) -> {
            part.check(vertex);
            int[] neighbours = distinct(around[vertex].toArray());
            float[] row = shares[vertex];
            float[] mixed = new float[row.length];
            int had = 0;
            for (int column = 0; column < row.length; column++) {
                had += row[column] > 0 ? 1 : 0;
                for (int neighbour : neighbours) {
                    mixed[column] +=
                            (row[column] + amount * (shares[neighbour][column] - row[column])) / neighbours.length;
                }
            }
            table.share(vertex, mixed, Math.max(had, WeightTable.AUTOMATIC_INFLUENCES));
        });
        return table.finish(column -> false);
    }

    /** Ascending. A stream is too slow for each vertex of a stroke. */
    private static int[] distinct(int[] vertices) {
        Arrays.sort(vertices);
        int count = 0;
        for (int vertex : vertices) {
            if (count == 0 || vertex != vertices[count - 1]) {
                vertices[count++] = vertex;
            }
        }
        return Arrays.copyOf(vertices, count);
    }

    private static IntStream each(EditablePolygon part, Ints vertices) {
        vertices.stream().forEach(part::check);
        return vertices.isEmpty() ? IntStream.range(0, part.count()) : vertices.stream();
    }
}

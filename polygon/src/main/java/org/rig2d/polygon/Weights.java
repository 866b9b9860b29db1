package org.rig2d.polygon;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.editing.PathEdits;
import org.rig2d.polygon.internal.weights.AutomaticWeights;
import org.rig2d.polygon.internal.weights.BoneAssignment;
import org.rig2d.polygon.internal.weights.BoneHandle;
import org.rig2d.polygon.internal.weights.TriangleOrder;
import org.rig2d.polygon.internal.weights.WeightTable;
import org.rig2d.polygon.internal.weights.Welding;

/**
 * Automatic weights. They are smooth, sum to 1 and give a vertex at most 4 bones. Locked bones and vertices stay as they
 * were painted, and nothing moves in the setup pose. When a whole mesh is weighted, its triangles are ordered so that each limb lies wholly in front or behind.
 */
public final class Weights {
    /** How a bone's weight spreads. */
    public enum Method {
        /** Bounded biharmonic weights, which travel through the shape and never across a gap. */
        BIHARMONIC,
        /** By the straight distance to each bone's segment. */
        DISTANCE
    }

    /** Takes the first look at a polygon for a Bind, and so decides which polygons get a new mesh. */
    public interface Tracer {
        /** The document with the polygon traced, or unchanged if its mesh is to stay, or null to leave it unbound. */
        @Nullable
        Document trace(Document document, NodeId polygon, MeshSettings settings);
    }

    /** A bone with this share of some vertex holds a place in the art. */
    private static final float HOLDING_SHARE = 0.75f;

    private Weights() {}

    /**
     * Traces each polygon that has no mesh yet, and weights each to the bones under its skeleton that suit it. Art that is
     * bound already is shared out anew among its own bones. A rigid part is left alone, and so is a sheet behind the whole
     * character unless it is the only polygon named. A part that follows one bone gets a light outline and no inner points.
     */
    public static Document bind(
            Document document, Collection<NodeId> polygons, Textures textures, MeshSettings settings, Method method) {
        Tracer bare = (before, polygon, outline) -> Shapes.isArt(before.node(polygon))
                        && Meshing.isBare(before, polygon)
                        && (polygons.size() == 1 || !Meshing.isBlank(before, polygon, textures))
                ? Meshing.mesh(before, polygon, textures, outline)
                : before;
        return bind(document, polygons, List.of(), textures, settings, method, bare);
    }

    /**
     * The same, with a say in the bones and in what is traced.
     *
     * @param bones those to share out among the polygons, whatever they had and rigid parts too; empty takes those that suit each
     */
    public static Document bind(
            Document document,
            Collection<NodeId> polygons,
            Collection<NodeId> bones,
            Textures textures,
            MeshSettings settings,
            Method method,
            Tracer tracer) {
        for (NodeId polygon : bones.isEmpty() ? polygons : List.<NodeId>of()) {
            EditablePolygon part = EditablePolygon.of(document, polygon, textures);
            if (document.bones(part.skeleton()).isEmpty()) {
                throw noBones(part);
            }
        }
        List<NodeId> chosen = bones.stream().distinct().toList();
        Map<Boolean, List<NodeId>> byIsShape =
                polygons.stream().collect(Collectors.partitioningBy(polygon -> Shapes.isShape(document.node(polygon))));
        Document bound = new Binder(document, chosen, textures, settings, method)
                .bind(byIsShape.getOrDefault(false, List.of()), tracer);
        // Among art, a shape keeps to what it follows unless bones are named.
        boolean asked =
                !chosen.isEmpty() || byIsShape.getOrDefault(false, List.of()).isEmpty();
        for (NodeId shape : asked ? byIsShape.getOrDefault(true, List.of()) : List.<NodeId>of()) {
            if (tracer.trace(bound, shape, settings) != null) {
                bound = auto(bound, shape, chosen, Ints.EMPTY, method, textures);
            }
        }
        return bound;
    }

    /**
     * Weights a polygon's mesh as it is.
     *
     * @param bones the bones to share it among; empty takes its own if it is bound, or else those that suit it
     * @param vertices the vertices to change; empty changes all
     */
    public static Document auto(
            Document document,
            NodeId polygon,
            Collection<NodeId> bones,
            Ints vertices,
            Method method,
            TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        vertices.stream().forEach(part::check);
        if (part.isShape()) {
            Document bound = weigh(part, bones.isEmpty() ? bonesNear(part) : bones, vertices, method, false);
            return ShapeEdits.isPath(part)
                    ? PathEdits.withHandlesAsPoints(EditablePolygon.of(bound, polygon, sizes), vertices)
                    : bound;
        }
        Document weighted = bones.isEmpty()
                ? cast(part, new BoneAssignment(document, sizes).roleOf(part.owner()), vertices, method)
                : weigh(part, bones, vertices, method, false);
        return vertices.isEmpty() ? TriangleOrder.after(part, weighted) : weighted;
    }

    /** A shape's own bones if it has several, or else the bone that is nearest to each of its points. */
    private static List<NodeId> bonesNear(EditablePolygon shape) {
        if (shape.weightedBones().size() > 1) {
            return shape.weightedBones();
        }
        Placements pose = new BindPose(shape).pose();
        Set<NodeId> led = PathNodes.ledBy(shape.document(), shape.owner());
        List<BoneHandle> all = shape.document().bones(shape.skeleton()).stream()
                .filter(bone -> !led.contains(bone.id()))
                .map(bone -> BoneHandle.of(shape.document(), pose, bone.id()))
                .toList();
        return IntStream.range(0, shape.count())
                .mapToObj(MeshArea.of(shape)::point)
                .flatMap(point -> all.stream().min(Comparator.comparingDouble(bone -> bone.distance(point))).stream())
                .map(BoneHandle::id)
                .distinct()
                .toList();
    }

    static Document cast(EditablePolygon part, BoneAssignment.Role role, Ints vertices, Method method) {
        if (!part.isBound()) {
            return castAfresh(part, role, vertices, method);
        }
        List<NodeId> own = part.weightedBones();
        if (own.size() == 1) {
            return part.document();
        }
        // Line art goes on taking the weights of the part under it, if they are those of the same bones.
        if (role.host() != null && role.bones().containsAll(own)) {
            Document riding = castAfresh(part, role, vertices, method);
            if (Set.copyOf(own)
                    .equals(Set.copyOf(EditablePolygon.of(riding, part.owner(), part.sizes())
                            .weightedBones()))) {
                return riding;
            }
        }
        return weigh(part, own, vertices, method, true);
    }

    static Document castAfresh(EditablePolygon part, BoneAssignment.Role role, Ints vertices, Method method) {
        if (role.host() == null || role.bones().size() == 1 || method == Method.DISTANCE) {
            return weigh(part, role.bones(), vertices, method, false);
        }
        EditablePolygon host = EditablePolygon.of(part.document(), role.host(), part.sizes());
        if (WeightEdits.bones(host.document(), host.owner()).isEmpty()) {
            host = EditablePolygon.of(weigh(host, role.bones(), Ints.EMPTY, method, false), host.owner(), host.sizes());
        }
        WeightTable table = Welding.copy(
                host,
                part,
                vertices.isEmpty() ? IntStream.range(0, part.count()).toArray() : vertices.toArray(),
                WeightTable.AUTOMATIC_INFLUENCES);
        return table.finishInPlace(column -> !table.isLockedBone(column));
    }

    private static Document weigh(
            EditablePolygon part, Collection<NodeId> bones, Ints vertices, Method method, boolean asBound) {
        MeshArea shape = MeshArea.of(part);
        if (bones.isEmpty()) {
            throw noBones(part);
        }
        Placements pose = new BindPose(part).pose();
        WeightTable table = new WeightTable(part, bones);
        List<BoneHandle> all = bones.stream()
                .distinct()
                .map(bone -> BoneHandle.of(part.document(), pose, bone))
                .toList();
        List<BoneHandle> accents = asBound ? accents(part, table, all) : List.of();
        List<BoneHandle> handles =
                all.stream().filter(handle -> !accents.contains(handle)).toList();
        int[] columns =
                handles.stream().mapToInt(handle -> table.column(handle.id())).toArray();
        float[][] weights = method == Method.DISTANCE
                ? AutomaticWeights.byInverseSquare(shape, handles)
                : AutomaticWeights.throughShape(
                        shape, handles, painted(part, table, columns), asBound ? reach(part, table, columns) : null);
        float[][] fallback = AutomaticWeights.byDistance(shape, handles);
        for (int vertex : vertices.isEmpty() ? IntStream.range(0, part.count()).toArray() : vertices.toArray()) {
            // Where only locked bones would reach, what they leave over goes to the nearest of the others.
            boolean reached = IntStream.range(0, columns.length)
                    .anyMatch(bone -> weights[bone][vertex] > 1e-6 && !table.isLockedBone(columns[bone]));
            float[] row = new float[table.width()];
            for (int bone = 0; bone < columns.length; bone++) {
                row[columns[bone]] = (reached ? weights : fallback)[bone][vertex];
            }
            keepShares(table, vertex, accents, row);
            table.share(vertex, row, WeightTable.AUTOMATIC_INFLUENCES);
        }
        return table.finishInPlace(column -> !asBound && !table.isLockedBone(column));
    }

    /**
     * The bones that were painted to pull a little everywhere and hold no place of their own, such as the control that turns a
     * face. The shape says nothing about them, so they keep their shares.
     */
    private static List<BoneHandle> accents(EditablePolygon part, WeightTable table, List<BoneHandle> all) {
        List<BoneHandle> weak = all.stream()
                .filter(handle -> IntStream.range(0, part.count())
                        .allMatch(vertex -> table.shares(vertex)[table.column(handle.id())] < HOLDING_SHARE))
                .toList();
        int holding = all.size() - weak.size();
        return weak.stream()
                .filter(handle -> holding > 1 || (holding == 1 && handle.head().equals(handle.tip())))
                .toList();
    }

    private static void keepShares(WeightTable table, int vertex, List<BoneHandle> accents, float[] row) {
        if (accents.isEmpty()) {
            return;
        }
        float[] shares = table.shares(vertex);
        double kept = accents.stream()
                .mapToDouble(handle -> shares[table.column(handle.id())])
                .sum();
        float scale = (float) Math.max(0, 1 - kept) / Math.max(Float.MIN_NORMAL, WeightTable.sum(row));
        for (int column = 0; column < row.length; column++) {
            row[column] *= scale;
        }
        accents.forEach(handle -> row[table.column(handle.id())] = shares[table.column(handle.id())]);
    }

    /** For each bone, its share of each vertex before the edit. */
    private static float[][] reach(EditablePolygon part, WeightTable table, int[] columns) {
        float[][] reach = new float[columns.length][part.count()];
        for (int vertex = 0; vertex < part.count(); vertex++) {
            float[] shares = table.shares(vertex);
            for (int bone = 0; bone < columns.length; bone++) {
                reach[bone][vertex] = shares[columns[bone]];
            }
        }
        return reach;
    }

    private static Map<Integer, float[]> painted(EditablePolygon part, WeightTable table, int[] columns) {
        Map<Integer, float[]> painted = new HashMap<>();
        for (int vertex : part.mesh().locked().toArray()) {
            float[] shares = table.shares(vertex);
            float[] row = new float[columns.length];
            for (int bone = 0; bone < columns.length; bone++) {
                row[bone] = shares[columns[bone]];
            }
            if (WeightTable.sum(row) > 0.5) {
                painted.put(vertex, row);
            }
        }
        return painted;
    }

    private static RigException noBones(EditablePolygon part) {
        return part.fault("there are no bones under '%s' to weight it to; add a bone first"
                .formatted(part.document().path(part.skeleton())));
    }
}

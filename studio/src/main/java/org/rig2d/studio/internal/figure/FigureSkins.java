package org.rig2d.studio.internal.figure;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.Sides;
import org.rig2d.polygon.internal.plane.UnionFind;
import org.rig2d.polygon.internal.weights.TriangleOrder;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/** Meshes and weights a figure's art to its armature. */
public final class FigureSkins {
    /** The order that a mesh of one picture is drawn in: what lies on the ground, extra limbs, legs, trunk, head, arms. */
    private static final List<String> BACK_TO_FRONT = List.of(
            "Root",
            "Limb.*",
            "Left.*(Leg|Foot)",
            "Right.*(Leg|Foot)",
            "Body.*|Hips|Spine|Chest",
            "Neck|Head",
            "Left.*",
            "Right.*");

    private FigureSkins() {}

    public static Document bound(Figure figure, FigureBones armature, TextureSizes sizes) {
        Document document = armature.document();
        for (Map.Entry<NodeId, List<String>> entry : figure.cast().entrySet()) {
            NodeId polygon = entry.getKey();
            boolean whole = figure.whole().contains(polygon);
            List<String> names = bonesOf(figure, polygon);
            if (names.size() != 1) {
                document = Meshing.refine(document, polygon, sizes, whole ? 0.6f : 0.35f);
            }
            List<NodeId> bones = Lists.map(names, armature::id);
            document = Weights.auto(document, polygon, bones, Ints.EMPTY, Weights.Method.BIHARMONIC, sizes);
            if (whole) {
                document = WeightCorrection.of(EditablePolygon.of(document, polygon, sizes), figure, armature);
                document = grounded(document, polygon, figure, armature.id(FigureBones.ROOT), sizes);
                document = stacked(EditablePolygon.of(document, polygon, sizes), figure.animal());
            }
        }
        return document;
    }

    /** Empty for whichever lie in it. */
    static List<String> bonesOf(Figure figure, NodeId polygon) {
        List<String> cast = figure.cast().getOrDefault(polygon, List.of());
        return figure.whole().contains(polygon) && cast.isEmpty()
                ? figure.plan().bones().stream()
                        .filter(bone ->
                                bone.nature() != Nature.BURIED || bone.name().endsWith("Foot"))
                        .map(PlannedBone::name)
                        .toList()
                : cast;
    }

    /** Loose pieces that lie flat at the feet, such as a shadow, stay on the ground. */
    private static Document grounded(
            Document document, NodeId polygon, Figure figure, NodeId root, TextureSizes sizes) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        Affine toWorld = Placements.rest(document).world(polygon);
        int[] triangles = part.triangles();
        int[] island = IntStream.range(0, part.count()).toArray();
        for (int i = 0; i < triangles.length; i++) {
            island[UnionFind.top(island, triangles[i])] = UnionFind.top(island, triangles[i - i % 3]);
        }
        Map<Integer, Bounds> boxes = new TreeMap<>();
        for (int vertex = 0; vertex < island.length; vertex++) {
            Vec2 at = toWorld.apply(part.mesh().position(vertex));
            boxes.merge(UnionFind.top(island, vertex), new Bounds(at.x(), at.y(), at.x(), at.y()), Bounds::union);
        }
        Bounds all = figure.bounds();
        boxes.values()
                .removeIf(box -> box.maxY() > all.minY() + 0.2f * all.height() || box.width() < 1.5f * box.height());
        // A shoe that is drawn apart from its leg has the foot's bone in it.
        for (PlannedBone bone : figure.plan().bones()) {
            Vec2 middle = toWorld.inverse().apply(bone.head().lerp(bone.tip(), 0.5));
            for (int t = 0; t < triangles.length; t += 3) {
                if (holds(part.mesh(), triangles, t, middle)) {
                    boxes.remove(UnionFind.top(island, triangles[t]));
                }
            }
        }
        int[] lying = IntStream.range(0, island.length)
                .filter(vertex -> boxes.containsKey(UnionFind.top(island, vertex)))
                .toArray();
        if (lying.length == 0) {
            return document;
        }
        Document rooted = WeightEdits.addBones(document, polygon, List.of(root), sizes);
        return WeightEdits.set(rooted, polygon, Ints.of(lying), root, 1, true, sizes);
    }

    private static boolean holds(Mesh mesh, int[] triangles, int first, Vec2 point) {
        return IntStream.range(0, 3).allMatch(i -> {
            Vec2 from = mesh.position(triangles[first + i]);
            return mesh.position(triangles[first + (i + 1) % 3]).minus(from).cross(point.minus(from)) >= 0;
        });
    }

    /** Sorts the triangles so that a limb passes cleanly in front of another, or behind it. */
    private static Document stacked(EditablePolygon part, @Nullable Animal animal) {
        // An animal that faces left has its left side in front.
        UnaryOperator<String> seen = animal != null && animal.facing() < 0 ? Sides::swapped : name -> name;
        return TriangleOrder.by(
                part,
                bone -> IntStream.range(0, BACK_TO_FRONT.size())
                        .filter(i ->
                                seen.apply(part.document().node(bone).name()).matches(BACK_TO_FRONT.get(i)))
                        .findFirst()
                        .orElse(1));
    }
}

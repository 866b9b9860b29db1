package org.rig2d.polygon.internal.weights;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.plane.Planar;

/**
 * Orders a mesh's triangles by the bone that moves each most, so that a limb passes wholly in front of another part of the
 * same mesh, or wholly behind it. Hand-drawn polygons, and skins with binds of their own, keep their author's order.
 */
public final class TriangleOrder {
    private final EditablePolygon part;
    private final int[] triangles;
    /** For each triangle. Empty if the order is not ours to change. */
    private final List<NodeId> leaders = new ArrayList<>();

    private TriangleOrder(EditablePolygon part) {
        this(part, BindPose.isExplicit(part.mesh()));
    }

    private TriangleOrder(EditablePolygon part, boolean ownBinds) {
        this.part = part;
        triangles = part.mesh().indices().toArray();
        List<NodeId> bones = new ArrayList<>();
        List<float[]> weights = new ArrayList<>();
        for (SkinBone skin : part.mesh().bones()) {
            NodeId bone = part.resolve(skin.bone());
            if (bone != null) {
                bones.add(bone);
                weights.add(skin.denseWeights(part.count()));
            }
        }
        boolean ours = bones.size() > 1 && !ownBinds;
        for (int t = 0; ours && t < triangles.length; t += 3) {
            int leader = 0;
            for (int bone = 1; bone < bones.size(); bone++) {
                leader = pull(weights.get(bone), t) > pull(weights.get(leader), t) ? bone : leader;
            }
            leaders.add(bones.get(leader));
        }
    }

    private float pull(float[] weights, int first) {
        return weights[triangles[first]] + weights[triangles[first + 1]] + weights[triangles[first + 2]];
    }

    /** With the bones of the lowest rank at the back. Of one rank, the end of a limb is in front. */
    public static Document by(EditablePolygon part, ToIntFunction<NodeId> rank) {
        TriangleOrder layering = new TriangleOrder(part);
        return layering.sorted(layering.leaders.stream()
                .distinct()
                .sorted(Comparator.comparingInt(rank).thenComparingInt(part.document()::indexOf))
                .toList());
    }

    /** For new weights or triangles: the bones keep the order that they had {@code before}, or else the trunk is at the back. */
    public static Document after(EditablePolygon before, Document changed) {
        TriangleOrder layering = new TriangleOrder(
                EditablePolygon.of(changed, before.owner(), before.sizes()), BindPose.isExplicit(before.mesh()));
        if (layering.leaders.isEmpty()) {
            return changed;
        }
        List<NodeId> old = new TriangleOrder(before).leaders;
        List<NodeId> runs = IntStream.range(0, old.size())
                .filter(t -> t == 0 || !old.get(t).equals(old.get(t - 1)))
                .mapToObj(old::get)
                .toList();
        boolean layered = runs.stream().distinct().count() == runs.size() && runs.containsAll(layering.leaders);
        return layering.sorted(layered ? runs : layering.trunkFirst());
    }

    /** The chain that carries the most art, then the limbs on it from its base up, each from its own base to its end. */
    private List<NodeId> trunkFirst() {
        Document document = part.document();
        double[] xy = part.points();
        Map<NodeId, Double> carried = new HashMap<>();
        for (int t = 0; t < triangles.length; t += 3) {
            double area = Math.abs(Planar.area(xy, triangles[t], triangles[t + 1], triangles[t + 2]));
            for (NodeId at = leaders.get(t / 3);
                    at != null;
                    at = document.node(at).parent()) {
                carried.merge(at, area, Double::sum);
            }
        }
        List<NodeId> order = new ArrayList<>();
        Deque<NodeId> waiting = new ArrayDeque<>(List.of(document.root().id()));
        while (!waiting.isEmpty()) {
            NodeId at = waiting.removeFirst();
            order.add(at);
            List<NodeId> children = document.children(at).stream()
                    .map(Node::id)
                    .filter(carried::containsKey)
                    .sorted(Comparator.comparingDouble(child -> -Objects.requireNonNull(carried.get(child))))
                    .toList();
            if (!children.isEmpty()) {
                waiting.addFirst(children.get(0));
                waiting.addAll(children.subList(1, children.size()));
            }
        }
        return order;
    }

    private Document sorted(List<NodeId> backToFront) {
        if (leaders.isEmpty()) {
            return part.document();
        }
        int[] ranks = leaders.stream().mapToInt(backToFront::indexOf).toArray();
        return part.with(part.mesh()
                .withIndices(Ints.of(IntStream.range(0, ranks.length)
                        .boxed()
                        .sorted(Comparator.comparingInt(t -> ranks[t]))
                        .flatMapToInt(t -> Arrays.stream(triangles, 3 * t, 3 * t + 3))
                        .toArray())));
    }
}

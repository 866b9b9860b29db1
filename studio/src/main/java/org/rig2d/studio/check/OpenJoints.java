package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.studio.internal.figure.BoneNames;
import org.rig2d.studio.internal.strain.Carriers;

/** Finds a head or a limb whose art is joined to the body in the setup pose, and touches none of it in another. */
final class OpenJoints {
    /** Of the rig's size. */
    private static final double TOUCHING = 0.003;

    private static final double NOTICED = 0.015;
    /** Of pairs of triangles. Denser meshes are taken to touch. */
    private static final long MOST_PAIRS = 1_000_000;

    /** {@code holder} is a bone above, whose art the bone's own touches in the setup pose. */
    private record Joint(NodeId bone, NodeId holder) {}

    private record Shape(float[] xy, int[] triangles, float[] box) {}

    private final Document document;
    private final Pose setup;
    private final double size;
    private final Map<Integer, NodeId> bases = new HashMap<>();
    private final List<Joint> joints = new ArrayList<>();

    OpenJoints(Pose setup) {
        this.setup = setup;
        document = setup.document();
        size = RigChecker.sizeOf(setup);
        Map<NodeId, List<Shape>> art = artByBone(setup);
        art.forEach((bone, own) -> {
            if (BoneNames.isHeadOrLimb(document.node(bone))) {
                art.keySet().stream()
                        .filter(other -> !other.equals(bone) && document.isWithin(bone, other))
                        .filter(other ->
                                gap(own, art.getOrDefault(other, List.of()), TOUCHING * size) <= TOUCHING * size)
                        .max(Comparator.comparingInt(document::indexOf))
                        .ifPresent(holder -> joints.add(new Joint(bone, holder)));
            }
        });
    }

    /** Hands over each joint that is open, with the width of its gap. */
    void find(Pose pose, String clip, float time, ObjDoubleConsumer<Problem> found) {
        Map<NodeId, List<Shape>> art = joints.isEmpty() ? Map.of() : artByBone(pose);
        for (Joint joint : joints) {
            List<Shape> own = art.get(joint.bone);
            List<Shape> holding = art.get(joint.holder);
            if (own == null || holding == null || gap(own, holding, NOTICED * size) <= NOTICED * size) {
                continue;
            }
            List<Shape> body = art.entrySet().stream()
                    .filter(entry -> !document.isWithin(entry.getKey(), joint.bone))
                    .flatMap(entry -> entry.getValue().stream())
                    .toList();
            double gap = gap(own, body, NOTICED * size);
            if (gap > NOTICED * size) {
                String message = "the art of '%s' comes apart from that of '%s', by %s of the rig's size, %s"
                        .formatted(
                                document.node(joint.bone).name(),
                                document.node(joint.holder).name(),
                                Wording.percent(gap / size),
                                Wording.moment(clip, time));
                found.accept(
                        Problem.of(Problem.Kind.JOINT_COMES_APART, joint.bone, message)
                                .in(clip, time),
                        gap);
            }
        }
    }

    private Map<NodeId, List<Shape>> artByBone(Pose pose) {
        Map<NodeId, List<Shape>> art = new LinkedHashMap<>();
        for (int node : pose.drawn()) {
            float[] xy = pose.vertices(node);
            if (xy.length > 0 && pose.color(node).a() > 0.1f) {
                float[] box = {xy[0], xy[1], xy[0], xy[1]};
                for (int i = 0; i < xy.length; i++) {
                    box[i % 2] = Math.min(box[i % 2], xy[i]);
                    box[2 + i % 2] = Math.max(box[2 + i % 2], xy[i]);
                }
                art.computeIfAbsent(bases.computeIfAbsent(node, this::baseOf), unused -> new ArrayList<>())
                        .add(new Shape(xy, pose.triangles(node), box));
            }
        }
        return art;
    }

    /** The lowest bone that takes all of a polygon along. */
    private NodeId baseOf(int polygon) {
        List<NodeId> carriers =
                Arrays.stream(Carriers.of(setup, polygon)).distinct().toList();
        NodeId first = carriers.isEmpty() ? document.nodes().get(polygon).id() : carriers.get(0);
        return Stream.iterate(document.node(first), node -> node != null, node -> document.parent(node.id()))
                .filter(Node::isBone)
                .map(Node::id)
                .filter(bone -> carriers.stream().allMatch(each -> document.isWithin(each, bone)))
                .findFirst()
                .orElse(document.root().id());
    }

    /** At most the true distance. The search ends at the first that is no more than {@code enough}. */
    private static double gap(List<Shape> some, List<Shape> others, double enough) {
        double least = Double.POSITIVE_INFINITY;
        for (Shape one : some) {
            for (Shape other : others) {
                double boxes = Math.max(
                        Math.max(one.box[0] - other.box[2], other.box[0] - one.box[2]),
                        Math.max(one.box[1] - other.box[3], other.box[1] - one.box[3]));
                least = Math.min(least, boxes > enough ? boxes : gap(one, other, enough));
                if (least <= enough) {
                    return least;
                }
            }
        }
        return least;
    }

    private static double gap(Shape one, Shape other, double enough) {
        double least = (long) one.triangles.length * other.triangles.length > 9 * MOST_PAIRS ? 0 : Double.MAX_VALUE;
        for (int a = 0; a < one.triangles.length && least > enough; a += 3) {
            for (int b = 0; b < other.triangles.length && least > enough; b += 3) {
                least = Math.min(least, Math.max(beyond(one, a, other, b), beyond(other, b, one, a)));
            }
        }
        return least;
    }

    /** How far the whole of one triangle lies outside an edge of another. */
    private static double beyond(Shape one, int a, Shape other, int b) {
        double most = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < 3; edge++) {
            int from = 2 * one.triangles[a + edge];
            int to = 2 * one.triangles[a + (edge + 1) % 3];
            int third = 2 * one.triangles[a + (edge + 2) % 3];
            double x = one.xy[to + 1] - one.xy[from + 1];
            double y = one.xy[from] - one.xy[to];
            double inward = x * (one.xy[third] - one.xy[from]) + y * (one.xy[third + 1] - one.xy[from + 1]);
            double scale = (inward > 0 ? -1 : 1) / Math.max(1e-12, Math.sqrt(x * x + y * y));
            double nearest = Double.POSITIVE_INFINITY;
            for (int corner = 0; corner < 3; corner++) {
                int at = 2 * other.triangles[b + corner];
                nearest = Math.min(
                        nearest,
                        scale * (x * (other.xy[at] - one.xy[from]) + y * (other.xy[at + 1] - one.xy[from + 1])));
            }
            most = Math.max(most, nearest);
        }
        return most;
    }
}

package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.BoneChains;

/** The nodes that are bones in Spine: our bones, whatever moves or is aimed at, and all above those. The others are folded in. */
final class WrittenBones {
    /** Spine's keys multiply the setup pose's scale, which therefore can't be 0. */
    private static final float LEAST_SCALE = 0.001f;

    /** How many times as far as its target or its root the joint of a nearly straight limb may move. */
    private static final double KNEE = 16;

    private final SourceRig rig;
    private final LiveModifiers modifiers;
    private final BitSet bones = new BitSet();

    /** Those that inherit in a way that Spine lacks, and so are baked as ones that inherit all. */
    private final BitSet plain = new BitSet();

    private final Map<Integer, String> names = new HashMap<>();
    /** How far from each node lies what it moves. */
    private final double[] reach;

    WrittenBones(SourceRig rig, LiveModifiers modifiers) {
        this.rig = rig;
        this.modifiers = modifiers;
        BitSet constrained = new BitSet();
        modifiers.live.forEach(site -> IntStream.of(site.bones()).forEach(constrained::set));
        IntStream targets = modifiers.live.stream()
                .filter(site -> !site.type().followsPath())
                .mapToInt(LiveModifiers.Site::target);
        IntStream moving = rig.nodes()
                .filter(node -> node == 0
                        || rig.node(node).isBone()
                        || rig.isMovedByKeys(node)
                        || constrained.get(node)
                        || modifiers.baked.get(node));
        IntStream.concat(targets, moving).flatMap(rig::upFrom).forEach(bones::set);
        Spelt.Names taken = new Spelt.Names();
        bones.stream()
                .boxed()
                .sorted(Comparator.comparing(node -> !rig.node(node).isBone()))
                .forEach(node -> names.put(node, taken.add(rig.node(node).name())));
        bones.stream()
                .filter(node -> rig.everInherits(node, Inherit.ONLY_ROTATION::equals))
                .forEach(node -> {
                    plain.set(node);
                    rig.job.warn(
                            rig.node(node),
                            "Spine has no bones that inherit only rotation, so %s will be baked into keys");
                });
        reach = new double[rig.compiled.nodeCount()];
        rig.nodes().forEach(this::measure);
    }

    private void measure(int node) {
        reach(node, rig.pose().tip(node));
        CompiledMesh mesh = rig.compiled.meshOf(node);
        if (mesh != null) {
            Floats vertices = Floats.of(rig.pose().vertices(node));
            MeshGeometry geometry = mesh.geometry();
            for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
                reach(
                        mesh.jointNodes()[geometry.influenceJoint[geometry.influenceStart[vertex]]],
                        vertices.point(vertex));
            }
        }
    }

    private void reach(int node, Vec2 point) {
        for (int at = node; at >= 0; at = rig.compiled.parent(at)) {
            reach[at] = Math.max(
                    reach[at], point.minus(rig.pose().world(at).origin()).length());
        }
    }

    IntStream all() {
        return bones.stream();
    }

    /** The bone that a node is, or is fixed to. */
    int of(int node) {
        return rig.upFrom(node).filter(bones::get).findFirst().orElseThrow();
    }

    /** The place in the file's list of the node's bone. */
    int number(int node) {
        return bones.get(0, of(node)).cardinality();
    }

    String name(int node) {
        return Objects.requireNonNull(names.get(of(node)));
    }

    /** From a node's space to its bone's. */
    Affine into(int node) {
        return bones.get(node)
                ? Affine.IDENTITY
                : into(rig.compiled.parent(node))
                        .times(rig.node(node).transform().matrix());
    }

    float length(int node) {
        Bone bone = rig.node(node).bone();
        Node child = BoneChains.firstBone(rig.document, rig.node(node));
        float own = bone == null
                ? 0
                : bone.length() > 0 || child == null
                        ? (bone.angle() == 0 ? bone.length() : 0)
                        : Math.max(0, child.transform().position().x());
        return modifiers.lengths.getOrDefault(node, own);
    }

    /** What Spine's keys must give, before its constraints run. */
    private List<Transform> locals(Take take, int node) {
        boolean live = modifiers.live.stream()
                .anyMatch(site ->
                        !take.off.get(site.node()) && IntStream.of(site.bones()).anyMatch(bone -> bone == node));
        return Lists.map(
                live ? take.bare : take.poses,
                pose -> plain.get(node) && node > 0
                        ? Transform.of(
                                pose.world(rig.compiled.parent(node)).inverse().times(pose.world(node)))
                        : pose.local(node));
    }

    private Transform setup(int node) {
        Transform local = locals(rig.still, node).get(0);
        Vec2 scale = local.scale();
        return local.withScale(new Vec2(
                Math.abs(scale.x()) < LEAST_SCALE ? LEAST_SCALE : scale.x(),
                Math.abs(scale.y()) < LEAST_SCALE ? LEAST_SCALE : scale.y()));
    }

    private Inherit inherit(PoseBuffer pose, int node) {
        return plain.get(node) ? Inherit.NORMAL : pose.inherit(node);
    }

    ArrayNode json(IntPredicate needsSkin) {
        ArrayNode list = Spelt.array();
        bones.stream().forEach(node -> {
            ObjectNode json = list.addObject().put("name", name(node));
            if (node > 0) {
                json.put("parent", name(rig.compiled.parent(node)));
            }
            Transform setup = setup(node);
            Spelt.put(json, "length", length(node) * Spelt.PIXELS, 0);
            place(json, setup, 1);
            if (inherit(rig.pose(), node) != Inherit.NORMAL) {
                json.put("inherit", Spelt.camel(inherit(rig.pose(), node)));
            }
            if (needsSkin.test(node)) {
                json.put("skin", true);
            }
        });
        return list;
    }

    static void place(ObjectNode json, Transform transform, double unstatedScale) {
        Spelt.put(json, "x", transform.position().x() * Spelt.PIXELS, 0);
        Spelt.put(json, "y", transform.position().y() * Spelt.PIXELS, 0);
        Spelt.put(json, "rotation", transform.angle() * Spelt.DEGREES, 0);
        Spelt.put(json, "scaleX", transform.scale().x(), unstatedScale);
        Spelt.put(json, "scaleY", transform.scale().y(), unstatedScale);
        Spelt.put(json, "shearY", transform.skew() * Spelt.DEGREES, 0);
    }

    void animate(Take take, ObjectNode animation) {
        bones.stream().forEach(node -> Spelt.nest(animation, timelines(take, node), "bones", name(node)));
    }

    private ObjectNode timelines(Take take, int index) {
        Node node = rig.node(index);
        Transform setup = setup(index);
        List<Transform> locals = locals(take, index);
        Function<ToDoubleFunction<Transform>, double[]> sample =
                read -> locals.stream().mapToDouble(read).toArray();
        double tolerance = rig.tolerance();
        DoubleUnaryOperator care = careFor(take, index);
        double turn = tolerance / Math.max(reach[index], rig.height / 5);
        double move = tolerance
                / Math.max(
                        1,
                        index == 0
                                ? 1
                                : Math.sqrt(Math.abs(rig.pose()
                                        .world(rig.compiled.parent(index))
                                        .determinant())));
        double[] angles = sample.apply(Transform::angle);
        for (int i = 0; i < angles.length; i++) {
            double before = i == 0 ? setup.angle() : angles[i - 1];
            angles[i] = before + Math.IEEEremainder(angles[i] - before, 2 * Math.PI);
        }
        ObjectNode json = Spelt.object();
        single(
                json,
                care,
                "rotate",
                0,
                take.lane(angles, take.tracks(node, SourceRig.ROTATIONS), 0, turn)
                        .plus(-setup.angle())
                        .times(Spelt.DEGREES));
        pair(
                json,
                care,
                "translate",
                0,
                take.lane(
                                sample.apply(local -> local.position().x()),
                                take.tracks(node, Property.POSITION, Property.POSITION_X),
                                0,
                                move)
                        .plus(-setup.position().x())
                        .times(Spelt.PIXELS),
                take.lane(
                                sample.apply(local -> local.position().y()),
                                take.tracks(node, Property.POSITION, Property.POSITION_Y),
                                1,
                                move)
                        .plus(-setup.position().y())
                        .times(Spelt.PIXELS));
        pair(
                json,
                care,
                "scale",
                1,
                take.lane(
                                sample.apply(local -> local.scale().x()),
                                take.tracks(node, Property.SCALE, Property.SCALE_X),
                                0,
                                turn)
                        .times(1.0 / setup.scale().x()),
                take.lane(
                                sample.apply(local -> local.scale().y()),
                                take.tracks(node, Property.SCALE, Property.SCALE_Y),
                                1,
                                turn)
                        .times(1.0 / setup.scale().y()));
        single(
                json,
                care,
                "sheary",
                0,
                take.lane(sample.apply(Transform::skew), take.tracks(node, Property.SKEW), 0, turn)
                        .plus(-setup.skew())
                        .times(Spelt.DEGREES));
        Spelt.nest(
                json,
                take.steps(
                        pose -> inherit(pose, index),
                        inherit(rig.pose(), index),
                        false,
                        (key, mode) -> key.put("inherit", Spelt.camel(mode))),
                "inherit");
        return json;
    }

    /** How much the limbs that a bone leads magnify its errors, by the time: the straighter, the more. */
    private DoubleUnaryOperator careFor(Take take, int bone) {
        List<LiveModifiers.Site> limbs = Lists.filter(
                modifiers.live,
                site -> site.type().isLimb()
                        && (rig.isWithin(site.target(), bone)
                                != rig.isWithin(rig.compiled.parent(site.bones()[0]), bone)));
        return time -> {
            int at = Arrays.binarySearch(take.times, time);
            PoseBuffer pose = take.poses.get(Math.min(take.times.length - 1, at < 0 ? -at - 1 : at));
            double care = 1;
            for (LiveModifiers.Site limb : limbs) {
                Transform lower = pose.local(limb.bones()[1]);
                double bend = Math.IEEEremainder(
                        lower.angle()
                                - StrictMath.atan2(
                                        lower.position().y(), lower.position().x()),
                        2 * Math.PI);
                care = Math.max(
                        care, Take.number(pose, limb.node(), Property.MIX, 0) / Math.max(1 / KNEE, Math.abs(bend)));
            }
            return care;
        };
    }

    private static void single(
            ObjectNode json, DoubleUnaryOperator care, String name, double setup, TimelineLane lane) {
        if (!lane.restsAt(setup)) {
            json.set(name, TimelineKeys.of(List.of(lane), care, "value"));
        }
    }

    private static void pair(
            ObjectNode json, DoubleUnaryOperator care, String name, double setup, TimelineLane x, TimelineLane y) {
        if (x.kept() && x.curve().keys().equals(y.curve().keys())) {
            json.set(name, TimelineKeys.of(List.of(x, y), care, "x", "y"));
        } else {
            single(json, care, name + "x", setup, x);
            single(json, care, name + "y", setup, y);
        }
    }
}

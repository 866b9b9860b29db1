package org.rig2d.app.editor.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.posed.VertexJacobians;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/**
 * Turns moves of bound art into deforms. Bones alone place such art, so the transform of its node, or of a group above it,
 * does not show. One instance serves one change, which it measures from the pose that it first sees.
 */
final class BoundArt {
    private static final Set<Property> PLACING =
            Set.of(Property.POSITION, Property.ANGLE, Property.SCALE, Property.SKEW);

    /** A bound polygon before the change. Its {@code unweighted} vertices follow its node. */
    private record Start(
            Channel channel, Value.Deform deform, float[] points, VertexJacobians leverage, BitSet unweighted) {}

    /**
     * A node before the change.
     *
     * @param bound the art at or below it that does not follow it
     * @param followed whether anything else does
     */
    private record Holder(Transform local, Affine parent, List<Node> bound, boolean followed) {}

    private final Editor editor;
    private final Map<NodeId, Holder> holders = new HashMap<>();
    private final Map<NodeId, Start> starts = new HashMap<>();

    BoundArt(Editor editor) {
        this.editor = editor;
    }

    /** The values, with deforms for the bound art that they place, and without the channels that nothing follows. */
    Map<Channel, Value> moved(Map<Channel, Value> values) {
        Document document = editor.shown();
        List<Node> placed = values.keySet().stream()
                .filter(channel -> PLACING.contains(channel.property()) && document.contains(channel.node()))
                .map(Channel::node)
                .distinct()
                .sorted(Comparator.comparingInt(document::indexOf))
                .map(document::node)
                .toList();
        Map<Channel, Value> shown = new LinkedHashMap<>(values);
        // With bones in the change, as after Select all, the art goes with them and must not move twice.
        boolean bonesMove = placed.stream().anyMatch(Node::isBone);
        Map<NodeId, Affine> motions = new LinkedHashMap<>();
        Set<NodeId> carried = new HashSet<>();
        for (Node node : placed) {
            Holder holder = holder(node);
            if (holder.bound.isEmpty()) {
                continue;
            }
            if (!holder.followed) {
                PLACING.forEach(property -> shown.remove(new Channel(node.id(), property)));
            }
            Transform to = placedBy(values, node.id(), holder.local);
            if (bonesMove || to.equals(holder.local)) {
                continue;
            }
            Affine motion = holder.parent
                    .times(to.matrix())
                    .times(holder.parent.times(holder.local.matrix()).inverse());
            for (Node art : holder.bound) {
                motions.merge(art.id(), motion, Affine::times);
                if (holder.followed) {
                    carried.add(art.id());
                }
            }
        }
        motions.forEach((polygon, motion) -> {
            Start start = starts.computeIfAbsent(polygon, this::start);
            shown.putIfAbsent(start.channel, deformed(start, motion, carried.contains(polygon)));
        });
        return shown;
    }

    /** For keying things as they stand: a channel that nothing follows gives way to the deforms of its art. */
    Map<Channel, Value> standing(Map<Channel, Value> values) {
        Map<Channel, Value> keyed = new LinkedHashMap<>(values);
        for (Channel channel : values.keySet()) {
            Node node = editor.shown().find(channel.node());
            if (node != null && PLACING.contains(channel.property()) && !holder(node).followed) {
                keyed.remove(channel);
                for (Node art : holder(node).bound) {
                    Start start = starts.computeIfAbsent(art.id(), this::start);
                    keyed.putIfAbsent(start.channel, start.deform);
                }
            }
        }
        return keyed;
    }

    private Holder holder(Node node) {
        return holders.computeIfAbsent(node.id(), id -> {
            Document document = editor.shown();
            List<Node> below = node.isBone() ? List.of() : document.subtree(id);
            List<Node> bound =
                    below.stream().filter(art -> staysBehind(art, id)).toList();
            if (bound.isEmpty()) {
                return new Holder(node.transform(), Affine.IDENTITY, bound, true);
            }
            Set<NodeId> still = bound.stream().map(Node::id).collect(Collectors.toSet());
            boolean followed = below.stream().anyMatch(each -> !still.contains(each.id()) && !isPlainGroup(each))
                    || document.nodes().stream().anyMatch(owner -> aimsWithin(owner, id));
            Affine parent =
                    node.parent() == null ? Affine.IDENTITY : editor.pose().world(node.parent());
            return new Holder(editor.posing().local(id), parent, bound, followed);
        });
    }

    private static boolean isPlainGroup(Node node) {
        return !node.isBone()
                && node.polygon() == null
                && node.modifier() == null
                && node.body() == null
                && node.collider() == null;
    }

    private boolean aimsWithin(Node owner, NodeId top) {
        Modifier modifier = owner.modifier();
        Node target = modifier == null || modifier.target().isEmpty()
                ? null
                : editor.shown().resolve(owner.id(), modifier.target());
        return target != null && editor.shown().isWithin(target.id(), top);
    }

    /** Whether it is art whose bones all lie outside {@code top}. */
    private boolean staysBehind(Node art, NodeId top) {
        Document document = editor.shown();
        Node owner = art.polygon() == null || art.isBone() ? null : EditablePolygon.ownerOf(document, art);
        Mesh mesh = owner == null ? null : owner.mesh();
        if (owner == null || mesh == null || PosedSkins.deformOwner(editor.pose(), art.id()) == null) {
            return false;
        }
        List<Node> bones = mesh.bones().stream()
                .map(bone -> document.resolve(owner.id(), bone.bone()))
                .filter(Objects::nonNull)
                .toList();
        return !bones.isEmpty() && bones.stream().noneMatch(bone -> document.isWithin(bone.id(), top));
    }

    private Start start(NodeId polygon) {
        Pose pose = editor.pose();
        int index = pose.document().indexOf(polygon);
        float[] points = pose.vertices(index);
        BitSet unweighted = new BitSet();
        for (int vertex = 0; vertex < points.length / 2; vertex++) {
            unweighted.set(vertex, PosedSkins.weights(pose, index, vertex).isEmpty());
        }
        Channel channel = new Channel(Objects.requireNonNull(PosedSkins.deformOwner(pose, polygon)), Property.DEFORM);
        Value.Deform now = editor.posing().value(channel) instanceof Value.Deform own ? own : Value.Deform.of();
        Floats offsets = Floats.of(Arrays.copyOf(now.numbers().toArray(), points.length));
        return new Start(
                channel,
                new Value.Deform(offsets, now.corrections()),
                points,
                new VertexJacobians(pose, polygon),
                unweighted);
    }

    private static Value.Deform deformed(Start start, Affine motion, boolean nodeMoves) {
        float[] offsets = start.deform.numbers().toArray();
        for (int vertex = 0; vertex < offsets.length / 2; vertex++) {
            if (!(nodeMoves && start.unweighted.get(vertex))) {
                Vec2 at = new Vec2(start.points[2 * vertex], start.points[2 * vertex + 1]);
                Vec2 move = start.leverage.toMesh(vertex, motion.apply(at).minus(at));
                offsets[2 * vertex] += move.x();
                offsets[2 * vertex + 1] += move.y();
            }
        }
        return new Value.Deform(Floats.of(offsets), start.deform.corrections());
    }

    private static Transform placedBy(Map<Channel, Value> values, NodeId node, Transform from) {
        Function<Property, @Nullable Value> asked = property -> values.get(new Channel(node, property));
        Value position = asked.apply(Property.POSITION);
        Value angle = asked.apply(Property.ANGLE);
        Value scale = asked.apply(Property.SCALE);
        Value skew = asked.apply(Property.SKEW);
        return new Transform(
                position == null ? from.position() : position.numbers().point(0),
                angle == null ? from.angle() : angle.numbers().get(0),
                scale == null ? from.scale() : scale.numbers().point(0),
                skew == null ? from.skew() : skew.numbers().get(0));
    }
}

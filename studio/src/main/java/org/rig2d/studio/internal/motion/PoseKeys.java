package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.KeyReduction;

/** Collects where nodes are in the world at each frame, and writes that as few keys in their parents' spaces. */
final class PoseKeys {
    /** How far reduced keys may stray: positions in legs' lengths, and angles in radians. */
    private static final double NEAR = 0.003;

    private static final double LOOSE = Math.toRadians(1.2);
    private static final double TIGHT = Math.toRadians(0.3);

    private final Puppet puppet;
    private final int count;
    private final double seconds;
    private final boolean loops;
    private final boolean roams;
    /** Away from the setup pose. */
    private final Map<NodeId, double[]> turns = new HashMap<>();

    private final Map<NodeId, List<Vec2>> places = new HashMap<>();

    /** @param roams whether the places of a loop may end further along x than they start */
    PoseKeys(Puppet puppet, int count, double seconds, boolean loops, boolean roams) {
        this.roams = roams;
        this.puppet = puppet;
        this.count = count;
        this.seconds = seconds;
        this.loops = loops;
    }

    void turn(@Nullable NodeId node, IntToDoubleFunction radians) {
        if (node != null) {
            turns.put(node, Series.of(count, radians));
        }
    }

    void place(NodeId node, IntFunction<Vec2> origin) {
        places.put(node, IntStream.range(0, count).mapToObj(origin).toList());
    }

    boolean moves(NodeId node) {
        return turns.containsKey(node);
    }

    /** @param solved nodes that modifiers turn, which so need no keys */
    List<Track> tracks(List<NodeId> solved) {
        List<Track> tracks = new ArrayList<>();
        for (Node node : puppet.rig.nodes()) {
            NodeId id = node.id();
            NodeId parent = node.parent();
            if (places.containsKey(id)) {
                Affine inParent = parent == null
                        ? Affine.IDENTITY
                        : puppet.pose.world(parent).inverse();
                List<Vec2> local = IntStream.range(0, count)
                        .mapToObj(i -> inParent.apply(unmoved(parent, i, originOf(id, i))))
                        .toList();
                boolean closes = loops && !roams;
                Vec2 gap = closes ? local.get(count - 1).minus(local.get(0)) : Vec2.ZERO;
                tracks.add(position(
                        node,
                        i -> closes && i == count - 1
                                ? local.get(0)
                                : local.get(i).minus(gap.times(share(i)))));
            }
            if (turns.containsKey(id) && !solved.contains(id)) {
                tracks.add(angle(node));
            }
        }
        return tracks;
    }

    Track position(Node node, IntFunction<Vec2> local) {
        NodeId parent = node.parent();
        double scale = parent == null
                ? 1
                : Math.sqrt(Math.abs(puppet.pose.world(parent).determinant()));
        return reduced(
                node,
                Property.POSITION,
                i -> new float[] {local.apply(i).x(), local.apply(i).y()},
                NEAR * puppet.legLength / Math.max(1e-9, scale));
    }

    private Track angle(Node node) {
        NodeId parent = node.parent();
        boolean inherits = inheritsTurn(node);
        double sense = inherits && parent != null && puppet.pose.world(parent).determinant() < 0 ? -1 : 1;
        double[] local = Series.of(count, i -> sense * (turnOf(node.id(), i) - (inherits ? turnOf(parent, i) : 0)));
        local[0] = Series.wrap(local[0]);
        for (int i = 1; i < count; i++) {
            local[i] = local[i - 1] + Series.wrap(local[i] - local[i - 1]);
        }
        double gap = loops ? Series.wrap(local[count - 1] - local[0]) : 0;
        boolean bearsWeight = puppet.legs.stream()
                .anyMatch(leg ->
                        puppet.rig.isWithin(leg.upper(), node.id()) || node.id().equals(leg.lower()));
        return reduced(
                node,
                Property.ANGLE,
                i -> new float[] {(float) (node.transform().angle() + local[i] - gap * share(i))},
                bearsWeight ? TIGHT : LOOSE);
    }

    private Track reduced(Node node, Property property, IntFunction<float[]> value, double tolerance) {
        List<Key> keys = IntStream.range(0, count)
                .mapToObj(i -> Key.of((float) (seconds * share(i)), value.apply(i)))
                .toList();
        return KeyReduction.reduce(Track.of(Ref.to(node.id()), property, keys), (float) tolerance);
    }

    private double share(int frame) {
        return (double) frame / (count - 1);
    }

    private static boolean inheritsTurn(Node node) {
        Bone bone = node.bone();
        return bone == null
                || (bone.inherit() != Inherit.ONLY_TRANSLATION && bone.inherit() != Inherit.NO_ROTATION_OR_REFLECTION);
    }

    private double turnOf(@Nullable NodeId id, int frame) {
        if (id == null) {
            return 0;
        }
        double[] own = turns.get(id);
        Node node = puppet.rig.node(id);
        return own != null ? own[frame] : inheritsTurn(node) ? turnOf(node.parent(), frame) : 0;
    }

    private Vec2 originOf(NodeId id, int frame) {
        List<Vec2> own = places.get(id);
        if (own != null) {
            return own.get(frame);
        }
        NodeId parent = puppet.rig.node(id).parent();
        Vec2 setup = puppet.pose.world(id).origin();
        return parent == null ? setup : moved(parent, frame, setup);
    }

    /** Where a node takes a point of the setup pose. */
    Vec2 moved(NodeId id, int frame, Vec2 point) {
        return originOf(id, frame)
                .plus(point.minus(puppet.pose.world(id).origin()).rotated(turnOf(id, frame)));
    }

    /** Where a point that a node carries would be, if the node went back to its setup pose. */
    private Vec2 unmoved(@Nullable NodeId id, int frame, Vec2 point) {
        return id == null
                ? point
                : puppet.pose
                        .world(id)
                        .origin()
                        .plus(point.minus(originOf(id, frame)).rotated(-turnOf(id, frame)));
    }
}

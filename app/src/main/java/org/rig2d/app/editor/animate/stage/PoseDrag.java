package org.rig2d.app.editor.animate.stage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;

/** A drag of a node by one point, which gives the values to key. */
@FunctionalInterface
interface PoseDrag {
    /** The values for a drag by that much, in the world. */
    Map<Channel, Value> by(Vec2 offset);

    /** Moves the node. {@code keyed} is its position as the clip has it, before layers and modifiers. */
    static PoseDrag moving(Pose pose, NodeId node, Vec2 keyed) {
        Node parent = pose.document().parent(node);
        Affine toParent =
                parent == null ? Affine.IDENTITY : pose.world(parent.id()).inverse();
        return offset ->
                Map.of(new Channel(node, Property.POSITION), Value.of(keyed.plus(toParent.applyToVector(offset))));
    }

    /** Bends a chain. {@code keyed} gives each bone's angle as the clip has it. */
    static PoseDrag bending(Pose pose, List<NodeId> chain, boolean keepsAngle, Function<NodeId, Float> keyed) {
        PosableChain limb = new PosableChain(pose, chain, keepsAngle);
        Map<NodeId, Float> before = chain.stream().collect(Collectors.toMap(bone -> bone, keyed));
        return offset -> {
            Map<Channel, Value> values = new LinkedHashMap<>();
            limb.turns(limb.tip().plus(offset))
                    .forEach((bone, turn) -> values.put(
                            new Channel(bone, Property.ANGLE), Value.of(before.getOrDefault(bone, 0f) + turn)));
            return values;
        };
    }
}

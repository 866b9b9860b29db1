package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;

/** Takes the legs to their ankles: by the targets of their IK where that can do it, and otherwise bone by bone. */
final class LegKeys {
    /** A modifier that takes bones to a target. */
    private record Pull(NodeId owner, Modifier modifier, List<NodeId> bones, NodeId target) {}

    /** The bones that modifiers go on turning. */
    final List<NodeId> solved = new ArrayList<>();

    private final Puppet puppet;
    private final Document rig;
    private final List<Pull> pulls = new ArrayList<>();
    /** What carries the targets of the legs whose IK stays on. */
    private final List<NodeId> controls = new ArrayList<>();

    LegKeys(Puppet puppet) {
        this.puppet = puppet;
        rig = puppet.rig;
        for (Node node : rig.nodes()) {
            Modifier modifier = node.modifier();
            Node target = modifier == null || !acts(modifier) ? null : rig.resolve(node.id(), modifier.target());
            if (modifier != null && target != null) {
                pulls.add(new Pull(node.id(), modifier, BoneChains.driven(rig, node.id()), target.id()));
            }
        }
    }

    private static boolean acts(Modifier modifier) {
        ModifierType type = ModifierType.of(modifier);
        boolean copies = type.copies()
                && (modifier.copy().rotationMix() != 0
                        || modifier.copy().positionMix().length() > 0);
        return modifier.enabled()
                && modifier.mix() != 0
                && !modifier.target().isEmpty()
                && (copies || type.aims() || type.reaches() || type.followsPath());
    }

    void pose(PoseKeys keys, Footwork footwork, double[] tilt, boolean front) {
        for (int side = 0; side < 2; side++) {
            Puppet.Member leg = puppet.legs.get(side);
            Vec2[] ankle = footwork.ankles[side];
            double[] turn = footwork.turns[side];
            // Seen from the front, knees bend outwards.
            boolean splayed = front && puppet.pointing == 0;
            int bend = splayed ? (leg.root().x() > puppet.pelvis.x() ? -1 : 1) : -puppet.facing;
            Pull ik = ikOf(leg);
            if (ik != null) {
                NodeId control = control(ik, side);
                Vec2 offset = puppet.pose.world(control).origin().minus(leg.wrist());
                keys.place(control, i -> ankle[i].plus(offset.rotated(turn[i])));
                keys.turn(control, i -> turn[i]);
                int own = ik.modifier.ik().flipBend()
                                == (puppet.pose.world(leg.upper()).determinant() > 0)
                        ? 1
                        : -1;
                if (leg.lower() == null || own == bend || !splayed) {
                    controls.add(control);
                    bend = own;
                }
            }
            reach(keys, footwork, side, tilt, bend);
            keys.turn(leg.end(), i -> turn[i]);
        }
        pulls.stream().filter(this::stays).forEach(pull -> solved.addAll(pull.bones));
    }

    private void reach(PoseKeys keys, Footwork footwork, int side, double[] tilt, int bend) {
        Puppet.Member leg = puppet.legs.get(side);
        Vec2 thigh = leg.bend().minus(leg.root());
        Vec2 shin = leg.wrist().minus(leg.bend());
        double a = thigh.length();
        double b = shin.length();
        double[] upper = new double[tilt.length];
        double[] lower = new double[tilt.length];
        for (int i = 0; i < tilt.length; i++) {
            Vec2 span = footwork.ankles[side][i].minus(footwork.hip(side, i, tilt[i]));
            double knee = leg.lower() == null
                    ? 0
                    : bend * Math.acos(Series.clamp((span.dot(span) - a * a - b * b) / (2 * a * b), -0.95, 1));
            double angle = span.angle() - Math.atan2(b * Math.sin(knee), a + b * Math.cos(knee));
            upper[i] = angle - thigh.angle();
            lower[i] = angle + knee - shin.angle();
        }
        keys.turn(leg.upper(), i -> upper[i]);
        keys.turn(leg.lower(), i -> lower[i]);
    }

    private @Nullable Pull ikOf(Puppet.Member leg) {
        return pulls.stream()
                .filter(pull -> ModifierType.of(pull.modifier).turnsBones()
                        && pull.bones.contains(leg.upper())
                        && (leg.lower() == null || pull.bones.contains(leg.lower()))
                        && !rig.isWithin(pull.target, leg.upper())
                        && !rig.isWithin(leg.upper(), pull.target)
                        && puppet.pose.world(pull.target).origin().distance(leg.wrist()) < 0.15 * leg.length())
                .findFirst()
                .orElse(null);
    }

    /** The highest node that carries this leg's target, and neither a leg nor the other's target. */
    private NodeId control(Pull ik, int side) {
        Pull other = ikOf(puppet.legs.get(1 - side));
        return BoneChains.upFrom(rig, rig.node(ik.target))
                .map(Node::id)
                .takeWhile(id -> !rig.isWithin(puppet.legs.get(side).upper(), id)
                        && (other == null || !rig.isWithin(other.target, id)))
                .reduce(ik.target, (below, above) -> above);
    }

    private boolean stays(Pull pull) {
        return controls.stream().anyMatch(control -> rig.isWithin(pull.target, control));
    }

    /** Turns the legs' IK fully on, and off whatever else would undo the keys. */
    List<Track> mixes(PoseKeys keys) {
        List<Track> tracks = new ArrayList<>();
        for (Pull pull : pulls) {
            boolean fights = pull.bones.stream()
                    .anyMatch(bone -> keys.moves(bone)
                            || puppet.legs.stream()
                                    .anyMatch(leg -> rig.isWithin(bone, leg.upper())
                                            && !rig.isWithin(pull.target, leg.upper())));
            if (fights && !(stays(pull) && pull.modifier.mix() == 1)) {
                tracks.add(Track.of(Ref.to(pull.owner), Property.MIX, Key.of(0, stays(pull) ? 1 : 0)));
            }
        }
        return tracks;
    }
}

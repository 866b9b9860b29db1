package org.rig2d.studio.internal.motion;

import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;

/** Turns the puppet's trunk and head as far as the performer's are from upright, and points its arms as theirs point. */
final class UpperBody {
    private static final Vec2 UP = new Vec2(0, 1);
    /** How far the performer's arm hangs out from its side, and the most that a wide puppet's adds to that. */
    private static final double HANGING = 0.15;

    private static final double WIDEST = 0.3;

    /** The turn of the pelvis. */
    final double[] tilt;

    private final Shot shot;
    private final Puppet puppet;
    private final int facing;
    private final double[] lean;
    private final double[] lower;
    private final double[] upper;
    private final double[] nod;

    UpperBody(Shot shot, Puppet puppet) {
        this.shot = shot;
        this.puppet = puppet;
        facing = shot.front ? 1 : puppet.facing;
        double[] chord = shot.angles(Performer.PELVIS, Performer.CHEST, UP);
        double upright = shot.performer.flat ? shot.restAngle(Performer.PELVIS, Performer.CHEST) : Math.PI / 2;
        lean = Series.of(shot.count, i -> chord[i] - upright);
        lower = shot.bends(Performer.PELVIS, Performer.WAIST, chord, upright, UP);
        upper = shot.bends(Performer.WAIST, Performer.CHEST, chord, upright, UP);
        double[] head = shot.bends(Performer.HEAD, Performer.CROWN, chord, upright, UP);
        // A figure that leans all the time still holds its head up.
        double stoop = shot.performer.flat ? 0 : Series.clamp(Series.wrap(Series.percentile(lean, 0.5)), -0.6, 0.6);
        nod = Series.of(shot.count, i -> Series.clamp(head[i] - 0.6 * stoop, -0.8, 0.8));
        boolean stiff = puppet.trunk.stream().allMatch(puppet.carriers::contains);
        tilt = Series.of(shot.count, i -> facing * (lean[i] + (stiff ? 0 : Series.clamp(lower[i], -0.6, 0.6))));
    }

    void pose(PoseKeys keys, Vec2[] pelvis, int[] arms) {
        for (NodeId carrier : puppet.carriers) {
            Vec2 offset = puppet.pose.world(carrier).origin().minus(puppet.pelvis);
            keys.place(carrier, i -> pelvis[i].plus(offset.rotated(tilt[i])));
            keys.turn(carrier, i -> tilt[i]);
        }
        for (int k = 0; k < puppet.trunk.size(); k++) {
            NodeId bone = puppet.trunk.get(k);
            boolean neck = k > 0
                    && k == puppet.trunk.size() - 1
                    && puppet.arms.stream().noneMatch(arm -> arm != null && puppet.rig.isWithin(arm.upper(), bone));
            double share = Series.ramp((k + 1.0) / puppet.trunk.size(), 0.2, 0.8);
            if (!puppet.carriers.contains(bone)) {
                keys.turn(
                        bone,
                        i -> facing
                                * (lean[i]
                                        + (neck ? (upper[i] + nod[i]) / 2 : lower[i] + share * (upper[i] - lower[i]))));
            }
        }
        keys.turn(puppet.head, i -> facing * (lean[i] + nod[i]));
        for (int side = 0; side < 2 && shot.performer.hasArms; side++) {
            Puppet.Member arm = puppet.arms.get(side);
            if (arm != null) {
                arm(keys, arm, arms[side]);
            }
        }
    }

    /** How far the head is below the ground at each frame. A cartoon's is, where the performer's hands hold it clear. */
    double[] sunk(PoseKeys keys) {
        NodeId head = puppet.head;
        Bone bone = head == null ? null : puppet.rig.node(head).bone();
        if (head == null || bone == null) {
            return new double[shot.count];
        }
        Affine world = puppet.pose.world(head);
        Vec2 middle = world.apply(bone.reach().times(0.5));
        double ground = puppet.legs.stream()
                .mapToDouble(leg -> Math.min(leg.wrist().y(), leg.tip().y()))
                .min()
                .orElseThrow();
        double least = Math.min(middle.y(), ground + middle.distance(world.origin()));
        return Series.of(
                shot.count, i -> Math.max(0, least - keys.moved(head, i, middle).y()));
    }

    private void arm(PoseKeys keys, Puppet.Member arm, int mark) {
        int outward = shot.leftSide(Performer.ARM) * (mark == Performer.ARM ? 1 : -1);
        Vec2 escape = shot.front ? new Vec2(0.8f * outward, -0.6f) : new Vec2(0.6f, -0.8f);
        double[] top = shot.angles(mark, mark + (arm.lower() == null ? 2 : 1), escape);
        double[] fore = shot.angles(mark + 1, mark + 2, escape);
        double[] hand = shot.bends(mark + 2, mark + 3, fore, shot.restAngle(mark + 1, mark + 2), escape);
        double drawn = arm.bend().minus(arm.root()).angle();
        double drawnFore =
                arm.lower() == null ? drawn : arm.wrist().minus(arm.bend()).angle();
        // An arm that is drawn held out may have a wide body to clear.
        double room = shot.front && !shot.performer.flat
                ? outward * Series.clamp(outward * Series.wrap(drawn + Math.PI / 2) - HANGING, 0, WIDEST)
                : 0;
        double[] spread = Series.of(
                shot.count, i -> room * Series.ramp(Math.abs(Series.wrap(top[i] - lean[i] + Math.PI / 2)), 1.2, 0.2));
        double[] last = arm.lower() == null ? top : fore;
        keys.turn(arm.upper(), i -> faced(top[i] + spread[i]) - drawn);
        keys.turn(arm.lower(), i -> faced(fore[i] + spread[i]) - drawnFore);
        keys.turn(
                arm.end(),
                i -> faced(last[i] + spread[i] + 0.6 * Series.clamp(Math.sin(hand[i]), -0.8, 0.8)) - drawnFore);
    }

    private double faced(double angle) {
        return facing > 0 ? angle : Math.PI - angle;
    }
}

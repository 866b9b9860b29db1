package org.rig2d.studio.internal.motion;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.rig2d.core.Vec2;

/** A performer's frames as a camera sees them. From the side, the figure faces +x. */
final class Shot {
    /** How many times faster a bone may turn in the picture than it does in space. */
    private static final double FASTEST = 2.5;

    final Performer performer;
    final boolean front;
    final int count;

    private final List<Vector3d[]> frames;
    private final int mirror;

    /**
     * With no view chosen, takes the one that shows most. A flat take has only the one that it was drawn in.
     *
     * @param inProfile whether the puppet is drawn from the side, which decides a close call
     */
    Shot(Performer performer, List<Vector3d[]> frames, MotionOptions.View view, boolean inProfile) {
        this.performer = performer;
        this.frames = frames;
        count = frames.size();
        int feet = Puppet.pointing(restFoot(Performer.LEG), restFoot(Performer.LEG + 4));
        int pointing = feet != 0 ? feet : (knee(Performer.LEG) + knee(Performer.LEG + 4)) / 2;
        if (performer.flat) {
            front = pointing == 0 && view != MotionOptions.View.SIDE;
        } else {
            front = view == MotionOptions.View.AUTO
                    ? shown(2) > (inProfile ? 1.3 : 1) * shown(0)
                    : view == MotionOptions.View.FRONT;
        }
        mirror = pointing < 0 ? -1 : 1;
    }

    /** The way along x that a knee mostly bends, or 0. */
    private int knee(int leg) {
        double bend = Series.mean(Series.of(
                count,
                i -> Performer.towards(frames.get(i), leg + 1, leg + 2)
                        .cross(Performer.towards(frames.get(i), leg, leg + 1))
                        .z));
        return Math.abs(bend) < 0.1 ? 0 : (int) Math.signum(bend);
    }

    private Vec2 restFoot(int leg) {
        Vector3d foot = Performer.towards(performer.rest, leg + 2, leg + 3);
        return Vec2.of(foot.x, foot.y);
    }

    /** How much of the motion lies along an axis. The eye follows the trunk most, and the legs more than the arms. */
    private double shown(int axis) {
        double sum = 6 * shown(Performer.PELVIS, Performer.CHEST, axis);
        for (int limb = Performer.LEG; limb < (performer.hasArms ? Performer.TRAVEL : Performer.ARM); limb += 4) {
            sum += (limb < Performer.ARM ? 2 : 1) * (shown(limb, limb + 1, axis) + shown(limb + 1, limb + 2, axis));
        }
        return sum;
    }

    /** How much a bone moves along an axis, and a little for how far it reaches along it. */
    private double shown(int from, int to, int axis) {
        double[] along =
                Series.of(count, i -> Performer.towards(frames.get(i), from, to).get(axis));
        double mean = Series.mean(along);
        return Series.mean(Series.of(count, i -> (along[i] - mean) * (along[i] - mean))) + 0.15 * mean * mean;
    }

    private Vector3d seen(Vector3dc point) {
        if (performer.flat) {
            return new Vector3d(mirror * point.x(), point.y(), 0);
        }
        return front ? new Vector3d(-point.z(), point.y(), point.x()) : new Vector3d(point);
    }

    double[] x(int mark) {
        return Series.of(count, i -> seen(frames.get(i)[mark]).x);
    }

    double[] y(int mark) {
        return Series.of(count, i -> frames.get(i)[mark].y);
    }

    /** 1 if the left one of a pair of limbs is on the right of the picture, or else -1. */
    int leftSide(int pair) {
        return Series.mean(x(pair)) >= Series.mean(x(pair + 4)) ? 1 : -1;
    }

    /** The direction between two marks in a flat take's setup pose. */
    double restAngle(int from, int to) {
        Vector3d way = seen(Performer.towards(performer.rest, from, to));
        return way.x == 0 && way.y == 0 ? Math.PI / 2 : Math.atan2(way.y, way.x);
    }

    /**
     * The direction between two marks, with no jump from frame to frame. A bone that points at the camera has none, so
     * as it comes near to that it is led off towards {@code escape}, and it never turns much faster than it really does.
     */
    double[] angles(int from, int to, Vec2 escape) {
        double[] angles = new double[count];
        Vector3d before = new Vector3d();
        for (int i = 0; i < count; i++) {
            Vector3d way = seen(Performer.towards(frames.get(i), from, to));
            double hidden = way.length() == 0 ? 1 : 0.7 * Series.ramp(Math.abs(way.z), 0.55, 1);
            double angle = Math.atan2(way.y + hidden * escape.y(), way.x + hidden * escape.x());
            double most = FASTEST * way.distance(before) + 0.02;
            angles[i] = i == 0 ? angle : angles[i - 1] + Series.clamp(Series.wrap(angle - angles[i - 1]), -most, most);
            before = way;
        }
        return angles;
    }

    /** How far a bone is turned against {@code base}, beyond what is usual for it. */
    double[] bends(int from, int to, double[] base, double restBase, Vec2 escape) {
        double[] angles = angles(from, to, escape);
        double[] bends = Series.of(count, i -> Series.wrap(angles[i] - base[i]));
        double usual = performer.flat ? restAngle(from, to) - restBase : Series.percentile(bends, 0.5);
        return Series.of(count, i -> Series.wrap(bends[i] - usual));
    }
}

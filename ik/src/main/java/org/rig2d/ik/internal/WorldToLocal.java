package org.rig2d.ik.internal;

import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;

/** Sets a node's local channels from a place or axes in the world. The parent's matrix must be current. */
final class WorldToLocal {
    private WorldToLocal() {}

    /** Moves the node with channels at {@code at} by a world vector. Its parent's matrix is at {@code p}, or -1; under a flat one it stays. */
    static void shift(PoseBuffer pose, int p, int at, double dx, double dy) {
        float[] channels = pose.channels();
        float[] world = pose.palette();

        double determinant = p < 0 ? 1 : (double) world[p] * world[p + 3] - (double) world[p + 1] * world[p + 2];
        if (Math.abs(determinant) >= Link.TINY && Double.isFinite(dx + dy + determinant)) {
            channels[at] += (float) (p < 0 ? dx : (world[p + 3] * dx - world[p + 2] * dy) / determinant);
            channels[at + 1] += (float) (p < 0 ? dy : (world[p] * dy - world[p + 1] * dx) / determinant);
        }
    }

    /** Gives a bone the world axes (a, b) and (c, d), keeping the sign of its x scale and the nearest angle. */
    static void setAxes(PoseBuffer pose, Link bone, float a, float b, float c, float d) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        int at = bone.at;
        float sign = channels[at + PoseBuffer.SCALE_X] < 0 ? -1 : 1;
        int f = bone.frame(world);
        if (bone.dropsScale()) {
            float x = world[f + 3] * a - world[f + 2] * b;
            float y = world[f] * b - world[f + 1] * a;
            float way = world[f] * world[f + 3] < world[f + 1] * world[f + 2] ? -sign : sign;
            float angle = Trig.atan2(way * y, way * x);
            bone.inherit.frame(world, f, Trig.cos(angle), Trig.sin(angle), world, bone.matrix);
            f = bone.matrix;
        }
        double fa = f < 0 ? 1 : world[f];
        double fb = f < 0 ? 0 : world[f + 1];
        double fc = f < 0 ? 0 : world[f + 2];
        double fd = f < 0 ? 1 : world[f + 3];
        double determinant = fa * fd - fb * fc;
        if (Math.abs(determinant) < Link.TINY || !Double.isFinite(determinant + a + b + c + d)) {
            return;
        }
        double xx = (fd * a - fc * b) / determinant * sign;
        double xy = (fa * b - fb * a) / determinant * sign;
        double yx = (fd * c - fc * d) / determinant;
        double yy = (fa * d - fb * c) / determinant;
        double width = Math.sqrt(xx * xx + xy * xy);
        double height = Math.sqrt(yx * yx + yy * yy);
        if (width * width < Link.TINY) {
            // No x axis: the y axis alone gives the angle.
            xx = yy;
            xy = -yx;
        }
        double up = xx * yy - xy * yx;
        double side = up < 0 ? -1 : 1;
        float skew = Trig.atan2((float) (-side * (xx * yx + xy * yy)), (float) (side * up));
        channels[at + PoseBuffer.ANGLE] += Trig.wrap(Trig.atan2((float) xy, (float) xx) - bone.angle(channels));
        channels[at + PoseBuffer.SCALE_X] = (float) (sign * width);
        channels[at + PoseBuffer.SCALE_Y] = (float) (side * height);
        // Rounding must not leave a skew, which would send the bone down the slow path to its matrix.
        channels[at + PoseBuffer.SKEW] = Math.abs(skew) < 1e-6f ? 0 : skew;
    }
}

package org.rig2d.ik.internal;

import java.util.Arrays;
import org.rig2d.core.Affine;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Stored;

/** Where a ragdoll's bones stand in the game's world at one tick. */
final class BoneFrames {
    private static final int STRIDE = 5;

    /** For each: the origin, the x axis, and the determinant. */
    private final double[] values;

    BoneFrames(int count) {
        values = new double[STRIDE * count];
    }

    /** Takes one from a node, whose matrix must be current. */
    void take(int index, PoseBuffer pose, int node) {
        float[] w = pose.palette();
        float[] m = pose.placementArray();
        int n = pose.matrixAt(node);
        int at = STRIDE * index;
        values[at] = (double) m[0] * w[n + 4] + (double) m[2] * w[n + 5] + m[4];
        values[at + 1] = (double) m[1] * w[n + 4] + (double) m[3] * w[n + 5] + m[5];
        values[at + 2] = m[0] * w[n] + m[2] * w[n + 1];
        values[at + 3] = m[1] * w[n] + m[3] * w[n + 1];
        values[at + 4] = (double) (m[0] * m[3] - m[1] * m[2]) * (w[n] * w[n + 3] - w[n + 1] * w[n + 2]);
    }

    void set(int index, Affine world) {
        System.arraycopy(
                new double[] {world.x(), world.y(), world.a(), world.b(), world.determinant()},
                0,
                values,
                STRIDE * index,
                STRIDE);
    }

    void shift(double x, double y) {
        for (int at = 0; at < values.length; at += STRIDE) {
            values[at] += x;
            values[at + 1] += y;
        }
    }

    double x(int index) {
        return values[STRIDE * index];
    }

    double y(int index) {
        return values[STRIDE * index + 1];
    }

    float angle(int index) {
        return Trig.atan2((float) values[STRIDE * index + 3], (float) values[STRIDE * index + 2]);
    }

    double area(int index) {
        return values[STRIDE * index + 4];
    }

    boolean isFinite() {
        return Arrays.stream(values).allMatch(Double::isFinite);
    }

    /** How far all origins and axes are from those of another tick. */
    double distance(BoneFrames other) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += Math.abs(values[i] - other.values[i]);
        }
        return sum;
    }

    void set(BoneFrames other) {
        System.arraycopy(other.values, 0, values, 0, values.length);
    }

    BoneFrames copy() {
        BoneFrames copy = new BoneFrames(values.length / STRIDE);
        copy.set(this);
        return copy;
    }

    Object stored() {
        return values;
    }

    static BoneFrames read(Stored stored, int count) {
        BoneFrames frames = new BoneFrames(count);
        stored.check(stored.doubles().length == frames.values.length);
        System.arraycopy(stored.doubles(), 0, frames.values, 0, frames.values.length);
        return frames;
    }

    void transfer(StateTransfer state) {
        state.pass("frames", values);
    }
}

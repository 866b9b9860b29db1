package org.rig2d.ik.internal;

import org.rig2d.core.doc.Inherit;
import org.rig2d.core.internal.rig.PoseBuffer;

/**
 * Forward and backward reaching (Aristidou and Lasenby, 2011). The joints are moved as points in the space of the chain's
 * parent, where lengths hold however that parent is scaled, and the bones are then aimed at them.
 */
final class Fabrik {
    private Fabrik() {}

    /**
     * Returns whether the target is at or past full reach, where the straight chain is the whole answer.
     *
     * @param points room for three floats a joint, the tip included: x, y and the length to the next
     */
    static boolean reach(PoseBuffer pose, Chain chain, float x, float y, int rounds, float tolerance, float[] points) {
        Link[] links = chain.links;
        float[] world = pose.palette();
        int f = links[0].inherit == Inherit.NORMAL ? links[0].parentMatrix : -1;
        float a = f < 0 ? 1 : world[f];
        float b = f < 0 ? 0 : world[f + 1];
        float c = f < 0 ? 0 : world[f + 2];
        float d = f < 0 ? 1 : world[f + 3];
        float determinant = a * d - b * c;
        if (Math.abs(determinant) < Link.TINY) {
            return true;
        }
        float rootX = world[links[0].matrix + 4];
        float rootY = world[links[0].matrix + 5];
        int end = 3 * links.length;
        float total = 0;
        points[0] = 0;
        points[1] = 0;
        for (int p = 0; p < end; p += 3) {
            float spanX = links[p / 3].spanX(pose.channels(), world);
            float spanY = links[p / 3].spanY(pose.channels(), world);
            float u = (d * spanX - c * spanY) / determinant;
            float v = (a * spanY - b * spanX) / determinant;
            points[p + 2] = Chain.length(u, v);
            points[p + 3] = points[p] + u;
            points[p + 4] = points[p + 1] + v;
            total += points[p + 2];
        }
        float goalX = (d * (x - rootX) - c * (y - rootY)) / determinant;
        float goalY = (a * (y - rootY) - b * (x - rootX)) / determinant;
        boolean tooFar = Chain.length(goalX, goalY) >= total;
        if (!tooFar && rounds == 0) {
            return false;
        }
        for (int round = 0; round < rounds && !tooFar; round++) {
            float u = goalX - points[end];
            float v = goalY - points[end + 1];
            if (Chain.length(a * u + c * v, b * u + d * v) <= tolerance) {
                break;
            }
            points[end] = goalX;
            points[end + 1] = goalY;
            for (int p = end - 3; p > 0; p -= 3) {
                pull(points, p, p + 3, points[p + 2]);
            }
            for (int p = 0; p < end; p += 3) {
                pull(points, p + 3, p, points[p + 2]);
            }
        }
        for (int p = 0; p < end; p += 3) {
            float u = points[p + 3];
            float v = points[p + 4];
            pose.updateWorld(links[p / 3].node);
            links[p / 3].aim(pose, tooFar ? x : rootX + a * u + c * v, tooFar ? y : rootY + b * u + d * v);
        }
        return tooFar;
    }

    /** Moves a point along the line to its anchor until it is {@code length} away; along +x if they coincide. */
    private static void pull(float[] points, int moved, int anchor, float length) {
        float x = points[moved] - points[anchor];
        float y = points[moved + 1] - points[anchor + 1];
        float gap = Chain.length(x, y);
        boolean apart = gap * gap >= Link.TINY;
        points[moved] = points[anchor] + (apart ? x * length / gap : length);
        points[moved + 1] = points[anchor + 1] + (apart ? y * length / gap : 0);
    }
}

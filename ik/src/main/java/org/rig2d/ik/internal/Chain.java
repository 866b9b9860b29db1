package org.rig2d.ik.internal;

import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;

/** The bones of a long chain, moved on their real matrices. Each method needs those matrices current and leaves them so. */
final class Chain {
    private static final int CLOSING_STEPS = 48;
    /** How far each joint of a dead straight chain is bent to get it started, in radians. */
    private static final float NUDGE = 0.2f;

    final Link[] links;
    private final Link last;

    Chain(Link[] links) {
        this.links = links;
        last = links[links.length - 1];
    }

    void refresh(PoseBuffer pose) {
        for (Link link : links) {
            link.refresh(pose);
        }
    }

    float tipX(PoseBuffer pose) {
        return pose.palette()[last.matrix + 4] + last.spanX(pose.channels(), pose.palette());
    }

    float tipY(PoseBuffer pose) {
        return pose.palette()[last.matrix + 5] + last.spanY(pose.channels(), pose.palette());
    }

    /** How far its tip is from a point. */
    float miss(PoseBuffer pose, float x, float y) {
        return length(x - tipX(pose), y - tipY(pose));
    }

    /** Its bones' lengths in the world, together. */
    float length(PoseBuffer pose) {
        float total = 0;
        for (Link link : links) {
            total += length(link.spanX(pose.channels(), pose.palette()), link.spanY(pose.channels(), pose.palette()));
        }
        return total;
    }

    /** A chain that lies on the line to a near target can't tell which way to fold, so it is bent toward {@code side}. */
    void unlock(PoseBuffer pose, float x, float y, float side) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        float toX = x - world[links[0].matrix + 4];
        float toY = y - world[links[0].matrix + 5];
        float total = length(pose);
        float wholeX = tipX(pose) - world[links[0].matrix + 4];
        float wholeY = tipY(pose) - world[links[0].matrix + 5];
        float slack = 1e-4f * total * total;
        if (length(toX, toY) >= total || Math.abs(wholeX * toY - wholeY * toX) > slack) {
            return;
        }
        for (Link link : links) {
            if (Math.abs(wholeX * link.spanY(channels, world) - wholeY * link.spanX(channels, world)) > slack) {
                return;
            }
        }
        for (int i = 0; i < links.length; i++) {
            float way = i == 0 ? side * (links.length - 1) / 2 : -side;
            links[i].turnBy(pose, way * NUDGE);
        }
    }

    /** One round of cyclic coordinate descent: from the last bone to the first, each turns the tip toward the point. */
    void descend(PoseBuffer pose, float x, float y) {
        float[] world = pose.palette();
        // The farthest point that turns with the bone, and where that must go for the tip to arrive.
        float heldX = tipX(pose);
        float heldY = tipY(pose);
        float goalX = x;
        float goalY = y;
        for (int i = links.length - 1; i >= 0; i--) {
            Link link = links[i];
            int n = link.matrix;
            float leverX = heldX - world[n + 4];
            float leverY = heldY - world[n + 5];
            float determinant = world[n] * world[n + 3] - world[n + 1] * world[n + 2];
            if (Math.abs(determinant) >= Link.TINY) {
                float u = (world[n + 3] * leverX - world[n + 2] * leverY) / determinant;
                float v = (world[n] * leverY - world[n + 1] * leverX) / determinant;
                link.turnBy(pose, link.turn(world, leverX, leverY, goalX - world[n + 4], goalY - world[n + 5]));
                leverX = world[n] * u + world[n + 2] * v;
                leverY = world[n + 1] * u + world[n + 3] * v;
            }
            heldX = world[n + 4] + (link.turnsWithParent() ? leverX : 0);
            heldY = world[n + 5] + (link.turnsWithParent() ? leverY : 0);
            goalX -= link.turnsWithParent() ? 0 : leverX;
            goalY -= link.turnsWithParent() ? 0 : leverY;
        }
        refresh(pose);
    }

    /**
     * Closes what gap is left by damped least squares, which is quick where FABRIK and CCD crawl: near full reach, at
     * limits, and under uneven scale. With J the tip's rate for each angle and e the gap, a step is
     * Jᵀ·(J·Jᵀ + λ)⁻¹·e. λ shrinks with the gap, so the last steps are Newton's, and a far target causes no jitter.
     *
     * @param rates room for two floats a bone
     */
    void close(PoseBuffer pose, float x, float y, float tolerance, float[] rates) {
        float[] channels = pose.channels();
        float total = length(pose);
        for (int step = 0; step < CLOSING_STEPS; step++) {
            double ex = x - tipX(pose);
            double ey = y - tipY(pose);
            double gap = Math.sqrt(ex * ex + ey * ey);
            if (!(gap > tolerance) || total * total < Link.TINY) {
                return;
            }
            measure(pose, rates);
            double pullX;
            double pullY;
            boolean blocked;
            do {
                double xx = 0.5 * gap * Math.max(total, gap);
                double yy = xx;
                double xy = 0;
                for (int i = 0; i < links.length; i++) {
                    xx += rates[2 * i] * rates[2 * i];
                    xy += rates[2 * i] * rates[2 * i + 1];
                    yy += rates[2 * i + 1] * rates[2 * i + 1];
                }
                pullX = (yy * ex - xy * ey) / (xx * yy - xy * xy);
                pullY = (xx * ey - xy * ex) / (xx * yy - xy * xy);
                blocked = dropBlocked(channels, rates, pullX, pullY);
            } while (blocked);
            for (int i = 0; i < links.length; i++) {
                float change = (float) (rates[2 * i] * pullX + rates[2 * i + 1] * pullY);
                links[i].turnBy(pose, Float.isFinite(change) ? change : 0);
            }
        }
    }

    /** Takes out of the step each bone that it would press against its limit, and says whether there was one. */
    private boolean dropBlocked(float[] channels, float[] rates, double pullX, double pullY) {
        boolean any = false;
        for (int i = 0; i < links.length; i++) {
            double way = Math.signum(rates[2 * i] * pullX + rates[2 * i + 1] * pullY);
            Link link = links[i];
            if (way != 0
                    && link.isLimited(channels)
                    && way * Trig.wrap(link.angle(channels) - link.middle()) > link.spread(channels) - 1e-5f) {
                rates[2 * i] = 0;
                rates[2 * i + 1] = 0;
                any = true;
            }
        }
        return any;
    }

    /** How fast each angle moves the tip: F·(a quarter turn)·F⁻¹·lever, for the bone's frame F. Spoils their axes. */
    private void measure(PoseBuffer pose, float[] rates) {
        float[] world = pose.palette();
        float heldX = tipX(pose);
        float heldY = tipY(pose);
        for (int i = links.length - 1; i >= 0; i--) {
            Link link = links[i];
            int n = link.matrix;
            float x = heldX - world[n + 4];
            float y = heldY - world[n + 5];
            int f = link.frame(world);
            float a = f < 0 ? 1 : world[f];
            float b = f < 0 ? 0 : world[f + 1];
            float c = f < 0 ? 0 : world[f + 2];
            float d = f < 0 ? 1 : world[f + 3];
            float determinant = a * d - b * c;
            float inverse = Math.abs(determinant) < Link.TINY ? 0 : 1 / determinant;
            if (link.dropsScale()) {
                // It is rigid in the world, and turns as fast as the frame turns its x axis.
                float u = d * world[n] - c * world[n + 1];
                float v = a * world[n + 1] - b * world[n];
                float rate =
                        inverse * (u * u + v * v) / (world[n] * world[n] + world[n + 1] * world[n + 1] + Link.TINY);
                rates[2 * i] = -y * rate;
                rates[2 * i + 1] = x * rate;
            } else {
                rates[2 * i] = ((a * b + c * d) * x - (a * a + c * c) * y) * inverse;
                rates[2 * i + 1] = ((b * b + d * d) * x - (a * b + c * d) * y) * inverse;
            }
            if (!link.turnsWithParent()) {
                heldX = world[n + 4];
                heldY = world[n + 5];
            }
        }
    }

    static float length(float x, float y) {
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }
}

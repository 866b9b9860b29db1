package org.rig2d.runtime.internal.areas;

import org.rig2d.core.internal.rig.AreaPatch;

/** Finds where two patches meet. It holds the last answer, so that nothing is allocated. Touching counts. */
public final class Contact {
    private double x;
    private double y;
    private double share;

    public float x() {
        return (float) x;
    }

    public float y() {
        return (float) y;
    }

    /** How far along a segment the last answer lies; 0 for any other patch. */
    public float share() {
        return (float) share;
    }

    public static boolean meet(float[] box, float[] other) {
        return box[0] <= other[2] && box[2] >= other[0] && box[1] <= other[3] && box[3] >= other[1];
    }

    /** Whether they overlap, and if so a point that lies in both. */
    public boolean overlaps(AreaPatch a, AreaPatch b) {
        share = 0;
        if (!meet(a.box, b.box)) {
            return false;
        }
        if (holdsCorner(b, a) || holdsCorner(a, b) || cornerIsNear(a, b) || cornerIsNear(b, a)) {
            return true;
        }
        for (int i = 0, j = 2 * a.count - 2; a.count > 1 && i < 2 * a.count; j = i, i += 2) {
            double along = crossing(
                    a.xy[j], a.xy[j + 1], a.xy[i] - (double) a.xy[j], a.xy[i + 1] - (double) a.xy[j + 1], b, 0);
            if (along <= 1) {
                return at(a.xy[j] + along * (a.xy[i] - a.xy[j]), a.xy[j + 1] + along * (a.xy[i + 1] - a.xy[j + 1]));
            }
        }
        return false;
    }

    /** Whether the way from the first point of {@code way} to its second meets a patch, and if so where it first does. */
    public boolean enters(AreaPatch way, AreaPatch patch) {
        if (!meet(way.box, patch.box)) {
            return false;
        }
        double fromX = way.xy[0];
        double fromY = way.xy[1];
        double dx = way.xy[2] - fromX;
        double dy = way.xy[3] - fromY;
        double first = 0;
        if (!holds(patch, fromX, fromY) && nearest(patch, fromX, fromY) > patch.radius) {
            // A ring is walked once, so each side is moved out one way; a line is walked there and back.
            first = crossing(fromX, fromY, dx, dy, patch, patch.radius);
            for (int i = 0; patch.radius > 0 && i < 2 * patch.count; i += 2) {
                first = Math.min(first, toCircle(fromX - patch.xy[i], fromY - patch.xy[i + 1], dx, dy, patch.radius));
            }
        }
        share = first;
        return first <= 1 && at(fromX + first * dx, fromY + first * dy);
    }

    private boolean at(double atX, double atY) {
        x = atX;
        y = atY;
        return true;
    }

    private boolean holdsCorner(AreaPatch ring, AreaPatch other) {
        return holds(ring, other.xy[0], other.xy[1]) && at(other.xy[0], other.xy[1]);
    }

    /** By the even-odd rule. */
    private static boolean holds(AreaPatch ring, double atX, double atY) {
        float[] xy = ring.xy;
        boolean inside = false;
        for (int i = 0, j = 2 * ring.count - 2; ring.count > 2 && i < 2 * ring.count; j = i, i += 2) {
            if (xy[i + 1] > atY != xy[j + 1] > atY) {
                inside ^= atX < xy[i] + (xy[j] - (double) xy[i]) * (atY - xy[i + 1]) / (xy[j + 1] - (double) xy[i + 1]);
            }
        }
        return inside;
    }

    /** Whether a point of {@code a} is within both radii of a side of {@code b}. */
    private boolean cornerIsNear(AreaPatch a, AreaPatch b) {
        double reach = (double) a.radius + b.radius;
        for (int i = 0; i < 2 * a.count; i += 2) {
            if (nearest(b, a.xy[i], a.xy[i + 1]) <= reach) {
                double back = reach == 0 ? 0 : b.radius / reach;
                return at(x + back * (a.xy[i] - x), y + back * (a.xy[i + 1] - y));
            }
        }
        return false;
    }

    /** How far a place is from a patch's sides, whatever its radius. It leaves the nearest point of them as the answer. */
    private double nearest(AreaPatch patch, double toX, double toY) {
        float[] xy = patch.xy;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0, j = 2 * patch.count - 2; i < 2 * patch.count; j = i, i += 2) {
            double dx = xy[i] - (double) xy[j];
            double dy = xy[i + 1] - (double) xy[j + 1];
            double length = dx * dx + dy * dy;
            double along = length == 0 ? 0 : ((toX - xy[j]) * dx + (toY - xy[j + 1]) * dy) / length;
            along = along < 0 ? 0 : along > 1 ? 1 : along;
            double onX = xy[j] + along * dx;
            double onY = xy[j + 1] + along * dy;
            double squared = (onX - toX) * (onX - toX) + (onY - toY) * (onY - toY);
            if (squared < least) {
                least = squared;
                at(onX, onY);
            }
        }
        return Math.sqrt(least);
    }

    /** The least share of a step that takes a point onto a side, when each is moved {@code out} to its right; or infinity. */
    private static double crossing(double fromX, double fromY, double dx, double dy, AreaPatch patch, double out) {
        float[] xy = patch.xy;
        double first = Double.POSITIVE_INFINITY;
        for (int i = 0, j = 2 * patch.count - 2; i < 2 * patch.count; j = i, i += 2) {
            double sideX = xy[i] - (double) xy[j];
            double sideY = xy[i + 1] - (double) xy[j + 1];
            double cross = dx * sideY - dy * sideX;
            if (cross != 0) {
                double shift = out == 0 ? 0 : out / Math.sqrt(sideX * sideX + sideY * sideY);
                double toX = xy[j] + shift * sideY - fromX;
                double toY = xy[j + 1] - shift * sideX - fromY;
                double along = (toX * sideY - toY * sideX) / cross;
                double onSide = (toX * dy - toY * dx) / cross;
                // The slack keeps a shot from slipping between two sides at their corner.
                first = along >= 0 && onSide >= -1e-9 && onSide <= 1 + 1e-9 ? Math.min(first, along) : first;
            }
        }
        return first;
    }

    /** The share of a step that takes a point outside a circle about the origin onto it; or infinity. */
    private static double toCircle(double fromX, double fromY, double dx, double dy, double radius) {
        double length = dx * dx + dy * dy;
        double toward = -(fromX * dx + fromY * dy);
        double aside = fromX * dy - fromY * dx;
        double room = radius * radius * length - aside * aside;
        return toward > 0 && room >= 0 ? Math.max(0, (toward - Math.sqrt(room)) / length) : Double.POSITIVE_INFINITY;
    }
}

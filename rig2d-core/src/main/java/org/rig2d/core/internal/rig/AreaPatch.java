package org.rig2d.core.internal.rig;

import org.rig2d.core.internal.math.Trig;

/**
 * A piece of the plane: all that lies within {@link #radius} of one point, of the line between two, or in a ring of more. It is
 * filled again and again, so that nothing is allocated.
 */
public final class AreaPatch {
    /** How many sides stand for half a circle. They are off by 0.5% of its radius at most. */
    static final int ARC = 16;

    static final int MOST_ROUND_POINTS = 2 * ARC + 2;

    public final float[] xy;

    /** The least x and y, then the greatest, as {@link #measure} found them. */
    public final float[] box = new float[4];

    public int count;
    public float radius;

    public AreaPatch(int mostPoints) {
        xy = new float[2 * mostPoints];
    }

    public void start(float reach) {
        count = 0;
        radius = reach;
    }

    public void add(float x, float y) {
        xy[2 * count] = x;
        xy[2 * count + 1] = y;
        count++;
    }

    /** Adds the outline of an ellipse about (x, y) and (-x, -y), each half about its own centre. One of x and y is 0. */
    void addRound(float x, float y, float radiusX, float radiusY) {
        float start = y == 0 ? -Trig.PI / 2 : 0;
        int last = x == 0 && y == 0 ? ARC - 1 : ARC;
        for (int side = 1; side >= -1; side -= 2) {
            for (int i = 0; i <= last; i++) {
                float angle = start + Trig.PI * i / ARC;
                add(side * (x + radiusX * Trig.cos(angle)), side * (y + radiusY * Trig.sin(angle)));
            }
        }
    }

    /** Moves its points by a matrix of six floats. */
    void transform(float[] m) {
        for (int i = 0; i < 2 * count; i += 2) {
            float x = xy[i];
            xy[i] = m[0] * x + m[2] * xy[i + 1] + m[4];
            xy[i + 1] = m[1] * x + m[3] * xy[i + 1] + m[5];
        }
    }

    public void measure() {
        empty(box);
        for (int i = 0; i < 2 * count; i++) {
            box[i % 2] = Math.min(box[i % 2], xy[i] - radius);
            box[2 + i % 2] = Math.max(box[2 + i % 2], xy[i] + radius);
        }
    }

    public static void empty(float[] box) {
        box[0] = Float.POSITIVE_INFINITY;
        box[1] = Float.POSITIVE_INFINITY;
        box[2] = Float.NEGATIVE_INFINITY;
        box[3] = Float.NEGATIVE_INFINITY;
    }

    /** Grows a box to hold this. */
    public void addTo(float[] whole) {
        for (int i = 0; i < 2; i++) {
            whole[i] = Math.min(whole[i], box[i]);
            whole[2 + i] = Math.max(whole[2 + i], box[2 + i]);
        }
    }
}

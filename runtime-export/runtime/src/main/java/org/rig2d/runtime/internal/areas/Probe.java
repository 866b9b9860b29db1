package org.rig2d.runtime.internal.areas;

import org.rig2d.core.internal.rig.AreaPatch;

/** The point, segment or circle of a query, with the cheap tests by which it misses. */
public final class Probe {
    private final AreaPatch patch = new AreaPatch(2);

    /** The middle, half the way from end to end, and how far it reaches along x and along y beside that. */
    private float x;

    private float y;
    private float halfX;
    private float halfY;
    private float roomX;
    private float roomY;

    public AreaPatch patch() {
        return patch;
    }

    public boolean isSegment() {
        return patch.count == 2;
    }

    public void setCircle(float atX, float atY, float radius) {
        patch.start(radius);
        patch.add(atX, atY);
        patch.measure();
        setBox(patch.box);
    }

    public void setSegment(float fromX, float fromY, float toX, float toY) {
        patch.start(0);
        patch.add(fromX, fromY);
        patch.add(toX, toY);
        patch.measure();
        x = fromX / 2 + toX / 2;
        y = fromY / 2 + toY / 2;
        halfX = toX / 2 - fromX / 2;
        halfY = toY / 2 - fromY / 2;
        // The middle of a long shot is rounded.
        roomX = 1e-6f * (Math.abs(fromX) + Math.abs(toX));
        roomY = 1e-6f * (Math.abs(fromY) + Math.abs(toY));
    }

    /** For {@link #misses} alone: the box around some other patches. */
    public void setBox(float[] box) {
        x = box[0] / 2 + box[2] / 2;
        y = box[1] / 2 + box[3] / 2;
        halfX = 0;
        halfY = 0;
        roomX = box[2] - x;
        roomY = box[3] - y;
    }

    /** Whether it surely passes by a box, given from {@code at} by its middle and half its sides. */
    boolean misses(float[] box, int at) {
        float dx = box[at] - x;
        float dy = box[at + 1] - y;
        float width = box[at + 2] + roomX;
        float height = box[at + 3] + roomY;
        return Math.abs(dy) > height + Math.abs(halfY)
                || Math.abs(dx) > width + Math.abs(halfX)
                || Math.abs(dx * halfY - dy * halfX) > width * Math.abs(halfY) + height * Math.abs(halfX);
    }
}

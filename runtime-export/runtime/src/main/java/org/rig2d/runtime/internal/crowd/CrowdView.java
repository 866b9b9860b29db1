package org.rig2d.runtime.internal.crowd;

/** What the game sees, and how much detail it wants at each distance. A crowd's threads only read it. */
public final class CrowdView {
    public boolean culls;
    public float minX;
    public float minY;
    public float maxX;
    public float maxY;
    public float focusX;
    public float focusY;
    public float near = Float.POSITIVE_INFINITY;
    public float freeze = Float.POSITIVE_INFINITY;
    public float farRate = 15;

    /** Whether a box in rig space may show at a placement. */
    boolean sees(float[] box, float[] m) {
        float u = (box[0] + box[2]) / 2;
        float v = (box[1] + box[3]) / 2;
        float x = m[0] * u + m[2] * v + m[4];
        float y = m[1] * u + m[3] * v + m[5];
        float halfWidth = Math.abs(m[0]) * (box[2] - u) + Math.abs(m[2]) * (box[3] - v);
        float halfHeight = Math.abs(m[1]) * (box[2] - u) + Math.abs(m[3]) * (box[3] - v);
        return x + halfWidth >= minX && x - halfWidth <= maxX && y + halfHeight >= minY && y - halfHeight <= maxY;
    }

    boolean isBeyond(float distance, float[] placement) {
        float dx = placement[4] - focusX;
        float dy = placement[5] - focusY;
        return dx * dx + dy * dy > distance * distance;
    }
}

package org.rig2d.importers.internal.art;

import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.importers.internal.ImportLimits;

/** A rectangle of pixels on a canvas, with y down. */
public record Box(int left, int top, int width, int height) {
    public static final Box EMPTY = new Box(0, 0, 0, 0);
    private static final int FARTHEST = 1_000_000;

    /** A box from a file, refused if it is too large or absurdly far away. */
    public static Box checked(long left, long top, long width, long height) {
        if (width <= 0 || height <= 0) {
            return EMPTY;
        }
        ImportLimits.checkSides(width, height);
        if (Math.abs(left) > FARTHEST || Math.abs(top) > FARTHEST) {
            throw new RigException(
                    "a layer lies more than " + FARTHEST + " pixels off the canvas; the file is damaged");
        }
        return new Box((int) left, (int) top, (int) width, (int) height);
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    public long area() {
        return isEmpty() ? 0 : (long) width * height;
    }

    public int right() {
        return left + width;
    }

    public int bottom() {
        return top + height;
    }

    public Vec2 centre() {
        return new Vec2(left + width / 2f, top + height / 2f);
    }

    public boolean contains(int x, int y) {
        return x >= left && y >= top && x < right() && y < bottom();
    }

    /** Where a pixel of the canvas stands among this box's own, row by row. */
    public int indexOf(int x, int y) {
        return (y - top) * width + x - left;
    }

    public Box moved(int dx, int dy) {
        return new Box(left + dx, top + dy, width, height);
    }

    public Box grown(int x, int y) {
        return new Box(left - x, top - y, width + 2 * x, height + 2 * y);
    }

    public Box intersection(Box other) {
        int x = Math.max(left, other.left);
        int y = Math.max(top, other.top);
        return new Box(x, y, Math.min(right(), other.right()) - x, Math.min(bottom(), other.bottom()) - y);
    }

    public Box union(Box other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int x = Math.min(left, other.left);
        int y = Math.min(top, other.top);
        return new Box(x, y, Math.max(right(), other.right()) - x, Math.max(bottom(), other.bottom()) - y);
    }
}

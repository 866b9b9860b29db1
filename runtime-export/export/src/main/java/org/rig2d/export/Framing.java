package org.rig2d.export;

import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;

/** The rectangle of the world that an image shows, and the image's size in pixels. */
public record Framing(Bounds view, int width, int height) {
    /** The most pixels along a side. */
    public static final int MAX_SIDE = 16_384;

    /** The share of a pixel by which rounding may push bounds past a whole number of pixels. */
    private static final double SLACK = 0.01;

    public Framing {
        if (!(view.width() > 0 && view.height() > 0 && Float.isFinite(view.width() + view.height()))) {
            throw new RigException("a view needs finite corners, the second right of and above the first");
        }
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new RigException("an image of %d×%d pixels can't be made; a side takes from 1 to %d"
                    .formatted(width, height, MAX_SIDE));
        }
    }

    /** All of {@code bounds} at a density, widened rightward and downward to whole pixels so that art stays sharp. */
    public static Framing covering(Bounds bounds, double pixelsPerUnit) {
        int width = (int) Math.max(1, Math.ceil(bounds.width() * pixelsPerUnit - SLACK));
        int height = (int) Math.max(1, Math.ceil(bounds.height() * pixelsPerUnit - SLACK));
        float bottom = (float) (bounds.maxY() - height / pixelsPerUnit);
        float right = (float) (bounds.minX() + width / pixelsPerUnit);
        return new Framing(new Bounds(bounds.minX(), bottom, right, bounds.maxY()), width, height);
    }

    /** All of {@code bounds}, centred and as large as fits an image of this size without stretching. */
    public static Framing fitting(Bounds bounds, int width, int height) {
        double unitsPerPixel =
                Math.max(1e-6, Math.max(bounds.width() / (double) width, bounds.height() / (double) height));
        Vec2 center = bounds.center();
        float halfWidth = (float) (unitsPerPixel * width / 2);
        float halfHeight = (float) (unitsPerPixel * height / 2);
        Bounds view = new Bounds(
                center.x() - halfWidth, center.y() - halfHeight, center.x() + halfWidth, center.y() + halfHeight);
        return new Framing(view, width, height);
    }
}

package org.rig2d.app.editor.tool;

import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Signal;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Polygon;

/** Which part of the world the viewport shows. Screen points are pixels from its top left. */
public final class ViewportCamera {
    private static final double LEAST_SCALE = 0.05;
    private static final double MOST_SCALE = 20_000;

    private final Signal changed;
    private double centerX;
    private double centerY;
    private double scale = Polygon.DEFAULT_PIXELS_PER_UNIT;
    private double width = 800;
    private double height = 600;
    /** What was last framed, which stays framed through resizes until the artist pans or zooms. */
    private @Nullable Bounds framed;

    ViewportCamera(Signal changed) {
        this.changed = changed;
    }

    public void resize(double newWidth, double newHeight) {
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
        if (framed != null) {
            frame(framed);
        }
        changed.fire();
    }

    /** Screen pixels to a world unit. */
    public double scale() {
        return scale;
    }

    public float pixel() {
        return (float) (1 / scale);
    }

    public double screenX(double worldX) {
        return (worldX - centerX) * scale + width / 2;
    }

    public double screenY(double worldY) {
        return (centerY - worldY) * scale + height / 2;
    }

    public Vec2 toWorld(double x, double y) {
        return Vec2.of(centerX + (x - width / 2) / scale, centerY - (y - height / 2) / scale);
    }

    public Bounds view() {
        Vec2 low = toWorld(0, height);
        Vec2 high = toWorld(width, 0);
        return new Bounds(low.x(), low.y(), high.x(), high.y());
    }

    public void pan(double screenDx, double screenDy) {
        framed = null;
        centerX -= screenDx / scale;
        centerY += screenDy / scale;
        changed.fire();
    }

    /** Keeps the world point under (x, y) where it is. */
    public void zoom(double factor, double x, double y) {
        Vec2 under = toWorld(x, y);
        scale = clamp(scale * factor);
        pan(x - screenX(under.x()), y - screenY(under.y()));
    }

    public void zoom(double factor) {
        zoom(factor, width / 2, height / 2);
    }

    /** Fits a box into the view, with a margin. */
    public void frame(Bounds box) {
        framed = box;
        centerX = box.center().x();
        centerY = box.center().y();
        if (Math.max(box.width(), box.height()) > 1e-4) {
            scale = clamp(0.82 * Math.min(width / Math.max(box.width(), 1e-6), height / Math.max(box.height(), 1e-6)));
        }
        changed.fire();
    }

    private static double clamp(double wanted) {
        return Math.max(LEAST_SCALE, Math.min(MOST_SCALE, wanted));
    }
}

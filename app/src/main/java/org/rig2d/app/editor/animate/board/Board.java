package org.rig2d.app.editor.animate.board;

import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.ui.Scrolling;

/**
 * A panel that is drawn on a canvas, without JavaFX: its pointer handling and state. Pointers are in pixels from its
 * top left, y down.
 */
public abstract class Board implements Scrolling.View {
    /** The turn of the wheel, in pixels, that zooms by a factor of e. */
    public static final double ZOOM_PIXELS = 240;

    private double width = 800;
    private double height = 200;

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
    }

    /** What the left button does there; null if nothing. */
    public abstract @Nullable Gesture press(Pointer pointer);

    @Override
    public void swipe(Pointer pointer, double dx, double dy) {
        pan(dx, dy);
    }

    @Override
    public void pinch(Pointer pointer, double factor) {
        wheel(pointer, ZOOM_PIXELS * Math.log(factor));
    }

    /** A drag with the middle button. */
    public abstract void pan(double dx, double dy);

    /** Brings everything into view. */
    public abstract void fit();

    /** What click, drag and the modifier keys do here. */
    public abstract String hint();

    /** The right button, before its menu opens: a chance to select what it is over. */
    public void aim(Pointer pointer) {}

    /** Whether a drag from there would move something sideways, which the cursor then shows. */
    public boolean slides(Pointer pointer) {
        return false;
    }
}

package org.rig2d.app.editor.ui;

import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Vec2;

/**
 * Sorts the scrolling over a view into turns of a wheel, swipes and pinches.
 *
 * <p>JavaFX brackets the scrolling of fingers with a start and a finish, and marks what coasts on as inertia, but only on
 * macOS and on touch screens. On Windows and Linux a trackpad comes as a wheel, and a pinch at best as the wheel with Ctrl,
 * so there {@link Workbench#scrollPans} decides.
 */
public final class Scrolling {
    /** A view that pans and zooms. Pointers are in its own pixels. */
    public interface View {
        /** {@code pixels} is positive away from the hand. */
        void wheel(Pointer pointer, double pixels);

        /** What is shown should move by so many pixels. */
        void swipe(Pointer pointer, double dx, double dy);

        /** What is shown should grow by that factor, about the pointer. */
        void pinch(Pointer pointer, double factor);
    }

    /** The scrolling that doubles the zoom: five notches of a wheel. */
    private static final double DOUBLING = 200;

    private final Workbench bench;
    private final View view;
    private boolean fingers;

    private Scrolling(Workbench bench, View view) {
        this.bench = bench;
        this.view = view;
    }

    public static void install(Workbench bench, Node node, View view) {
        Scrolling scrolling = new Scrolling(bench, view);
        node.setOnScrollStarted(event -> scrolling.fingers = true);
        node.setOnScrollFinished(event -> scrolling.fingers = false);
        node.setOnScroll(scrolling::scroll);
        node.setOnZoom(scrolling::zoom);
    }

    private void scroll(ScrollEvent event) {
        // One finger on a screen is also the mouse, and is dragging something.
        if (event.isDirect() && event.getTouchCount() < 2) {
            return;
        }
        double dx = event.getDeltaX();
        double dy = event.getDeltaY();
        // With Shift held, some platforms report the wheel as a sideways scroll.
        double turn = dy == 0 && event.isShiftDown() ? dx : dy;
        boolean pans = fingers || event.isInertia() || bench.scrollPans().get();
        if (!pans && turn != 0) {
            view.wheel(pointer(event, event.isShortcutDown()), turn);
        } else if (pans && (event.isShortcutDown() || event.isControlDown())) {
            // A key pressed while a swipe coasts is meant for something else.
            view.pinch(pointer(event, false), event.isInertia() ? 1 : Math.pow(2, turn / DOUBLING));
        } else if (event.isShiftDown() && dx == 0) {
            view.swipe(pointer(event, false), dy, 0);
        } else {
            view.swipe(pointer(event, false), dx, dy);
        }
        finish(event);
    }

    private void zoom(ZoomEvent event) {
        if (event.getZoomFactor() > 0 && Double.isFinite(event.getZoomFactor())) {
            view.pinch(pointer(event, false), event.getZoomFactor());
        }
        finish(event);
    }

    private void finish(GestureEvent event) {
        bench.editor().changed().fire();
        event.consume();
    }

    private static Pointer pointer(GestureEvent event, boolean control) {
        return new Pointer(Vec2.of(event.getX(), event.getY()), 1, event.isShiftDown(), control, event.isAltDown(), 0);
    }
}

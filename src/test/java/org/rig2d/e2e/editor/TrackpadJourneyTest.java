package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.Supplier;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.keys.Graph;
import org.rig2d.core.Vec2;

/** No robot has fingers, so these are the events that JavaFX documents for them. */
class TrackpadJourneyTest extends AnimateJourney {
    private void send(Node view, Event event) {
        fx(() -> Event.fireEvent(view, event));
    }

    private void scroll(Node view, EventType<ScrollEvent> type, double dx, double dy, String how) {
        Point2D at = read(() -> view.localToScene(400, 60));
        send(
                view,
                new ScrollEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        0,
                        0,
                        false,
                        how.equals("ctrl"),
                        false,
                        false,
                        how.equals("one finger"),
                        how.equals("coasting"),
                        dx,
                        dy,
                        0,
                        0,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        how.equals("one finger") ? 1 : 0,
                        new PickResult(view, at.getX(), at.getY())));
    }

    /** {@code a} and {@code b} are two things that the view shows, one beside the other, on the screen. */
    private void pansAndZooms(Node view, Supplier<Point2D> a, Supplier<Point2D> b) {
        Supplier<Double> gap = () -> b.get().getX() - a.get().getX();
        double apart = gap.get();
        Point2D at = read(() -> view.localToScene(400, 60));
        send(
                view,
                new ZoomEvent(
                        ZoomEvent.ZOOM,
                        at.getX(),
                        at.getY(),
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        2,
                        2,
                        new PickResult(view, at.getX(), at.getY())));
        assertEquals(2 * apart, gap.get(), 0.1);

        Point2D start = a.get();
        scroll(view, ScrollEvent.SCROLL_STARTED, 0, 0, "");
        scroll(view, ScrollEvent.SCROLL, -30, 12, "");
        scroll(view, ScrollEvent.SCROLL, -500, 500, "one finger");
        scroll(view, ScrollEvent.SCROLL_FINISHED, 0, 0, "");
        scroll(view, ScrollEvent.SCROLL, -10, 4, "coasting");
        assertEquals(0, start.add(-40, 16).distance(a.get()), 0.1);

        // A wheel still zooms, until all scrolling is taken for a trackpad's.
        scroll(view, ScrollEvent.SCROLL, 0, 40, "");
        assertEquals(1.15, gap.get() / (2 * apart), 0.04);
        fx(() -> bench.commands().run("view.scrollPans"));
        start = a.get();
        apart = gap.get();
        scroll(view, ScrollEvent.SCROLL, 0, 40, "");
        assertEquals(0, start.add(0, 40).distance(a.get()), 0.1);
        scroll(view, ScrollEvent.SCROLL, 0, 200, "ctrl");
        assertEquals(2 * apart, gap.get(), 0.1);
        fx(() -> bench.commands().run("view.scrollPans"));
    }

    @Test
    void fingersPanAndPinchWhereAWheelZooms() {
        animate(puppet(), "graph");
        pansAndZooms(find("#viewport"), () -> onScreen(Vec2.ZERO), () -> onScreen(Vec2.of(1, 0)));
        Pane board = (Pane) find("#graph");
        Node canvas = read(() -> board.getChildren().get(1));
        pansAndZooms(
                canvas,
                () -> on("#graph", Graph.class, graph -> graph.locate("Rotation", 0, 0)),
                () -> on("#graph", Graph.class, graph -> graph.locate("Rotation", 1, 0)));
    }
}

package org.rig2d.app.editor.face;

import java.util.List;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.ControlDrag;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.studio.internal.face.Control;

/** A knob that sets two parameters at once, over a dot for each pose. Shift snaps it to quarters of the ranges. */
final class ControlPad extends Pane {
    private static final double MARGIN = 9;
    private static final double HEIGHT = 104;

    private final ControlsModel model;
    private final String id;
    private final Field<Vec2> place;
    private final Circle knob = new Circle(6);
    private final Line across = new Line();
    private final Line upright = new Line();
    private List<Circle> dots = List.of();

    ControlPad(Editor editor, ControlsModel model, String id) {
        this.model = model;
        this.id = id;
        place = model.place(id);
        setId("pad-" + model.control(id).name());
        getStyleClass().add("control-pad");
        knob.getStyleClass().add("knob");
        across.getStyleClass().add("axis-line");
        upright.getStyleClass().add("axis-line");
        setMinHeight(HEIGHT);
        setPrefSize(HEIGHT, HEIGHT);
        getChildren().addAll(across, upright, knob);
        widthProperty().addListener((property, was, now) -> refresh());
        heightProperty().addListener((property, was, now) -> refresh());
        ControlDrag drag = new ControlDrag(
                this, event -> editor.attempt(() -> place.set(at(event))), () -> editor.attempt(place::cancel));
        setOnMousePressed(event -> {
            if (drag.isHeld()) {
                editor.attempt(() -> place.preview(at(event)));
            }
        });
        setOnMouseDragged(getOnMousePressed());
    }

    private Vec2 at(MouseEvent event) {
        double steps = event.isShiftDown() ? 4 : 200;
        return model.control(id)
                .atShares(Vec2.of(
                        Math.round(steps * (event.getX() - MARGIN) / (getWidth() - 2 * MARGIN)) / steps,
                        1 - Math.round(steps * (event.getY() - MARGIN) / (getHeight() - 2 * MARGIN)) / steps));
    }

    void refresh() {
        Control control = model.find(id);
        if (control == null) {
            return;
        }
        List<BlendSpace.Point> points = control.points();
        if (dots.size() != points.size()) {
            getChildren().removeAll(dots);
            dots = points.stream().map(point -> new Circle(2.5)).toList();
            dots.forEach(dot -> dot.getStyleClass().add("pose"));
            getChildren().addAll(2, dots);
        }
        for (int i = 0; i < points.size(); i++) {
            put(dots.get(i), control, new Vec2(points.get(i).x(), points.get(i).y()));
        }
        put(knob, control, control.rest());
        span(across, MARGIN, knob.getCenterY(), getWidth() - MARGIN, knob.getCenterY());
        span(upright, knob.getCenterX(), MARGIN, knob.getCenterX(), getHeight() - MARGIN);
        put(knob, control, place.get());
    }

    private void put(Circle circle, Control control, Vec2 at) {
        Vec2 shares = control.toShares(at);
        circle.setCenterX(MARGIN + Math.max(0, Math.min(1, shares.x())) * (getWidth() - 2 * MARGIN));
        circle.setCenterY(getHeight() - MARGIN - Math.max(0, Math.min(1, shares.y())) * (getHeight() - 2 * MARGIN));
    }

    private static void span(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }
}

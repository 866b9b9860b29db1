package org.rig2d.app.editor.animate.machine;

import java.util.Arrays;
import java.util.List;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardColors;
import org.rig2d.app.editor.animate.board.BoardPainter;
import org.rig2d.app.editor.animate.board.BoardPen;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.BlendSpace.Point;
import org.rig2d.core.doc.Parameter;

/** A blend space as a line or a field of points. A point is dragged; a drag anywhere else tries the blend there. */
final class SpaceBoard extends Board implements BoardPainter {
    private static final double MARGIN = 26;
    private static final double REACH = 8;

    private final SpaceModel spaces;

    SpaceBoard(SpaceModel spaces) {
        this.spaces = spaces;
    }

    @Override
    public String hint() {
        return "Drag a clip's point to move it · drag anywhere else to try the blend · Shift snaps to quarters";
    }

    private static double shareOf(@Nullable Parameter axis, float value) {
        return axis == null ? 0.5 : (axis.clamp(value) - axis.min()) / (axis.max() - axis.min());
    }

    Vec2 toPixels(float x, float y) {
        return Vec2.of(
                MARGIN + shareOf(spaces.axis(true), x) * (width() - 2 * MARGIN),
                height() - MARGIN - shareOf(spaces.axis(false), y) * (height() - 2 * MARGIN));
    }

    private Vec2 toPlace(Pointer pointer) {
        double steps = pointer.shift() ? 4 : 100;
        return spaces.atShares(
                Math.round(steps * (pointer.at().x() - MARGIN) / Math.max(1, width() - 2 * MARGIN)) / steps,
                1 - Math.round(steps * (pointer.at().y() - MARGIN) / Math.max(1, height() - 2 * MARGIN)) / steps);
    }

    private List<Point> points() {
        BlendSpace space = spaces.space();
        return space == null ? List.of() : space.points();
    }

    private int pointAt(Pointer pointer) {
        int found = -1;
        for (int i = 0; i < points().size(); i++) {
            Point point = points().get(i);
            found = toPixels(point.x(), point.y()).distance(pointer.at()) <= REACH ? i : found;
        }
        return found;
    }

    @Override
    public void aim(Pointer pointer) {
        if (pointAt(pointer) >= 0) {
            spaces.select(pointAt(pointer));
        }
    }

    @Override
    public Gesture press(Pointer press) {
        if (spaces.space() == null) {
            return Gesture.following(pointer -> {});
        }
        aim(press);
        if (pointAt(press) < 0) {
            spaces.tryAt(toPlace(press));
            return Gesture.following(pointer -> spaces.tryAt(toPlace(pointer)));
        }
        Field<Vec2> place = spaces.place();
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                if (!spaces.isTaken(toPlace(pointer))) {
                    place.preview(toPlace(pointer));
                }
            }

            @Override
            public void release(Pointer pointer) {
                place.set(place.get());
            }
        };
    }

    /** It always shows the whole of its ranges, so it neither zooms nor pans. */
    @Override
    public void wheel(Pointer pointer, double pixels) {}

    @Override
    public void pan(double dx, double dy) {}

    @Override
    public void fit() {}

    @Override
    public Object look() {
        return List.of(
                points(), spaces.selected(), spaces.probe(), Arrays.asList(spaces.axis(true), spaces.axis(false)));
    }

    @Override
    public void paint(BoardPen pen) {
        BoardColors ink = pen.ink();
        Parameter x = spaces.axis(true);
        Parameter y = spaces.axis(false);
        pen.fill(0, 0, width(), height(), ink.band());
        if (x == null) {
            pen.centred(
                    "Select a state that blends clips",
                    width() / 2,
                    height() / 2,
                    width(),
                    BoardColors.SMALL,
                    ink.muted());
            return;
        }
        if (y == null) {
            pen.line(toPixels(x.min(), 0), toPixels(x.max(), 0), ink.muted(), 1);
        } else {
            pen.fill(MARGIN, MARGIN, width() - 2 * MARGIN, height() - 2 * MARGIN, ink.ground());
        }
        Vec2 probe = spaces.probe();
        String where = x.name() + " " + Unit.PLAIN.format(probe.x())
                + (y == null ? "" : ", " + y.name() + " " + Unit.PLAIN.format(probe.y()));
        pen.centred(where, width() / 2, height() - 10, width(), BoardColors.SMALL, ink.live());
        pen.dot(toPixels(probe.x(), probe.y()), 7, ink.live());
        for (int i = 0; i < points().size(); i++) {
            Point point = points().get(i);
            Vec2 at = toPixels(point.x(), point.y());
            Color colour = i == spaces.selected() ? ink.selected() : ink.text();
            pen.dot(at, 4, colour);
            pen.centred(point.clip(), at.x(), at.y() - 14, 2 * MARGIN, BoardColors.SMALL, colour);
        }
    }
}

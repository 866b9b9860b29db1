package org.rig2d.app.editor.animate.keys;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.rig2d.app.editor.animate.board.BoardColors;
import org.rig2d.app.editor.animate.board.BoardPen;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackCurve;

/** Draws the dope sheet. Only what is in view is visited, and keys too close to tell apart become one bar. */
public final class DopePainter extends TimelinePainter {

    private static final double CROWDED = 5;

    private final DopeSheet sheet;

    public DopePainter(DopeSheet sheet) {
        super(sheet);
        this.sheet = sheet;
    }

    @Override
    Object ownLook() {
        return sheet.scroll();
    }

    @Override
    public void paint(BoardPen pen) {
        BoardColors ink = pen.ink();
        List<Lane> rows = sheet.rows();
        int[] shown = IntStream.range(sheet.rowAt(RULER + ROW), Math.min(rows.size(), sheet.rowAt(sheet.height()) + 1))
                .toArray();
        pen.fill(0, 0, sheet.width(), sheet.height(), ink.ground());
        for (int row : shown) {
            if (rows.get(row).kind() != Lane.Kind.TRACK) {
                pen.fill(0, sheet.top(row), sheet.width(), ROW, ink.band());
            }
        }
        paintGrid(pen);
        Arrays.stream(shown).forEach(row -> paintKeys(pen, row));
        if (!rows.isEmpty()) {
            pen.fill(0, RULER, sheet.width(), ROW, ink.grid());
            paintGrips(pen);
            paintKeys(pen, 0);
        }
        if (rows.size() < 2) {
            String advice = sheet.editor.selection().isEmpty()
                    ? "Move the playhead and pose a bone: that sets a key."
                    : "The selection has no keys in this clip. Pose it, or press K.";
            paintAdvice(pen, advice, RULER + ROW);
        }
        paintFrame(
                pen,
                () -> IntStream.concat(Arrays.stream(shown), IntStream.range(0, Math.min(1, rows.size())))
                        .forEach(row -> paintName(pen, row)));
        if (sheet.overflow() > 0) {
            double room = sheet.height() - RULER - ROW;
            double thumb = Math.max(16, room * room / (room + sheet.overflow()));
            pen.fill(sheet.width() - DopeSheet.SCROLLBAR, RULER + ROW, DopeSheet.SCROLLBAR, room, ink.panel());
            pen.plate(
                    sheet.width() - DopeSheet.SCROLLBAR + 2,
                    RULER + ROW + (room - thumb) * sheet.scroll() / sheet.overflow(),
                    5,
                    thumb,
                    2.5,
                    BoardColors.faded(ink.muted(), 0.6));
        }
    }

    private void paintName(BoardPen pen, int row) {
        BoardColors ink = pen.ink();
        Lane lane = sheet.rows().get(row);
        double y = sheet.top(row) + ROW / 2;
        NodeId node = lane.target().id();
        boolean selected = node != null && sheet.editor.selection().contains(node);
        if (lane.kind() == Lane.Kind.TRACK) {
            pen.dot(Vec2.of(29, y), 3, colourOf(lane, ink));
            pen.text(lane.title(), 38, y, axis.left() - 42, BoardColors.FONT, ink.muted());
            return;
        }
        pen.fill(0, sheet.top(row), axis.left(), ROW, row == 0 ? ink.grid() : ink.band());
        if (lane.kind() != Lane.Kind.EVENTS) {
            boolean open = row == 0 ? sheet.isAnyOpen() : !sheet.timeline.isFolded(lane.target());
            pen.arrowhead(
                    open ? Vec2.of(13, y + 3) : Vec2.of(16, y), open ? new Vec2(0, 6) : new Vec2(6, 0), ink.muted());
        }
        pen.text(
                lane.title(),
                24,
                y,
                axis.left() - 28,
                row == 0 ? BoardColors.BOLD : BoardColors.FONT,
                selected ? ink.selected() : ink.text());
    }

    private static Color colourOf(Lane lane, BoardColors ink) {
        return switch (lane.kind()) {
            case SUMMARY -> ink.text();
            case NODE -> ink.muted();
            case EVENTS -> ink.family(5);
            case TRACK -> ink.family(Lanes.rank(lane.tracks().get(0)));
        };
    }

    private void paintGrips(BoardPen pen) {
        SortedTimes times = sheet.timeline.chosen().times();
        if (times.size() > 1) {
            double start = Math.max(0, axis.x(times.get(0)) - DopeSheet.GRIP);
            double end = Math.min(sheet.width() + 9, axis.x(times.get(times.size() - 1)) + DopeSheet.GRIP);
            pen.fill(start, RULER, end - start, ROW, BoardColors.faded(pen.ink().selected(), 0.16));
            pen.plate(start - 1.5, RULER + 2, 4, ROW - 4, 2, pen.ink().selected());
            pen.plate(end - 1.5, RULER + 2, 4, ROW - 4, 2, pen.ink().selected());
        }
    }

    private void paintKeys(BoardPen pen, int row) {
        Lane lane = sheet.rows().get(row);
        double y = sheet.top(row) + ROW / 2;
        Color colour = colourOf(lane, pen.ink());
        if (lane.kind() == Lane.Kind.TRACK) {
            paintSegments(pen, lane.tracks().get(0), y, colour);
        } else if (lane.kind() == Lane.Kind.EVENTS) {
            paintSounds(pen, sheet.top(row), ROW, 0.35);
            for (int i = 0; i < lane.events().size(); i++) {
                double next = i + 1 < lane.events().size()
                        ? axis.x(lane.events().get(i + 1).time())
                        : Double.MAX_VALUE;
                label(
                        pen,
                        titleOf(lane.events().get(i)),
                        axis.x(lane.events().get(i).time()),
                        next,
                        y);
            }
        }
        paintMarks(pen, lane.times(), y, 5, colour);
        paintMarks(pen, sheet.timeline.chosen().on(lane), y, 6, pen.ink().selected());
    }

    private String titleOf(ClipEvent event) {
        EventSound sound = event.sound();
        return sound != null && sheet.editor.sounds().problem(sound.file()) != null
                ? event.name() + " (sound can't be played)"
                : event.name();
    }

    private void paintMarks(BoardPen pen, SortedTimes times, double y, double radius, Color colour) {
        int end = times.from(axis.time(sheet.width() + radius));
        for (int i = times.from(axis.time(axis.left() - radius)); i < end; i++) {
            double x = axis.x(times.get(i));
            int first = i;
            while (i + 1 < end && (times.get(i + 1) - times.get(i)) * axis.scale() < CROWDED) {
                i++;
            }
            if (i == first) {
                pen.diamond(Math.floor(x) + 0.5, y, radius, colour);
            } else {
                pen.plate(x - 3, y - radius + 1.5, axis.x(times.get(i)) - x + 6, 2 * radius - 3, 3, colour);
            }
        }
    }

    /** Between two keys: a line, a wave for a curve, a stair for a step, or a bar where the value holds still. */
    private void paintSegments(BoardPen pen, Track track, double y, Color colour) {
        List<Key> keys = track.keys();
        boolean stepped = TrackCurve.isStepped(track.property(), keys.get(0).value());
        GraphicsContext graphics = pen.graphics();
        for (int i = 0; i < keys.size(); i++) {
            double from = axis.x(keys.get(i).time());
            double to = i + 1 < keys.size() ? axis.x(keys.get(i + 1).time()) : Double.MAX_VALUE;
            if (to < axis.left() || from > sheet.width() || to - from < 20) {
                continue;
            }
            double start = Math.max(axis.left() - 9, from + 6);
            double end = Math.min(sheet.width() + 9, to - 6);
            if (stepped) {
                label(pen, wordFor(keys.get(i).value()), from, to, y);
            } else if (i + 1 < keys.size()
                    && keys.get(i).value().equals(keys.get(i + 1).value())) {
                pen.fill(start, y - 2, end - start, 4, BoardColors.faded(colour, 0.35));
            } else if (i + 1 < keys.size()) {
                Interpolation how = track.interpolationAfter(i);
                graphics.setStroke(BoardColors.faded(colour, 0.55));
                graphics.setLineWidth(1);
                graphics.beginPath();
                if (how == Interpolation.STEP) {
                    graphics.moveTo(start, y + 4);
                    graphics.lineTo(end, y + 4);
                    graphics.lineTo(end, y - 4);
                } else if (how == Interpolation.LINEAR && keys.get(i + 1).ease() == Ease.LINEAR) {
                    graphics.moveTo(start, y);
                    graphics.lineTo(end, y);
                } else {
                    graphics.moveTo(start, y + 3);
                    graphics.bezierCurveTo((start + end) / 2 + 8, y + 3, (start + end) / 2 - 8, y - 3, end, y - 3);
                }
                graphics.stroke();
            }
        }
    }

    private static String wordFor(Value value) {
        if (value instanceof Value.Text text) {
            return text.text().isEmpty() ? "nothing" : text.text();
        }
        if (value instanceof Value.Flag flag) {
            return flag.on() ? "on" : "off";
        }
        return value instanceof Value.Call call
                ? call.method() + "()"
                : BoardPen.number(value.numbers().get(0));
    }

    private void label(BoardPen pen, String text, double x, double next, double y) {
        if (x > 0 && x < sheet.width()) {
            pen.text(text, x + 9, y, next - x - 16, BoardColors.SMALL, pen.ink().muted());
        }
    }
}

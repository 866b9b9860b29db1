package org.rig2d.app.editor.animate.keys;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import org.rig2d.app.editor.animate.board.BoardColors;
import org.rig2d.app.editor.animate.board.BoardPen;
import org.rig2d.app.editor.animate.board.TimeAxis;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;

/** Draws the graph. Each curve is sampled from the definition that playback is compiled from. */
public final class GraphPainter extends TimelinePainter {
    /** With more curves than this, they are sampled more coarsely and crowded keys are left out sooner. */
    private static final int MANY = 2 * Graph.CROWD;

    /** Keeps a steep curve's numbers within what the canvas can stroke. */
    private static final double FAR = 20_000;

    private final Graph graph;

    private final Map<PlottedCurve.Name, Integer> turns = new HashMap<>();

    public GraphPainter(Graph graph) {
        super(graph);
        this.graph = graph;
    }

    @Override
    Object ownLook() {
        return graph.look();
    }

    @Override
    public void paint(BoardPen pen) {
        List<PlottedCurve> curves = graph.shown();
        turns.clear();
        if (graph.curves().stream()
                        .map(curve -> curve.track().target())
                        .distinct()
                        .count()
                > 1) {
            graph.curves().forEach(curve -> turns.put(curve.name(), turns.size()));
        }
        pen.fill(0, 0, graph.width(), graph.height(), pen.ink().ground());
        paintGrid(pen);
        List<Double> levels = levels(curves);
        for (double level : levels) {
            pen.level(
                    axis.left(),
                    graph.width(),
                    graph.y(level),
                    level == 0 ? pen.ink().line() : pen.ink().grid());
        }
        KeySelection chosen = graph.timeline.chosen();
        for (PlottedCurve curve : curves) {
            boolean quiet = !chosen.keys().isEmpty()
                    && (!graph.isPicked(curve)
                            || chosen.on(curve.track().target(), curve.track().property())
                                            .size()
                                    == 0);
            paintCurve(
                    pen,
                    curve,
                    BoardColors.faded(colourOf(curve, pen.ink()), quiet ? 0.5 : 1),
                    curves.size() > MANY ? 6 : 2);
        }
        nameLevels(pen, curves, levels);
        curves.forEach(curve -> paintKeys(pen, curve, curves.size() > MANY ? 14 : 4));
        if (graph.curves().isEmpty()) {
            paintAdvice(pen, "Select a bone that has keys, to see its curves.", 0);
        }
        paintFrame(pen, () -> paintLegend(pen));
    }

    /** One node's curves have the colours of their lanes; those of several nodes take colours in turn. */
    private Color colourOf(PlottedCurve curve, BoardColors ink) {
        if (turns.containsKey(curve.name())) {
            return ink.family(turns.getOrDefault(curve.name(), 0));
        }
        int rank = Lanes.rank(curve.track());
        return ink.family(curve.component() == 0 ? rank : rank == 0 ? 5 : rank == 2 ? 3 : curve.component() - 1);
    }

    /** The round values that get a line. */
    private List<Double> levels(List<PlottedCurve> curves) {
        if (graph.normalised().get() || curves.isEmpty()) {
            return List.of();
        }
        double step = TimeAxis.roundStep(26 / graph.rise());
        double lowest = Math.ceil(graph.levelAt(graph.height()) / step);
        return IntStream.range(0, (int) Math.ceil(graph.height() / 26))
                .mapToObj(i -> (lowest + i) * step)
                .toList();
    }

    /** On plates, over the curves, which would strike them through. */
    private void nameLevels(BoardPen pen, List<PlottedCurve> curves, List<Double> levels) {
        String suffix = curves.stream().map(PlottedCurve::suffix).distinct().count() == 1
                ? curves.get(0).suffix()
                : "";
        for (double level : levels) {
            String name = BoardPen.number(level) + suffix;
            double width = 6 * name.length() + 3;
            double middle = graph.width() - 1 - width / 2;
            pen.plate(
                    middle - width / 2,
                    graph.y(level) - 12,
                    width,
                    12,
                    3,
                    pen.ink().ground());
            pen.centred(
                    name,
                    middle,
                    graph.y(level) - 6,
                    200,
                    BoardColors.SMALL,
                    pen.ink().muted());
        }
    }

    private void paintCurve(BoardPen pen, PlottedCurve curve, Color colour, int step) {
        GraphicsContext graphics = pen.graphics();
        List<Key> keys = curve.track().keys();
        graphics.setStroke(colour);
        graphics.setLineWidth(step > 2 ? 1 : 1.6);
        graphics.setLineJoin(StrokeLineJoin.BEVEL);
        graphics.beginPath();
        int key = 0;
        for (double x = axis.left(); x < graph.width() + step; x += step) {
            // Stopping at a key keeps its corner, or its step, sharp.
            for (boolean first = true; key < keys.size() && axis.x(keys.get(key).time()) <= x; key++, first = false) {
                float time = keys.get(key).time();
                if (first && x > axis.left() && step == 2) {
                    lineTo(graphics, curve, Math.nextDown(time));
                    lineTo(graphics, curve, time);
                }
            }
            lineTo(graphics, curve, axis.time(x));
        }
        graphics.stroke();
    }

    private void lineTo(GraphicsContext graphics, PlottedCurve curve, double time) {
        graphics.lineTo(axis.x(time), Math.max(-FAR, Math.min(FAR, graph.y(curve, curve.at(time)))));
    }

    private void paintKeys(BoardPen pen, PlottedCurve curve, double apart) {
        BoardColors ink = pen.ink();
        SortedTimes chosen = graph.isPicked(curve)
                ? graph.timeline
                        .chosen()
                        .on(curve.track().target(), curve.track().property())
                : SortedTimes.NONE;
        List<Key> keys = curve.track().keys();
        double last = axis.left() - apart;
        for (int i = 0; i < keys.size(); i++) {
            double x = axis.x(keys.get(i).time());
            if (x - last < apart || x > graph.width()) {
                continue;
            }
            last = x;
            Vec2 point = graph.point(curve, i);
            boolean selected = chosen.contains(keys.get(i).time());
            for (int side = 0; selected && side < 2; side++) {
                Vec2 end = graph.handle(curve, i, side == 1);
                if (end != null) {
                    boolean automatic =
                            (side == 1 ? keys.get(i).handleOut() : keys.get(i).handleIn()).isEmpty();
                    pen.line(point, end, ink.muted(), 1);
                    pen.dot(end, 3.5, ink.text());
                    pen.dot(end, automatic ? 2.2 : 0, ink.ground());
                }
            }
            pen.diamond(point.x(), point.y(), selected ? 6 : 4.5, selected ? ink.selected() : colourOf(curve, ink));
            if (selected && graph.timeline.chosen().keys().size() == 1) {
                String value = BoardPen.number(Math.rint(curve.at(keys.get(i).time()) * 10) / 10) + curve.suffix();
                pen.centred(
                        value,
                        point.x(),
                        point.y() + (point.y() < RULER + 30 ? 15 : -15),
                        200,
                        BoardColors.SMALL,
                        ink.text());
            }
        }
    }

    private void paintLegend(BoardPen pen) {
        BoardColors ink = pen.ink();
        double top = RULER - graph.scroll();
        for (Object row : graph.legend()) {
            double y = top + ROW / 2;
            if (top > 0 && top < graph.height()) {
                if (row instanceof PlottedCurve curve) {
                    pen.dot(Vec2.of(16, y), 4.5, colourOf(curve, ink));
                    pen.dot(Vec2.of(16, y), graph.isShown(curve) ? 0 : 3.3, ink.panel());
                    pen.text(
                            curve.title(),
                            28,
                            y,
                            axis.left() - 32,
                            BoardColors.FONT,
                            BoardColors.faded(ink.muted(), graph.isShown(curve) ? 1 : 0.5));
                } else {
                    pen.fill(0, top, axis.left(), ROW, ink.band());
                    pen.text(row.toString(), 10, y, axis.left() - 14, BoardColors.FONT, ink.text());
                }
            }
            top += ROW;
        }
    }
}

package org.rig2d.app.editor.animate.sequence;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.paint.Color;
import org.rig2d.app.editor.animate.board.BoardColors;
import org.rig2d.app.editor.animate.board.BoardPainter;
import org.rig2d.app.editor.animate.board.BoardPen;
import org.rig2d.app.editor.animate.board.TimeAxis;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;

/** Draws a sequence's markers, each in the colour of its kind, with a ramp for as long as it takes to arrive. */
final class StripPainter implements BoardPainter {
    private static final double RULER = MarkerStrip.RULER;

    private final SequenceModel sequences;
    private final MarkerStrip strip;

    StripPainter(SequenceModel sequences, MarkerStrip strip) {
        this.sequences = sequences;
        this.strip = strip;
    }

    @Override
    public Object look() {
        return List.of(
                Optional.ofNullable(sequences.current()),
                sequences.selected(),
                strip.axis().x(0),
                strip.axis().scale());
    }

    @Override
    public void paint(BoardPen pen) {
        BoardColors ink = pen.ink();
        TimeAxis axis = strip.axis();
        Sequence sequence = sequences.current();
        pen.fill(0, RULER, strip.width(), strip.height(), ink.ground());
        double step = TimeAxis.roundStep(56 / axis.scale());
        double first = Math.max(0, Math.ceil(axis.time(axis.left()) / step));
        for (int i = 0; i < strip.width() / 56; i++) {
            double x = axis.x((first + i) * step);
            pen.upright(x, RULER - 5, strip.height(), ink.grid());
            pen.centred(BoardPen.number((first + i) * step) + " s", x, 11, 100, BoardColors.SMALL, ink.muted());
        }
        if (sequence != null) {
            double end = sequence.duration() == null
                    ? strip.width()
                    : Math.max(0, Math.min(strip.width(), axis.x(sequence.length())));
            pen.fill(0, RULER, Math.max(0, axis.x(0)), strip.height(), BoardColors.faded(ink.muted(), 0.11));
            pen.fill(end, RULER, strip.width() - end, strip.height(), BoardColors.faded(ink.muted(), 0.11));
            for (int i = 0; i < sequence.events().size(); i++) {
                paintMarker(pen, sequence.events(), i);
            }
        }
        pen.fill(0, 0, axis.left(), strip.height(), ink.panel());
        for (SequenceModel.Kind kind : SequenceModel.Kind.values()) {
            double y = strip.locate(kind, 0).y();
            pen.text(Form.titleOf(kind), 8, y, axis.left(), BoardColors.FONT, colourOf(kind, ink));
            pen.level(0, strip.width(), y - strip.laneHeight() / 2, kind.ordinal() == 0 ? ink.line() : ink.grid());
        }
    }

    private static Color colourOf(SequenceModel.Kind kind, BoardColors ink) {
        return ink.family(kind == SequenceModel.Kind.CUE ? 5 : kind == SequenceModel.Kind.SPEED ? 3 : kind.ordinal());
    }

    private void paintMarker(BoardPen pen, List<SequenceEvent> events, int index) {
        SequenceEvent event = events.get(index);
        SequenceModel.Kind kind = SequenceModel.Kind.of(event);
        Vec2 at = strip.locate(kind, event.time());
        Color colour = colourOf(kind, pen.ink());
        double half = Math.min(10, strip.laneHeight() / 2 - 2);
        double arrived = Math.min(20_000, strip.axis().x(event.time() + event.transition()));
        double next = events.stream()
                .skip(index + 1L)
                .filter(each -> SequenceModel.Kind.of(each) == kind)
                .findFirst()
                .map(each -> strip.axis().x(each.time()))
                .orElse(strip.width());
        pen.graphics().setFill(BoardColors.faded(colour, 0.3));
        pen.graphics()
                .fillPolygon(
                        new double[] {at.x(), arrived, arrived},
                        new double[] {at.y() + half, at.y() - half, at.y() + half},
                        3);
        if (index == sequences.selected()) {
            pen.diamond(at.x(), at.y(), 9.5, pen.ink().selected());
        }
        pen.diamond(at.x(), at.y(), 6.5, colour);
        pen.text(
                SequenceModel.titleOf(event),
                at.x() + 12,
                at.y(),
                next - at.x() - 20,
                BoardColors.FONT,
                pen.ink().text());
    }

    @Override
    public void paintOver(BoardPen pen) {
        double x = strip.axis().x(sequences.time());
        if (sequences.preview().isShown() && x >= strip.axis().left()) {
            pen.playhead(
                    Math.min(x, strip.width() - 18),
                    String.format(Locale.ROOT, "%.2f", sequences.time()),
                    RULER,
                    strip.height());
        }
    }
}

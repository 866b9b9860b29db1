package org.rig2d.app.editor.animate.machine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.rig2d.app.editor.animate.board.BoardColors;
import org.rig2d.app.editor.animate.board.BoardPainter;
import org.rig2d.app.editor.animate.board.BoardPen;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Comparison;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.StateMachine.State;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.edit.MachineEdits;

/** Draws a level of the machine. The state that is playing is lit, and so is any group that it is in. */
final class StatePainter implements BoardPainter {
    private static final double WIDTH = 2 * StateBoard.HALF_WIDTH;
    private static final double HEIGHT = 2 * StateBoard.HALF_HEIGHT;

    /** With more arrows than this, only those in question stand out. */
    private static final int CROWD = 20;

    private final MachineModel machines;
    private final StateBoard board;

    StatePainter(MachineModel machines, StateBoard board) {
        this.machines = machines;
        this.board = board;
    }

    @Override
    public Object look() {
        board.layOut();
        return List.of(
                machines.level(),
                board.places(),
                board.toPixels(Vec2.ZERO),
                board.zoom(),
                board.wire(),
                machines.live(),
                machines.transition(),
                Optional.ofNullable(machines.state()));
    }

    @Override
    public void paint(BoardPen pen) {
        GraphicsContext graphics = pen.graphics();
        pen.fill(0, 0, board.width(), board.height(), pen.ink().ground());
        Vec2 origin = board.toPixels(Vec2.ZERO);
        graphics.save();
        graphics.translate(Math.round(origin.x()), Math.round(origin.y()));
        graphics.scale(board.zoom(), board.zoom());
        List<StateBoard.Arrow> arrows = board.arrows();
        boolean crowded = arrows.size() > CROWD;
        arrows.forEach(arrow -> paintArrow(pen, arrow, crowded));
        if (!board.wire().isEmpty()) {
            pen.line(board.wire().get(0), board.wire().get(1), pen.ink().selected(), 1.5);
        }
        board.places().forEach((name, at) -> paintState(pen, name, at));
        arrows.stream().filter(arrow -> crowded && isInQuestion(arrow)).forEach(arrow -> paintArrow(pen, arrow, false));
        graphics.restore();
    }

    /** Whether it is selected, or meets the state that is selected or, with no selection, playing. */
    private boolean isInQuestion(StateBoard.Arrow arrow) {
        State state = machines.state();
        return Stream.of(arrow.transition().from(), arrow.transition().to())
                .map(StateBoard::boxOf)
                .anyMatch(box -> machines.transition() >= 0
                        ? arrow.index() == machines.transition()
                        : state != null ? box.equals(state.name()) : isLive(box));
    }

    private boolean isLive(String name) {
        return (machines.live() + "/").startsWith(machines.pathOf(name) + "/");
    }

    /** Larger as the board zooms out, so that it can still be read. */
    private Font legible(Font font) {
        return board.zoom() >= 1 ? font : new Font(font.getName(), font.getSize() * Math.min(1.5, 1 / board.zoom()));
    }

    /** A quiet one is faint, and has no label. */
    private void paintArrow(BoardPen pen, StateBoard.Arrow arrow, boolean quiet) {
        BoardColors ink = pen.ink();
        Transition how = arrow.transition();
        Color full = arrow.index() == machines.transition()
                ? ink.selected()
                : how.advance() == Transition.Advance.AUTO ? ink.accent() : ink.muted();
        Color colour = BoardColors.faded(full, quiet ? 0.3 : 1);
        Vec2 along = Vec2.polar(1, arrow.to().minus(arrow.from()).angle());
        pen.graphics().setLineDashes(how.advance() == Transition.Advance.DISABLED ? 4 : 0);
        pen.line(arrow.from(), arrow.to().minus(along.times(6)), colour, 1.5);
        pen.graphics().setLineDashes(0);
        pen.arrowhead(arrow.to(), along.times(8), colour);
        if (quiet) {
            return;
        }
        String label = Stream.of(
                        how.condition(),
                        how.check().isEmpty() ? "" : how.check() + "?",
                        how.trigger().isEmpty() ? "" : how.trigger() + "!",
                        how.comparisons().stream().map(Comparison::toString).collect(Collectors.joining(", ")),
                        how.switchMode() == Transition.Switch.AT_END ? "at end" : "")
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(", "));
        Vec2 beside = arrow.from()
                .lerp(arrow.to(), 0.5)
                .plus(new Vec2(along.y() * (6 + label.length() * 3), -along.x() * 10));
        pen.centred(label, beside.x(), beside.y(), 200, legible(BoardColors.SMALL), colour);
    }

    private void paintState(BoardPen pen, String name, Vec2 at) {
        BoardColors ink = pen.ink();
        State state = MachineEdits.find(machines.level(), name);
        boolean live = isLive(name);
        boolean selected = state != null && state.equals(machines.state());
        double x = at.x() - WIDTH / 2;
        double y = at.y() - HEIGHT / 2;
        double rim = selected || live ? 2 : 1;
        double round = state == null ? HEIGHT / 2 : 6;
        if (state != null && state.nested() != null) {
            pen.plate(x + 4, y + 4, WIDTH, HEIGHT, round, ink.line());
        }
        pen.plate(
                x,
                y,
                WIDTH,
                HEIGHT,
                round,
                selected ? ink.selected() : live ? ink.live() : ink.line().interpolate(ink.muted(), 0.4));
        pen.plate(
                x + rim,
                y + rim,
                WIDTH - 2 * rim,
                HEIGHT - 2 * rim,
                round - rim,
                live ? ink.band().interpolate(ink.live(), 0.4) : ink.band());
        if (state == null) {
            boolean any = name.equals(StateMachine.ANY);
            pen.centred(any ? "any state" : name, at.x(), at.y(), WIDTH, legible(BoardColors.FONT), ink.muted());
            if (any) {
                pen.dot(Vec2.of(x + WIDTH - StateBoard.PORT / 2, at.y()), 4, ink.muted());
            }
            return;
        }
        String note = state.nested() != null
                ? state.nested().states().size() + " inside"
                : state.clipName().equals(name) ? "" : state.clipName();
        pen.text(
                name,
                x + 10,
                at.y() - (note.isEmpty() ? 0 : 6),
                WIDTH - StateBoard.PORT - 10,
                note.isEmpty() ? legible(BoardColors.BOLD) : BoardColors.BOLD,
                ink.text());
        pen.text(note, x + 10, at.y() + 8, WIDTH - StateBoard.PORT - 10, BoardColors.SMALL, ink.muted());
        pen.dot(Vec2.of(x + WIDTH - StateBoard.PORT / 2, at.y()), 4, ink.muted());
        if ((machines.level().start() + "/").startsWith(name + "/")) {
            pen.plate(x + 6, y - 7, 34, 12, 6, ink.live());
            pen.centred("start", x + 23, y - 1.5, 40, BoardColors.SMALL, ink.ground());
        }
    }
}

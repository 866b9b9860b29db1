package org.rig2d.app.editor.animate.keys;

import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.paint.Color;
import org.rig2d.app.editor.animate.board.BoardColors;
import org.rig2d.app.editor.animate.board.BoardPainter;
import org.rig2d.app.editor.animate.board.BoardPen;
import org.rig2d.app.editor.animate.board.TimeAxis;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.core.Bounds;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.studio.internal.sound.Waveform;

/** Draws what the dope sheet and the graph share: the ruler and its grid, the loop range, the playhead and a box. */
abstract class TimelinePainter implements BoardPainter {
    static final double RULER = TimelineBoard.RULER;
    static final double ROW = TimelineBoard.ROW;

    final TimeAxis axis;
    private final TimelineBoard board;

    TimelinePainter(TimelineBoard board) {
        this.board = board;
        axis = board.axis;
    }

    @Override
    public final Object look() {
        Timeline timeline = board.timeline;
        timeline.layOut(board.width());
        return List.of(
                timeline.lanes(),
                timeline.chosen(),
                axis.x(0),
                axis.scale(),
                List.copyOf(board.editor.selection().ids()),
                board.editor.sounds().version(),
                ownLook());
    }

    abstract Object ownLook();

    /** Upright lines at round frames, and a shade over the time outside the clip. */
    void paintGrid(BoardPen pen) {
        Clip clip = board.editor.playback().clip();
        forFrames(
                10,
                (frame, x) -> pen.upright(
                        x, RULER, board.height(), BoardColors.faded(pen.ink().grid(), 0.55)));
        forFrames(
                44,
                (frame, x) -> pen.upright(x, RULER, board.height(), pen.ink().grid()));
        double end = Math.max(0, Math.min(board.width(), axis.x(clip == null ? 1 : clip.length())));
        Color shade = BoardColors.faded(pen.ink().muted(), 0.11);
        pen.fill(0, 0, Math.max(0, axis.x(0)), board.height(), shade);
        pen.fill(end, 0, board.width() - end, board.height(), shade);
        pen.upright(end, 0, board.height(), pen.ink().line());
        paintSounds(pen, RULER + ROW, board.height() - RULER - ROW, 0.13);
    }

    /** The waveforms of the clip's sounds, in a band: one bar for each pixel across. */
    void paintSounds(BoardPen pen, double top, double height, double strength) {
        Clip clip = board.editor.playback().clip();
        Color colour = BoardColors.faded(pen.ink().family(5), strength);
        for (ClipEvent event : clip == null ? List.<ClipEvent>of() : clip.events()) {
            EventSound sound = event.sound();
            Waveform wave = sound == null ? null : board.editor.sounds().get(sound.file());
            if (sound == null || wave == null) {
                continue;
            }
            double end =
                    Math.min(board.width(), axis.x(event.time() + wave.pcm().seconds()));
            for (double x = Math.floor(Math.max(axis.left(), axis.x(event.time()))); x < end; x++) {
                double peak = wave.peak(axis.time(x) - event.time(), axis.time(x + 1) - event.time());
                double reach = Math.max(0.5, peak * Math.min(1, sound.volume()) * (height / 2 - 1));
                pen.fill(x, top + height / 2 - reach, 1, 2 * reach, colour);
            }
        }
    }

    /** What to do about an empty board, in the middle of the room below {@code top}. */
    void paintAdvice(BoardPen pen, String advice, double top) {
        double x = (axis.left() + board.width()) / 2;
        pen.centred(
                advice,
                x,
                (top + board.height()) / 2,
                board.width(),
                BoardColors.FONT,
                pen.ink().muted());
    }

    /** The ruler, and the ground of the names: both cover what was drawn too far. */
    void paintFrame(BoardPen pen, Runnable names) {
        BoardColors ink = pen.ink();
        pen.fill(0, 0, board.width(), RULER, ink.panel());
        forFrames(10, (frame, x) -> pen.upright(x, RULER - 4, RULER, ink.line()));
        forFrames(44, (frame, x) -> {
            pen.upright(x, RULER - 6, RULER, ink.muted());
            pen.centred(Long.toString(frame), x, 11, 200, BoardColors.SMALL, ink.muted());
        });
        pen.fill(0, 0, axis.left(), board.height(), ink.panel());
        names.run();
        pen.fill(0, 0, axis.left(), RULER, ink.panel());
        pen.level(0, board.width(), RULER - 1, ink.line());
        pen.upright(axis.left() - 1, 0, board.height(), ink.line());
    }

    /** Visits the round frames in view that stand at least so many pixels apart. */
    private void forFrames(double apart, BiConsumer<Long, Double> visit) {
        double rate = board.editor.playback().frameRate();
        long step = (long) Math.max(1, TimeAxis.roundStep(apart * rate / axis.scale()));
        long first = (long) Math.max(0, axis.time(axis.left()) * rate / step);
        for (long i = first; i < first + board.width() / apart + 2; i++) {
            visit.accept(i * step, axis.x(i * step / rate));
        }
    }

    @Override
    public void paintOver(BoardPen pen) {
        Playback playback = board.editor.playback();
        BoardColors ink = pen.ink();
        double left = axis.left();
        Playback.Range range = playback.range();
        if (range != null) {
            double start = Math.max(left, axis.x(range.start()));
            double end = Math.max(left, Math.min(board.width(), axis.x(range.end())));
            pen.fill(start, 0, end - start, 4, ink.live());
            pen.fill(start, 4, end - start, board.height(), BoardColors.faded(ink.live(), 0.07));
            pen.fill(start, 0, Math.min(3, end - start), 9, ink.live());
            pen.fill(Math.max(start, end - 3), 0, Math.min(3, end - start), 9, ink.live());
        }
        Bounds box = board.box();
        if (box != null) {
            pen.fill(box.minX(), box.minY(), box.width(), box.height(), BoardColors.faded(ink.accent(), 0.15));
            pen.graphics().setStroke(ink.accent());
            pen.graphics().setLineWidth(1);
            pen.graphics().strokeRect(box.minX() + 0.5, box.minY() + 0.5, box.width(), box.height());
        }
        double x = axis.x(playback.time());
        if (playback.script() == null && x >= left && x <= board.width()) {
            pen.playhead(x, Long.toString(Math.round(playback.time() * playback.frameRate())), RULER, board.height());
        }
    }
}

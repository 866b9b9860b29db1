package org.rig2d.app.editor.animate.board;

/** Draws a board in two layers, so that a moving playhead does not redraw the keys under it. */
public interface BoardPainter {
    /** Equal for as long as {@link #paint} would draw the same. */
    Object look();

    void paint(BoardPen pen);

    /** Drawn after every change. */
    default void paintOver(BoardPen pen) {}
}

package org.rig2d.app.editor.animate.board;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Vec2;

/** Runs the gestures of a board from press to release. However one ends, no preview is left behind. */
public final class BoardGestures {
    private static final float DRAG_START = 3;

    private final Editor editor;
    private final Board board;
    private @Nullable Gesture gesture;
    private Vec2 pressedAt = Vec2.ZERO;
    private boolean dragging;

    public BoardGestures(Editor editor, Board board) {
        this.editor = editor;
        this.board = board;
    }

    public void press(Pointer pointer) {
        cancel();
        pressedAt = pointer.at();
        editor.attempt(() -> gesture = board.press(pointer));
        editor.changed().fire();
    }

    public void drag(Pointer pointer) {
        Gesture current = gesture;
        dragging |= current != null && !pointer.isNear(pressedAt, DRAG_START);
        if (current != null && dragging && !editor.attempt(() -> current.drag(pointer))) {
            cancel();
        }
    }

    public void release(Pointer pointer) {
        // A busy window may not be told of the last moves of the mouse.
        drag(pointer);
        end(current -> {
            if (dragging) {
                current.release(pointer);
            } else {
                current.click(pointer);
            }
        });
    }

    /** Abandons the gesture; false if there was none. */
    public boolean cancel() {
        return end(Gesture::cancel);
    }

    private boolean end(Consumer<Gesture> how) {
        Gesture current = gesture;
        gesture = null;
        if (current != null) {
            editor.attempt(() -> how.accept(current));
            dragging = false;
            editor.clearPreview();
            editor.changed().fire();
        }
        return current != null;
    }
}

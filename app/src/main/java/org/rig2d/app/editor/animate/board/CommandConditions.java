package org.rig2d.app.editor.animate.board;

import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;

/** The conditions under which the Animate commands are enabled. */
public final class CommandConditions {
    private CommandConditions() {}

    public static Command animating(Editor editor, Command command) {
        return command.needs(editor::isAnimating, "Switch to Animate first");
    }

    public static Command clip(Editor editor, Command command) {
        return animating(editor, command).needs(() -> editor.playback().clip() != null, "Add a clip first");
    }
}

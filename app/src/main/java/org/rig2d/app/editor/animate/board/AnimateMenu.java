package org.rig2d.app.editor.animate.board;

import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.ui.Workbench;

/** The groups of the Animate menu, by what their commands need. */
public final class AnimateMenu {
    private AnimateMenu() {}

    public static CommandGroup always(Workbench bench, String name) {
        return bench.group(Command.Menu.ANIMATE, name);
    }

    public static CommandGroup animating(Workbench bench, String name) {
        return always(bench, name).needing(bench.editor()::isAnimating, "Switch to Animate first");
    }

    public static CommandGroup onClip(Workbench bench, String name) {
        return animating(bench, name).needing(() -> bench.editor().playback().clip() != null, "Add a clip first");
    }
}

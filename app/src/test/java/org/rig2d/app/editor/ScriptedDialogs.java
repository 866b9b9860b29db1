package org.rig2d.app.editor;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import javafx.scene.control.Dialog;
import org.rig2d.app.editor.dialogs.Dialogs;

/** Dialogs that give the answers that a test has lined up, and otherwise back out. */
public final class ScriptedDialogs implements Dialogs {
    private final Deque<Path> paths = new ArrayDeque<>();
    private final Deque<String> replies = new ArrayDeque<>();

    /** What the next file chooser will answer. */
    public void choose(Path path) {
        paths.add(path);
    }

    /** The button that the next question gets, or the text that is typed into it. */
    public void reply(String text) {
        replies.add(text);
    }

    @Override
    public Path chooseFile(String title, List<String> extensions) {
        return paths.poll();
    }

    @Override
    public Path chooseFolder(String title) {
        return paths.poll();
    }

    @Override
    public Path chooseTarget(String title, Path suggested, String extension) {
        return paths.poll();
    }

    @Override
    public int ask(String title, String text, String... buttons) {
        return Arrays.asList(buttons).indexOf(replies.poll());
    }

    @Override
    public String askText(String title, String label, String initial) {
        return replies.poll();
    }

    @Override
    public void show(Dialog<?> dialog) {
        throw new AssertionError("a dialog needs a window; test it in a journey");
    }
}

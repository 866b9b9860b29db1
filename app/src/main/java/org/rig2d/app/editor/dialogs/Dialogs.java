package org.rig2d.app.editor.dialogs;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Dialog;
import org.jspecify.annotations.Nullable;

/** The questions that block the window. Each gives null, or -1, if the artist backs out. */
public interface Dialogs {
    /** Extensions are in lower case, without the dot; none offers every file. */
    @Nullable
    Path chooseFile(String title, List<String> extensions);

    /** Does nothing if the artist backs out. */
    default void withFile(String title, List<String> extensions, Consumer<Path> use) {
        Optional.ofNullable(chooseFile(title, extensions)).ifPresent(use);
    }

    @Nullable
    Path chooseFolder(String title);

    /** {@code extension} is like {@code rig.toml}, and the result ends in it. */
    @Nullable
    Path chooseTarget(String title, Path suggested, String extension);

    /** The index of the button that was pressed. The first is the default, and Cancel is added. */
    int ask(String title, String text, String... buttons);

    @Nullable
    String askText(String title, String label, String initial);

    /** Shows a dialog of a feature's own over the window, in its theme, without waiting for it. */
    void show(Dialog<?> dialog);

    /** Opens a page in the artist's browser, if there is one. */
    default void browse(URI page) {}
}

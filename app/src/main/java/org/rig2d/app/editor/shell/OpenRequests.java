package org.rig2d.app.editor.shell;

import com.sun.glass.ui.Application;
import java.io.File;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Takes the files that macOS asks the editor to open: it sends an event, not an argument. JavaFX has no public call for that. */
final class OpenRequests extends Application.EventHandler {
    private final Application.EventHandler others;
    private final Consumer<Path> open;

    private OpenRequests(Application.EventHandler others, Consumer<Path> open) {
        this.others = others;
        this.open = open;
    }

    /** A request that came before is made again now. Gives what ends the listening. */
    static Runnable listen(Consumer<Path> open) {
        Application glass = Application.GetApplication();
        Application.EventHandler others = glass.getEventHandler();
        glass.setEventHandler(new OpenRequests(others, open));
        return () -> glass.setEventHandler(others);
    }

    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] names) {
        // macOS also passes on the words of the command line, which the editor has seen to.
        String line = System.getProperty("sun.java.command", "");
        Stream.of(names)
                .map(File::new)
                .filter(file -> file.exists() && !line.contains(file.getPath()))
                .map(File::toPath)
                .findFirst()
                .ifPresent(file -> Platform.runLater(() -> open.accept(file)));
    }

    /** JavaFX asks each window to close, so unsaved work is asked about. */
    @Override
    public void handleQuitAction(Application glass, long time) {
        others.handleQuitAction(glass, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return others.handleThemeChanged(theme);
    }
}

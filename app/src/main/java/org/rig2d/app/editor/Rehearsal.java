package org.rig2d.app.editor;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.rig2d.app.editor.files.Samples;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.shell.EditorWindow;
import org.rig2d.app.editor.shell.FxDialogs;

/**
 * Goes through the start of a session and shows nothing, so that a launcher can have Java archive the classes that it loads. Its
 * argument is a folder to stand in for the user's settings.
 */
public final class Rehearsal {
    private final Stage stage = new Stage();
    private final EditorWindow window;
    private final Editor editor;

    private Rehearsal(Path home) {
        Preferences preferences = new Preferences(home);
        window = new EditorWindow(stage, preferences, new FxDialogs(stage, preferences), Features.all());
        editor = window.bench().editor();
    }

    public static void main(String[] args) throws InterruptedException {
        try {
            Platform.startup(() -> {});
            Rehearsal rehearsal = CompletableFuture.supplyAsync(
                            () -> new Rehearsal(Path.of(args[0])), Platform::runLater)
                    .join();
            rehearsal.step(() -> {});
            rehearsal.step(() -> Samples.rigs().stream()
                    .limit(1)
                    .forEach(rehearsal.window.bench().documents()::openCopy));
            rehearsal.step(() -> rehearsal.editor.workspace().set(Workspace.ANIMATE));
            CompletableFuture.runAsync(rehearsal.window::close, Platform::runLater)
                    .join();
        } finally {
            Platform.exit();
        }
    }

    /** Does something, waits for the jobs that it starts, and draws the window into an image. */
    private void step(Runnable action) throws InterruptedException {
        CompletableFuture.runAsync(action, Platform::runLater).join();
        while (!CompletableFuture.supplyAsync(() -> editor.jobs().running().isEmpty(), Platform::runLater)
                .join()) {
            Thread.sleep(20);
        }
        // Twice, since the viewport draws only once it has been laid out.
        for (int pass = 0; pass < 2; pass++) {
            CompletableFuture.runAsync(this::draw, Platform::runLater).join();
        }
    }

    private void draw() {
        window.refresh();
        stage.getScene().snapshot(null);
    }
}

package org.rig2d.app.editor;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.shell.EditorWindow;
import org.rig2d.app.editor.shell.FxDialogs;
import org.rig2d.app.editor.shell.InterfaceSize;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.RigAsset;

/** Starts JavaFX and the editor. Its one argument, if any, is the file to open. */
public final class EditorApplication extends Application {
    /** JavaFX spends its own start waiting for the system, which is time enough to get the rig's compiler going. */
    private static final CompletableFuture<?> WARM_UP =
            CompletableFuture.runAsync(() -> RigAsset.of(Document.empty("Rig"), new ArtStore(Path.of(""))));

    /** Returns when the editor has closed. */
    public static void open(@Nullable Path file) {
        // JavaFX warns that it is on the class path, which is how Rig2D is meant to run.
        java.util.logging.Logger log = java.util.logging.Logger.getLogger("javafx");
        log.setLevel(java.util.logging.Level.SEVERE);

        InterfaceSize.apply(new Preferences(Preferences.defaultHome()), System.getProperties());
        launch(EditorApplication.class, file == null ? new String[0] : new String[] {file.toString()});
        java.lang.ref.Reference.reachabilityFence(log);
    }

    @Override
    public void start(Stage stage) {
        // Two threads that set up the same classes at once could each wait for the other.
        WARM_UP.join();
        Preferences preferences = new Preferences(Preferences.defaultHome());
        EditorWindow window = new EditorWindow(stage, preferences, new FxDialogs(stage, preferences), Features.all());
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, fault) -> window.bench().editor().notices().report(fault));
        window.show();
        getParameters().getRaw().forEach(file -> window.bench().documents().open(Path.of(file)));
    }
}

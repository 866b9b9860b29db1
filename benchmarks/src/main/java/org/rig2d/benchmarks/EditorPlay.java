package org.rig2d.benchmarks;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.rig2d.app.editor.Features;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.shell.EditorWindow;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.studio.autorig.AutoRig;

/**
 * Plays skellington, auto-rigged, in the editor's window, and takes the processor time of the UI thread. That is the pose, the
 * overlays, every dock, and JavaFX's styling and layout; OpenGL and JavaFX rasterise on threads of their own.
 */
final class EditorPlay {
    private static final int WARM_FRAMES = 300;
    private static final int FRAMES = 300;

    private final CompletableFuture<Double> result = new CompletableFuture<>();
    private int frames;
    private long started;

    private EditorPlay() {}

    /** For one call in a process, since JavaFX starts only once. */
    static double millisecondsAFrame(Path home) {
        Imported art = Importers.read(ManyMeshEditingBenchmark.FILE);
        Document rig =
                AutoRig.of(art.document(), art.textures(), AutoRig.Kind.AUTO).build();
        EditorPlay play = new EditorPlay();
        Platform.startup(() -> {});
        try {
            CompletableFuture.runAsync(() -> play.start(home, rig, art), Platform::runLater)
                    .join();
            return play.result.orTimeout(5, TimeUnit.MINUTES).join();
        } finally {
            Platform.exit();
        }
    }

    private void start(Path home, Document rig, Imported art) {
        EditorWindow window = new EditorWindow(
                new Stage(), new Preferences(home), new MeshEditingBenchmark.NoDialogs(), Features.all());
        Editor editor = window.bench().editor();
        window.show();
        editor.open(rig, new ArtStore(home).add(art), null, true);
        editor.workspace().set(Workspace.ANIMATE);
        // The clip with the most tracks, and a bone that it moves in the inspector.
        editor.playback()
                .setClip(rig.animator().clips().stream()
                        .max(Comparator.comparingInt(clip -> clip.tracks().size()))
                        .orElseThrow()
                        .name());
        editor.selection().set(rig.bones(rig.root().id()).get(1).id());
        editor.playback().setPlaying(true);
        editor.playback().moved().listen(() -> frame(window));
    }

    private void frame(EditorWindow window) {
        long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        if (++frames == WARM_FRAMES) {
            started = now;
        } else if (frames == WARM_FRAMES + FRAMES) {
            Platform.runLater(() -> {
                window.close();
                result.complete((now - started) / 1e6 / FRAMES);
            });
        }
    }
}

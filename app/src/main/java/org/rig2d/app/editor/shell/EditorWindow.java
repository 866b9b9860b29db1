package org.rig2d.app.editor.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.files.Autosave;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.present.Presenter;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Workbench;

/** Puts the editor on a stage, and runs its frames. */
public final class EditorWindow {
    private static final long POLL_NANOS = 1_000_000_000L;

    /** While a clip plays and nothing else happens, controls follow it no more often than this. Nobody reads faster. */
    private static final long READING_NANOS = 90_000_000L;

    private static final double WELCOME_NOTICES_TOP = 50;

    /** By this frame the welcome page is on screen, and its pictures can't hold it up. */
    private static final int SAMPLES_FRAME = 3;

    private final Stage stage;
    private final Workbench bench;
    private final Editor editor;
    private final ExecutorService workers = Executors.newCachedThreadPool(EditorWindow::daemon);
    private final ExecutorService autosaver = Executors.newSingleThreadExecutor(EditorWindow::daemon);
    private final Presenter presenter = Presenter.create();
    private final Autosave autosave;
    private final Viewport viewport;
    private final DockLayout layout;
    private final Welcome welcome;
    private final StackPane page;
    private final StatusLine statusBar;
    private final AnimationTimer timer;
    private final Runnable stopOpening;
    private boolean changed = true;
    private boolean pointed;
    private boolean justOpened;
    private long frames;
    private long lastFrame;
    private long lastPoll;
    private long lastRefresh;

    public EditorWindow(Stage stage, Preferences preferences, Dialogs dialogs, List<Feature> features) {
        this.stage = stage;
        editor = new Editor(preferences, workers, Platform::runLater);
        bench = new Workbench(editor, dialogs);
        // Before any control is made, or JavaFX loads its own theme first.
        loadTheme();
        autosave = new Autosave(editor, bench.documents(), autosaver, Platform::runLater);
        editor.changed().listen(() -> changed = true);
        bench.toolbox().pointed().listen(() -> pointed = true);
        ShellCommands.install(bench);
        features.forEach(feature -> feature.install(bench));

        SpaceBar space = new SpaceBar();
        viewport = new Viewport(bench, presenter, space);
        layout = new DockLayout(bench, new ViewportFrame(bench, viewport));
        welcome = new Welcome(bench);
        statusBar = new StatusLine(bench, presenter);
        CommandPalette palette = new CommandPalette(bench.commands());
        CommandGroup help = bench.group(Command.Menu.HELP, "");
        help.add("help.palette", "Command palette…", palette::open)
                .key("Shortcut+Shift+P")
                .withoutRig();
        help.add("help.keys", "Keys…", () -> dialogs.show(new KeysDialog(bench.commands())))
                .key("F1")
                .withoutRig();
        bench.add(Command.of("file.quit", "Quit", this::quit)
                .in(Command.Menu.FILE, "quit")
                .key("Shortcut+Q")
                .withoutRig());
        NoticeStack notices = new NoticeStack(bench);
        bench.whileShown(
                viewport,
                () -> notices.setTranslateY(viewport.localToScene(0, 8).getY() - WELCOME_NOTICES_TOP));
        StackPane.setAlignment(notices, Pos.TOP_CENTER);
        StackPane.setMargin(notices, new Insets(WELCOME_NOTICES_TOP, 0, 0, 0));
        page = new StackPane(welcome);
        page.setMinSize(0, 0);
        Scene scene = new Scene(new StackPane(new BorderPane(page, topBar(), null, statusBar, null), notices, palette));
        new KeyDispatcher(bench, scene, space);
        acceptDrops(scene);
        stopOpening = OpenRequests.listen(
                file -> editor.attempt(() -> bench.documents().open(file)));
        stage.setScene(scene);
        stage.getIcons().add(WindowIcon.draw());
        loadSheets();
        bench.dark().listen(this::loadTheme);
        bench.dark().listen(this::loadSheets);
        editor.opened().listen(() -> justOpened = true);
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                space.release();
                bench.toolbox().cancel();
            }
        });
        stage.renderScaleXProperty()
                .addListener((property, was, now) -> editor.changed().fire());
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        bench.polling().listen(autosave::poll);
        bench.polling().listen(bench.documents()::checkDisk);
        bench.polling().listen(preferences::store);
        timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                frame(now);
            }
        };
    }

    public Workbench bench() {
        return bench;
    }

    public void show() {
        WindowPlace.restore(stage, editor.preferences());
        refresh();
        stage.show();
        timer.start();
        autosave.offerLeftovers();
    }

    /** Brings every view up to date now, as each frame does after a change. */
    public void refresh() {
        changed = false;
        pointed = false;
        // The docks stay out of the scene until there is a rig, since even hidden controls are styled and skinned.
        if (editor.isOpen() && layout.getParent() == null) {
            page.getChildren().setAll(layout);
        }
        stage.setTitle(
                editor.isOpen() ? editor.name() + (editor.history().isSaved() ? "" : " •") + " — Rig2D" : "Rig2D");
        if (justOpened) {
            // Only now, since what is hidden can't take the focus.
            justOpened = false;
            viewport.requestFocus();
        }
        if (editor.isOpen()) {
            editor.attempt(layout::update);
        }
        bench.refresh();
    }

    /** Ends the frames: nothing more plays, polls or refreshes unless it is told to. */
    public void stopFrames() {
        timer.stop();
    }

    /** Closes without asking. */
    public void close() {
        stopFrames();
        stopOpening.run();
        editor.jobs().cancelAll();
        autosave.close();
        editor.preferences().store();
        presenter.close();
        stage.hide();
        workers.shutdown();
        autosaver.shutdown();
        try {
            autosaver.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }

    private void quit() {
        bench.documents().afterClosing(this::close);
    }

    private void frame(long now) {
        double elapsed = lastFrame == 0 ? 0 : (now - lastFrame) / 1e9;
        lastFrame = now;
        boolean touched = changed;
        if (!editor.attempt(() -> editor.playback().advance(elapsed))) {
            editor.playback().setPlaying(false);
            editor.playback().testing().set(false);
        }
        if (++frames == SAMPLES_FRAME && !editor.isOpen()) {
            welcome.drawSamples();
        }
        if (now - lastPoll > POLL_NANOS) {
            lastPoll = now;
            editor.attempt(bench.polling()::fire);
        }
        if (changed && !touched && editor.playback().isPlaying() && now - lastRefresh < READING_NANOS) {
            changed = false;
            pointed = false;
            bench.redraw();
        } else if (changed) {
            lastRefresh = now;
            refresh();
        } else if (pointed) {
            pointed = false;
            editor.attempt(viewport::drawOverlay);
        }
        statusBar.update();
    }

    private Region topBar() {
        StackPane middle = new StackPane(Buttons.segments(bench, "view.setup", "view.animate"));
        HBox.setHgrow(middle, Priority.ALWAYS);
        HBox row = new HBox(
                4, new Menus(bench), middle, Buttons.icon(bench, "edit.undo"), Buttons.icon(bench, "edit.redo"));
        row.setAlignment(Pos.CENTER_LEFT);
        if (bench.commands().has("file.export")) {
            Button export = Buttons.text(bench, "file.export");
            export.getStyleClass().add(Styles.ACCENT);
            bench.whileShown(export, () -> Buttons.update(bench, export, "file.export"));
            row.getChildren().add(export);
        }
        row.setId("top-bar");
        return row;
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<Path> paths = event.getDragboard().hasFiles()
                    ? event.getDragboard().getFiles().stream().map(File::toPath).toList()
                    : List.of();
            event.setDropCompleted(!paths.isEmpty());
            // Later, so that a question does not hold up the program that the files came from.
            Platform.runLater(() -> editor.attempt(() -> bench.documents().drop(paths)));
        });
    }

    private void loadTheme() {
        Application.setUserAgentStylesheet(
                (bench.dark().get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    private void loadSheets() {
        Stream<String> sheets = bench.dark().get() ? Stream.of("editor.css") : Stream.of("editor.css", "light.css");
        stage.getScene()
                .getStylesheets()
                .setAll(sheets.map(name -> Objects.requireNonNull(EditorWindow.class.getResource(name))
                                .toExternalForm())
                        .toList());
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "rig2d-worker");
        thread.setDaemon(true);
        return thread;
    }
}

package org.rig2d.app.editor.shell;

import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.event.EventHandler;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputDialog;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.Host;
import org.rig2d.app.editor.model.Preferences;

/** The platform's own dialogs. */
public class FxDialogs implements Dialogs {

    private final Stage stage;
    private final Preferences preferences;

    public FxDialogs(Stage stage, Preferences preferences) {
        this.stage = stage;
        this.preferences = preferences;
    }

    @Override
    public @Nullable Path chooseFile(String title, List<String> extensions) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder());
        if (!extensions.isEmpty()) {
            chooser.getExtensionFilters()
                    .add(new FileChooser.ExtensionFilter(
                            String.join(", ", extensions),
                            extensions.stream()
                                    .flatMap(each -> Stream.of("*." + each, "*." + each.toUpperCase(Locale.ROOT)))
                                    .toList()));
        }
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter("All files", Host.CURRENT == Host.LINUX ? "*" : "*.*"));
        return choose(() -> chooser.showOpenDialog(stage));
    }

    @Override
    public @Nullable Path chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder());
        return choose(() -> chooser.showDialog(stage));
    }

    @Override
    public @Nullable Path chooseTarget(String title, Path suggested, String extension) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        File folder = suggested.toAbsolutePath().toFile().getParentFile();
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : lastFolder());
        chooser.setInitialFileName(String.valueOf(suggested.getFileName()));
        Path file = choose(() -> chooser.showSaveDialog(stage));
        if (file == null) {
            return null;
        }
        // Windows' chooser may add the dot of an extension that it does not have.
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.+$", "");
        if (name.toLowerCase(Locale.ROOT).endsWith("." + extension)) {
            return file.resolveSibling(name);
        }
        Path named = file.resolveSibling(name.replaceFirst("(?i)\\.(toml|rig)$", "") + "." + extension);
        // The chooser asked about the name that was typed, not this one.
        return Files.exists(named) && ask(title, named.getFileName() + " exists. Replace it?", "Replace") != 0
                ? null
                : named;
    }

    @Override
    public int ask(String title, String text, String... buttons) {
        List<ButtonType> types = IntStream.range(0, buttons.length)
                .mapToObj(i ->
                        new ButtonType(buttons[i], i == 0 ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.OTHER))
                .toList();
        Alert alert = new Alert(Alert.AlertType.NONE, text);
        alert.setTitle(title);
        alert.getButtonTypes().setAll(types);
        alert.getButtonTypes().add(ButtonType.CANCEL);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        alert.getDialogPane().getStyleClass().add("question");
        own(alert);
        return types.indexOf(alert.showAndWait().orElse(ButtonType.CANCEL));
    }

    @Override
    public @Nullable String askText(String title, String label, String initial) {
        TextInputDialog dialog = new TextInputDialog(initial);
        dialog.setTitle(title);
        dialog.setHeaderText(null);
        dialog.setGraphic(null);
        dialog.setContentText(label);
        dialog.getDialogPane().getStyleClass().add("question");
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        if (dialog.getDialogPane().getContent().lookup(".label") instanceof Label text) {
            text.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        }
        own(dialog);
        return dialog.showAndWait().orElse(null);
    }

    @Override
    public void show(Dialog<?> dialog) {
        own(dialog);
        dialog.show();
    }

    @Override
    public void browse(URI page) {
        // Only an application has the host's services, and any will do.
        new Application() {
            @Override
            public void start(Stage unused) {}
        }.getHostServices().showDocument(page.toString());
    }

    /** Blocks the window by itself, since JavaFX's own modality takes a GTK window out of the maximized state. */
    private void own(Dialog<?> dialog) {
        dialog.initOwner(stage);
        dialog.initModality(Modality.NONE);
        Window window = dialog.getDialogPane().getScene().getWindow();
        WindowPlace.guard(window, stage);
        EventHandler<InputEvent> block = event -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED || event.getEventType() == KeyEvent.KEY_PRESSED) {
                window.requestFocus();
            }
            // A release ends what was begun before the dialog opened.
            if (event.getEventType() != MouseEvent.MOUSE_RELEASED && event.getEventType() != KeyEvent.KEY_RELEASED) {
                event.consume();
            }
        };
        stage.addEventFilter(InputEvent.ANY, block);
        window.showingProperty().addListener((property, was, showing) -> {
            if (!showing) {
                stage.removeEventFilter(InputEvent.ANY, block);
                stage.requestFocus();
            }
        });
    }

    /** Runs a file chooser and remembers its folder. On GTK it takes its owner out of the maximized state. */
    private @Nullable Path choose(Supplier<@Nullable File> chooser) {
        boolean maximized = stage.isMaximized();
        File file = chooser.get();
        if (maximized) {
            PauseTransition moment = new PauseTransition(Duration.millis(300));
            moment.setOnFinished(event -> {
                // JavaFX may not have been told, and would take "true" alone for no change.
                stage.setMaximized(false);
                stage.setMaximized(true);
            });
            moment.play();
        }
        if (file == null) {
            return null;
        }
        preferences.put(Preferences.LAST_FOLDER, file.getParent());
        return file.toPath();
    }

    private @Nullable File lastFolder() {
        File folder = new File(preferences.text(Preferences.LAST_FOLDER, ""));
        return folder.isDirectory() ? folder : null;
    }
}

package org.rig2d.app.editor.shell;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.rig2d.app.editor.files.EarlierVersions;
import org.rig2d.app.editor.files.EarlierVersions.Version;
import org.rig2d.app.editor.ui.ItemCell;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.runtime.internal.files.Backup;

/** Offers the backups of the open rig. */
final class BackupsDialog extends Dialog<ButtonType> {
    private static final ButtonType RESTORE = new ButtonType("Restore", ButtonBar.ButtonData.OK_DONE);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ENGLISH);

    private BackupsDialog(String name, List<Version> versions, EarlierVersions earlier) {
        setTitle("Backups of " + name);
        setResizable(true);
        ListView<Version> list = new ListView<>();
        list.setId("backups");
        list.getItems().setAll(versions);
        list.setCellFactory(unused -> new ItemCell<>(BackupsDialog::fill));
        list.getSelectionModel().selectFirst();
        list.setPrefSize(600, 260);
        VBox.setVgrow(list, Priority.ALWAYS);
        Label hint = new Label("Restoring is an undo step, and changes no file until you save.");
        VBox content = new VBox(8, list, hint);
        content.setStyle("-fx-padding: 12 12 0 12");
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(RESTORE, ButtonType.CANCEL);
        Button restore = (Button) getDialogPane().lookupButton(RESTORE);
        restore.setId("backup-restore");
        restore.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                restore.fire();
            }
        });
        // A list keeps these two keys to itself.
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                (key.getCode() == KeyCode.ENTER
                                ? restore
                                : (Button) getDialogPane().lookupButton(ButtonType.CANCEL))
                        .fire();
            }
        });
        setOnShown(event -> Platform.runLater(() -> {
            // GTK can forget the height of a new window.
            ((Stage) getDialogPane().getScene().getWindow()).setMinHeight(360);
            list.requestFocus();
        }));
        setOnHidden(event -> {
            if (RESTORE.equals(getResult())) {
                earlier.restore(list.getSelectionModel().getSelectedItem());
            }
        });
    }

    static void open(Workbench bench) {
        EarlierVersions earlier = new EarlierVersions(bench.editor());
        earlier.list(versions -> {
            if (versions.isEmpty()) {
                bench.editor().notices().tell("There is no backup yet. Each save keeps the version that it replaces.");
            } else {
                bench.dialogs().show(new BackupsDialog(bench.editor().name(), versions, earlier));
            }
        });
    }

    private static String when(Version version) {
        ZonedDateTime time = version.written().atZone(ZoneId.systemDefault());
        LocalDate today = LocalDate.now(time.getZone());
        String day = time.toLocalDate().equals(today)
                ? "Today"
                : time.toLocalDate().equals(today.minusDays(1)) ? "Yesterday" : DAY.format(time);
        return day + ", " + TIME.format(time);
    }

    private static void fill(ListCell<Version> cell, Version version) {
        Label when = new Label(when(version));
        when.setMinWidth(160);
        Label contents = new Label(version.contents());
        contents.setMinWidth(220);
        Label cause = new Label(version.backup().cause() == Backup.Cause.SAVED ? "" : "before it was overwritten");
        HBox row = new HBox(12, when, contents, cause);
        row.setAlignment(Pos.CENTER_LEFT);
        cell.setGraphic(row);
    }
}

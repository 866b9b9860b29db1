package org.rig2d.app.editor.shell;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.Commands;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.ItemCell;
import org.rig2d.app.editor.ui.SearchField;

/** A search box over the commands, with their keys and what keeps them from running. */
final class CommandList extends VBox {
    private final TextField query = new SearchField("Type a command");
    private final ListView<Command> list = new ListView<>();
    private final Commands commands;

    CommandList(Commands commands, boolean withObstacles) {
        this.commands = commands;
        setSpacing(6);
        query.textProperty().addListener((property, was, now) -> search());
        query.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int step = event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
            if (step != 0) {
                int index = Math.max(
                        0,
                        Math.min(
                                list.getItems().size() - 1,
                                list.getSelectionModel().getSelectedIndex() + step));
                list.getSelectionModel().select(index);
                list.scrollTo(Math.max(0, index - 5));
                event.consume();
            }
        });
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new ItemCell<>(
                (cell, command) -> cell.setGraphic(line(command, withObstacles ? commands.obstacle(command) : null))));
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(query, list);
        search();
    }

    TextField query() {
        return query;
    }

    ListView<Command> list() {
        return list;
    }

    @Nullable
    Command selected() {
        return list.getSelectionModel().getSelectedItem();
    }

    void search() {
        list.getItems().setAll(commands.search(query.getText()));
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private Region line(Command command, @Nullable String obstacle) {
        Label title = new Label(command.title());
        title.setMinWidth(USE_PREF_SIZE);
        title.setOpacity(obstacle == null ? 1 : 0.55);
        Label about = new Label(obstacle == null ? Form.titleOf(command.menu()) : obstacle);
        about.getStyleClass().add(Styles.TEXT_SUBTLE);
        about.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(about, Priority.ALWAYS);
        Label key = new Label(Buttons.keyText(commands, command));
        key.setMinWidth(USE_PREF_SIZE);
        key.getStyleClass().add(Styles.TEXT_MUTED);
        return new HBox(10, title, about, key);
    }
}

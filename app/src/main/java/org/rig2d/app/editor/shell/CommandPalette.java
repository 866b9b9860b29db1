package org.rig2d.app.editor.shell;

import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.Commands;

/** Runs any command by a few letters of its name. */
final class CommandPalette extends StackPane {
    private final Commands commands;

    CommandPalette(Commands commands) {
        this.commands = commands;

        setAlignment(Pos.TOP_CENTER);
        setPadding(new Insets(70, 0, 0, 0));
        setVisible(false);

        setOnMousePressed(event -> {
            if (event.getTarget() == this) {
                close();
            }
        });

        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            }
        });
    }

    void open() {
        CommandList list = new CommandList(commands, true);
        list.setId("palette");
        list.getStyleClass().add("floating");
        list.setMaxSize(560, 380);
        list.query().setOnAction(event -> run(list.selected()));
        list.list().setOnMouseClicked(event -> run(list.selected()));
        getChildren().setAll(list);
        setVisible(true);
        // A field has no skin until it is styled, and would drop what is typed before the next frame.
        applyCss();
        list.query().requestFocus();
    }

    private void close() {
        getScene().getRoot().requestFocus();
        setVisible(false);
    }

    private void run(@Nullable Command command) {
        close();
        if (command != null) {
            commands.run(command.id());
        }
    }
}

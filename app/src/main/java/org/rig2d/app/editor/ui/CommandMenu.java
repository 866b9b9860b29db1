package org.rig2d.app.editor.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.Commands;
import org.rig2d.app.editor.model.Editor;

/**
 * A menu of commands. An empty id is a line; an id of the form {@code Title>prefix} holds all whose ids start so. One
 * that can't run is dimmed, and says why when it is chosen.
 */
public final class CommandMenu extends ContextMenu {
    public CommandMenu(Workbench bench, String... ids) {
        // A menu with no items never gets as far as showing.
        getItems().add(new MenuItem());
        setOnShowing(event -> getItems().setAll(items(bench.commands(), Stream.of(ids))));
    }

    /** An icon that opens such a menu. */
    public static Button button(Workbench bench, String id, String tip, String... ids) {
        Button button = Buttons.icon("mdi2d-dots-horizontal", tip, () -> {});
        ContextMenu menu = new CommandMenu(bench, ids);
        button.setId(id);
        button.setOnAction(event -> menu.show(button, Side.BOTTOM, 0, 0));
        return button;
    }

    /** A menu item that is no command. Its refusal becomes a notice. */
    public static MenuItem item(Editor editor, String title, Runnable action) {
        MenuItem item = new MenuItem(title);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> editor.attempt(action));
        return item;
    }

    /** The items of such a menu, as they stand now. */
    public static List<MenuItem> items(Commands commands, Stream<String> ids) {
        return ids.map(id -> item(commands, id)).toList();
    }

    private static MenuItem item(Commands commands, String id) {
        if (id.isEmpty()) {
            return new SeparatorMenuItem();
        }
        String[] parts = id.split(">", 2);
        if (parts.length == 2) {
            Menu menu = new Menu(parts[0]);
            Stream<String> inside = commands.all().stream().map(Command::id).filter(each -> each.startsWith(parts[1]));
            menu.getItems().setAll(items(commands, inside));
            return menu;
        }
        Command command = commands.get(id);
        String key = Buttons.keyText(commands, command);
        // A real accelerator would stay bound to the window, beside the command's own.
        MenuItem item = new MenuItem(
                command.title() + (key.isEmpty() ? "" : "   (" + key + ")"),
                command.isChecked() ? new FontIcon("mdi2c-check") : null);
        item.setId("item-" + id.replace('.', '-'));
        // Later, so that the menu has closed before any dialog opens.
        item.setOnAction(event -> Platform.runLater(() -> commands.run(id)));
        if (commands.obstacle(command) != null) {
            item.getStyleClass().add("unavailable");
        }
        return item;
    }
}

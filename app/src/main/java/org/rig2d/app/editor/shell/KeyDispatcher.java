package org.rig2d.app.editor.shell;

import java.util.List;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.Commands;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Workbench;

/** Runs the command that a key is bound to, unless a panel has taken the key or the artist is typing. */
final class KeyDispatcher {
    private final Workbench bench;
    private final Scene scene;
    private boolean altServedTheMouse;

    KeyDispatcher(Workbench bench, Scene scene, SpaceBar space) {
        this.bench = bench;
        this.scene = scene;
        // Buttons and lists would take the space bar, and a drag must end on Escape whatever has the focus.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && !isTyping()) {
                space.press();
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE && bench.toolbox().cancel()) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.SPACE && space.release()) {
                run(event);
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, this::run);
        keepAltFromTheMenus();
    }

    /** Alt alone goes to the menu bar, which can't tell that it was held for a drag. */
    private void keepAltFromTheMenus() {
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> altServedTheMouse |= event.isAltDown());
        scene.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> altServedTheMouse |= event.isAltDown());
        scene.addEventFilter(ScrollEvent.SCROLL, event -> altServedTheMouse |= event.isAltDown());
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ALT && altServedTheMouse) {
                altServedTheMouse = false;
                event.consume();
            }
        });
    }

    private boolean isTyping() {
        return scene.getFocusOwner() instanceof TextInputControl
                || (scene.getFocusOwner() instanceof ComboBoxBase<?> box && box.isEditable());
    }

    private void run(KeyEvent event) {
        Commands commands = bench.commands();
        List<Command> bound = commands.all().stream()
                .filter(command -> {
                    KeyCombination key = Buttons.keyOf(commands, command);
                    return key != null && key.match(event);
                })
                .toList();
        if (bound.isEmpty()) {
            return;
        }
        // Consumed even when ignored, or the menu's accelerator would run it.
        event.consume();
        // Windows reports AltGr, which types letters, as Ctrl and Alt.
        if (isTyping() && (!event.isShortcutDown() || event.isAltDown())) {
            return;
        }
        // Enter is pressed for many reasons, so a command on it that can't run is not worth a notice.
        if (event.getCode() == KeyCode.ENTER
                && bound.stream().allMatch(command -> commands.obstacle(command) != null)) {
            return;
        }
        if (isTyping()) {
            // What has been typed belongs in the save that Ctrl+S asks for.
            scene.getRoot().requestFocus();
        }
        commands.run(bound.stream()
                .filter(command -> commands.obstacle(command) == null)
                .findFirst()
                .orElse(bound.get(0))
                .id());
    }
}

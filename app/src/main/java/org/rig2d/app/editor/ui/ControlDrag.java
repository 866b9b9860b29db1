package org.rig2d.app.editor.ui;

import java.util.function.Consumer;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The drags on a control that takes no focus. Each ends in one of two ways: by letting go, or by Escape. */
public final class ControlDrag {
    private final EventHandler<KeyEvent> escape = this::escape;
    private final Runnable cancel;
    private @Nullable Scene scene;

    public ControlDrag(Node control, Consumer<MouseEvent> finish, Runnable cancel) {
        this.cancel = cancel;
        control.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() != MouseButton.PRIMARY) {
                event.consume();
            } else if (!isHeld()) {
                scene = control.getScene();
                scene.addEventFilter(KeyEvent.KEY_PRESSED, escape);
            }
        });
        control.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (!isHeld()) {
                event.consume();
            }
        });
        control.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getButton() == MouseButton.PRIMARY && isHeld()) {
                end();
                finish.accept(event);
            }
        });
    }

    public boolean isHeld() {
        return scene != null;
    }

    private void escape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            end();
            cancel.run();
        }
    }

    private void end() {
        if (scene != null) {
            scene.removeEventFilter(KeyEvent.KEY_PRESSED, escape);
        }
        scene = null;
    }
}

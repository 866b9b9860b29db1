package org.rig2d.app.editor.shell;

import javafx.geometry.Orientation;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Setting;

/** The line beside a panel. Dragging it resizes the panel, and a double click folds it away; both are remembered. */
final class Sash extends Region {
    private static final double LEAST = 90;

    private final Region panel;
    private final boolean sideways;
    private final Preferences preferences;
    private final String key;
    private final double usual;
    private final Setting<Boolean> open;
    private double pressedAt;
    private double sizeAtPress;

    /** {@code direction} is 1 if the panel grows as the line moves right or down, and -1 otherwise. */
    Sash(Editor editor, String name, Region panel, Orientation orientation, int direction, double usual) {
        this.panel = panel;
        this.usual = usual;
        sideways = orientation == Orientation.VERTICAL;
        preferences = editor.preferences();
        key = "layout." + name;
        open = editor.remembered(key + ".open", true);
        setId("sash-" + name);
        getStyleClass().addAll("sash", sideways ? "upright" : "level");
        setCursor(sideways ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        panel.managedProperty().bind(panel.visibleProperty());
        panel.setVisible(open.get());
        open.listen(() -> panel.setVisible(open.get()));
        resize(preferences.number(key, usual));
        setOnMousePressed(event -> {
            pressedAt = position(event);
            sizeAtPress = !open.get() ? 0 : sideways ? panel.getWidth() : panel.getHeight();
        });
        setOnMouseDragged(event -> {
            double size = sizeAtPress + direction * (position(event) - pressedAt);
            open.set(size > LEAST / 2);
            if (open.get()) {
                resize(size);
            }
        });
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                open.set(!open.get());
            }
        });
    }

    /** Takes the line and its panel out of sight while a switch is on, and remembers nothing of it. */
    void hideWhile(Setting<Boolean> away) {
        managedProperty().bind(visibleProperty());
        Runnable update = () -> {
            setVisible(!away.get());
            panel.setVisible(open.get() && !away.get());
        };
        away.listen(update);
        open.listen(() -> away.set(false));
    }

    Setting<Boolean> open() {
        return open;
    }

    void reset() {
        open.set(true);
        resize(usual);
    }

    private double position(MouseEvent event) {
        return sideways ? event.getSceneX() : event.getSceneY();
    }

    private void resize(double wanted) {
        double size = Math.max(LEAST, wanted);
        preferences.put(key, size);
        if (sideways) {
            panel.setMinWidth(LEAST);
            panel.setPrefWidth(size);
        } else {
            panel.setMinHeight(LEAST);
            panel.setPrefHeight(size);
        }
    }
}

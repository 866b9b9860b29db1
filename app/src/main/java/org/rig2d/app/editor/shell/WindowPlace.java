package org.rig2d.app.editor.shell;

import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Preferences;

/** Remembers the window's size, and keeps it on the screen. */
final class WindowPlace {
    static final double LEAST_WIDTH = 800;
    static final double LEAST_HEIGHT = 520;

    /** What GTK makes of a window whose size it has not been told. */
    private static final double UNSIZED = 210;

    private WindowPlace() {}

    /** With some window managers, GTK forgets the size and the place of a new window. This gives them back. */
    static void guard(Window window, @Nullable Window owner) {
        PauseTransition moment = new PauseTransition(Duration.millis(200));
        moment.setOnFinished(event -> {
            if (owner != null && window.getX() <= 0 && window.getY() <= 0) {
                window.setX(owner.getX() + (owner.getWidth() - window.getWidth()) / 2);
                window.setY(owner.getY() + Math.max(0, owner.getHeight() - window.getHeight()) / 3);
            }
        });
        window.yProperty().addListener(changed -> moment.playFromStart());
        window.widthProperty().addListener((property, was, now) -> {
            double height = window.getHeight();
            if (now.doubleValue() < UNSIZED && was.doubleValue() > UNSIZED + 50) {
                Platform.runLater(() -> {
                    window.setWidth(was.doubleValue());
                    window.setHeight(height);
                    window.centerOnScreen();
                });
            }
        });
    }

    static void restore(Stage stage, Preferences preferences) {
        guard(stage, null);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        // Set before the window shows, GTK takes the least size for the size.
        stage.setOnShown(event -> Platform.runLater(() -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
        }));
        stage.setWidth(Math.min(screen.getWidth(), Math.max(LEAST_WIDTH, preferences.number("window.width", 1440))));
        stage.setHeight(Math.min(screen.getHeight(), Math.max(LEAST_HEIGHT, preferences.number("window.height", 900))));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        // A window as large as the screen has no room for its frame.
        if (preferences.flag("window.maximized", false)
                || (stage.getWidth() >= screen.getWidth() && stage.getHeight() >= screen.getHeight())) {
            stage.setWidth(0.9 * screen.getWidth());
            stage.setHeight(0.9 * screen.getHeight());
            stage.setMaximized(true);
        }
        Stream.of(stage.widthProperty(), stage.heightProperty(), stage.maximizedProperty())
                .forEach(property -> property.addListener(changed -> {
                    preferences.put("window.maximized", stage.isMaximized());
                    if (!stage.isMaximized()) {
                        preferences.put("window.width", stage.getWidth());
                        preferences.put("window.height", stage.getHeight());
                    }
                }));
    }
}

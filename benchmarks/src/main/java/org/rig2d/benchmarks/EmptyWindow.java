package org.rig2d.benchmarks;

import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** The baseline of the editor's start: a JavaFX window of the same size with nothing in it. */
public final class EmptyWindow {
    private EmptyWindow() {}

    public static void main(String[] args) {
        Application.launch(Blank.class);
    }

    /** Apart from {@link #main}, since Java refuses an application on the class path as a main class. */
    public static final class Blank extends Application {
        @Override
        public void start(Stage stage) {
            stage.setScene(new Scene(new Pane(), 1440, 900));
            stage.show();
        }
    }
}

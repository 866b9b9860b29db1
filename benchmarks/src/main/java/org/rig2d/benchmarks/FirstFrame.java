package org.rig2d.benchmarks;

import java.time.Duration;
import javafx.application.Platform;
import javafx.application.Preloader;
import javafx.beans.InvalidationListener;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * Named as any JavaFX program's preloader, it prints a line and ends the program once the first window has been painted and the UI
 * thread takes events.
 */
public final class FirstFrame extends Preloader {
    /** The line starts so, and ends with the milliseconds of processor time spent. */
    static final String PAINTED = "painted ";

    @Override
    public void start(Stage unused) {
        Window.getWindows().addListener((InvalidationListener) windows -> {
            Window.getWindows().get(0).getScene().addPostLayoutPulseListener(() -> Platform.runLater(FirstFrame::end));
        });
    }

    private static void end() {
        // A snapshot waits its turn on the thread that paints.
        new Rectangle(1, 1).snapshot(null, null);
        System.out.println(PAINTED
                + ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElse(Duration.ZERO)
                        .toMillis());
        Runtime.getRuntime().halt(0);
    }
}

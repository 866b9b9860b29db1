package org.rig2d.app.editor.present;

import java.util.List;
import javafx.scene.layout.Region;

/** Shows frames on a transparent ground. For the UI thread. */
public interface Presenter extends AutoCloseable {
    /** The best that this machine can do. The property {@code rig2d.renderer=software} keeps OpenGL out altogether. */
    static Presenter create() {
        if ("software".equalsIgnoreCase(System.getProperty("rig2d.renderer"))) {
            return new SoftwarePresenter();
        }
        return new FallbackPresenter(
                DriftApi.isOnClassPath()
                        ? List.of(DriftPresenter::new, PixelBufferPresenter::new)
                        : List.of(PixelBufferPresenter::new));
    }

    /** The viewport sizes it; the frame fills it. */
    Region view();

    /** Reads the poses before it returns, since their instances reuse them. */
    void show(ViewportScene frame);

    /** A word or two for the status bar. */
    String name();

    /** What it draws with, and why nothing better. */
    String details();

    @Override
    void close();
}

package org.rig2d.app.editor.shell;

import java.util.List;
import javafx.scene.control.Label;
import org.controlsfx.control.StatusBar;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Host;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.present.Presenter;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.doc.Polygon;

/** What the mouse does now, work in progress, the zoom, and what draws the viewport. */
final class StatusLine extends StatusBar {
    private final Workbench bench;
    private final Presenter presenter;
    private final Label job = new Label();
    private final Label zoom = new Label();
    private final Label renderer = new Label();

    StatusLine(Workbench bench, Presenter presenter) {
        this.bench = bench;
        this.presenter = presenter;
        Buttons.tip(renderer, presenter::details);
        job.setId("job");
        job.setGraphic(Buttons.icon("mdi2c-close", "Cancel", bench.editor().jobs()::cancelAll));
        job.managedProperty().bind(job.visibleProperty());
        getRightItems().addAll(job, zoom, renderer);
        List.of(job, zoom, renderer).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        Buttons.tip(this, this::getText);
    }

    /** Every frame, since a job's progress announces no change. */
    void update() {
        Editor editor = bench.editor();
        String docks = bench.hint().get();
        setText(
                !editor.isOpen()
                        ? ""
                        : Host.CURRENT.hint(docks.isEmpty() ? bench.toolbox().hint() : docks));
        List<JobProgress> running = editor.jobs().running();
        job.setVisible(!running.isEmpty());
        job.setText(running.isEmpty() ? "" : running.get(0).name());
        // 0 hides the bar, and -1 shows work of unknown length.
        setProgress(
                running.isEmpty()
                        ? 0
                        : running.get(0).share() == 0 ? -1 : running.get(0).share());
        double percent = bench.toolbox().camera().scale() * 100 / Polygon.DEFAULT_PIXELS_PER_UNIT;
        zoom.setText(editor.isOpen() ? Math.round(percent) + "%" : "");
        renderer.setText(editor.isOpen() ? presenter.name() : "");
    }
}

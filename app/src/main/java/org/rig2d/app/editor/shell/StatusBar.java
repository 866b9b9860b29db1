package org.rig2d.app.editor.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.present.Presenter;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.doc.Polygon;

/** What the mouse does now, work in progress, the zoom, and what draws the viewport. */
final class StatusBar extends HBox {
    private final Workbench bench;
    private final Presenter presenter;
    private final Label hint = new Label();
    private final Label job = new Label();
    private final ProgressBar progress = new ProgressBar();
    private final HBox working;
    private final Label zoom = new Label();
    private final Label renderer = new Label();

    StatusBar(Workbench bench, Presenter presenter) {
        this.bench = bench;
        this.presenter = presenter;
        setId("status-bar");
        hint.setId("hint");
        hint.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(hint, Priority.ALWAYS);
        Buttons.tip(hint, hint::getText);
        Buttons.tip(renderer, presenter::details);
        renderer.setId("renderer");
        progress.getStyleClass().add(Styles.SMALL);
        working = new HBox(
                6,
                job,
                progress,
                Buttons.icon("mdi2c-close", "Cancel", bench.editor().jobs()::cancelAll));
        working.setAlignment(Pos.CENTER);
        working.managedProperty().bind(working.visibleProperty());
        Stream.of(working, zoom, renderer).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        getChildren().addAll(hint, working, zoom, renderer);
    }

    /** Every frame, since a job's progress announces no change. */
    void update() {
        Editor editor = bench.editor();
        String docks = bench.hint().get();
        hint.setText(!editor.isOpen() ? "" : docks.isEmpty() ? bench.toolbox().hint() : docks);
        List<JobProgress> running = editor.jobs().running();
        working.setVisible(!running.isEmpty());
        progress.setProgress(running.isEmpty() ? 0 : running.get(0).share());
        job.setText(running.isEmpty() ? "" : running.get(0).name());
        zoom.setText(
                editor.isOpen()
                        ? Math.round(bench.toolbox().camera().scale() * 100 / Polygon.DEFAULT_PIXELS_PER_UNIT) + "%"
                        : "");
        renderer.setText(presenter.name());
    }
}

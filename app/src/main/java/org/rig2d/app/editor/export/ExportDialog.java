package org.rig2d.app.editor.export;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.RigException;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.internal.format.ExportPreview;

/** Settings beside a preview. It stays open while it exports, and if that fails. */
final class ExportDialog extends Dialog<ButtonType> {
    private static final String PREVIEW_JOB = "Previewing the export";
    private static final ButtonType IN_BROWSER = new ButtonType("Preview in browser", ButtonBar.ButtonData.LEFT);
    private static final ButtonType EXPORT = new ButtonType("Export", ButtonBar.ButtonData.OK_DONE);

    private final Editor editor;
    private final ExportSettings settings;
    private final ExportForm form;
    private final PreviewPane preview = new PreviewPane();
    private final ProgressBar bar = new ProgressBar();
    private final Label status = new Label();
    private final Node exportButton;
    private final Node browserButton;
    private final AnimationTimer meter = new AnimationTimer() {
        @Override
        public void handle(long now) {
            showProgress();
        }
    };
    private @Nullable JobProgress running;
    private volatile String step = "";
    private volatile boolean writing;

    ExportDialog(Workbench bench, PreviewServer server) {
        editor = bench.editor();
        settings = new ExportSettings(editor, this::changed);
        form = new ExportForm(bench, settings);
        form.view().getStyleClass().add("export-form");
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setVisible(false);
        status.setId("export-status");
        setTitle("Export " + editor.name());
        HBox.setHgrow(form.view(), Priority.ALWAYS);
        VBox content = new VBox(8, new HBox(20, form.view(), preview), bar, status);
        content.setId("export-content");
        setResizable(true);
        getDialogPane().setContent(content);
        getDialogPane()
                .getStylesheets()
                .add(Objects.requireNonNull(getClass().getResource("export.css"))
                        .toExternalForm());
        getDialogPane().getButtonTypes().addAll(IN_BROWSER, EXPORT, ButtonType.CANCEL);
        browserButton = getDialogPane().lookupButton(IN_BROWSER);
        browserButton.setId("export-in-browser");
        ButtonBar.setButtonUniformSize(browserButton, false);
        browserButton.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            showInBrowser(server, bench.dialogs());
        });
        exportButton = getDialogPane().lookupButton(EXPORT);
        exportButton.setId("export-run");
        exportButton.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            export();
        });
        Node cancel = getDialogPane().lookupButton(ButtonType.CANCEL);
        cancel.setId("export-cancel");
        cancel.addEventFilter(ActionEvent.ACTION, event -> {
            if (running != null) {
                event.consume();
                cancel();
            }
        });
        form.refresh();
        setOnShown(event -> changed());
        setOnHidden(event -> {
            meter.stop();
            cancel();
            preview.stop();
            editor.jobs().cancel(PREVIEW_JOB);
            editor.preferences().store();
        });
    }

    private void changed() {
        form.refresh();
        say("", false);
        preview.await();
        ExportRequest order = order();
        browserButton.setVisible(order != null && order.options().format() == ExportFormat.WEB);
        if (order != null) {
            Function<JobProgress, Runnable> work = guarded(
                    job -> order.preview((share, doing) -> job.report(share)),
                    preview::show,
                    () -> preview.show(new ExportPreview(List.of(), "")));
            editor.jobs().latest(PREVIEW_JOB, work, Runnable::run);
        }
    }

    private void showInBrowser(PreviewServer server, Dialogs dialogs) {
        ExportRequest order = order();
        if (order != null) {
            say("Making the page…", false);
            Function<JobProgress, Runnable> work = guarded(
                    job -> server.show(order.files((share, doing) -> job.report(share))),
                    page -> {
                        say("Open on this computer, until the editor closes: " + page, false);
                        dialogs.browse(page);
                    },
                    () -> {});
            editor.jobs().latest("Making the page", work, Runnable::run);
        }
    }

    private void export() {
        // A field that is being typed in takes its value when it loses the focus.
        exportButton.requestFocus();
        ExportRequest order = order();
        if (order == null) {
            return;
        }
        step = "";
        writing = false;
        Consumer<ExportRequest.Receipt> done = receipt -> {
            settings.markUsed();
            close();
            receipt.tell(editor);
        };
        Function<JobProgress, Runnable> work =
                guarded(job -> order.fill((share, doing) -> advance(job, share, doing)), done, () -> stop(""));
        running = editor.jobs().run("Exporting", work, Runnable::run);
        setBusy(true);
        meter.start();
    }

    /** Called on the job's thread. After its last report an export writes its files, and can no longer be cancelled. */
    private synchronized void advance(JobProgress job, double share, String doing) {
        job.report(share);
        writing = share >= 1;
        step = writing ? "Writing the files" : doing;
    }

    private synchronized void cancel() {
        if (!writing) {
            stop("Cancelled. No file was changed.");
        }
    }

    /** Work for a job, whose result is what to do on the UI thread: a refusal is shown here, not behind the dialog. */
    private <T> Function<JobProgress, Runnable> guarded(
            Function<JobProgress, T> work, Consumer<T> done, Runnable failed) {
        return job -> {
            try {
                T result = work.apply(job);
                return () -> done.accept(result);
            } catch (RigException refusal) {
                return () -> {
                    failed.run();
                    say(String.valueOf(refusal.getMessage()), true);
                };
            }
        };
    }

    private @Nullable ExportRequest order() {
        try {
            return settings.order();
        } catch (RigException refusal) {
            say(String.valueOf(refusal.getMessage()), true);
            return null;
        }
    }

    private void showProgress() {
        if (running != null && editor.jobs().running().contains(running)) {
            bar.setProgress(running.share());
            say(step, false);
        } else {
            stop("The export did not finish.");
        }
    }

    private void stop(String message) {
        if (running != null) {
            running.cancel();
            running = null;
        }
        meter.stop();
        setBusy(false);
        say(message, false);
    }

    private void setBusy(boolean busy) {
        bar.setVisible(busy);
        form.view().setDisable(busy);
        exportButton.setDisable(busy);
    }

    private void say(String message, boolean isFault) {
        status.setText(message);
        status.getStyleClass().setAll("label", isFault ? "danger" : "text-muted");
    }
}

package org.rig2d.app.editor.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.rig2d.core.doc.Document;

/** Runs slow work off the UI thread. Work may read documents and textures, and nothing else of the editor's. */
public final class Jobs {
    private final Editor editor;
    private final Executor background;
    private final Executor foreground;
    private final List<JobProgress> running = new ArrayList<>();
    private final Map<String, JobProgress> previews = new HashMap<>();

    Jobs(Editor editor, Executor background, Executor foreground) {
        this.editor = editor;
        this.background = background;
        this.foreground = foreground;
    }

    /** Hands the result to {@code done} on the UI thread, unless the job fails or is cancelled. */
    public <T> JobProgress run(String name, Function<JobProgress, T> work, Consumer<T> done) {
        JobProgress progress = new JobProgress(name);
        running.add(progress);
        editor.changed().fire();
        background.execute(() -> {
            Runnable outcome;
            try {
                progress.report(-1);
                T result = work.apply(progress);
                outcome = () -> done.accept(result);
            } catch (RuntimeException | VirtualMachineError | LinkageError fault) {
                outcome = () -> editor.notices().report(fault);
            }
            Runnable finish = outcome;
            foreground.execute(() -> {
                running.remove(progress);
                if (!progress.isCancelled()) {
                    editor.attempt(finish);
                }
                editor.changed().fire();
            });
        });
        return progress;
    }

    /** As {@link #run}, but a later job of the same name cancels this one. For previews that follow a slider. */
    public <T> JobProgress latest(String name, Function<JobProgress, T> work, Consumer<T> done) {
        cancel(name);
        JobProgress progress = run(name, work, done);
        previews.put(name, progress);
        return progress;
    }

    /** Cancels the job that {@link #latest} last started under that name. */
    public void cancel(String name) {
        JobProgress earlier = previews.remove(name);
        if (earlier != null) {
            earlier.cancel();
        }
    }

    /** A slow edit, as one undo step. If the artist edits meanwhile, it is done again on top of that. */
    public void edit(String name, BiFunction<Document, JobProgress, Document> work) {
        Document from = editor.document();
        run(name, progress -> work.apply(from, progress), result -> {
            if (editor.document() == from) {
                editor.commit(name, result);
            } else {
                edit(name, work);
            }
        });
    }

    /** Those that the artist is waiting for. */
    public List<JobProgress> running() {
        return running.stream().filter(job -> !job.isCancelled()).toList();
    }

    public void cancelAll() {
        running.forEach(JobProgress::cancel);
        editor.changed().fire();
    }
}

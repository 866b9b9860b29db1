package org.rig2d.app.editor.model;

import java.util.concurrent.CancellationException;

/** What a job tells the editor while it works. */
public final class JobProgress {
    private final String name;
    private volatile double share = -1;
    private volatile boolean cancelled;

    JobProgress(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** From 0 to 1, or negative if unknown. */
    public double share() {
        return share;
    }

    /** Says how far the job is, and ends it with a {@link CancellationException} if it has been cancelled. */
    public void report(double done) {
        if (cancelled) {
            throw new CancellationException();
        }
        share = done;
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }
}

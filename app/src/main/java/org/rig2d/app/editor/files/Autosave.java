package org.rig2d.app.editor.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.internal.files.AtomicFiles;

/** Keeps a copy of unsaved work in the editor's own folder, and offers back what an editor that died left there. */
public final class Autosave {
    private interface Task {
        void run() throws IOException;
    }

    /** Polls come once a second, and writing takes time too; a crash may lose at most 30 seconds. */
    private static final int POLLS_BETWEEN_WRITES = 10;

    private final Editor editor;
    private final Documents documents;
    private final Executor writer;
    private final Executor foreground;
    private final Path root;
    private final List<Recovery> offered = new ArrayList<>();
    /** Only the writer touches it. */
    private @Nullable Recovery own;

    private @Nullable Document kept;
    private int sinceWrite = POLLS_BETWEEN_WRITES;
    private boolean complained;

    /** {@code writer} must run its tasks one at a time, in order. */
    public Autosave(Editor editor, Documents documents, Executor writer, Executor foreground) {
        this.editor = editor;
        this.documents = documents;
        this.writer = writer;
        this.foreground = foreground;
        root = editor.preferences().home().resolve("recovery");
        // Opening a rig clears the notices, and an offer must outlast that.
        editor.opened().listen(() -> List.copyOf(offered).forEach(this::offer));
    }

    public void offerLeftovers() {
        for (String name : Objects.requireNonNullElse(root.toFile().list(), new String[0])) {
            guarded(() -> {
                Recovery left = Files.isDirectory(root.resolve(name)) ? Recovery.take(root.resolve(name)) : null;
                if (left != null && left.hasWork()) {
                    offered.add(left);
                    offer(left);
                } else if (left != null) {
                    left.delete();
                }
            });
        }
    }

    public void poll() {
        sinceWrite++;
        if (editor.history().isSaved()) {
            if (kept != null) {
                kept = null;
                later(() -> own().clear());
            }
        } else if (editor.document() != kept && sinceWrite >= POLLS_BETWEEN_WRITES) {
            keep(() -> {});
        }
    }

    /** For an orderly end, when the artist has saved or chosen not to. */
    public void close() {
        later(() -> {
            if (own != null) {
                own.delete();
                own = null;
            }
        });
        offered.forEach(left -> guarded(left::release));
    }

    private void keep(Task then) {
        sinceWrite = 0;
        kept = editor.document();
        String name = editor.name();
        Recovery.Work work =
                new Recovery.Work(editor.art().pending(kept), editor.art().folder(), editor.file());
        later(() -> {
            own().write(name, work);
            then.run();
        });
    }

    private void offer(Recovery left) {
        guarded(() -> editor.notices()
                .warn(
                        "Rig2D ended with unsaved work on " + left.name() + ".",
                        new Notices.Action("Recover", () -> documents.afterClosing(() -> recover(left))),
                        new Notices.Action("Discard", () -> {
                            offered.remove(left);
                            guarded(left::delete);
                        })));
    }

    private void recover(Recovery left) {
        editor.jobs().run("Recovering", progress -> read(left), work -> {
            offered.remove(left);
            ArtStore art = new ArtStore(work.artFolder()).add(work.content());
            editor.open(work.content().document(), art, work.file(), false);
            documents.acceptDisk();
            keep(left::delete);
        });
    }

    private Recovery.Work read(Recovery left) {
        try {
            return left.read();
        } catch (IOException fault) {
            throw new RigException(root + ": the unsaved work can't be read: " + AtomicFiles.reason(fault), fault);
        }
    }

    private Recovery own() throws IOException {
        if (own == null) {
            own = Objects.requireNonNull(
                    Recovery.take(root.resolve(UUID.randomUUID().toString())));
        }
        return own;
    }

    private void later(Task task) {
        writer.execute(() -> guarded(task));
    }

    private void guarded(Task task) {
        try {
            task.run();
        } catch (IOException | RigException fault) {
            foreground.execute(() -> {
                kept = null;
                if (!complained) {
                    complained = true;
                    editor.notices().warn("Autosave is failing, so save often: " + fault.getMessage());
                }
            });
        }
    }
}

package org.rig2d.app.editor.present;

import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;

/** Uses the first presenter that works, and the next whenever that one fails, with the frame that failed. The last is software.
 * None is started before it is needed. */
public final class FallbackPresenter implements Presenter {
    private final Deque<Supplier<Presenter>> untried;
    private final StackPane view = new StackPane();
    private @Nullable Presenter current;
    private String reasons = "";

    public FallbackPresenter(List<Supplier<Presenter>> bestFirst) {
        untried = new ArrayDeque<>(bestFirst);
    }

    private Presenter current() {
        if (current == null) {
            current = next();
            view.getChildren().setAll(current.view());
        }
        return current;
    }

    private Presenter next() {
        while (!untried.isEmpty()) {
            try {
                return untried.remove().get();
            } catch (RuntimeException | LinkageError failure) {
                note("", failure);
            }
        }
        return new SoftwarePresenter();
    }

    private void note(String lead, Throwable failure) {
        String reason = lead + (failure instanceof RigException ? failure.getMessage() : failure.toString());
        System.getLogger("org.rig2d").log(Level.WARNING, reason);
        reasons += "\n" + reason;
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public void show(ViewportScene frame) {
        while (!(current() instanceof SoftwarePresenter)) {
            try {
                current().show(frame);
                return;
            } catch (RuntimeException | LinkageError failure) {
                note(name() + " failed: ", failure);
                close();
                current = null;
            }
        }
        current().show(frame);
    }

    @Override
    public String name() {
        return current().name();
    }

    @Override
    public String details() {
        return current().details() + reasons;
    }

    @Override
    public void close() {
        if (current != null) {
            current.close();
        }
    }
}

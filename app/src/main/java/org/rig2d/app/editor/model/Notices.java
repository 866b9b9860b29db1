package org.rig2d.app.editor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;

/** Messages for the artist, which show over the viewport and never block work. */
public final class Notices {
    /** How a notice looks. Only news goes away by itself. */
    public enum Level {
        NEWS,
        WARNING,
        ERROR
    }

    /** A button on a notice. Pressing it also closes the notice. It shows while it is {@code offered}. */
    public record Action(String title, Runnable run, BooleanSupplier offered) {
        public Action(String title, Runnable run) {
            this(title, run, () -> true);
        }
    }

    /** One message. */
    public record Notice(Level level, String text, List<Action> actions) {}

    private static final int MOST_SHOWN = 4;
    private static final int MOST_LINES = 6;

    private final Signal changed;
    private final List<Notice> shown = new ArrayList<>();
    private int bugs;

    Notices(Signal changed) {
        this.changed = changed;
    }

    public List<Notice> shown() {
        return List.copyOf(shown);
    }

    public void tell(String text, Action... actions) {
        post(Level.NEWS, text, actions);
    }

    public void warn(String text, Action... actions) {
        post(Level.WARNING, text, actions);
    }

    /** One notice for all of them, or none if there are none. */
    public void warn(List<Warning> warnings, Action... actions) {
        if (!warnings.isEmpty()) {
            String all = warnings.stream().map(Warning::message).collect(Collectors.joining("\n"));
            String first =
                    warnings.stream().limit(MOST_LINES).map(Warning::message).collect(Collectors.joining("\n"));
            if (warnings.size() <= MOST_LINES) {
                warn(all, actions);
            } else {
                Action more = new Action("Show all " + warnings.size(), () -> warn(all, actions));
                warn(first, Stream.concat(Stream.of(more), Stream.of(actions)).toArray(Action[]::new));
            }
        }
    }

    public void error(String text, Action... actions) {
        post(Level.ERROR, text, actions);
    }

    /** Bad input is shown as it is. Anything else is a bug, which is logged too. */
    public void report(Throwable fault) {
        if (fault instanceof RigException) {
            error(String.valueOf(fault.getMessage()));
        } else if (fault instanceof OutOfMemoryError) {
            error("There was not enough memory for that. Your rig is as it was.");
        } else if (!(fault instanceof CancellationException)) {
            bugs++;
            System.getLogger("rig2d").log(System.Logger.Level.ERROR, "a bug in Rig2D", fault);
            error("That failed because of a bug in Rig2D (" + fault + "). Your rig is as it was.");
        }
    }

    /** How many faults so far were not the input's. */
    public int bugs() {
        return bugs;
    }

    public void dismiss(Notice notice) {
        shown.remove(notice);
        changed.fire();
    }

    /** Takes away what needs no answer. */
    public void dismissPlain() {
        if (shown.removeIf(
                notice -> notice.level() == Level.ERROR && notice.actions().isEmpty())) {
            changed.fire();
        }
    }

    void clear() {
        shown.clear();
    }

    private void post(Level level, String text, Action... actions) {
        shown.removeIf(notice -> notice.text().equals(text));
        shown.add(new Notice(level, text, List.of(actions)));
        if (shown.size() > MOST_SHOWN) {
            shown.remove(0);
        }
        changed.fire();
    }
}

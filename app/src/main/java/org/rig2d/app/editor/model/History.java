package org.rig2d.app.editor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Document;

/** The documents that undo and redo walk through. They share whatever an edit left alone. */
public final class History {
    private static final int MOST_STEPS = 5000;

    private static final class Step {
        final String name;
        Document document;
        /** How many of the rewrites it has had. */
        int rewritten;

        Step(String name, Document document, int rewritten) {
            this.name = name;
            this.document = document;
            this.rewritten = rewritten;
        }
    }

    private final List<Step> steps = new ArrayList<>();
    private final List<UnaryOperator<Document>> rewrites = new ArrayList<>();
    private int position;
    private @Nullable Step saved;

    History(String name, Document first, boolean isSaved) {
        steps.add(new Step(name, first, 0));
        saved = isSaved ? steps.get(0) : null;
    }

    Document current() {
        Step step = steps.get(position);
        while (step.rewritten < rewrites.size()) {
            step.document = rewrites.get(step.rewritten++).apply(step.document);
        }
        return step.document;
    }

    void push(String name, Document document) {
        steps.subList(position + 1, steps.size()).clear();
        steps.add(new Step(name, document, rewrites.size()));
        if (steps.size() > MOST_STEPS) {
            steps.remove(0);
        }
        position = steps.size() - 1;
    }

    /** The step before the last is no longer one of its own. */
    void joinLastTwo() {
        steps.remove(--position);
    }

    void moveTo(int step) {
        position = Math.max(0, Math.min(steps.size() - 1, step));
    }

    /** Changes every step when it is next visited, as when the rig's paths must start from another folder. */
    void rewrite(UnaryOperator<Document> change) {
        rewrites.add(change);
    }

    /** Returns what marks the present step as the one on disk, to be run once it is. */
    public Runnable saving() {
        Step step = steps.get(position);
        return () -> saved = step;
    }

    /** Says that no step is on disk, as when the file has been deleted. */
    public void markUnsaved() {
        saved = null;
    }

    public boolean isSaved() {
        return saved == steps.get(position);
    }

    /** The first is how the document came to be open. */
    public List<String> names() {
        return steps.stream().map(step -> step.name).toList();
    }

    public int position() {
        return position;
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < steps.size() - 1;
    }
}

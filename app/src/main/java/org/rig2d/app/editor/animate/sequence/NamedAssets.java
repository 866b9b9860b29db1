package org.rig2d.app.editor.animate.sequence;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.DeletionNotice;
import org.rig2d.app.editor.animate.board.DockPreview;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.runtime.RigInstance;

/** The assets of one kind in the rig, of which a dock edits and previews the chosen one. */
abstract class NamedAssets<A> {
    final Editor editor;
    private final String title;
    private final DockPreview preview;
    private String name = "";

    /** {@code title} is what one is called, as in "Tween". */
    NamedAssets(Editor editor, String title) {
        this.editor = editor;
        this.title = title;
        preview = new DockPreview(editor, title, this::start);
        editor.edited().listen(() -> {
            if (current() == null) {
                preview.stop();
            }
            preview.refresh();
        });
    }

    abstract List<A> allIn(Animator animator);

    abstract String nameOf(A asset);

    abstract Document update(Document document, String assetName, UnaryOperator<A> change);

    /** Sets the preview going. */
    abstract void start(RigInstance instance);

    /** Selects a part of the chosen one; -1 is how a newly chosen one starts. */
    abstract void select(int index);

    DockPreview preview() {
        return preview;
    }

    List<String> names() {
        return allIn(editor.shown().animator()).stream().map(this::nameOf).toList();
    }

    /** The chosen one, or else the first; null if the rig has none. */
    @Nullable
    A current() {
        return in(editor.shown());
    }

    boolean isEmpty() {
        return current() == null;
    }

    /** Without what is being dragged. */
    A committed() {
        return Objects.requireNonNull(in(editor.document()));
    }

    private @Nullable A in(Document document) {
        List<A> all = allIn(document.animator());
        return all.stream()
                .filter(each -> nameOf(each).equals(name))
                .findFirst()
                .orElse(all.isEmpty() ? null : all.get(0));
    }

    Field<String> chosen() {
        return Field.of(() -> isEmpty() ? "" : nameOf(committed()), wanted -> {
            name = wanted;
            preview.stop();
            select(-1);
        });
    }

    void add(ClipEdits.Added added) {
        editor.commit(step("Add"), added.document());
        chosen().set(added.name());
    }

    void delete(BiFunction<Document, String, Document> edit, BiFunction<Document, String, List<String>> effectsOf) {
        String gone = chosen().get();
        List<String> effects = effectsOf.apply(editor.document(), gone);
        editor.commit(step("Delete"), edit.apply(editor.document(), gone));
        chosen().set("");
        DeletionNotice.tell(editor, title + " '" + gone + "'", effects);
    }

    <T> Field<T> field(String step, Function<A, T> read, BiFunction<A, T, A> write) {
        return editor.field(
                step,
                document -> read.apply(Objects.requireNonNull(in(document))),
                (document, value) -> update(document, chosen().get(), asset -> write.apply(asset, value)));
    }

    Field<String> name(BiFunction<A, String, A> rename) {
        return Field.of(chosen()::get, wanted -> {
            field(step("Rename"), this::nameOf, rename).set(wanted);
            name = wanted.strip();
            editor.changed().fire();
        });
    }

    private String step(String verb) {
        return verb + " " + title.toLowerCase(Locale.ROOT);
    }
}

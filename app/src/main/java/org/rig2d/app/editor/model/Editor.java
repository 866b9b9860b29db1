package org.rig2d.app.editor.model;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.Triangulator;
import org.rig2d.runtime.RigAsset;

/**
 * One editing session, for the UI thread. The document changes only through {@link #commit}, which refuses one that
 * the runtime can't compile; a drag shows its result through {@link #preview} until then.
 */
public final class Editor {
    private final Signal changed = new Signal();
    private final Signal opened = new Signal();
    private final Signal edited = new Signal();
    private final Notices notices = new Notices(changed);
    private final Triangulator triangulator = new Triangulator();
    private final Preferences preferences;
    private final Setting<Workspace> workspace = setting(Workspace.SETUP);
    private final Setting<Boolean> symmetry = setting(false);
    private final Selection selection = new Selection(this);
    private final Isolation isolation = new Isolation(this);
    private final SoundStore sounds = new SoundStore(this);
    private final Jobs jobs;
    private final Playback playback;
    private final Posing posing;

    private History history = new History("New", Document.empty("Rig"), true);
    private ArtStore art = new ArtStore(Path.of(""));
    private RigAsset committed = RigAsset.of(history.current(), art);
    private RigAsset asset = committed;
    private @Nullable Document previewed;
    private @Nullable Path file;
    private boolean isOpen;

    /** {@code foreground} runs tasks on the UI thread. */
    public Editor(Preferences preferences, Executor background, Executor foreground) {
        this.preferences = preferences;
        jobs = new Jobs(this, background, foreground);
        playback = new Playback(this);
        posing = new Posing(this, playback);
        selection.changed().listen(changed::fire);
    }

    /** Fires after any change at all: document, preview, selection, playhead or setting. Fire it to have views redrawn. */
    public Signal changed() {
        return changed;
    }

    /** Fires when another rig has taken the place of the last. */
    public Signal opened() {
        return opened;
    }

    /** Fires when {@link #document} has become another: by an edit, undo, redo or opening. */
    public Signal edited() {
        return edited;
    }

    /** The document as last committed. Edits start from this one. */
    public Document document() {
        return history.current();
    }

    /** The document on screen: the preview if there is one. */
    public Document shown() {
        return previewed != null ? previewed : document();
    }

    /** {@link #shown}, triangulated and compiled. */
    public RigAsset asset() {
        return asset;
    }

    /** What the viewport shows. It is reused, so read what you need before the next change. */
    public Pose pose() {
        return playback.pose();
    }

    public History history() {
        return history;
    }

    public Selection selection() {
        return selection;
    }

    public Isolation isolation() {
        return isolation;
    }

    public Playback playback() {
        return playback;
    }

    public Posing posing() {
        return posing;
    }

    public ArtStore art() {
        return art;
    }

    public SoundStore sounds() {
        return sounds;
    }

    public Jobs jobs() {
        return jobs;
    }

    public Notices notices() {
        return notices;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Setting<Workspace> workspace() {
        return workspace;
    }

    public boolean isAnimating() {
        return workspace.get() == Workspace.ANIMATE;
    }

    /** While on, every bone, point and weight edit happens on the twin too. */
    public Setting<Boolean> symmetry() {
        return symmetry;
    }

    /** False while the welcome page shows. */
    public boolean isOpen() {
        return isOpen;
    }

    /** Null until the rig has been saved. */
    public @Nullable Path file() {
        return file;
    }

    /** The file's name without its extensions, or else the root's. */
    public String name() {
        return file == null
                ? document().root().name()
                : String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.rig)?\\.toml$", "");
    }

    /** A value outside the document whose changes refresh the views. */
    public <T> Setting<T> setting(T initial) {
        Setting<T> setting = new Setting<>(initial);
        setting.listen(changed::fire);
        return setting;
    }

    /** A switch that is remembered between runs. */
    public Setting<Boolean> remembered(String key, boolean initial) {
        Setting<Boolean> setting = setting(preferences.flag(key, initial));
        setting.listen(() -> preferences.put(key, setting.get()));
        return setting;
    }

    /** A notice's button that takes back the step just committed. It is withdrawn once the rig has changed again. */
    public Notices.Action offerUndo() {
        Document after = document();
        BooleanSupplier last = () -> document() == after;
        return new Notices.Action(
                "Undo",
                () -> {
                    if (last.getAsBoolean()) {
                        goToStep(history.position() - 1);
                    }
                },
                last);
    }

    /** Starts afresh on another rig. {@code saved} says whether closing it now would lose nothing. */
    public void open(Document document, ArtStore textures, @Nullable Path from, boolean saved) {
        committed = RigAsset.of(triangulator.apply(document), textures);
        jobs.cancelAll();
        notices.clear();
        Document before = document();
        history = new History("Open", document, saved);
        art = textures;
        file = from;
        isOpen = true;
        previewed = null;
        asset = committed;
        selection.clear();
        playback.reset();
        settle(before);
        workspace.set(Workspace.SETUP);
        opened.fire();
    }

    /** The rig now lives in {@code to}; {@code relocate} gives any document of the history the paths that it needs there. */
    public void moved(Path to, ArtStore textures, UnaryOperator<Document> relocate) {
        Document before = document();
        file = to;
        art = textures;
        history.rewrite(relocate);
        committed = compile(document());
        settle(before);
    }

    /** Call when a texture's pixels have changed. */
    public void texturesChanged() {
        committed = RigAsset.of(triangulator.apply(document()), art);
        asset = previewed == null ? committed : committed.recompiled(triangulator.apply(previewed), art);
        changed.fire();
    }

    /** Shows a document without committing it. */
    public void preview(Document document) {
        asset = compile(document);
        previewed = document;
        changed.fire();
    }

    public void clearPreview() {
        if (previewed != null) {
            previewed = null;
            asset = committed;
            changed.fire();
        }
    }

    /** One undo step, unless the document is the same. Throws, changing nothing, if it can't be compiled. */
    public void commit(String name, Document document) {
        Document before = document();
        if (document.equals(before)) {
            clearPreview();
            return;
        }
        committed = document == previewed ? asset : compile(document);
        history.push(name, document);
        notices.dismissPlain();
        settle(before);
    }

    /** Commits an edit of the document. A refusal becomes a notice, and gives false. */
    public boolean edit(String name, UnaryOperator<Document> change) {
        return attempt(() -> commit(name, change.apply(document())));
    }

    /** Runs an action; a failure becomes a notice, and gives false. */
    public boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (RuntimeException | VirtualMachineError fault) {
            clearPreview();
            notices.report(fault);
            return false;
        }
    }

    /** Takes back the last unkeyed change of the pose or, with none, the last step. */
    public void undo() {
        if (!posing.undo()) {
            goToStep(history.position() - 1);
        }
    }

    public void redo() {
        goToStep(history.position() + 1);
    }

    public void goToStep(int step) {
        Document before = document();
        history.moveTo(step);
        committed = compile(document());
        settle(before);
    }

    /** A part of the document, for a control. Dragging previews, and setting is one undo step. */
    public <T> Field<T> field(String step, Function<Document, T> read, BiFunction<Document, T, Document> write) {
        return new Field<>() {
            @Override
            public T get() {
                return read.apply(shown());
            }

            @Override
            public void set(T value) {
                commit(step, write.apply(document(), value));
            }

            @Override
            public void preview(T value) {
                Editor.this.preview(write.apply(document(), value));
            }

            @Override
            public void cancel() {
                clearPreview();
            }
        };
    }

    /** As {@link #field(String, Function, BiFunction)}, for a part of one node. */
    public <T> Field<T> field(String step, NodeId id, Function<Node, T> read, BiFunction<Node, T, Node> write) {
        return field(
                step,
                document -> read.apply(document.node(id)),
                (document, value) -> document.update(id, node -> write.apply(node, value)));
    }

    /** False for a node of the shown rig that belongs to an outfit which is not worn. */
    public boolean exists(Node node) {
        Pose pose = pose();
        int index = pose.document().indexOf(node.id());
        return index < 0 || pose.exists(index);
    }

    private RigAsset compile(Document document) {
        return asset.recompiled(triangulator.apply(document), art);
    }

    private void settle(Document before) {
        previewed = null;
        asset = committed;
        selection.prune(before);
        edited.fire();
        changed.fire();
    }
}

package org.rig2d.app.editor.animate;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.rig2d.app.editor.animate.board.DeletionNotice;
import org.rig2d.app.editor.model.ClipNotes;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Symmetry;
import org.rig2d.runtime.format.RigFormat;

/** The actions of the Clips dock: add, rename, duplicate and delete clips. Each change is one undo step. */
final class ClipActions {
    private static final int MOST_FRAMES = 1_000_000;

    private final Editor editor;
    private boolean renaming;
    private List<String> known = List.of();
    private int place = -1;

    ClipActions(Editor editor) {
        this.editor = editor;
        editor.playback().moved().listen(this::notePlace);
        editor.edited().listen(this::followRename);
    }

    private void notePlace() {
        known = names();
        place = known.indexOf(current());
    }

    /** When a rename is undone or redone, the clip stays the current one under its other name. */
    private void followRename() {
        List<String> now = names();
        if (place >= 0 && now.size() == known.size() && !now.contains(known.get(place))) {
            double time = editor.playback().time();
            editor.playback().setClip(now.get(place));
            editor.playback().seek(time);
        }
        notePlace();
    }

    List<String> names() {
        return editor.shown().animator().clipNames();
    }

    /** Empty if the rig has no clip. */
    String current() {
        return editor.playback().editedName();
    }

    /** Whether the current clip's row is a box to type its name in. */
    boolean isRenaming() {
        return renaming;
    }

    void setRenaming(boolean on) {
        renaming = on;
        editor.changed().fire();
    }

    void add() {
        show("Add clip", ClipEdits.add(editor.document(), "clip"));
        setRenaming(true);
    }

    void duplicate() {
        ClipEdits.Added copy = ClipEdits.duplicate(editor.document(), current());
        float speed = ClipNotes.groundSpeed(editor.document(), current());
        show(
                "Duplicate clip",
                new ClipEdits.Added(ClipNotes.withGroundSpeed(copy.document(), copy.name(), speed), copy.name()));
    }

    /** Adds a copy in which the sides have changed places. */
    void mirror() {
        Clip mirrored = Symmetry.of(editor.document(), Axis.X)
                .clip(editor.document().animator().clip(current()), editor.art());
        show("Mirror clip", ClipEdits.add(editor.document(), mirrored.withName(current() + "_mirrored")));
    }

    /** Adds the clips of a library, a clip's file or another rig with the same bone names. */
    void load(Path file) {
        editor.jobs()
                .run("Reading " + file.getFileName(), progress -> RigFormat.loadClips(file, warning -> {}), clips -> {
                    Checks.that(!clips.isEmpty(), file.getFileName() + " holds no clip");
                    ClipEdits.Added added = new ClipEdits.Added(editor.document(), "");
                    for (Clip clip : clips) {
                        added = ClipEdits.add(added.document(), clip);
                    }
                    show("Add clips", added);
                });
    }

    private void show(String step, ClipEdits.Added added) {
        editor.commit(step, added.document());
        editor.playback().setClip(added.name());
    }

    void rename(String name) {
        editor.commit(
                "Rename clip",
                ClipNotes.renamed(ClipEdits.rename(editor.document(), current(), name), current(), name.strip()));
    }

    void storeIn(String file) {
        editor.commit("Save clip to file", ClipEdits.storeIn(editor.document(), current(), file));
    }

    void embed() {
        editor.commit("Embed clip", ClipEdits.embed(editor.document(), current()));
    }

    void delete() {
        String name = current();
        int at = names().indexOf(name);
        List<String> effects = ClipEdits.deletionEffects(editor.document(), name);
        editor.playback().setScript(null);
        editor.commit("Delete clip", ClipNotes.withGroundSpeed(ClipEdits.delete(editor.document(), name), name, 0));
        editor.playback().setClip(names().isEmpty() ? "" : names().get(Math.min(at, names().size() - 1)));
        DeletionNotice.tell(editor, "Clip '" + name + "'", effects);
    }

    <T> Field<T> field(String step, Function<Clip, T> read, BiFunction<Clip, T, Clip> write) {
        return editor.field(
                step,
                document -> read.apply(document.animator().clip(current())),
                (document, value) -> ClipEdits.update(document, current(), clip -> write.apply(clip, value)));
    }

    /** The length in frames. With {@code stretching} the keys spread or close up to fill it. */
    Field<Integer> frames(boolean stretching) {
        return field(
                stretching ? "Stretch clip" : "Set clip length",
                clip -> Math.round(clip.length() * clip.frameRate()),
                (clip, frames) -> {
                    Checks.that(frames >= 1 && frames <= MOST_FRAMES, "a clip has from 1 to a million frames");
                    return stretching
                            ? ClipEdits.stretch(clip, frames / clip.frameRate())
                            : clip.withLength(frames / clip.frameRate());
                });
    }

    Field<Float> frameRate() {
        return field("Set frame rate", Clip::frameRate, (clip, rate) -> {
            Checks.that(rate >= 1 && rate <= 1000, "a frame rate runs from 1 to 1000");
            return clip.withFrameRate(rate);
        });
    }

    Field<Boolean> autoplays() {
        return editor.field(
                "Start with clip",
                document ->
                        !current().isEmpty() && document.animator().autoplay().equals(current()),
                (document, on) -> document.withAnimator(document.animator().withAutoplay(on ? current() : "")));
    }
}

package org.rig2d.app.editor.reference;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.reference.ReferenceNote.Kind;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.core.play.Pose;

/** The open rig's references: which is chosen, which show, and what each shows at the playhead. */
final class ReferenceStage {
    private static final float ROOM = 1.2f;

    private final Editor editor;
    private final ReferenceFiles files;
    private final Setting<String> chosenId;
    private final Setting<Boolean> shown;

    ReferenceStage(Editor editor, ReferenceFiles files) {
        this.editor = editor;
        this.files = files;
        chosenId = editor.setting("");
        shown = editor.setting(true);
    }

    Setting<Boolean> shown() {
        return shown;
    }

    List<ReferenceNote> notes() {
        return ReferenceNote.all(editor.shown());
    }

    /** The one that the dock and the handles edit. */
    ReferenceNote chosen() {
        return chosenIn(editor.shown());
    }

    void choose(String id) {
        chosenId.set(id);
    }

    private ReferenceNote chosenIn(Document document) {
        List<ReferenceNote> notes = ReferenceNote.all(document);
        return notes.stream()
                .filter(note -> note.id().equals(chosenId.get()))
                .findFirst()
                .orElse(notes.isEmpty() ? ReferenceNote.NONE : notes.get(notes.size() - 1));
    }

    <T> Field<T> field(Function<ReferenceNote, T> read, BiFunction<ReferenceNote, T, ReferenceNote> write) {
        return editor.field(
                "Change reference",
                document -> read.apply(chosenIn(document)),
                (document, value) -> write.apply(chosenIn(document), value).putIn(document));
    }

    /** Pictures stand behind the rig, a little taller. A rig stands to its right, on the same ground, facing it. */
    void add(Kind kind, Path file, Runnable added) {
        files.read(kind, file, content -> {
            Bounds own = SecondRig.boundsOf(editor.asset());
            Clip clip = editor.playback().clip();
            ReferenceNote note = ReferenceNote.NONE
                    .newIn(editor.document())
                    .withKind(kind)
                    .withFile(spelt(file))
                    .withOnlyIn(editor.isAnimating() && clip != null && kind != Kind.PICTURE ? clip.name() : "")
                    .withFps(editor.playback().frameRate())
                    .withPosition(own.center())
                    .withScale(ROOM * own.height());
            if (content instanceof SecondRig rig) {
                Bounds other = rig.bounds();
                note = note.withClip(rig.usualClip())
                        .withScale(1)
                        .withOpacity(1)
                        .withFlip(true)
                        .withPosition(new Vec2(own.maxX() + other.maxX(), own.minY() - other.minY()));
            }
            editor.commit("Add reference", note.putIn(editor.document()));
            choose(note.id());
            shown.set(true);
            added.run();
        });
    }

    /** Gives the chosen one another file, in the same place. */
    void relink(Path file) {
        ReferenceNote note = chosen();
        files.read(
                note.kind(),
                file,
                content -> editor.commit(
                        "Change reference", note.withFile(spelt(file)).putIn(editor.document())));
    }

    private String spelt(Path file) {
        return DiskPaths.spelt(editor.art().folder(), file.toAbsolutePath().normalize());
    }

    List<ReferenceNote> visible() {
        Clip open = editor.isAnimating() ? editor.playback().clip() : null;
        return Lists.filter(
                notes(),
                note -> shown.get()
                        && note.shown()
                        && (editor.shown().animator().findClip(note.onlyIn()) == null
                                || (open != null && open.name().equals(note.onlyIn()))));
    }

    List<Pose> rigs() {
        List<Pose> poses = new ArrayList<>();
        for (ReferenceNote note : visible()) {
            if (files.of(note) instanceof SecondRig rig) {
                poses.add(rig.at(note, timeOf(note)));
            }
        }
        return poses;
    }

    void drawPictures(Sketch sketch) {
        for (ReferenceNote note : visible()) {
            Bitmap frame = files.of(note) instanceof Footage footage ? footage.at(timeOf(note), note.fps()) : null;
            if (frame != null) {
                double pixel = 1.0 / frame.height();
                Affine upright = Affine.of(pixel, 0, 0, -pixel, -pixel * frame.width() / 2, 0.5);
                sketch.image(frame, note.placement().times(upright), note.opacity());
            }
        }
    }

    private double timeOf(ReferenceNote note) {
        return note.offset() + (editor.isAnimating() ? editor.playback().time() : 0);
    }
}

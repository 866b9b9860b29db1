package org.rig2d.app.editor.sound;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.app.speech.SpokenLine;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.studio.internal.face.Control;
import org.rig2d.studio.internal.speech.LipKeys;
import org.rig2d.studio.internal.speech.Mouth;
import org.rig2d.studio.internal.speech.MouthShape;

/** A line that is about to be keyed, and the artist's choices for it. The rig is left alone until {@link #key}. */
public final class LipSync {
    /** What to do in a rig that has no mouth to key. */
    static final String ADVICE =
            "make a slot of the mouth's drawings or, with one drawing, add a slider called jaw and sculpt it";

    private final Editor editor;
    private final Path file;
    private final Setting<Mouth> mouth;
    private final Setting<Boolean> inOpenClip;
    private final Map<List<Object>, UnaryOperator<Document>> corrections = new LinkedHashMap<>();
    private final float start;
    private SpokenLine line;
    private String voice;
    private double fps = SpokenLine.USUAL_FPS;

    LipSync(Editor editor, Path file, SpokenLine line, @Nullable ClipEvent event) {
        this.editor = editor;
        this.file = file;
        this.line = line;
        voice = line.voices().isEmpty() ? "" : line.voices().get(0);
        Document document = editor.document();
        List<Mouth> all = Mouth.all(document);
        Node selected = editor.selection().primary();
        Mouth chosen = selected == null
                ? null
                : Lists.find(all, each -> each.isSlot() && document.isWithin(selected.id(), each.node()));
        mouth = editor.setting(
                chosen != null && (chosen.isLikely(document) || !all.get(0).isLikely(document)) ? chosen : all.get(0));
        Clip open = openClip();
        inOpenClip = editor.setting(open != null
                && (event != null
                        || open.tracks().isEmpty()
                        || !SoundPaths.of(open).isEmpty()));
        start = event != null
                ? event.time()
                : editor.playback().snap(editor.playback().time());
    }

    /** Reads a line and asks how to key it: the sound of {@code event} or, with none, a file that the artist chooses. */
    public static void begin(Workbench bench, @Nullable ClipEvent event) {
        Editor editor = bench.editor();
        Checks.that(!Mouth.all(editor.document()).isEmpty(), "lip sync needs a slot or a parameter; " + ADVICE);
        EventSound sound = event == null ? null : event.sound();
        Path own = sound == null ? null : editor.art().files().fileOf(sound.file());
        Path file = own != null
                ? own
                : bench.dialogs().chooseFile("Lip sync from a recording or its cues", SpokenLine.EXTENSIONS);
        if (file != null) {
            editor.jobs()
                    .run(
                            "Listening",
                            progress -> SpokenLine.read(file, SpokenLine.USUAL_FPS, ""),
                            line -> bench.dialogs()
                                    .show(new LipSyncDialog(
                                            bench, new LipSync(editor, file, line, own == null ? null : event))));
        }
    }

    Setting<Mouth> mouth() {
        return mouth;
    }

    /** Otherwise the line gets a new clip. */
    Setting<Boolean> inOpenClip() {
        return inOpenClip;
    }

    @Nullable
    Clip openClip() {
        Clip clip = editor.isAnimating() ? editor.playback().clip() : null;
        // A control's pose is one key, and no place for a line.
        return clip == null
                        || clip.blendSpace() != null
                        || Control.all(editor.document()).stream().anyMatch(control -> control.holds(clip.name()))
                ? null
                : clip;
    }

    String placeTitle(boolean open) {
        Clip clip = openClip();
        return open && clip != null
                ? "%s, from frame %d".formatted(clip.name(), Math.round(start * clip.frameRate()))
                : "A new clip, " + newClipName();
    }

    private String newClipName() {
        String stem = SoundPaths.stemOf(file.toString()).strip();
        return UniqueNames.free(
                stem.isEmpty() ? "line" : stem,
                taken -> editor.document().animator().findClip(taken) != null);
    }

    SpokenLine line() {
        return line;
    }

    Field<String> voice() {
        return Field.of(() -> voice, chosen -> {
            line = SpokenLine.read(file, fps, chosen);
            voice = chosen;
        });
    }

    boolean lacksFrameRate() {
        return ImportNames.hasExtension(file, List.of("dat"));
    }

    Field<Float> frameRate() {
        return Field.of(() -> (float) fps, chosen -> {
            Checks.that(chosen >= 1 && chosen <= 1000, "a frame rate is from 1 to 1000");
            line = SpokenLine.read(file, chosen, voice);
            fps = chosen;
        });
    }

    /** The rig, with the corrections so far. */
    Document matched() {
        Document document = editor.document();
        for (UnaryOperator<Document> correction : corrections.values()) {
            document = correction.apply(document);
        }
        return document;
    }

    Value matchOf(MouthShape shape) {
        return Objects.requireNonNull(mouth.get().match(matched()).get(shape));
    }

    void correct(MouthShape shape, String to) {
        Mouth corrected = mouth.get();
        corrected.corrected(editor.document(), shape, to);
        corrections.put(List.of(corrected, shape), document -> corrected.corrected(document, shape, to));
        editor.changed().fire();
    }

    /** One undo step, which is then played. */
    void key() {
        Clip open = inOpenClip.get() ? openClip() : null;
        String name = open == null ? newClipName() : open.name();
        float at = open == null ? 0 : start;
        Path sound = line.sound();
        String path = sound == null ? "" : editor.art().nameOfSound(sound);
        editor.commit("Lip sync", LipKeys.apply(matched(), name, mouth.get(), line.speech(), at, path));
        editor.notices().warn(Lists.map(line.warnings(), warning -> Warning.of(file.getFileName() + ": " + warning)));
        editor.workspace().set(Workspace.ANIMATE);
        editor.playback().setClip(name);
        editor.playback().seek(at);
        editor.playback().setPlaying(true);
    }
}

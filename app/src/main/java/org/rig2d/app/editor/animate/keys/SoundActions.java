package org.rig2d.app.editor.animate.keys;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.sound.LipSync;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.app.speech.SpokenLine;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.edit.TimelineEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.SoundPaths;

/** The commands that give events sounds, and a sound's rows on the event's card. */
final class SoundActions {
    private final Workbench bench;
    private final Editor editor;
    private final Timeline timeline;
    private final EventFields marks;

    SoundActions(Workbench bench, Timeline timeline, EventFields marks) {
        this.bench = bench;
        this.timeline = timeline;
        this.marks = marks;
        editor = bench.editor();
        AnimateMenu.onClip(bench, "sound")
                .add("sound.add", "Add sound…", this::add)
                .icon("mdi2m-music-note-plus");
        AnimateMenu.always(bench, "sound")
                .add(
                        "sound.lipSync",
                        "Lip sync…",
                        () -> LipSync.begin(bench, editor.isAnimating() ? marks.sounding() : null))
                .icon("mdi2a-account-voice");
    }

    /** A file that can't be played is refused before the rig changes. */
    private void choose(BiConsumer<String, Double> use) {
        bench.dialogs().withFile("Choose a sound", SoundPaths.EXTENSIONS, file -> {
            Document before = editor.document();
            editor.jobs()
                    .run(
                            "Reading " + file.getFileName(),
                            progress -> SpokenLine.decoded(file).seconds(),
                            seconds -> {
                                Checks.that(
                                        editor.document() == before,
                                        "the rig changed while the sound was read; choose it again");
                                use.accept(editor.art().nameOfSound(file), seconds);
                            });
        });
    }

    /** At the playhead. A clip that has no keys yet takes the sound's length, and any other offers to. */
    private void add() {
        float time = editor.playback().snap(editor.playback().time());
        choose((file, seconds) -> {
            ClipEvent event = ClipEvent.of(time, SoundPaths.stemOf(file)).withSound(EventSound.of(file));
            float rate = editor.playback().frameRate();
            float end = (float) (Math.ceil((time + seconds) * rate) / rate);
            timeline.edit(
                    "Add sound",
                    clip -> new TimelineEdits.Changed(
                            clip.withEvents(Stream.concat(clip.events().stream(), Stream.of(event))
                                            .toList())
                                    .withLength(Math.max(
                                            clip.length(),
                                            clip.tracks().isEmpty() && clip.blendSpace() == null ? end : time)),
                            Set.of(KeyId.of(event))));
            Clip clip = timeline.clip();
            if (clip != null && clip.length() < end) {
                editor.notices()
                        .tell(
                                "The sound goes on past the end of the clip.",
                                new Notices.Action(
                                        "Lengthen the clip",
                                        () -> editor.edit(
                                                "Lengthen clip",
                                                document -> ClipEdits.update(
                                                        document,
                                                        clip.name(),
                                                        old -> old.withLength(Math.max(old.length(), end))))));
            }
        });
    }

    void addRows(Form form, EventFields.Mark mark) {
        Button file = Buttons.text(
                "",
                () -> editor.attempt(() -> choose((chosen, seconds) -> {
                    EventSound old = marks.sound(mark);
                    marks.setSound(mark, old == null ? EventSound.of(chosen) : old.withFile(chosen));
                })));
        file.setId("event-sound");
        file.setMnemonicParsing(false);
        file.setMinWidth(0);
        file.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(file, Priority.ALWAYS);
        Button remove = Buttons.text("×", () -> editor.attempt(() -> marks.setSound(mark, null)));
        remove.setId("remove-sound");
        remove.setTooltip(new Tooltip("Remove the sound"));
        form.custom("Sound", new HBox(4, file, remove), () -> {
            EventSound sound = marks.sound(mark);
            file.setText(sound == null ? "Choose…" : SoundPaths.nameOf(sound.file()));
            remove.setDisable(sound == null);
        });
        form.number(
                        "Volume",
                        Unit.PERCENT,
                        marks.ofSound(mark, EventSound::volume, (sound, to) -> sound.withVolume(Math.max(0, to))))
                .visibleWhen(() -> marks.sound(mark) != null);
        form.number(
                        "Balance",
                        Unit.PERCENT,
                        marks.ofSound(
                                mark,
                                EventSound::balance,
                                (sound, to) -> sound.withBalance(Math.max(-1, Math.min(1, to)))))
                .visibleWhen(() -> marks.sound(mark) != null)
                .tip("From -100%, the left speaker alone, to 100%, the right");
    }
}

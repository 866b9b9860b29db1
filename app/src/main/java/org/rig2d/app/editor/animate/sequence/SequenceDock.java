package org.rig2d.app.editor.animate.sequence;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.rig2d.app.editor.animate.board.AssetFileChooser;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardPane;
import org.rig2d.app.editor.animate.board.CommandConditions;
import org.rig2d.app.editor.animate.board.CommandMenu;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.board.DockPreview;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.SequenceEvent.Blend;
import org.rig2d.core.anim.SequenceEvent.Cue;
import org.rig2d.core.anim.SequenceEvent.Speed;
import org.rig2d.core.edit.SequenceEdits;
import org.rig2d.runtime.format.RigFormat;

/** A sequence's marker strip under its own transport, beside the fields of the selected event. */
public final class SequenceDock extends BorderPane {
    private static final List<String> ADDING =
            List.of("sequence.event.blend", "sequence.event.layer", "sequence.event.speed", "sequence.event.cue");

    private final Editor editor;
    private final SequenceModel sequences;

    private SequenceDock(Workbench bench, SequenceModel sequences, MarkerStrip strip) {
        this.sequences = sequences;
        editor = bench.editor();
        BoardPane pane = new BoardPane(bench, "sequence", strip, new StripPainter(sequences, strip));
        pane.bind("Delete", "sequence.deleteEvent");
        pane.bind("Backspace", "sequence.deleteEvent");
        pane.offer(Stream.concat(ADDING.stream(), Stream.of("", "sequence.deleteEvent"))
                .toList());
        Region chooser = DockParts.form(
                bench,
                Orientation.HORIZONTAL,
                () -> "",
                form -> form.names("", sequences::names, "", sequences.chosen()));
        chooser.setPrefWidth(150);
        HBox bar = DockParts.bar(
                chooser,
                Buttons.icon(bench, "sequence.play"),
                Buttons.icon(bench, "sequence.restart"),
                Buttons.icon(bench, "sequence.loop"),
                DockParts.gap());
        for (String id : ADDING) {
            Button button = Buttons.text(bench, id);
            button.setText(button.getText().replaceFirst("Add (\\w+) event", "+ $1"));
            bar.getChildren().add(button);
        }
        bar.getChildren()
                .add(CommandMenu.button(
                        bench,
                        "sequence-menu",
                        "More",
                        List.of(
                                "sequence.add",
                                "sequence.load",
                                "sequence.saveToFile",
                                "sequence.embed",
                                "",
                                "sequence.delete")));
        setCenter(new BorderPane(pane, bar, null, null, null));
        setRight(DockParts.column(
                250,
                DockParts.form(
                        bench,
                        Orientation.VERTICAL,
                        () -> List.of(
                                sequences.chosen().get(),
                                sequences.selected(),
                                Optional.ofNullable(sequences.event()).map(SequenceModel.Kind::of)),
                        this::addFields)));
    }

    /** Gives its board. */
    public static Board install(Workbench bench) {
        Editor editor = bench.editor();
        SequenceModel sequences = new SequenceModel(editor);
        MarkerStrip strip = new MarkerStrip(sequences);
        DockPreview preview = sequences.preview();
        Consumer<Command> add = command ->
                bench.add(CommandConditions.animating(editor, command).in(Command.Menu.ANIMATE, "Sequence>"));
        Consumer<Command> onSequence =
                command -> add.accept(command.needs(() -> sequences.sequence() != null, "Add a sequence first"));
        add.accept(Command.of("sequence.add", "New sequence", () -> {
            sequences.add();
            bench.reveal("sequence");
        }));
        add.accept(Command.of(
                "sequence.load",
                "Add sequence from a file…",
                () -> Optional.ofNullable(bench.dialogs().chooseFile("Add sequence", List.of("toml")))
                        .ifPresent(file -> sequences.add(RigFormat.loadSequence(
                                file, warning -> editor.notices().warn(warning.message()))))));
        onSequence.accept(
                Command.of("sequence.play", "Play or pause sequence", () -> preview.setPlaying(!preview.isPlaying()))
                        .checked(preview::isPlaying)
                        .icon("mdi2p-play-pause"));
        onSequence.accept(Command.of("sequence.restart", "Restart sequence", preview::restart)
                .icon("mdi2r-restart"));
        onSequence.accept(Command.toggle(
                        "sequence.loop",
                        "Loop sequence",
                        Field.of(
                                () -> sequences.sequence() != null
                                        && sequences.loops().get(),
                                on -> sequences.loops().set(on)))
                .icon("mdi2r-repeat"));
        for (SequenceModel.Kind kind : SequenceModel.Kind.values()) {
            String word = kind.name().toLowerCase(Locale.ROOT);
            onSequence.accept(
                    Command.of("sequence.event." + word, "Add " + word + " event", () -> sequences.addEvent(kind)));
        }
        add.accept(Command.of("sequence.deleteEvent", "Delete event", sequences::deleteEvent)
                .needs(() -> sequences.event() != null, "Select a marker first"));
        Field<String> origin = sequences.field("Set the sequence's file", Sequence::origin, Sequence::withOrigin);
        onSequence.accept(Command.of("sequence.saveToFile", "Save sequence to file…", () -> {
            String file = AssetFileChooser.chooseOwnFile(
                    bench, "Save sequence to file", sequences.chosen().get(), "sequence.toml");
            if (file != null) {
                origin.set(file);
                bench.commands().run("file.save");
            }
        }));
        add.accept(Command.of("sequence.embed", "Embed sequence in the rig", () -> origin.set(""))
                .needs(
                        () -> sequences.sequence() != null && !origin.get().isEmpty(),
                        "It is in the rig's file already"));
        onSequence.accept(Command.of("sequence.delete", "Delete sequence", sequences::delete));
        bench.add(DockParts.dock(
                "sequence",
                "Sequence",
                Dock.Place.BOTTOM,
                () -> DockParts.either(
                        bench,
                        () -> sequences.sequence() == null,
                        DockParts.invitation(
                                bench,
                                "A sequence is a script in time: fade to this clip, raise that layer, slow down, tell the game.",
                                "sequence.add",
                                "sequence.load"),
                        new SequenceDock(bench, sequences, strip))));
        return strip;
    }

    private List<String> clips() {
        return editor.shown().animator().clipNames();
    }

    private void addFields(Form form) {
        SequenceEvent event = sequences.event();
        if (event == null) {
            if (sequences.sequence() != null) {
                form.text("Name", sequences.name());
                form.number("Duration", Unit.SECONDS, sequences.duration())
                        .tip("0 ends it when its last event has arrived.");
                form.flag("Starts the rig", sequences.startsRig());
            }
            return;
        }
        form.number(
                "Time",
                Unit.SECONDS,
                sequences.eventField(SequenceEvent.class, SequenceEvent::time, SequenceEdits::at));
        if (event instanceof Blend) {
            form.names(
                    "Clip",
                    this::clips,
                    "",
                    sequences.eventField(
                            Blend.class,
                            Blend::clip,
                            (old, clip) -> new Blend(old.time(), clip, old.duration(), old.extras())));
            form.number(
                    "Fade",
                    Unit.SECONDS,
                    sequences.eventField(
                            Blend.class,
                            Blend::duration,
                            (old, fade) -> new Blend(old.time(), old.clip(), fade, old.extras())));
        } else if (event instanceof Speed) {
            form.number(
                    "Speed",
                    Unit.PLAIN,
                    sequences.eventField(
                            Speed.class, Speed::value, (old, value) -> new Speed(old.time(), value, old.extras())));
        } else if (event instanceof Cue) {
            form.text(
                    "Cue",
                    sequences.eventField(
                            Cue.class, Cue::name, (old, name) -> new Cue(old.time(), name.strip(), old.extras())));
        } else {
            new LayerEventFields(sequences).addTo(form);
        }
    }
}

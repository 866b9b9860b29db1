package org.rig2d.app.editor.animate.sequence;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.AssetFileChooser;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardPane;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.board.DockPreview;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.SequenceEvent.Blend;
import org.rig2d.core.anim.SequenceEvent.Cue;
import org.rig2d.core.anim.SequenceEvent.SetLayer;
import org.rig2d.core.anim.SequenceEvent.Speed;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.SequenceEdits;
import org.rig2d.core.internal.check.Checks;

/** A sequence's marker strip under its own transport, beside the fields of the selected event. */
public final class SequenceDock extends BorderPane {
    private static final List<String> ADDING =
            List.of("sequence.event.blend", "sequence.event.layer", "sequence.event.speed", "sequence.event.cue");

    private static final String[] MORE = {
        "sequence.add", "sequence.load", "sequence.saveToFile", "sequence.embed", "", "sequence.delete"
    };

    private final Editor editor;
    private final SequenceModel sequences;

    private SequenceDock(Workbench bench, SequenceModel sequences, MarkerStrip strip) {
        this.sequences = sequences;
        editor = bench.editor();
        BoardPane pane = new BoardPane(bench, "sequence", strip, new StripPainter(sequences, strip));
        pane.deleteWith("sequence.deleteEvent");
        pane.offer(Stream.concat(ADDING.stream(), Stream.of("", "sequence.deleteEvent"))
                .toArray(String[]::new));
        Region chooser = DockParts.form(
                bench, Orientation.HORIZONTAL, form -> form.names("", sequences::names, "", sequences.chosen()));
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
        bar.getChildren().add(CommandMenu.button(bench, "sequence-menu", "More", MORE));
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
        SequenceModel sequences = new SequenceModel(bench.editor());
        MarkerStrip strip = new MarkerStrip(sequences);
        DockPreview preview = sequences.preview();
        CommandGroup menu = AnimateMenu.animating(bench, "Sequence>");
        CommandGroup onSequence = menu.needing(() -> sequences.current() != null, "Add a sequence first");
        menu.add("sequence.add", "New sequence", () -> {
            sequences.add();
            bench.reveal("sequence");
        });
        menu.add(
                "sequence.load",
                "Add sequence from a file…",
                () -> bench.dialogs().withFile("Add sequence", List.of("toml"), sequences::load));
        onSequence
                .add("sequence.play", "Play or pause sequence", () -> preview.setPlaying(!preview.isPlaying()))
                .checked(preview::isPlaying)
                .icon("mdi2p-play-pause");
        onSequence.add("sequence.restart", "Restart sequence", preview::restart).icon("mdi2r-restart");
        onSequence
                .toggle(
                        "sequence.loop",
                        "Loop sequence",
                        Field.of(
                                () -> sequences.current() != null
                                        && sequences.loops().get(),
                                on -> sequences.loops().set(on)))
                .icon("mdi2r-repeat");
        for (SequenceModel.Kind kind : SequenceModel.Kind.values()) {
            String word = kind.name().toLowerCase(Locale.ROOT);
            onSequence.add("sequence.event." + word, "Add " + word + " event", () -> sequences.addEvent(kind));
        }
        menu.add("sequence.deleteEvent", "Delete event", sequences::deleteEvent)
                .needs(() -> sequences.event() != null, "Select a marker first");
        Field<String> origin = sequences.field("Set the sequence's file", Sequence::origin, Sequence::withOrigin);
        onSequence.add(
                "sequence.saveToFile",
                "Save sequence to file…",
                () -> AssetFileChooser.saveToFile(
                        bench, "Save sequence to file", sequences.chosen().get(), "sequence.toml", origin::set));
        onSequence
                .add("sequence.embed", "Embed sequence in the rig", () -> origin.set(""))
                .needs(() -> !origin.get().isEmpty(), "It is in the rig's file already");
        onSequence.add(
                "sequence.delete",
                "Delete sequence",
                () -> sequences.delete(SequenceEdits::delete, SequenceEdits::deletionEffects));
        DockParts.addDock(
                bench,
                "sequence",
                "Sequence",
                sequences::isEmpty,
                () -> new SequenceDock(bench, sequences, strip),
                "A sequence is a script in time: fade to this clip, raise that layer, slow down, tell the game.",
                "sequence.add",
                "sequence.load");
        return strip;
    }

    private List<String> clips() {
        return editor.shown().animator().clipNames();
    }

    private void addFields(Form form) {
        SequenceEvent event = sequences.event();
        if (event == null) {
            if (sequences.current() != null) {
                form.text("Name", sequences.name(Sequence::withName));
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
            form.names("Clip", this::clips, "", sequences.eventField(Blend.class, Blend::clip, Blend::withClip));
            form.number("Fade", Unit.SECONDS, sequences.eventField(Blend.class, Blend::duration, Blend::withDuration));
        } else if (event instanceof Speed) {
            form.number("Speed", Unit.PLAIN, sequences.eventField(Speed.class, Speed::value, Speed::withValue));
        } else if (event instanceof Cue) {
            form.text("Cue", sequences.eventField(Cue.class, Cue::name, (old, name) -> old.withName(name.strip())));
        } else {
            addLayerFields(form);
        }
    }

    /** Its clip, weight, mode and mask can each be left as the layer has them. */
    private void addLayerFields(Form form) {
        form.count("Layer", sequences.eventField(SetLayer.class, SetLayer::index, SetLayer::withIndex));
        optional(
                form,
                "Clip",
                () -> Stream.concat(Stream.of(""), clips().stream()),
                name -> name.isEmpty() ? "None" : name,
                SetLayer::clip,
                SetLayer::withClip);
        form.text(
                        "Weight",
                        sequences.eventField(
                                SetLayer.class,
                                event -> event.weight() == null ? "" : Unit.PERCENT.format(event.weight()),
                                (old, text) -> {
                                    Float weight = Unit.PERCENT.parse(text);
                                    Checks.that(
                                            weight != null || text.isBlank(),
                                            "a weight is a percentage; leave it empty to keep the layer's own");
                                    return old.withWeight(weight);
                                }))
                .tip("Empty leaves it unchanged.");
        form.number("Fade", Unit.SECONDS, sequences.eventField(SetLayer.class, SetLayer::fade, SetLayer::withFade));
        optional(form, "Mode", () -> Stream.of(LayerMode.values()), Form::titleOf, SetLayer::mode, SetLayer::withMode);
        Supplier<Stream<String>> bones = () -> editor.shown().nodes().stream()
                .filter(Node::isBone)
                .map(Node::name)
                .distinct();
        optional(
                form,
                "Mask",
                () -> Stream.concat(Stream.of(""), bones.get()),
                name -> name.isEmpty() ? "Whole rig" : name,
                SetLayer::mask,
                SetLayer::withMask);
    }

    private <T> void optional(
            Form form,
            String label,
            Supplier<Stream<T>> options,
            Function<T, String> name,
            Function<SetLayer, @Nullable T> read,
            BiFunction<SetLayer, @Nullable T, SequenceEvent> write) {
        form.choice(
                label,
                () -> Stream.concat(
                                Stream.of(Optional.<T>empty()), options.get().map(Optional::of))
                        .toList(),
                option -> option.map(name).orElse("Unchanged"),
                sequences.eventField(
                        SetLayer.class,
                        event -> Optional.ofNullable(read.apply(event)),
                        (old, value) -> write.apply(old, value.orElse(null))));
    }
}

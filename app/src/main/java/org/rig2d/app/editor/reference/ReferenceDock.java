package org.rig2d.app.editor.reference;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.reference.ReferenceNote.Kind;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.internal.list.Lists;

/** The settings of the chosen reference, and of the ground. */
final class ReferenceDock extends ScrollPane {
    private final Editor editor;
    private final ReferenceStage stage;
    private final Form form;

    ReferenceDock(Workbench bench, ReferenceStage stage, ReferenceFiles files, GroundGrid ground) {
        this.stage = stage;
        editor = bench.editor();
        form = bench.form(Orientation.VERTICAL);
        form.buttons("Add", "reference.picture", "reference.sequence", "reference.video", "reference.rig");
        BooleanSupplier any = is(Kind.values());
        form.choice(
                        "Reference",
                        () -> Lists.map(stage.notes(), ReferenceNote::id),
                        this::nameOf,
                        Field.of(() -> stage.chosen().id(), stage::choose))
                .visibleWhen(any);
        form.note("", () -> files.status(stage.chosen())).visibleWhen(any);
        form.choice(
                        "Plays",
                        () -> orNone(files.of(stage.chosen()) instanceof SecondRig rig ? rig.clips() : List.of()),
                        name -> name.isEmpty() ? "Setup pose" : name,
                        stage.field(ReferenceNote::clip, ReferenceNote::withClip))
                .visibleWhen(is(Kind.RIG));
        addTiming();
        addPlace(any);
        form.buttons("", "reference.relink", "reference.reload", "reference.remove")
                .visibleWhen(any);
        form.flag("Ground grid", ground.shown())
                .tip("Tiles that scroll with root motion. A planted foot should stay on its tile")
                .visibleWhen(editor::isAnimating);
        form.number("Speed", Unit.PIXELS, ground.speed())
                .tip("For a clip that stays in place: the pixels a second at which the game moves the rig")
                .visibleWhen(() -> editor.isAnimating()
                        && ground.shown().get()
                        && editor.playback().clip() != null);
        setId("reference-dock");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setContent(form.view());
        bench.whileShown(this, form::refresh);
    }

    private void addTiming() {
        form.number("Offset", Unit.SECONDS, stage.field(ReferenceNote::offset, ReferenceNote::withOffset))
                .tip("How far into the reference the clip's first frame is. Below 0, it starts late")
                .visibleWhen(is(Kind.SEQUENCE, Kind.VIDEO, Kind.RIG));
        form.number("Frame rate", Unit.PLAIN, stage.field(ReferenceNote::fps, ReferenceNote::withFps))
                .visibleWhen(is(Kind.SEQUENCE));
    }

    private void addPlace(BooleanSupplier any) {
        Field<Float> scale = stage.field(ReferenceNote::scale, ReferenceNote::withScale);
        form.slider("Opacity", 0, 1, Unit.PERCENT, stage.field(ReferenceNote::opacity, ReferenceNote::withOpacity))
                .visibleWhen(any);
        form.vector("Position", Unit.PIXELS, stage.field(ReferenceNote::position, ReferenceNote::withPosition))
                .tip("In the viewport, drag a side of its frame to move it, and a corner to scale it")
                .visibleWhen(any);
        form.number("Height", Unit.PIXELS, scale).visibleWhen(is(Kind.PICTURE, Kind.SEQUENCE, Kind.VIDEO));
        form.number("Scale", Unit.PERCENT, scale).visibleWhen(is(Kind.RIG));
        form.flag("Flip", stage.field(ReferenceNote::flip, ReferenceNote::withFlip))
                .visibleWhen(any);
        form.flag("Visible", stage.field(ReferenceNote::shown, ReferenceNote::withShown))
                .visibleWhen(any);
        form.choice(
                        "Shown in",
                        () -> orNone(editor.shown().animator().clipNames()),
                        name -> name.isEmpty() ? "Setup and every clip" : name,
                        stage.field(
                                note -> editor.shown().animator().findClip(note.onlyIn()) == null ? "" : note.onlyIn(),
                                ReferenceNote::withOnlyIn))
                .visibleWhen(any);
    }

    private static List<String> orNone(List<String> names) {
        return Stream.concat(Stream.of(""), names.stream()).toList();
    }

    private String nameOf(String id) {
        return stage.notes().stream()
                .filter(note -> note.id().equals(id))
                .map(ReferenceNote::name)
                .findFirst()
                .orElse("");
    }

    private BooleanSupplier is(Kind... kinds) {
        return () -> !stage.notes().isEmpty()
                && List.of(kinds).contains(stage.chosen().kind());
    }
}

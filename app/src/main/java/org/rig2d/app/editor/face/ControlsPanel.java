package org.rig2d.app.editor.face;

import java.util.List;
import java.util.Objects;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Row;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Parameter;
import org.rig2d.studio.internal.face.Control;

/** A slider for each parameter, and a pad for each pair. */
final class ControlsPanel extends VBox {
    private final Editor editor;
    private final ControlsModel model;
    private final Setting<String> opened;

    /** {@code opened} is the control whose settings show. */
    ControlsPanel(Workbench bench, ControlsModel model, Setting<String> opened) {
        editor = bench.editor();
        this.model = model;
        this.opened = opened;
        getStylesheets()
                .add(Objects.requireNonNull(getClass().getResource("controls.css"))
                        .toExternalForm());
        getStyleClass().add("controls");
        ScrollPane scroll = new ScrollPane(DockParts.form(bench, Orientation.VERTICAL, this::shape, this::build));
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren()
                .addAll(
                        DockParts.bar(
                                Buttons.icon(bench, "control.addSlider"),
                                Buttons.icon(bench, "control.addPad"),
                                DockParts.gap(),
                                Buttons.icon(bench, "face.headTurn"),
                                Buttons.icon(bench, "face.blink"),
                                Buttons.icon(bench, "face.look")),
                        scroll);
    }

    /** What the rows are built from. Ranges count once they are committed, or a drag of one would lose its field. */
    private Object shape() {
        return List.of(
                editor.document().root().id(),
                opened.get(),
                Control.all(editor.document()).stream()
                        .map(control -> List.of(control.parameters(), model.isSculpting(control)))
                        .toList());
    }

    private void build(Form form) {
        if (model.all().isEmpty()) {
            form.note("", () -> "A control is a slider or a pad that blends poses, over whatever clip plays.");
            form.buttons("", "face.headTurn", "face.blink", "face.look", "control.addSlider", "control.addPad");
        }
        for (Control control : model.all()) {
            String id = control.x().name();
            boolean sculpting = model.isSculpting(control);
            form.custom("", heading(control, sculpting), () -> {});
            if (opened.get().equals(id)) {
                settings(form, control);
            }
            Field<Vec2> place = model.place(id);
            Parameter y = control.y();
            if (y != null) {
                ControlPad pad = new ControlPad(editor, model, id);
                form.custom("", pad, pad::refresh);
            }
            slider(form, control.x(), sculpting, Form.part(place, Vec2::x, (old, to) -> new Vec2(to, old.y())));
            if (y != null) {
                slider(form, y, sculpting, Form.part(place, Vec2::y, (old, to) -> new Vec2(old.x(), to)));
            }
            if (sculpting) {
                form.note("", () -> "Shape this pose with any tool. Move the control to go to another, or to add one.");
                form.button("", "Delete this pose", model::deletePose);
            }
        }
    }

    private void slider(Form form, Parameter parameter, boolean sculpting, Field<Float> field) {
        Row row = form.slider(parameter.name(), parameter.min(), parameter.max(), Unit.PLAIN, field)
                .tip(parameter.name());
        if (!sculpting) {
            row.keyable(editor.document().root().id(), parameter.property());
        }
    }

    private HBox heading(Control control, boolean sculpting) {
        String id = control.x().name();
        Label title = new Label(control.name());
        title.getStyleClass().add("control-title");
        Button sculpt =
                Buttons.text(sculpting ? "Done" : "Sculpt", () -> editor.attempt(() -> model.toggleSculpting(id)));
        sculpt.setId("sculpt-" + control.name());
        sculpt.getStyleClass().addAll(sculpting ? List.of("small", "accent") : List.of("small"));
        Buttons.tip(sculpt, () -> sculpting ? "Go back to the clip" : "Shape the pose at this position");
        Button more = Buttons.icon(
                "mdi2c-cog-outline",
                "Name and range",
                () -> opened.set(opened.get().equals(id) ? "" : id));
        more.setId("settings-" + control.name());
        HBox heading = new HBox(4, title, DockParts.gap(), sculpt, more);
        heading.setAlignment(Pos.CENTER_LEFT);
        return heading;
    }

    private void settings(Form form, Control control) {
        String id = control.x().name();
        form.text("Name", Field.of(control::name, name -> opened.set(model.rename(id, name))));
        for (Parameter parameter : control.parameters()) {
            String axis = control.y() == null ? "" : parameter.equals(control.x()) ? " x" : " y";
            String name = parameter.name();
            form.vector("Range" + axis, Unit.PLAIN, model.range(name));
            form.number(
                    "Default" + axis,
                    Unit.PLAIN,
                    model.field(
                            "Set default",
                            name,
                            Parameter::defaultValue,
                            (old, to) -> old.withDefaultValue(old.clamp(to))));
        }
        form.flag("Flips", model.field("Set flipping", id, Parameter::flips, Parameter::withFlips))
                .tip("Mirroring a clip reverses its keys of " + id);
        form.button("", "Delete control", () -> model.delete(id));
    }
}

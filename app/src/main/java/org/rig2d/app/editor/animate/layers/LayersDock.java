package org.rig2d.app.editor.animate.layers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.board.DockPreview;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.doc.Node;

/** A row for each layer, with how the bones are coloured above them and the crossfade preview beside them. */
public final class LayersDock extends BorderPane {
    private final Workbench bench;
    private final Editor editor;
    private final LayersModel layers;
    private final VBox rows = new VBox();
    private final List<Runnable> refreshers = new ArrayList<>();

    private LayersDock(Workbench bench, LayersModel layers, Crossfade crossfade) {
        this.bench = bench;
        this.layers = layers;
        editor = bench.editor();
        Region colouring = DockParts.form(
                bench,
                Orientation.HORIZONTAL,
                form -> form.segments("Colour bones by", LayersModel.Colouring.values(), layers.colouring())
                        .tip(
                                "Weight, Mask and Keyed show the highlighted layer. Point at a bone for what each layer does to it."));
        HBox.setHgrow(colouring, Priority.ALWAYS);
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        BorderPane stack =
                new BorderPane(scroll, DockParts.bar(Buttons.text(bench, "layer.add"), colouring), null, null, null);
        setCenter(DockParts.either(
                bench,
                () -> layers.all().isEmpty(),
                DockParts.invitation(
                        bench,
                        "A layer plays a second clip over the first: a wave over a walk. Select a bone first to mask the layer to it.",
                        "layer.add"),
                stack));
        setRight(DockParts.column(210, DockParts.form(bench, Orientation.VERTICAL, form -> {
            form.note("", () -> "Preview a crossfade");
            form.names("From", this::clips, "None", crossfade.from());
            form.names("To", this::clips, "None", crossfade.to());
            form.number(
                    "Fade",
                    Unit.SECONDS,
                    Form.part(
                            crossfade.seconds(),
                            seconds -> seconds,
                            (old, seconds) -> Math.max(0, Math.min(60, seconds))));
            form.choice("Mode", FadeMode.values(), crossfade.mode());
            form.buttons("", "layer.crossfade");
            form.buttons("", "layer.once").tip("Plays the second clip once, on a layer over the first.");
        })));
        sceneProperty()
                .addListener((property, was, scene) ->
                        Platform.runLater(() -> layers.previewed().set(getScene() != null)));
        bench.whileShown(this, this::refresh);
    }

    public static void install(Workbench bench, LayersModel layers) {
        Crossfade crossfade = new Crossfade(bench.editor());
        DockPreview preview = crossfade.preview();
        CommandGroup onClip = AnimateMenu.onClip(bench, "Layers>");
        onClip.add("layer.add", "Add layer", () -> {
            layers.add();
            bench.reveal("layers");
        });
        onClip.add("layer.crossfade", "Play crossfade", preview::toggle).checked(preview::isShown);
        onClip.add("layer.once", "Play once as a layer", crossfade.shot()::restart);
        bench.toolbox().skeleton().colour(layers::colour);
        bench.toolbox().skeleton().caption(layers::breakdown);
        bench.add(Dock.animate("layers", "Layers", Dock.Place.BOTTOM, () -> new LayersDock(bench, layers, crossfade)));
    }

    private List<String> clips() {
        return editor.shown().animator().clipNames();
    }

    private void refresh() {
        if (rows.getChildren().size() != layers.all().size()) {
            refreshers.clear();
            rows.getChildren()
                    .setAll(IntStream.range(0, layers.all().size())
                            .mapToObj(this::row)
                            .toList());
        }
        refreshers.forEach(Runnable::run);
    }

    private Region row(int index) {
        String id = "layer-" + index;
        Label number = new Label(Integer.toString(index), new Circle(5, Form.colorOf(LayersModel.colourOf(index))));
        number.setMinWidth(28);
        Form form = bench.form(Orientation.HORIZONTAL);
        form.names(
                "",
                this::clips,
                "None",
                layers.field(index, "Set the layer's clip", LayerSetup::clip, LayerSetup::withClip));
        form.slider(
                "Weight",
                0,
                1,
                Unit.PERCENT,
                layers.field(index, "Set layer weight", LayerSetup::weight, LayerSetup::withWeight));
        form.choice(
                "", LayerMode.values(), layers.field(index, "Set layer mode", LayerSetup::mode, LayerSetup::withMode));
        MenuButton mask = mask(index);
        form.custom("", mask, () -> {
            List<Node> masked = layers.maskOf(layers.all().get(index));
            mask.setText(
                    masked.isEmpty()
                            ? "Whole rig"
                            : masked.stream().map(Node::name).collect(Collectors.joining(", ")));
        });
        HBox.setHgrow(form.view(), Priority.ALWAYS);
        Button solo =
                toggle(id + "-solo", "mdi2a-alpha-s-box-outline", "Solo: preview this layer alone", layers.solo(index));
        Button mute = toggle(
                id + "-mute", "mdi2a-alpha-m-box-outline", "Mute: preview without this layer", layers.mute(index));
        HBox row = DockParts.bar(
                number,
                form.view(),
                solo,
                mute,
                icon(id + "-up", "mdi2c-chevron-up", "Apply it earlier", () -> layers.move(index, -1)),
                icon(id + "-down", "mdi2c-chevron-down", "Apply it later", () -> layers.move(index, 1)),
                icon(id + "-delete", "mdi2d-delete-outline", "Delete layer", () -> layers.remove(index)));
        row.setId(id);
        row.getStyleClass().add("layer-row");
        row.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> layers.current().set(index));
        refreshers.add(() -> {
            form.refresh();
            form.view().setOpacity(layers.isHeard(index) ? 1 : 0.5);

            Buttons.light(row, Math.min(layers.current().get(), layers.all().size() - 1) == index);
        });
        return row;
    }

    private Button toggle(String id, String icon, String tip, Field<Boolean> on) {
        Button button = icon(id, icon, tip, () -> on.set(!on.get()));
        refreshers.add(() -> Buttons.light(button, on.get()));
        return button;
    }

    private Button icon(String id, String icon, String tip, Runnable action) {
        Button button = Buttons.icon(icon, tip, () -> {
            editor.attempt(action);
            editor.changed().fire();
        });
        button.setId(id);
        return button;
    }

    private MenuButton mask(int index) {
        MenuButton button = new MenuButton(
                "",
                null,
                CommandMenu.item(editor, "Whole rig", () -> layers.mask(index).set(List.of())),
                CommandMenu.item(
                        editor, "The selected bones, and all below them", () -> layers.maskToSelection(index)));
        button.setId("layer-" + index + "-mask");
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setPrefWidth(120);
        Buttons.tip(button, () -> "The mask: what this layer reaches");
        return button;
    }
}

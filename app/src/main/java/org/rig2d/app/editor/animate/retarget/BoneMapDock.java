package org.rig2d.app.editor.animate.retarget;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.AssetFileChooser;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Node;

/** Each bone of the other skeleton beside the bone that it drives here, and the clip that the map is tried on. */
public final class BoneMapDock extends BorderPane {
    private final Editor editor;
    private final BoneMapModel maps;
    private final FlowPane pairs = new FlowPane(10, 3);
    private List<Object> builtOf = List.of();
    private final Map<String, MenuButton> buttons = new LinkedHashMap<>();

    private BoneMapDock(Workbench bench, BoneMapModel maps) {
        this.maps = maps;
        editor = bench.editor();
        pairs.setPadding(new Insets(4, 8, 8, 8));
        ScrollPane scroll = new ScrollPane(pairs);
        scroll.setFitToWidth(true);
        Label count = new Label();
        count.getStyleClass().add(Styles.TEXT_MUTED);
        count.setId("pair-count");
        HBox bar = DockParts.bar(
                Buttons.text(bench, "boneMap.fill"),
                Buttons.text(bench, "boneMap.clear"),
                Buttons.text(bench, "boneMap.save"),
                DockParts.gap(),
                count);
        setCenter(new BorderPane(scroll, bar, null, null, null));
        setRight(DockParts.column(260, DockParts.form(bench, Orientation.VERTICAL, form -> {
            form.buttons("", "boneMap.source");
            form.note("Clips of", () -> maps.source().name()).visibleWhen(maps::hasClip);
            form.names(
                            "Clip",
                            () -> maps.source().clips().stream().map(Clip::name).toList(),
                            "",
                            maps.clip())
                    .visibleWhen(maps::hasClip);
            form.buttons("", "boneMap.preview", "boneMap.addClip");
            form.flag("Use in game", maps.inRig())
                    .tip(
                            "The rig's own clips play through this map. For a rig whose clips were made for the other skeleton.");
        })));
        bench.whileShown(this, () -> {
            List<Object> inputs = List.of(editor.asset(), maps.source());
            if (!inputs.equals(builtOf)) {
                builtOf = inputs;
                refresh();
                count.setText("%d of %d paired".formatted(maps.map().bones().size(), buttons.size()));
            }
        });
    }

    public static void install(Workbench bench) {
        Editor editor = bench.editor();
        BoneMapModel maps = new BoneMapModel(editor);
        CommandGroup menu = AnimateMenu.animating(bench, "Bone map>");
        CommandGroup onClip = menu.needing(maps::hasClip, "Choose another rig's clips first");
        menu.add("boneMap.source", "Choose another rig's clips…", () -> {
            bench.dialogs()
                    .withFile("Choose another rig, or its clips", List.of("toml", "json", "gltf", "glb"), maps::load);
            bench.reveal("boneMap");
        });
        menu.add("boneMap.fill", "Fill by name", maps::fill);
        menu.add("boneMap.clear", "Clear map", maps::clear);
        onClip.add("boneMap.preview", "Preview", maps.preview()::toggle).checked(maps.preview()::isShown);
        onClip.add("boneMap.addClip", "Add clip to this rig", maps::addClip);
        menu.add(
                        "boneMap.save",
                        "Save map…",
                        () -> Optional.ofNullable(bench.dialogs()
                                        .chooseTarget(
                                                "Save bone map",
                                                AssetFileChooser.suggest(editor, editor.name(), "bonemap.toml"),
                                                "bonemap.toml"))
                                .ifPresent(maps::save))
                .needs(() -> !maps.map().bones().isEmpty(), "Pair some bones first");
        bench.add(Dock.animate("boneMap", "Bone map", Dock.Place.BOTTOM, () -> new BoneMapDock(bench, maps)));
    }

    private void refresh() {
        if (!maps.names().equals(List.copyOf(buttons.keySet()))) {
            buttons.clear();
            pairs.getChildren().setAll(maps.names().stream().map(this::row).toList());
        }
        buttons.forEach((name, button) -> {
            Node node = maps.nodeOf(name);
            button.setText(node == null ? "—" : node.name());
            button.setOpacity(node == null ? 0.6 : 1);
        });
    }

    /** Its menu is filled when it opens: a hundred bones would otherwise make ten thousand items. */
    private Region row(String name) {
        String leaf = name.substring(name.lastIndexOf('/') + 1);
        Label label = new Label(leaf);
        label.setPrefWidth(104);
        label.getStyleClass().add("row-label");
        Buttons.tip(label, () -> name);
        MenuButton button = new MenuButton("", null, new MenuItem());
        button.setId("pair-" + leaf);
        button.setPrefWidth(130);
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setOnShowing(event -> {
            Node selected = editor.selection().primary();
            button.getItems().setAll(List.of(item(name, "None", null)));
            if (selected != null) {
                button.getItems().add(item(name, "The selected: " + selected.name(), selected.id()));
            }
            button.getItems().add(new SeparatorMenuItem());
            editor.shown().nodes().stream()
                    .filter(Node::isBone)
                    .forEach(bone -> button.getItems().add(item(name, bone.name(), bone.id())));
        });
        buttons.put(name, button);
        HBox row = new HBox(label, button);
        row.getStyleClass().add("form-row");
        return row;
    }

    private MenuItem item(String name, String title, @Nullable NodeId node) {
        return CommandMenu.item(editor, title, () -> maps.pair(name, node));
    }
}

package org.rig2d.app.editor.animate.retarget;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;

/** Names, each beside a menu of the rig's bones. */
final class PairList extends ScrollPane {
    /** What is paired, with its label and its tooltip. */
    record Entry(String name, String label, String tip) {}

    private final Editor editor;
    private final BiConsumer<String, @Nullable NodeId> pair;
    private final FlowPane rows = new FlowPane(10, 3);
    private final Map<Entry, MenuButton> buttons = new LinkedHashMap<>();

    PairList(Editor editor, BiConsumer<String, @Nullable NodeId> pair) {
        this.editor = editor;
        this.pair = pair;
        rows.setPadding(new Insets(4, 8, 8, 8));
        setContent(rows);
        setFitToWidth(true);
    }

    void show(List<Entry> entries, Function<String, @Nullable Node> paired) {
        if (!entries.equals(List.copyOf(buttons.keySet()))) {
            buttons.clear();
            rows.getChildren().setAll(entries.stream().map(this::row).toList());
        }
        buttons.forEach((entry, button) -> {
            Node node = paired.apply(entry.name);
            button.setText(node == null ? "—" : node.name());
            button.setOpacity(node == null ? 0.6 : 1);
        });
    }

    /** Its menu is filled when it opens: a hundred bones would otherwise make ten thousand items. */
    private Region row(Entry entry) {
        Label label = new Label(entry.label);
        label.setPrefWidth(104);
        label.getStyleClass().add("row-label");
        Buttons.tip(label, entry::tip);
        MenuButton button = new MenuButton("", null, new MenuItem());
        button.setId("pair-" + entry.label);
        button.setPrefWidth(130);
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setOnShowing(event -> {
            Node selected = editor.selection().primary();
            button.getItems().setAll(List.of(item(entry, "None", null)));
            if (selected != null) {
                button.getItems().add(item(entry, "The selected: " + selected.name(), selected.id()));
            }
            button.getItems().add(new SeparatorMenuItem());
            editor.shown().nodes().stream()
                    .filter(Node::isBone)
                    .forEach(bone -> button.getItems().add(item(entry, bone.name(), bone.id())));
        });
        buttons.put(entry, button);
        HBox row = new HBox(label, button);
        row.getStyleClass().add("form-row");
        return row;
    }

    private MenuItem item(Entry entry, String title, @Nullable NodeId node) {
        return CommandMenu.item(editor, title, () -> pair.accept(entry.name, node));
    }
}

package org.rig2d.app.editor.panels;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.SelectionSets;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Workbench;

/** A button for each selection set. A click selects it, and Shift adds it. */
final class SetsPanel extends FormPanel {
    private final Workbench bench;
    private final Editor editor;
    private final SelectionSets sets;

    SetsPanel(Workbench bench) {
        super(bench);
        this.bench = bench;
        editor = bench.editor();
        sets = new SelectionSets(editor);
    }

    @Override
    void build(Form form) {
        form.dependsOn(sets::names);
        form.buttons("", "edit.saveSet");
        FlowPane buttons = new FlowPane(4, 4);
        buttons.setId("sets");
        buttons.setPrefWrapLength(120);
        Map<String, Button> byName = new LinkedHashMap<>();
        sets.names().forEach(name -> byName.put(name, button(name)));
        buttons.getChildren().addAll(byName.values());
        List<Object> seen = new ArrayList<>();
        form.custom("", buttons, () -> {
            List<Object> now =
                    List.of(editor.document().editor(), editor.selection().ids());
            if (!seen.equals(now)) {
                seen.clear();
                seen.addAll(now);
                byName.forEach((name, button) -> Buttons.light(
                        button,
                        !editor.selection().isEmpty()
                                && editor.selection().ids().containsAll(sets.members(name))));
            }
        });
        form.note(
                "",
                () -> byName.isEmpty()
                        ? "A set brings back a selection with one click."
                        : "Shift adds. The right button has more.");
    }

    private Button button(String name) {
        boolean[] adding = {false};
        Button button = Buttons.text(name, () -> editor.attempt(() -> sets.select(name, adding[0])));
        button.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> adding[0] = event.isShiftDown());
        // A button does not fire while Shift is held.
        button.setOnMouseClicked(event -> {
            if (event.isShiftDown() && event.getButton() == MouseButton.PRIMARY) {
                button.fire();
            }
        });
        button.setContextMenu(new ContextMenu(
                CommandMenu.item(editor, "Replace with the selection", () -> sets.save(name)),
                CommandMenu.item(
                        editor,
                        "Rename…",
                        () -> Optional.ofNullable(bench.dialogs().askText("Rename selection set", "Name", name))
                                .ifPresent(to -> sets.rename(name, to))),
                CommandMenu.item(editor, "Delete", () -> sets.delete(name))));
        return button;
    }
}

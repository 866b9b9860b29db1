package org.rig2d.app.editor.panels;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.ItemCell;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/** The art from front to back. Dragging a row restacks it. */
final class DrawOrderPanel extends ListView<NodeId> {
    private final Editor editor;
    private final DrawOrderModel stacking;
    private List<NodeId> selected = List.of();
    private @Nullable Document seen;
    private boolean syncing;

    DrawOrderPanel(Workbench bench) {
        editor = bench.editor();
        stacking = new DrawOrderModel(editor);
        setId("draw-order");
        setFixedCellSize(22);
        setPlaceholder(new Label("No art yet"));
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getSelectionModel().getSelectedItems().addListener((ListChangeListener<NodeId>) change -> {
            if (!syncing) {
                editor.selection().set(getSelectionModel().getSelectedItems());
                selected = editor.selection().ids();
            }
        });
        RowDragging dragging = new RowDragging(
                this,
                false,
                (onto, zone) -> editor.attempt(() -> {
                    List<NodeId> moving = stacking.selected();
                    List<NodeId> others = stacking.order().stream()
                            .filter(id -> !moving.contains(id))
                            .toList();
                    stacking.moveTo(others.indexOf(onto) + (zone == RowDragging.Zone.BEFORE ? 1 : 0));
                }));
        setCellFactory(view -> {
            ListCell<NodeId> cell = new ItemCell<>(this::fill);
            dragging.attach(cell);
            return cell;
        });
        setContextMenu(new CommandMenu(bench, "rig.toFront", "rig.forward", "rig.backward", "rig.toBack"));
        bench.whileShown(this, this::update);
    }

    private void fill(ListCell<NodeId> cell, NodeId id) {
        Node node = editor.document().find(id);
        if (node != null) {
            Node group = editor.document().parent(id);
            cell.setText(group == null || group.parent() == null ? node.name() : node.name() + " · " + group.name());
            cell.setGraphic(new FontIcon(TreeRow.iconOf(node)));
        }
    }

    private void update() {
        List<NodeId> order = new ArrayList<>(stacking.order());
        Collections.reverse(order);
        syncing = true;
        boolean restacked = !order.equals(getItems());
        if (restacked) {
            getItems().setAll(order);
        } else if (seen != editor.document()) {
            refresh();
        }
        seen = editor.document();
        if (restacked || !selected.equals(editor.selection().ids())) {
            selected = editor.selection().ids();
            getSelectionModel().clearSelection();
            selected.stream().filter(order::contains).forEach(getSelectionModel()::select);
            if (!restacked && !getSelectionModel().isEmpty()) {
                scrollTo(Math.max(0, getSelectionModel().getSelectedIndex() - 2));
            }
        }
        syncing = false;
    }
}

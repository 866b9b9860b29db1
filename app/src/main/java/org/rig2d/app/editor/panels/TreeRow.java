package org.rig2d.app.editor.panels;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.rig.Hiding;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.EntryField;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.tree.Ownership;

/** One node in the tree: its kind, its name, and the switches that lock and hide it. */
final class TreeRow extends TreeCell<NodeId> {
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");

    private final Editor editor;
    private final TreePanel panel;
    private final FontIcon kind = new FontIcon();
    private final Label name = new Label();
    private final Label outfit = new Label("", new FontIcon("mdi2h-hanger"));
    private final Tooltip outfitTip = new Tooltip();
    private final Button lock;
    private final Button eye;
    private final HBox line;
    private final EntryField entry;

    TreeRow(Editor editor, TreePanel panel) {
        this.editor = editor;
        this.panel = panel;
        lock = Buttons.icon(
                "mdi2l-lock-outline",
                "Lock",
                () -> change("Lock", node -> NodeNotes.withLocked(node, !NodeNotes.isLocked(node))));
        eye = Buttons.icon(
                "mdi2e-eye-off-outline",
                "Hide",
                () -> change("Hide", node -> Hiding.with(node, !Hiding.isHidden(node))));
        Stream.of(lock, eye).forEach(button -> button.getStyleClass().add("row-switch"));
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox.setMargin(name, new Insets(0, 0, 0, 4));
        outfit.setTooltip(outfitTip);
        outfit.setMinWidth(USE_PREF_SIZE);
        outfit.managedProperty().bind(outfit.visibleProperty());
        line = new HBox(kind, name, outfit, lock, eye);
        line.setAlignment(Pos.CENTER_LEFT);
        entry = new EntryField(editor, name::getText, text -> {
            panel.finishRenaming(text);
            return true;
        });
        entry.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                panel.finishRenaming(null);
            }
        });
        setPrefWidth(0);
        hoverProperty().addListener((property, was, now) -> show());
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getClickCount() == 2
                    && getItem() != null
                    && event.getPickResult().getIntersectedNode() != null
                    && name.localToScene(name.getLayoutBounds()).contains(event.getSceneX(), event.getSceneY())
                    && getGraphic() == line) {
                panel.rename();
                event.consume();
            }
        });
    }

    /** An Ikonli name for what a node mostly is. */
    static String iconOf(Node node) {
        String icon = ComponentTypes.of(node).stream()
                .map(ComponentType::icon)
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElse(node.parent() == null ? "mdi2h-human" : "mdi2f-folder-outline");
        return node.mesh() != null && icon.equals(ComponentTypes.POLYGON.icon()) ? "mdi2v-vector-polygon" : icon;
    }

    @Override
    protected void updateItem(@Nullable NodeId id, boolean empty) {
        super.updateItem(id, empty);
        show();
    }

    void show() {
        Node node = isEmpty() ? null : editor.document().find(getItem());
        if (node == null) {
            setGraphic(null);
            return;
        }
        setStyle("-fx-indent: " + panel.indent());
        if (!iconOf(node).equals(kind.getUserData())) {
            kind.setUserData(iconOf(node));
            kind.setIconLiteral(iconOf(node));
        }
        name.setText(node.name());
        boolean absent = !editor.exists(node);
        name.setOpacity(Hiding.isHidden(node) || absent ? 0.5 : 1);
        List<String> owners = Ownership.owners(editor.document(), node.id());
        outfit.setVisible(!owners.isEmpty());
        outfit.setOpacity(name.getOpacity());
        outfitTip.setText("Only in\n" + String.join("\n", owners));
        lock.pseudoClassStateChanged(SET, NodeNotes.isLocked(node));
        eye.pseudoClassStateChanged(SET, Hiding.isHidden(node));
        // A switch that is off takes room from the name only under the mouse.
        lock.setManaged(isHover() || NodeNotes.isLocked(node));
        eye.setManaged(lock.isManaged() || Hiding.isHidden(node));
        lock.setVisible(lock.isManaged());
        eye.setVisible(eye.isManaged());
        if (!node.id().equals(panel.renaming())) {
            setGraphic(line);
        } else if (getGraphic() != entry) {
            setGraphic(entry);
            entry.refresh();
            Platform.runLater(() -> {
                entry.requestFocus();
                entry.selectAll();
            });
        }
    }

    private void change(String step, UnaryOperator<Node> change) {
        editor.edit(step, document -> document.update(getItem(), change));
    }
}

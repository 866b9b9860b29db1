package org.rig2d.app.editor.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;

/** The sections that apply to the node selected last. A click on a title folds its section. */
final class InspectorPanel extends ScrollPane {
    private final Workbench bench;
    private final Editor editor;
    private final VBox column = new VBox();
    private final List<Form> forms = new ArrayList<>();
    private List<Object> builtFor = List.of();

    InspectorPanel(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
        setContent(column);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        editor.opened().listen(() -> builtFor = List.of());
        bench.whileShown(this, this::refresh);
    }

    private void refresh() {
        // With nothing selected it shows the root, which holds what concerns the whole rig.
        Node node = Objects.requireNonNullElse(
                editor.selection().primary(), editor.shown().root());
        List<InspectorSection> sections = bench.sections().stream()
                .filter(section -> section.applies().test(node))
                .toList();
        List<Object> wanted = List.of(node.id(), sections);
        if (!wanted.equals(builtFor) || forms.stream().anyMatch(Form::isStale)) {
            builtFor = wanted;
            forms.clear();
            if (column.isFocusWithin()) {
                getScene().getRoot().requestFocus();
            }
            column.getChildren().clear();
            sections.forEach(section -> add(section, node.id()));
        }
        forms.forEach(Form::refresh);
    }

    private void add(InspectorSection section, NodeId id) {
        Form form = bench.form(Orientation.VERTICAL);
        section.build().accept(form, id);
        forms.add(form);
        String key = "inspector." + section.title();
        Region body = form.view();
        body.managedProperty().bind(body.visibleProperty());
        FontIcon arrow = new FontIcon("mdi2c-chevron-down");
        Label title = new Label(section.title(), arrow);
        title.getStyleClass().add("section-title");
        title.setMaxWidth(Double.MAX_VALUE);
        Consumer<Boolean> open = on -> {
            body.setVisible(on);
            arrow.setRotate(on ? 0 : -90);
        };
        open.accept(editor.preferences().flag(key, true));
        title.setOnMouseClicked(event -> {
            open.accept(!body.isVisible());
            editor.preferences().put(key, body.isVisible());
        });
        column.getChildren().addAll(title, body);
    }
}

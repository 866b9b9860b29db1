package org.rig2d.app.editor.physics;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Row;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Node;

/** The kinds of row that the modifier and ragdoll sections share. */
final class SettingRows {
    private SettingRows() {}

    /** Keyable in Animate alone: in a test pose a setting is being tuned, and must not be thrown away with the pose. */
    static Row keyable(Form form, Row row, NodeId node, Property property) {
        form.dependsOn(form.editor()::isAnimating);
        return form.editor().isAnimating() ? row.keyable(node, property) : row;
    }

    /** A choice among some nodes. {@code none} names the empty reference; null does not offer it. */
    static Row node(Form form, String label, @Nullable String none, Predicate<Node> offered, Field<Ref> field) {
        Editor editor = form.editor();
        return form.choice(
                label,
                () -> Stream.concat(
                                none == null ? Stream.empty() : Stream.of(Ref.EMPTY),
                                editor.shown().nodes().stream().filter(offered).map(node -> Ref.to(node.id())))
                        .toList(),
                ref -> {
                    Node node = editor.shown().find(ref.id());
                    return node != null
                            ? node.name()
                            : ref.isEmpty() ? Objects.requireNonNullElse(none, "None") : ref + " (missing)";
                },
                field);
    }

    /** The least and the greatest turn. Moving one past the other takes the other along. */
    static Row range(Form form, String label, Field<Vec2> field) {
        return form.vector(
                label,
                Unit.DEGREES,
                Form.part(
                        field,
                        range -> range,
                        (old, wanted) -> wanted.x() <= wanted.y()
                                ? wanted
                                : wanted.x() != old.x()
                                        ? new Vec2(wanted.x(), wanted.x())
                                        : new Vec2(wanted.y(), wanted.y())));
    }

    /** A number that a drag stops at a floor instead of being refused. */
    static Field<Float> atLeast(float least, Field<Float> field) {
        return Form.part(field, value -> value, (old, wanted) -> Math.max(least, wanted));
    }

    /** Why the runtime skips the node, if it does. */
    static void faults(Form form, NodeId id) {
        Supplier<String> text = () -> form.editor().asset().warnings().stream()
                .filter(warning ->
                        id.equals(warning.node()) && warning.message().contains(" is skipped: "))
                .map(warning -> "Skipped: " + warning.message().split(" is skipped: ", 2)[1] + ".")
                .collect(Collectors.joining("\n"));
        Label fault = new Label();
        fault.setId("fault");
        fault.setWrapText(true);
        fault.setMinHeight(Region.USE_PREF_SIZE);
        fault.getStyleClass().add(Styles.DANGER);
        form.custom("", fault, () -> fault.setText(text.get()))
                .visibleWhen(() -> !text.get().isEmpty());
    }
}

package org.rig2d.app.editor.ui;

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
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ComponentSetting;

/** The kinds of row that show a component's settings in the inspector. */
public final class SettingRows {
    private SettingRows() {}

    /** The control that suits a setting's value. A drag stops at its floor instead of being refused. */
    public static Row control(Form form, ComponentSetting<?, ?> setting, Unit unit, Field<Object> field) {
        String title = setting.title();
        Object usual = setting.usual();
        if (usual instanceof Float) {
            Field<Float> number =
                    Form.part(field, Float.class::cast, (old, wanted) -> Math.max(setting.least(), wanted));
            return Float.isFinite(setting.most())
                    ? form.slider(title, setting.least(), setting.most(), unit, number)
                    : form.number(title, unit, number);
        } else if (usual instanceof Integer) {
            return form.count(
                    title,
                    Form.part(field, Integer.class::cast, (old, count) -> Math.max((int) setting.least(), count)));
        } else if (usual instanceof Boolean) {
            return form.flag(title, as(Boolean.class, field));
        } else if (usual instanceof Vec2) {
            return form.vector(title, unit, as(Vec2.class, field));
        } else if (usual instanceof Rgba) {
            return form.color(title, as(Rgba.class, field));
        } else if (usual instanceof Enum<?> choice) {
            return choice(form, title, choice.getDeclaringClass(), field);
        }
        return usual instanceof Ref
                ? node(form, title, setting.needed() ? null : "None", node -> node.body() == null, as(Ref.class, field))
                : form.text(title, as(String.class, field));
    }

    private static <E extends Enum<E>> Row choice(Form form, String title, Class<E> type, Field<Object> field) {
        return form.choice(title, type.getEnumConstants(), as(type, field));
    }

    private static <T> Field<T> as(Class<T> type, Field<Object> field) {
        return Form.part(field, type::cast, (old, value) -> value);
    }

    /** Keyable in Animate alone: in a test pose a setting is being tuned, and must not be thrown away with the pose. */
    public static Row keyable(Form form, Row row, NodeId node, Property property) {
        form.dependsOn(form.editor()::isAnimating);
        return form.editor().isAnimating() ? row.keyable(node, property) : row;
    }

    /** A choice among some nodes. {@code none} names the empty reference; null does not offer it. */
    public static Row node(Form form, String label, @Nullable String none, Predicate<Node> offered, Field<Ref> field) {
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
    public static Row range(Form form, String label, Field<Vec2> field) {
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

    /** Why the runtime skips the node, if it does. */
    public static void faults(Form form, NodeId id) {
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

package org.rig2d.app.editor.ui;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.property.ComponentSetting;
import org.rig2d.core.internal.property.ComponentSetting.Mirroring;
import org.rig2d.core.internal.property.ComponentType;

/**
 * The inspector's rows for one component of a node, made from its description.
 *
 * @param peers the nodes that a shared field sets
 */
public record ComponentRows<C extends Record>(
        Form form, NodeId id, ComponentType<C> type, Function<Document, List<NodeId>> peers) {
    /** Shared fields set the whole selection. */
    public static <C extends Record> ComponentRows<C> of(Form form, NodeId id, ComponentType<C> type) {
        return new ComponentRows<>(form, id, type, document -> selected(form.editor(), id));
    }

    /** The selection if the node is part of it, or else the node alone. */
    public static List<NodeId> selected(Editor editor, NodeId id) {
        return editor.selection().contains(id) ? editor.selection().ids() : List.of(id);
    }

    /** Adds a row for each setting that has a title. */
    public void addAll() {
        type.settings().stream().filter(setting -> !setting.title().isEmpty()).forEach(setting -> add(setting.key()));
    }

    /** Adds a setting's row, with a key button in Animate if it is keyable. */
    public Row add(String key) {
        ComponentSetting<C, ?> setting = type.setting(key);
        return setting.keyable() ? SettingRows.keyable(form, addUnkeyed(key), id, setting.property()) : addUnkeyed(key);
    }

    /** A reference is the node's own. A place or a direction is set on the selection, but not on its twins. */
    public Row addUnkeyed(String key) {
        ComponentSetting<C, Object> setting = type.setting(key).as(Object.class);
        Field<Object> field = setting.usual() instanceof Ref
                ? Form.part(own(), setting.read(), setting.write())
                : (setting.mirroring() == Mirroring.SAME ? this : of(form, id, type))
                        .shared(setting.title(), setting.read(), setting.write());
        Row row = SettingRows.control(form, setting, Unit.of(setting.measure()), field);
        return setting.tip().isEmpty() ? row : row.tip(setting.tip());
    }

    /** The node's own component. */
    public Field<C> own() {
        return form.editor().field(step(type.title()), id, node -> Objects.requireNonNull(type.of(node)), type::set);
    }

    /** Shows a part of the node's component, and sets it on every peer that has one. */
    public <T> Field<T> shared(String title, Function<C, T> read, BiFunction<C, T, C> write) {
        return new SharedField<>(
                form.editor(),
                step(title),
                id,
                peers,
                (document, each) -> read.apply(Objects.requireNonNull(type.of(document.node(each)))),
                (document, each, change) -> document.update(
                        each, node -> type.update(node, old -> write.apply(old, change.apply(read.apply(old))))));
    }

    private static String step(String title) {
        return "Set " + title.toLowerCase(Locale.ROOT);
    }
}

package org.rig2d.runtime.internal.codec;

import java.util.List;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.property.ComponentSetting;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.Measure;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** Reads and writes a component's settings, by their descriptions. */
final class SettingsCodec {
    private SettingsCodec() {}

    static <C extends Record> C read(ComponentType<C> type, Table table, ReferenceReader links) {
        return read(type.blank(), type.settings(), table, links);
    }

    /** {@code start}, with those of the settings that the table states. */
    static <C> C read(C start, List<ComponentSetting<C, ?>> settings, Table table, ReferenceReader links) {
        C component = start;
        for (ComponentSetting<C, ?> setting : settings) {
            if (table.find(setting.key()) != null) {
                component = setting.as(Object.class).set(component, value(setting, table, links));
            }
        }
        return component;
    }

    static Object value(ComponentSetting<?, ?> setting, Table table, ReferenceReader links) {
        Cell cell = table.need(setting.key());
        Object usual = setting.usual();
        if (usual instanceof Float) {
            return cell.number();
        } else if (usual instanceof Integer) {
            return cell.integer();
        } else if (usual instanceof Boolean) {
            return cell.flag();
        } else if (usual instanceof Vec2 vector) {
            // A share may be one number for both axes.
            boolean both = setting.measure() == Measure.PERCENT && !cell.isList();
            return both ? new Vec2(cell.number(), cell.number()) : table.vector(setting.key(), vector);
        } else if (usual instanceof Rgba) {
            return cell.color();
        } else if (usual instanceof Enum<?> choice) {
            return cell.choice(choice.getDeclaringClass());
        }
        return usual instanceof Ref ? links.ref(cell) : cell.text();
    }

    static <C> void write(C component, List<ComponentSetting<C, ?>> settings, TableOut out, ReferenceWriter paths) {
        for (ComponentSetting<C, ?> setting : settings) {
            Object value = setting.of(component);
            if (value instanceof Vec2 vector) {
                out.vector(setting.key(), vector, (Vec2) setting.usual());
            } else if (value instanceof Ref ref) {
                out.text(setting.key(), paths.of(ref));
            } else {
                out.put(setting.key(), value, setting.stated() ? null : setting.usual());
            }
        }
    }
}

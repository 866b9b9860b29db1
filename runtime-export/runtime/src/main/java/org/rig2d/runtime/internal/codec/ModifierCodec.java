package org.rig2d.runtime.internal.codec;

import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.internal.property.Measure;
import org.rig2d.core.internal.property.ModifierSetting;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code modifier2d} component. The settings of every kind stand side by side in one table. */
final class ModifierCodec {
    private ModifierCodec() {}

    static Modifier read(Table table, ReferenceReader links) {
        Modifier modifier = ModifierSetting.BLANK.withKind(table.choice("kind", ModifierSetting.BLANK.kind()));
        for (ModifierSetting<?> setting : ModifierTypes.SETTINGS) {
            if (table.find(setting.key()) != null) {
                modifier = setting.as(Object.class).set(modifier, read(setting, table, links));
            }
        }
        return modifier;
    }

    private static Object read(ModifierSetting<?> setting, Table table, ReferenceReader links) {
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
        } else if (usual instanceof Enum<?> choice) {
            return cell.choice(choice.getDeclaringClass());
        } else if (usual instanceof Ref) {
            return links.lenient(cell);
        } else if (usual instanceof String) {
            return links.name(cell);
        } else if (usual instanceof Property) {
            return new Property(links.name(cell));
        }
        return table.rows(
                ModifierTypes.LIMITS.key(),
                row -> new IkSettings.Limit(
                        links.ref(row.need("bone")),
                        row.need("min").number(),
                        row.need("max").number()));
    }

    static void write(Modifier modifier, TableOut out, ReferenceWriter paths) {
        out.put("kind", modifier.kind());
        for (ModifierSetting<?> setting : ModifierTypes.SETTINGS) {
            String key = setting.key();
            Object value = setting.of(modifier);
            if (value instanceof Vec2 vector) {
                out.vector(key, vector, setting.as(Vec2.class).usual());
            } else if (value instanceof Ref ref) {
                out.text(key, paths.of(ref));
            } else if (value instanceof Property channel) {
                out.put(key, channel.name(), setting.usual().toString());
            } else if (setting == ModifierTypes.LIMITS) {
                out.rows(
                        key,
                        modifier.ik().limits(),
                        (limit, row) -> row.put("bone", paths.of(limit.bone()))
                                .put("min", limit.min())
                                .put("max", limit.max()));
            } else {
                out.put(key, value, setting.usual());
            }
        }
    }
}

package org.rig2d.runtime.internal.codec;

import java.util.List;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ComponentSetting;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code modifier2d} component. The settings of every kind stand side by side in one table. */
final class ModifierCodec {
    private ModifierCodec() {}

    static Modifier read(Table table, ReferenceReader links) {
        Modifier modifier = ModifierTypes.BLANK.withKind(table.choice("kind", ModifierTypes.BLANK.kind()));
        for (ComponentSetting<Modifier, ?> setting : ModifierTypes.SETTINGS) {
            if (table.find(setting.key()) != null) {
                modifier = setting.as(Object.class).set(modifier, read(setting, table, links));
            }
        }
        return modifier;
    }

    private static Object read(ComponentSetting<Modifier, ?> setting, Table table, ReferenceReader links) {
        Cell cell = table.need(setting.key());
        Object usual = setting.usual();
        if (usual instanceof Ref) {
            return links.lenient(cell);
        } else if (usual instanceof String) {
            return links.name(cell);
        } else if (usual instanceof Property) {
            return new Property(links.name(cell));
        } else if (setting == ModifierTypes.NEXT_BONES) {
            return Lists.map(cell.list(), links::lenient);
        } else if (setting != ModifierTypes.LIMITS) {
            return SettingsCodec.value(setting, table, links);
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
        for (ComponentSetting<Modifier, ?> setting : ModifierTypes.SETTINGS) {
            String key = setting.key();
            Object value = setting.of(modifier);
            if (value instanceof Property channel) {
                out.put(key, channel.name(), setting.usual().toString());
            } else if (setting == ModifierTypes.NEXT_BONES) {
                out.list(key, paths.of(modifier.path().nextBones()));
            } else if (setting == ModifierTypes.LIMITS) {
                out.rows(
                        key,
                        modifier.ik().limits(),
                        (limit, row) -> row.put("bone", paths.of(limit.bone()))
                                .put("min", limit.min())
                                .put("max", limit.max()));
            } else {
                SettingsCodec.write(modifier, List.of(setting), out, paths);
            }
        }
    }
}

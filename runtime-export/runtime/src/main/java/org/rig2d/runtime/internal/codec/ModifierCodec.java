package org.rig2d.runtime.internal.codec;

import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.FollowSettings;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.doc.Transform;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code modifier2d} component. The settings of every kind stand side by side in one table. */
final class ModifierCodec {
    private ModifierCodec() {}

    static Modifier read(Table table, ReferenceReader links) {
        return new Modifier(
                table.choice("kind", Modifier.Kind.LOOK_AT),
                table.flag("enabled", true),
                table.get("bone", links::lenient, Ref.EMPTY),
                table.get("end", links::lenient, Ref.EMPTY),
                table.get("target", links::lenient, Ref.EMPTY),
                table.number("mix", 1),
                table.integer("order", 0),
                table.integer("chain_count", 0),
                readIk(table, links),
                readSpring(table),
                new FollowSettings(table.number("lag", 0), table.vector("offset", Vec2.ZERO)),
                readCopy(table),
                readDriver(table, links));
    }

    static void write(Modifier modifier, TableOut out, ReferenceWriter paths) {
        out.put("kind", modifier.kind())
                .put("enabled", modifier.enabled(), true)
                .text("bone", paths.of(modifier.bone()))
                .text("end", paths.of(modifier.end()))
                .text("target", paths.of(modifier.target()))
                .put("mix", modifier.mix(), 1f)
                .put("order", modifier.order(), 0)
                .put("chain_count", modifier.chainCount(), 0);
        writeIk(modifier.ik(), out, paths);
        writeSpring(modifier.spring(), out);
        out.put("lag", modifier.follow().lag(), 0f)
                .vector("offset", modifier.follow().offset(), Vec2.ZERO);
        writeCopy(modifier.copy(), out);
        writeDriver(modifier.driver(), out);
    }

    private static IkSettings readIk(Table table, ReferenceReader links) {
        IkSettings usual = IkSettings.DEFAULT;
        return new IkSettings(
                table.integer("iterations", usual.iterations()),
                table.number("tolerance", usual.tolerance()),
                table.number("angle_limit", 0),
                table.rows(
                        "limits",
                        row -> new IkSettings.Limit(
                                links.ref(row.need("bone")),
                                row.need("min").number(),
                                row.need("max").number())),
                table.flag("flip_bend_direction", false),
                table.number("softness", 0),
                table.flag("stretch", false),
                table.flag("compress", false),
                table.flag("uniform", false));
    }

    private static void writeIk(IkSettings ik, TableOut out, ReferenceWriter paths) {
        IkSettings usual = IkSettings.DEFAULT;
        out.put("iterations", ik.iterations(), usual.iterations())
                .put("tolerance", ik.tolerance(), usual.tolerance())
                .put("angle_limit", ik.angleLimit(), 0f)
                .rows(
                        "limits",
                        ik.limits(),
                        (limit, row) -> row.put("bone", paths.of(limit.bone()))
                                .put("min", limit.min())
                                .put("max", limit.max()))
                .put("flip_bend_direction", ik.flipBend(), false)
                .put("softness", ik.softness(), 0f)
                .put("stretch", ik.stretch(), false)
                .put("compress", ik.compress(), false)
                .put("uniform", ik.uniform(), false);
    }

    private static SpringSettings readSpring(Table table) {
        SpringSettings usual = SpringSettings.DEFAULT;
        return new SpringSettings(
                table.number("stiffness", usual.stiffness()),
                table.number("damping", usual.damping()),
                table.number("mass", usual.mass()),
                table.flag("use_gravity", false),
                table.vector("gravity", usual.gravity()));
    }

    private static void writeSpring(SpringSettings spring, TableOut out) {
        SpringSettings usual = SpringSettings.DEFAULT;
        out.put("stiffness", spring.stiffness(), usual.stiffness())
                .put("damping", spring.damping(), usual.damping())
                .put("mass", spring.mass(), usual.mass())
                .put("use_gravity", spring.useGravity(), false)
                .vector("gravity", spring.gravity(), usual.gravity());
    }

    private static CopySettings readCopy(Table table) {
        return new CopySettings(
                readMix(table, "position_mix"),
                table.number("rotation_mix", 1),
                readMix(table, "scale_mix"),
                table.number("skew_mix", 1),
                new Transform(
                        table.vector("position_offset", Vec2.ZERO),
                        table.number("rotation_offset", 0),
                        table.vector("scale_offset", Vec2.ZERO),
                        table.number("skew_offset", 0)),
                table.flag("local", false),
                table.flag("relative", false));
    }

    /** One number for both axes, or one each. */
    private static Vec2 readMix(Table table, String key) {
        Cell cell = table.find(key);
        return cell == null || cell.isList() ? table.vector(key, Vec2.ONE) : new Vec2(cell.number(), cell.number());
    }

    private static void writeCopy(CopySettings copy, TableOut out) {
        Transform offset = copy.offset();
        out.vector("position_mix", copy.positionMix(), Vec2.ONE)
                .put("rotation_mix", copy.rotationMix(), 1f)
                .vector("scale_mix", copy.scaleMix(), Vec2.ONE)
                .put("skew_mix", copy.skewMix(), 1f)
                .vector("position_offset", offset.position(), Vec2.ZERO)
                .put("rotation_offset", offset.angle(), 0f)
                .vector("scale_offset", offset.scale(), Vec2.ZERO)
                .put("skew_offset", offset.skew(), 0f)
                .put("local", copy.local(), false)
                .put("relative", copy.relative(), false);
    }

    private static DriverSettings readDriver(Table table, ReferenceReader links) {
        DriverSettings usual = DriverSettings.DEFAULT;
        return new DriverSettings(
                links.name(table, "clip"),
                table.get("channel", cell -> new Property(links.name(cell)), usual.channel()),
                table.number("from", usual.from()),
                table.number("to", usual.to()),
                table.choice("mode", usual.mode()));
    }

    private static void writeDriver(DriverSettings driver, TableOut out) {
        DriverSettings usual = DriverSettings.DEFAULT;
        out.text("clip", driver.clip())
                .put("channel", driver.channel().name(), usual.channel().name())
                .put("from", driver.from(), usual.from())
                .put("to", driver.to(), usual.to())
                .put("mode", driver.mode(), usual.mode());
    }
}

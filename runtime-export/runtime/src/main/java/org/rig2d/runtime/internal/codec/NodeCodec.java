package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** A node's own keys, its transform, bone and slot, and the way to its other components. */
final class NodeCodec {
    private interface Writer<C> {
        void write(C component, TableOut out, ReferenceWriter paths);
    }

    /** How one component is read from its table, and written to it. */
    private record Codec<C extends Record>(
            ComponentType<C> type, BiFunction<Table, ReferenceReader, C> reader, Writer<C> writer) {
        static <C extends Record> Codec<C> plain(ComponentType<C> type) {
            return new Codec<>(
                    type,
                    (table, links) -> SettingsCodec.read(type, table, links),
                    (component, out, paths) -> SettingsCodec.write(component, type.settings(), out, paths));
        }

        void write(Node node, TableOut out, ReferenceWriter paths) {
            writer.write(Objects.requireNonNull(type.of(node)), out.child(type.key()), paths);
        }
    }

    /** The components that are more than their settings. */
    private static final List<Codec<?>> SPECIAL = List.of(
            new Codec<>(ComponentTypes.POLYGON, PolygonCodec::read, PolygonCodec::write),
            new Codec<>(ComponentTypes.MASK, PolygonCodec::readMask, PolygonCodec::writeMask),
            new Codec<>(ComponentTypes.MODIFIER, ModifierCodec::read, ModifierCodec::write),
            new Codec<>(ComponentTypes.RAGDOLL, PhysicsCodec::readRagdoll, PhysicsCodec::writeRagdoll),
            new Codec<>(
                    ComponentTypes.BODY,
                    PhysicsCodec::readBody,
                    Codec.plain(ComponentTypes.BODY).writer()),
            new Codec<>(ComponentTypes.COLLIDER, PhysicsCodec::readCollider, PhysicsCodec::writeCollider),
            new Codec<>(ComponentTypes.JOINT, PhysicsCodec::readJoint, PhysicsCodec::writeJoint),
            new Codec<>(ComponentTypes.MACHINE, MachineCodec::readSetup, MachineCodec::writeSetup),
            new Codec<>(ComponentTypes.ANIMATOR, AnimatorCodec::read, AnimatorCodec::write));

    private NodeCodec() {}

    private static Codec<?> codecOf(ComponentType<?> type) {
        return SPECIAL.stream()
                .filter(codec -> codec.type() == type)
                .findFirst()
                .orElseGet(() -> Codec.plain(type));
    }

    static Node read(Node bare, Table table, ReferenceReader links) {
        Transform transform = table.child("transform", NodeCodec::readTransform);
        warnOfStrayTransform(table);
        Node node = bare.withVisible(table.get(
                        "visible", cell -> cell.isFlag() || cell.isText() ? cell.flag() : cell.number() != 0, true))
                .withTint(table.get("tint", Cell::color, Rgba.WHITE))
                .withZIndex(table.integer("z_index", 0))
                .withZRelative(table.flag("z_as_relative", true));
        List<Record> components = new ArrayList<>();
        for (ComponentType<?> type : ComponentTypes.ALL) {
            Record component = PhysicsCodec.warnsOfForeign(table, type.key())
                    ? null
                    : table.child(type.key(), own -> codecOf(type).reader().apply(own, links));
            if (component != null) {
                components.add(component);
            }
        }
        node = node.withComponents(components);
        return node.withTransform(transform == null ? impliedTransform(node) : transform)
                .withEditor(table.get("editor", cell -> cell.table().rest(), Extras.EMPTY))
                .withExtras(table.rest());
    }

    private static Transform impliedTransform(Node node) {
        Bone bone = node.bone();
        return bone == null ? Transform.IDENTITY : bone.rest();
    }

    static TableOut write(Node node, ReferenceWriter paths) {
        NodeId parent = node.parent();
        TableOut out = new TableOut(liveExtras(node))
                .put("id", node.id().text())
                .put("name", node.name())
                .text("parent", parent == null ? "" : parent.text())
                .put("visible", node.visible(), true)
                .put("tint", node.tint(), Rgba.WHITE)
                .put("z_index", node.zIndex(), 0)
                .put("z_as_relative", node.zRelative(), true);
        boolean implied =
                node.transform().equals(impliedTransform(node)) && node.extras().get("transform") == null;
        if (!implied || !paths.writing().isPacked()) {
            writeTransform(node.transform(), out.child("transform"));
        }
        ComponentTypes.of(node).forEach(type -> codecOf(type).write(node, out, paths));
        return out.put("editor", paths.writing().keepsEditorData() ? node.editor() : null, Extras.EMPTY);
    }

    /** Without the unknown keys of components that have been removed, which would bring them back. */
    private static Extras liveExtras(Node node) {
        Extras extras = node.extras();
        for (ComponentType<?> type : ComponentTypes.ALL) {
            if (!extras.isEmpty()
                    && (type.of(node) == null) != PhysicsCodec.isForeign(type.key(), extras.table(type.key()))) {
                extras = extras.with(type.key(), null);
            }
        }
        return extras;
    }

    private static Transform readTransform(Table table) {
        return new Transform(
                table.vector("position", Vec2.ZERO),
                table.euler("rotation_euler"),
                table.vector("scale", Vec2.ONE),
                table.number("skew", 0));
    }

    private static void writeTransform(Transform transform, TableOut out) {
        out.vector3("position", transform.position(), Vec2.ZERO).euler("rotation_euler", transform.angle());
        if (!transform.scale().equals(Vec2.ONE) || out.kept("scale") != null) {
            out.vector3("scale", transform.scale(), Vec2.ONE);
        }
        out.put("skew", transform.skew(), 0f);
    }

    private static void warnOfStrayTransform(Table node) {
        for (String key : List.of("position", "rotation_euler", "scale", "skew")) {
            Cell stray = node.entries().get(key);
            if (stray != null) {
                stray.warn(
                        "unknown key '%s' is kept but has no effect; did you mean 'transform.%s'?".formatted(key, key));
            }
        }
    }
}

package org.rig2d.runtime.internal.codec;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.doc.Transform;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** A node's own keys, its transform, bone and slot, and the way to its other components. */
final class NodeCodec {
    private NodeCodec() {}

    static Node read(Node bare, Table table, ReferenceReader links) {
        Bone bone = table.child("bone2d", NodeCodec::readBone);
        Transform transform = table.child("transform", NodeCodec::readTransform);
        warnOfStrayTransform(table);
        return new Node(
                bare.id(),
                bare.name(),
                bare.parent(),
                transform != null ? transform : bone != null ? bone.rest() : Transform.IDENTITY,
                table.get("visible", cell -> cell.isFlag() || cell.isText() ? cell.flag() : cell.number() != 0, true),
                table.get("tint", Cell::color, Rgba.WHITE),
                table.integer("z_index", 0),
                table.flag("z_as_relative", true),
                bone,
                table.child("polygon", polygon -> PolygonCodec.read(polygon, links)),
                table.child("slot", slot -> new Slot(slot.text("active"))),
                table.child("animation", animation -> AnimatorCodec.read(animation, links)),
                table.child("state_machine", setup -> MachineCodec.readSetup(setup, links)),
                table.child("modifier2d", modifier -> ModifierCodec.read(modifier, links)),
                table.child("ragdoll", ragdoll -> PhysicsCodec.readRagdoll(ragdoll, links)),
                PhysicsCodec.readBody(table, links),
                PhysicsCodec.readCollider(table),
                PhysicsCodec.readJoint(table, links),
                table.get("editor", cell -> cell.table().rest(), Extras.EMPTY),
                table.rest());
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
        Bone bone = node.bone();
        boolean implied = node.transform().equals(bone == null ? Transform.IDENTITY : bone.rest())
                && node.extras().get("transform") == null;
        if (!implied || !paths.writing().isPacked()) {
            writeTransform(node.transform(), out.child("transform"));
        }
        component(out, "bone2d", bone, NodeCodec::writeBone);
        component(out, "slot", node.slot(), (slot, table) -> table.put("active", slot.active()));
        component(out, "polygon", node.polygon(), (polygon, table) -> PolygonCodec.write(polygon, table, paths));
        component(out, "modifier2d", node.modifier(), (modifier, table) -> ModifierCodec.write(modifier, table, paths));
        component(out, "ragdoll", node.ragdoll(), (ragdoll, table) -> PhysicsCodec.write(ragdoll, table, paths));
        component(out, "body2d", node.body(), (body, table) -> PhysicsCodec.write(body, table, paths));
        component(out, "collider2d", node.collider(), PhysicsCodec::write);
        component(out, "joint2d", node.joint(), (joint, table) -> PhysicsCodec.write(joint, table, paths));
        component(out, "state_machine", node.machine(), (setup, table) -> MachineCodec.writeSetup(setup, table, paths));
        component(out, "animation", node.animator(), (animator, table) -> AnimatorCodec.write(animator, table, paths));
        return out.put("editor", paths.writing().keepsEditorData() ? node.editor() : null, Extras.EMPTY);
    }

    private static <T> void component(TableOut node, String key, @Nullable T component, BiConsumer<T, TableOut> write) {
        if (component != null) {
            write.accept(component, node.child(key));
        }
    }

    /** Without the unknown keys of components that have been removed, which would bring them back. */
    private static Extras liveExtras(Node node) {
        Extras extras = node.extras();
        List<String> keys = List.of(
                "bone2d",
                "slot",
                "polygon",
                "modifier2d",
                "ragdoll",
                "body2d",
                "collider2d",
                "joint2d",
                "state_machine",
                "animation");
        List<?> components = Arrays.asList(
                node.bone(),
                node.slot(),
                node.polygon(),
                node.modifier(),
                node.ragdoll(),
                node.body(),
                node.collider(),
                node.joint(),
                node.machine(),
                node.animator());
        for (int i = 0; i < keys.size() && !extras.isEmpty(); i++) {
            if ((components.get(i) == null) != PhysicsCodec.isForeign(keys.get(i), extras.table(keys.get(i)))) {
                extras = extras.with(keys.get(i), null);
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

    private static Bone readBone(Table table) {
        return new Bone(
                table.vector("rest_position", Vec2.ZERO),
                table.number("rest_rotation", 0),
                table.number("length", 0),
                table.number("angle", 0),
                table.choice("inherit", Inherit.NORMAL));
    }

    private static void writeBone(Bone bone, TableOut out) {
        out.vector("rest_position", bone.restPosition(), Vec2.ZERO)
                .put("rest_rotation", bone.restRotation(), 0f)
                .put("length", bone.length(), 0f)
                .put("angle", bone.angle(), 0f)
                .put("inherit", bone.inherit(), Inherit.NORMAL);
    }
}

package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.internal.property.ComponentSetting;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** Ragdolls, bodies, colliders and joints. One of a kind that we don't simulate is kept whole, as unknown keys. */
final class PhysicsCodec {
    private static final Map<String, Set<String>> KINDS = Map.of(
            "body2d",
            Set.of("dynamic"),
            "joint2d",
            Set.of("hinge"),
            "collider2d",
            Set.of("capsule", "rectangle", "circle"));

    private PhysicsCodec() {}

    static boolean isForeign(String component, Extras table) {
        Object kind = (component.equals("collider2d") ? table.table("shape") : table).get("kind");
        return KINDS.containsKey(component)
                && kind instanceof String name
                && !KINDS.get(component).contains(name.toLowerCase(Locale.ROOT));
    }

    /** Whether the node has that component in a kind that we don't simulate, which it then warns of. */
    static boolean warnsOfForeign(Table node, String component) {
        Cell cell = KINDS.containsKey(component) ? node.entries().get(component) : null;
        if (cell == null || !(cell.plain() instanceof Extras table) || !isForeign(component, table)) {
            return false;
        }
        // A collider with no body is static, so a static body loses nothing by being left out.
        if (!component.equals("body2d") || !"static".equalsIgnoreCase(String.valueOf(table.get("kind")))) {
            cell.warn("this kind of %s is kept but not simulated; the kinds are %s"
                    .formatted(component, new TreeSet<>(KINDS.getOrDefault(component, Set.of()))));
        }
        return true;
    }

    static Ragdoll readRagdoll(Table table, ReferenceReader links) {
        return SettingsCodec.read(ComponentTypes.RAGDOLL, table, links).withBones(table.each("bones", links::bone));
    }

    static void writeRagdoll(Ragdoll ragdoll, TableOut out, ReferenceWriter paths) {
        SettingsCodec.write(ragdoll, ComponentTypes.RAGDOLL.settings(), out, paths);
        out.list("bones", paths.of(ragdoll.bones()));
    }

    static Body readBody(Table table, ReferenceReader links) {
        table.text("kind");
        return SettingsCodec.read(ComponentTypes.BODY, table, links);
    }

    static Collider readCollider(Table table, ReferenceReader links) {
        Collider shaped = Objects.requireNonNullElse(
                table.child("shape", PhysicsCodec::readShape), ComponentTypes.COLLIDER.blank());
        Collider made = table.child(
                "physics_material",
                material ->
                        SettingsCodec.read(shaped, ofCollider("density", "friction", "restitution"), material, links));
        return SettingsCodec.read(made == null ? shaped : made, ComponentTypes.COLLIDER.settings(), table, links);
    }

    private static List<ComponentSetting<Collider, ?>> ofCollider(String... keys) {
        return Stream.of(keys)
                .<ComponentSetting<Collider, ?>>map(ComponentTypes.COLLIDER::setting)
                .toList();
    }

    static void writeCollider(Collider collider, TableOut out, ReferenceWriter paths) {
        Vec2 size = collider.size();
        TableOut shape = out.child("shape").inline().put("kind", collider.shape());
        if (collider.shape() == Collider.Shape.CAPSULE) {
            shape.put("radius", size.x() / 2).put("height", size.y());
        } else if (collider.shape() == Collider.Shape.CIRCLE && size.x() == size.y()) {
            shape.put("radius", size.x() / 2);
        } else {
            shape.put("size", size);
        }
        SettingsCodec.write(collider, ofCollider("offset", "offset_rotation", "density"), out, paths);
        SettingsCodec.write(
                collider,
                ofCollider("friction", "restitution"),
                out.child("physics_material").inline(),
                paths);
    }

    static Joint readJoint(Table table, ReferenceReader links) {
        table.text("kind");
        Vec2 limits = table.rows("axes", PhysicsCodec::readTurn).stream()
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(null);
        return SettingsCodec.read(ComponentTypes.JOINT, table, links).withLimits(limits);
    }

    static void writeJoint(Joint joint, TableOut out, ReferenceWriter paths) {
        SettingsCodec.write(joint, ComponentTypes.JOINT.settings(), out.put("kind", "hinge"), paths);
        // Rows for other axes were kept whole, so the one without an axis is ours.
        List<Extras> axes = new ArrayList<>(out.keptRows("axes"));
        if (joint.limits() != null && axes.stream().allMatch(row -> row.get("axis") != null)) {
            axes.add(Extras.EMPTY);
        }
        out.rows("axes", axes, (kept, row) -> {
            if (kept.get("axis") == null) {
                row.put("axis", "rotation").put("limits", joint.limits(), null);
            }
        });
    }

    private static Collider readShape(Table shape) {
        Collider.Shape kind = shape.choice("kind", Collider.Shape.RECTANGLE);
        float width = 2 * shape.number("radius", 0.5f);
        return Collider.of(
                kind,
                shape.vector(
                        "size", new Vec2(width, shape.number("height", kind == Collider.Shape.CIRCLE ? width : 1))));
    }

    private static Optional<Vec2> readTurn(Table row) {
        Cell axis = row.entries().get("axis");
        if (axis != null && !axis.text().equals("rotation")) {
            return Optional.empty();
        }
        row.find("axis");
        return Optional.ofNullable(
                row.optional("limits", cell -> Floats.of(cell.vector(2, 2)).point(0)));
    }
}

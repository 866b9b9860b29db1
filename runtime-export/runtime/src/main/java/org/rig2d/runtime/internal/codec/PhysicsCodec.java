package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.Ragdoll;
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

    static Ragdoll readRagdoll(Table table, ReferenceReader links) {
        return new Ragdoll(links.ref(table, "bodies"), table.number("influence", 1), table.each("bones", links::bone));
    }

    static void write(Ragdoll ragdoll, TableOut out, ReferenceWriter paths) {
        out.text("bodies", paths.of(ragdoll.bodies()))
                .put("influence", ragdoll.influence())
                .list("bones", paths.of(ragdoll.bones()));
    }

    static @Nullable Body readBody(Table node, ReferenceReader links) {
        return ours(node, "body2d", table -> {
            table.text("kind");
            return new Body(
                    links.ref(table, "bone"),
                    table.number("linear_damping", 0),
                    table.number("angular_damping", 0),
                    table.number("gravity_scale", 1));
        });
    }

    static void write(Body body, TableOut out, ReferenceWriter paths) {
        out.text("bone", paths.of(body.bone()))
                .put("linear_damping", body.linearDamping(), 0f)
                .put("angular_damping", body.angularDamping(), 0f)
                .put("gravity_scale", body.gravityScale(), 1f);
    }

    static @Nullable Collider readCollider(Table node) {
        return ours(node, "collider2d", table -> {
            Collider shaped = Objects.requireNonNullElse(
                    table.child("shape", PhysicsCodec::readShape), Collider.of(Collider.Shape.RECTANGLE, Vec2.ONE));
            Collider made = Objects.requireNonNullElse(
                    table.child("physics_material", material -> readMaterial(material, shaped)), shaped);
            return readMaterial(table, made)
                    .withOffset(table.vector("offset", Vec2.ZERO))
                    .withOffsetRotation(table.number("offset_rotation", 0));
        });
    }

    static void write(Collider collider, TableOut out) {
        Vec2 size = collider.size();
        TableOut shape = out.child("shape").inline().put("kind", collider.shape());
        if (collider.shape() == Collider.Shape.CAPSULE) {
            shape.put("radius", size.x() / 2).put("height", size.y());
        } else if (collider.shape() == Collider.Shape.CIRCLE && size.x() == size.y()) {
            shape.put("radius", size.x() / 2);
        } else {
            shape.put("size", size);
        }
        out.vector("offset", collider.offset(), Vec2.ZERO)
                .put("offset_rotation", collider.offsetRotation(), 0f)
                .put("density", collider.density(), 1f);
        out.child("physics_material")
                .inline()
                .put("friction", collider.friction())
                .put("restitution", collider.restitution(), 0f);
    }

    static @Nullable Joint readJoint(Table node, ReferenceReader links) {
        return ours(node, "joint2d", table -> {
            table.text("kind");
            Vec2 limits = table.rows("axes", PhysicsCodec::readTurn).stream()
                    .flatMap(Optional::stream)
                    .findFirst()
                    .orElse(null);
            return new Joint(
                    links.ref(table, "connected_body"),
                    table.vector("anchor", Vec2.ZERO),
                    table.vector("connected_anchor", Vec2.ZERO),
                    table.number("connected_anchor_rotation", 0),
                    limits,
                    table.flag("collide_connected", false));
        });
    }

    static void write(Joint joint, TableOut out, ReferenceWriter paths) {
        out.put("kind", "hinge")
                .text("connected_body", paths.of(joint.connectedBody()))
                .vector("anchor", joint.anchor(), Vec2.ZERO)
                .vector("connected_anchor", joint.connectedAnchor(), Vec2.ZERO)
                .put("connected_anchor_rotation", joint.connectedRotation(), 0f)
                .put("collide_connected", joint.collideConnected(), false);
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

    private static <T> @Nullable T ours(Table node, String component, Function<Table, T> read) {
        Cell cell = node.entries().get(component);
        if (cell != null && cell.plain() instanceof Extras table && isForeign(component, table)) {
            // A collider with no body is static, so a static body loses nothing by being left out.
            if (!component.equals("body2d") || !"static".equalsIgnoreCase(String.valueOf(table.get("kind")))) {
                cell.warn("this kind of %s is kept but not simulated; the kinds are %s"
                        .formatted(component, new TreeSet<>(KINDS.getOrDefault(component, Set.of()))));
            }
            return null;
        }
        return node.child(component, read);
    }

    private static Collider readShape(Table shape) {
        Collider.Shape kind = shape.choice("kind", Collider.Shape.RECTANGLE);
        float width = 2 * shape.number("radius", 0.5f);
        return Collider.of(
                kind,
                shape.vector(
                        "size", new Vec2(width, shape.number("height", kind == Collider.Shape.CIRCLE ? width : 1))));
    }

    private static Collider readMaterial(Table table, Collider collider) {
        return collider.withDensity(table.number("density", collider.density()))
                .withFriction(table.number("friction", collider.friction()))
                .withRestitution(table.number("restitution", collider.restitution()));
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

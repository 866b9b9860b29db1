package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.ComponentRows;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.SettingRows;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.ComponentTypes;

/** The inspector's sections for a ragdoll, and for its bodies, colliders and hinges. */
final class RagdollSections {
    private static final float FIRST_LIMIT = 0.7f;

    private final Workbench bench;
    private final Editor editor;

    RagdollSections(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
    }

    /** The node with the ragdoll that this one has, or holds the bodies of; or null. */
    static @Nullable Node ownerFor(Document document, Node node) {
        return Lists.find(document.nodes(), each -> {
            Ragdoll ragdoll = each.ragdoll();
            Node holder = ragdoll == null ? null : document.resolve(each.id(), ragdoll.bodies());
            return ragdoll != null
                    && (each.id().equals(node.id())
                            || (holder != null && holder.id().equals(node.id())));
        });
    }

    void install() {
        bench.add(new InspectorSection("Ragdoll", 13, node -> ownerFor(editor.shown(), node) != null, this::ragdoll));
        bench.add(new InspectorSection("Collider", -4, node -> node.collider() != null, this::collider));
        bench.add(new InspectorSection("Hinge", -3, node -> node.joint() != null, this::hinge));
        bench.add(new InspectorSection("Body", -2, node -> node.body() != null, this::body));
    }

    private void ragdoll(Form form, NodeId shown) {
        NodeId id = Objects.requireNonNull(
                        ownerFor(editor.shown(), editor.shown().node(shown)))
                .id();
        ComponentRows<Ragdoll> rows = ComponentRows.of(form, id, ComponentTypes.RAGDOLL);
        Field<Ragdoll> ragdoll = rows.own();
        form.dependsOn(() -> ragdoll.get().bones().size());
        SettingRows.faults(form, id);
        rows.addAll();
        Predicate<Node> bones = node -> node.isBone() && editor.shown().isWithin(node.id(), id);
        int count = ragdoll.get().bones().size();
        for (int i = 0; i <= count; i++) {
            int place = i;
            Field<Ref> slot = Form.part(
                    ragdoll, all -> place < all.bones().size() ? all.bones().get(place) : Ref.EMPTY, (all, bone) -> {
                        List<Ref> limp = new ArrayList<>(all.bones());
                        limp.add(Ref.EMPTY);
                        limp.set(place, bone);
                        return all.withBones(limp.stream()
                                .filter(each -> !each.isEmpty())
                                .distinct()
                                .toList());
                    });
            String none = i == 0 && count <= 1 ? "Every bone" : "No other";
            SettingRows.node(form, i == 0 ? "Goes limp" : "and", none, bones, slot)
                    .tip("A bone, with all below it; the others go on playing");
        }
        form.buttons(
                "",
                "tool.drop",
                editor.isAnimating() ? "bake.selected" : "ragdoll.build",
                "bake.fall",
                "ragdoll.remove");
    }

    private void collider(Form form, NodeId id) {
        ComponentRows<Collider> rows = ComponentRows.of(form, id, ComponentTypes.COLLIDER);
        form.choice("Shape", Collider.Shape.values(), rows.shared("Shape", Collider::shape, Collider::withShape));
        form.vector(
                "Size",
                Unit.PIXELS,
                rows.shared(
                        "Size",
                        Collider::size,
                        (old, size) -> old.withSize(new Vec2(Math.max(0.001f, size.x()), Math.max(0.001f, size.y())))));
        Stream.of("offset", "offset_rotation").forEach(rows::add);
        rows.add("density").visibleWhen(() -> editor.shown().node(id).body() != null);
        Stream.of("friction", "restitution").forEach(rows::add);
        form.buttons("", "tool.drop");
    }

    private void hinge(Form form, NodeId id) {
        ComponentRows<Joint> rows = ComponentRows.of(form, id, ComponentTypes.JOINT);
        Field<Joint> own = rows.own();
        Field<Ref> partner = editor.field(
                "Set hinge", document -> own.get().connectedBody(), (document, other) -> rehinged(document, id, other));
        SettingRows.node(
                form,
                "Hinged to",
                null,
                node -> node.body() != null && !node.id().equals(id),
                partner);
        Vec2 first = new Vec2(-FIRST_LIMIT, FIRST_LIMIT);
        form.flag(
                "Limited",
                rows.shared(
                        "Limits",
                        joint -> joint.limits() != null,
                        (joint, on) ->
                                joint.withLimits(on ? Objects.requireNonNullElse(joint.limits(), first) : null)));
        SettingRows.range(
                        form,
                        "Limits",
                        rows.shared("Limits", joint -> Objects.requireNonNull(joint.limits()), Joint::withLimits))
                .visibleWhen(() -> own.get().limits() != null);
        rows.addAll();
    }

    /** With its limits measured from how the two bodies stand now. */
    private static Document rehinged(Document document, NodeId id, Ref other) {
        Placements setup = Placements.setup(document);
        Joint joint = Objects.requireNonNull(document.node(id).joint());
        Affine own = setup.world(id);
        Affine theirs = setup.world(Objects.requireNonNull(other.id()));
        return document.update(
                id,
                node -> node.withJoint(joint.withConnectedBody(other)
                        .withConnectedAnchor(theirs.inverse().apply(own.apply(joint.anchor())))
                        .withConnectedRotation(Trig.wrap(own.angle() - theirs.angle()))));
    }

    private void body(Form form, NodeId id) {
        ComponentRows<Body> rows = ComponentRows.of(form, id, ComponentTypes.BODY);
        SettingRows.faults(form, id);
        SettingRows.node(form, "Bone", "By name", Node::isBone, Form.part(rows.own(), Body::bone, Body::withBone));
        rows.addAll();
    }
}

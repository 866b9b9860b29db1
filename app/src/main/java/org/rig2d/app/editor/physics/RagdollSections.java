package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.internal.math.Trig;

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
        return document.nodes().stream()
                .filter(each -> {
                    Ragdoll ragdoll = each.ragdoll();
                    Node holder = ragdoll == null ? null : document.resolve(each.id(), ragdoll.bodies());
                    return ragdoll != null
                            && (each.id().equals(node.id())
                                    || (holder != null && holder.id().equals(node.id())));
                })
                .findFirst()
                .orElse(null);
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
        Field<Ragdoll> ragdoll =
                editor.field("Set ragdoll", id, node -> Objects.requireNonNull(node.ragdoll()), Node::withRagdoll);
        form.dependsOn(() -> ragdoll.get().bones().size());
        SettingRows.faults(form, id);
        SettingRows.keyable(
                        form,
                        form.slider(
                                "Influence",
                                0,
                                1,
                                Unit.PERCENT,
                                Form.part(ragdoll, Ragdoll::influence, Ragdoll::withInfluence)),
                        id,
                        Property.INFLUENCE)
                .tip("From the clip's pose to limp. Leave it at 0 in Setup, and key it in the clip that falls");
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
            SettingRows.node(
                            form,
                            i == 0 ? "Goes limp" : "and",
                            i == 0 && count <= 1 ? "Every bone" : "No other",
                            bones,
                            slot)
                    .tip("A bone, with all below it; the others go on playing");
        }
        form.buttons(
                "",
                "tool.drop",
                editor.isAnimating() ? "bake.selected" : "ragdoll.build",
                "bake.fall",
                "ragdoll.remove");
    }

    /** Shows the node's part, and sets it on every selected node that has the component. */
    private <C, T> Field<T> shared(
            NodeId id,
            Function<Node, @Nullable C> of,
            BiFunction<Node, C, Node> with,
            Function<C, T> read,
            BiFunction<C, T, C> write) {
        return editor.field(
                "Set body",
                document -> read.apply(Objects.requireNonNull(of.apply(document.node(id)))),
                (document, value) -> document.mapNodes(node -> {
                    C part = node.id().equals(id) || editor.selection().contains(node.id()) ? of.apply(node) : null;
                    return part == null ? node : with.apply(node, write.apply(part, value));
                }));
    }

    private void collider(Form form, NodeId id) {
        Field<Collider> own =
                editor.field("Set collider", id, node -> Objects.requireNonNull(node.collider()), Node::withCollider);
        form.choice(
                "Shape",
                Collider.Shape.values(),
                shared(id, Node::collider, Node::withCollider, Collider::shape, Collider::withShape));
        form.vector(
                "Size",
                Unit.PIXELS,
                Form.part(
                        own,
                        Collider::size,
                        (old, size) -> old.withSize(new Vec2(Math.max(0.001f, size.x()), Math.max(0.001f, size.y())))));
        form.vector("Offset", Unit.PIXELS, Form.part(own, Collider::offset, Collider::withOffset));
        form.number("Angle", Unit.DEGREES, Form.part(own, Collider::offsetRotation, Collider::withOffsetRotation));
        form.number(
                        "Density",
                        Unit.PLAIN,
                        SettingRows.atLeast(
                                0.001f,
                                shared(
                                        id,
                                        Node::collider,
                                        Node::withCollider,
                                        Collider::density,
                                        Collider::withDensity)))
                .visibleWhen(() -> editor.shown().node(id).body() != null);
        form.number(
                "Friction",
                Unit.PLAIN,
                SettingRows.atLeast(
                        0, shared(id, Node::collider, Node::withCollider, Collider::friction, Collider::withFriction)));
        form.slider(
                "Bounce",
                0,
                1,
                Unit.PERCENT,
                shared(id, Node::collider, Node::withCollider, Collider::restitution, Collider::withRestitution));
        form.buttons("", "tool.drop");
    }

    private void hinge(Form form, NodeId id) {
        Field<Joint> own = editor.field("Set hinge", id, node -> Objects.requireNonNull(node.joint()), Node::withJoint);
        SettingRows.node(
                form,
                "Hinged to",
                null,
                node -> node.body() != null && !node.id().equals(id),
                editor.field(
                        "Set hinge",
                        document -> own.get().connectedBody(),
                        (document, other) -> rehinged(document, id, other)));
        form.flag(
                "Limited",
                shared(
                        id,
                        Node::joint,
                        Node::withJoint,
                        joint -> joint.limits() != null,
                        (joint, on) -> joint.withLimits(
                                on
                                        ? Objects.requireNonNullElse(
                                                joint.limits(), new Vec2(-FIRST_LIMIT, FIRST_LIMIT))
                                        : null)));
        SettingRows.range(
                        form,
                        "Limits",
                        shared(
                                id,
                                Node::joint,
                                Node::withJoint,
                                joint -> Objects.requireNonNull(joint.limits()),
                                Joint::withLimits))
                .visibleWhen(() -> own.get().limits() != null);
        form.vector("Anchor", Unit.PIXELS, Form.part(own, Joint::anchor, Joint::withAnchor))
                .tip("Where it turns, from its bone's head");
        form.flag(
                        "Collides",
                        shared(id, Node::joint, Node::withJoint, Joint::collideConnected, Joint::withCollideConnected))
                .tip("Whether it bumps into the body that it is hinged to");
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
        SettingRows.faults(form, id);
        SettingRows.node(
                form,
                "Bone",
                "By name",
                Node::isBone,
                editor.field(
                        "Set body",
                        id,
                        node -> Objects.requireNonNull(node.body()).bone(),
                        (node, bone) -> node.withBody(
                                Objects.requireNonNull(node.body()).withBone(bone))));
        form.number(
                "Drag",
                Unit.PLAIN,
                SettingRows.atLeast(
                        0, shared(id, Node::body, Node::withBody, Body::linearDamping, Body::withLinearDamping)));
        form.number(
                "Spin drag",
                Unit.PLAIN,
                SettingRows.atLeast(
                        0, shared(id, Node::body, Node::withBody, Body::angularDamping, Body::withAngularDamping)));
        form.number(
                "Gravity scale",
                Unit.PLAIN,
                shared(id, Node::body, Node::withBody, Body::gravityScale, Body::withGravityScale));
    }
}

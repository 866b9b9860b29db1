package org.rig2d.app.editor.physics;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Overlay;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;

/** Draws bodies and floors. While a body or its holder is selected, capsules can be picked, moved and sized, and hinges limited. */
final class BodyOverlay implements Overlay {
    private static final Rgba BODY = Sketch.ACCENT;
    private static final Rgba FLOOR = Sketch.GOOD;
    private static final float HANDLE_REACH = 7;
    private static final float THINNEST = 0.01f;
    /** The middles of a shape's four sides, as shares of its half size. */
    private static final List<Vec2> SIDES = List.of(new Vec2(1, 0), new Vec2(-1, 0), new Vec2(0, 1), new Vec2(0, -1));

    private final Workbench bench;
    private final Editor editor;
    private final Setting<Boolean> shown;

    BodyOverlay(Workbench bench, Setting<Boolean> shown) {
        this.bench = bench;
        this.shown = shown;
        editor = bench.editor();
    }

    private boolean isEditing() {
        Document document = editor.shown();
        return PhysicsFeature.handlesAreLive(bench)
                && editor.selection().nodes().stream()
                        .anyMatch(node -> node.collider() != null
                                || (node.ragdoll() == null && RagdollSections.ownerFor(document, node) != null));
    }

    @Override
    public void draw(Sketch sketch) {
        boolean bodies = shown.get() || isEditing();
        if (!bodies && !(bench.toolbox().tool() instanceof DropTool) && !isLimp()) {
            return;
        }
        List<PosedCollider> shapes = PosedCollider.all(editor.pose());
        for (PosedCollider shape : shapes) {
            if (bodies || shape.bone() == null) {
                shape.draw(sketch, shape.bone() == null ? FLOOR : BODY, false);
            }
        }
        Pointer pointer = sketch.pointer();
        for (PosedCollider shape : isEditing() ? selected(shapes) : List.<PosedCollider>of()) {
            shape.draw(sketch, Sketch.SELECTED, true);
            LimitArc arc = arc(shapes, shape);
            if (arc != null) {
                arc.draw(sketch, Sketch.GOOD);
            }
            for (Vec2 side : SIDES) {
                Vec2 handle = handle(shape, side);
                boolean hovered = pointer != null && pointer.isNear(handle, HANDLE_REACH);
                sketch.dot(handle, 4, hovered ? Sketch.HOVERED : Sketch.SELECTED);
            }
        }
    }

    /** A clip that keys a fall shows what it lands on. */
    private boolean isLimp() {
        Node owner = editor.posing().isActive() ? RagdollCommands.ownerIn(editor.shown()) : null;
        Value influence = owner == null ? null : editor.pose().value(owner.id(), Property.INFLUENCE);
        return influence != null && influence.numbers().get(0) > 0;
    }

    private List<PosedCollider> selected(List<PosedCollider> shapes) {
        return Lists.filter(
                shapes, shape -> editor.selection().contains(shape.node().id()));
    }

    private static Vec2 handle(PosedCollider shape, Vec2 side) {
        return shape.placed()
                .apply(new Vec2(
                        side.x() * shape.half().x(), side.y() * shape.half().y()));
    }

    private @Nullable LimitArc arc(List<PosedCollider> shapes, PosedCollider shape) {
        Joint joint = shape.node().joint();
        Vec2 limits = joint == null ? null : joint.limits();
        Node other = joint == null ? null : editor.shown().resolve(shape.node().id(), joint.connectedBody());
        PosedCollider partner =
                Lists.find(shapes, each -> other != null && each.node().id().equals(other.id()));
        if (joint == null || limits == null || partner == null) {
            return null;
        }
        Vec2 aim = shape.collider().offset().minus(joint.anchor());
        return new LimitArc(
                shape.frame().apply(joint.anchor()),
                2 * aim.length(),
                limits.x(),
                limits.y(),
                turn -> partner.frame()
                        .applyToVector(
                                (aim.length() > 1e-5 ? aim : new Vec2(1, 0)).rotated(joint.connectedRotation() + turn)),
                range -> editor.document().update(shape.node().id(), node -> node.withJoint(joint.withLimits(range))));
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        if (!isEditing() || pointer.control()) {
            return null;
        }
        List<PosedCollider> shapes = PosedCollider.all(editor.pose());
        for (PosedCollider shape : selected(shapes)) {
            LimitArc arc = arc(shapes, shape);
            Gesture limit = arc == null ? null : arc.press(editor, pointer);
            Vec2 side = Lists.find(SIDES, each -> pointer.isNear(handle(shape, each), HANDLE_REACH));
            if (limit != null || side != null) {
                return side == null || limit != null
                        ? limit
                        : edit(shape, "Size collider", to -> sized(shape, side, to.at()));
            }
        }
        PosedCollider under = PosedCollider.at(shapes, pointer, 2);
        if (under == null) {
            return null;
        }
        NodeId id = under.node().id();
        Runnable click = () -> {
            if (pointer.shift()) {
                editor.selection().toggle(id);
            } else {
                editor.selection().set(id);
            }
        };
        return edit(under, "Move collider", to -> {
                    Vec2 way = under.frame().inverse().applyToVector(to.at().minus(pointer.at()));
                    return under.collider().withOffset(under.collider().offset().plus(way));
                })
                .orClick(click);
    }

    private Gesture edit(PosedCollider shape, String step, Function<Pointer, Collider> change) {
        NodeId id = shape.node().id();
        return Gesture.editing(editor, step, to -> {
            if (!editor.selection().contains(id)) {
                editor.selection().set(id);
            }
            return editor.document().update(id, node -> node.withCollider(change.apply(to)));
        });
    }

    /** With one side at a point, and the opposite side where it was. */
    private static Collider sized(PosedCollider shape, Vec2 side, Vec2 point) {
        Collider collider = shape.collider();
        Vec2 size = shape.half().times(2);
        float old = Math.abs(size.dot(side));
        boolean wide = side.x() != 0;
        float least = collider.shape() == Collider.Shape.CAPSULE && !wide ? size.x() : THINNEST;
        float wanted = Math.max(least, shape.placed().inverse().apply(point).dot(side) + old / 2);
        Vec2 changed = collider.shape() == Collider.Shape.CIRCLE
                ? new Vec2(wanted, wanted)
                : wide ? new Vec2(wanted, size.y()) : new Vec2(size.x(), wanted);
        return collider.withSize(changed)
                .withOffset(
                        collider.offset().plus(side.times((wanted - old) / 2).rotated(collider.offsetRotation())));
    }
}

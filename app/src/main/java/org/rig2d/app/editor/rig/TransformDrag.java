package org.rig2d.app.editor.rig;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Posing;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.play.Pose;

/** Turns one drag into new local transforms. Everything is measured from the press, so rounding can't build up. */
final class TransformDrag {
    private record Held(NodeId id, Transform local, Affine parent) {}

    private static final double ANGLE_STEP = Math.toRadians(15);
    private static final double SCALE_STEP = 0.1;
    private static final double GRID_STEP = 10 / Polygon.DEFAULT_PIXELS_PER_UNIT;

    private final Gizmo gizmo;
    private final Gizmo.Handle handle;
    private final Pointer press;
    private final boolean snaps;
    private final List<Held> held;
    private final Affine toLeader;
    /** Whether they turn and grow as one thing about the gizmo, and not each about its own origin. */
    private final boolean together;

    private double turned;

    /** The last of {@code nodes} is the one that the gizmo is on. */
    TransformDrag(
            Editor editor,
            List<Node> nodes,
            Gizmo gizmo,
            Gizmo.Handle handle,
            Pointer press,
            boolean snaps,
            boolean together) {
        this.together = together;
        this.gizmo = gizmo;
        this.handle = handle;
        this.press = press;
        this.snaps = snaps;
        Pose pose = editor.pose();
        held = nodes.stream()
                .map(node -> new Held(
                        node.id(),
                        editor.posing().isActive() ? editor.posing().local(node.id()) : node.transform(),
                        node.parent() == null ? Affine.IDENTITY : pose.world(node.parent())))
                .toList();
        toLeader = held.get(held.size() - 1).parent.inverse();
    }

    Map<NodeId, Transform> locals(Pointer pointer) {
        Map<NodeId, Transform> locals = new LinkedHashMap<>();
        // Turns are added up from one event to the next, so that a drag can go round more than once.
        turned += Trig.wrap((float) (bearing(pointer) - bearing(press) - turned));
        for (Held node : held) {
            locals.put(
                    node.id,
                    switch (gizmo.mode()) {
                        case MOVE ->
                            node.local.withPosition(node.local
                                    .position()
                                    .plus(node.parent.inverse().applyToVector(travel(pointer))));
                        case ROTATE -> about(node, node.local.withAngle(angle(node, pointer)));
                        case SCALE -> about(node, node.local.withScale(scale(node.local.scale(), pointer)));
                    });
        }
        return locals;
    }

    /** With the position that keeps the place under the gizmo where it is. */
    private Transform about(Held node, Transform to) {
        if (!together) {
            return to;
        }
        Vec2 pivot = node.parent.inverse().apply(gizmo.origin());
        Vec2 drift =
                to.matrix().apply(node.local.matrix().inverse().apply(pivot)).minus(pivot);
        return drift.length() < 1e-4 ? to : to.withPosition(to.position().minus(drift));
    }

    /** The channels that the drag changes. */
    Map<Channel, Value> values(Pointer pointer) {
        Map<NodeId, Transform> locals = locals(pointer);
        Map<Channel, Value> values = new LinkedHashMap<>();
        held.forEach(
                node -> values.putAll(Posing.changes(node.id, node.local, locals.getOrDefault(node.id, node.local))));
        return values;
    }

    private Vec2 travel(Pointer pointer) {
        Vec2 free = pointer.at().minus(press.at());
        if (handle == Gizmo.Handle.FREE && !pointer.shift()) {
            Vec2 to = gizmo.origin().plus(free);
            return snaps
                    ? Vec2.of(snap(to.x(), GRID_STEP), snap(to.y(), GRID_STEP)).minus(gizmo.origin())
                    : free;
        }
        boolean alongX = handle == Gizmo.Handle.FREE
                ? Math.abs(free.dot(gizmo.x())) >= Math.abs(free.dot(gizmo.y()))
                : handle == Gizmo.Handle.X;
        Vec2 axis = alongX ? gizmo.x() : gizmo.y();
        return axis.times(
                snaps || (pointer.shift() && handle != Gizmo.Handle.FREE)
                        ? snap(free.dot(axis), GRID_STEP)
                        : free.dot(axis));
    }

    /** In the parent's space, so that the bone stays under the pointer below a mirrored or squashed parent. */
    private double bearing(Pointer pointer) {
        return toLeader.applyToVector(pointer.at().minus(gizmo.origin())).angle();
    }

    private float angle(Held node, Pointer pointer) {
        boolean steps = snaps || pointer.shift();
        // Parts that turn as one must all turn by the same angle, so only the leader's snaps.
        float lead = held.get(held.size() - 1).local.angle();
        double turn = steps && together ? snap(lead + turned, ANGLE_STEP) - lead : turned;
        double angle = node.local.angle() + (node.parent.determinant() * toLeader.determinant() < 0 ? -turn : turn);
        return (float) (steps && !together ? snap(angle, ANGLE_STEP) : angle);
    }

    private Vec2 scale(Vec2 from, Pointer pointer) {
        Vec2 moved = pointer.at().minus(press.at());
        float arm = Gizmo.ARM * press.pixel();
        float away = press.at().distance(gizmo.origin());
        double factor =
                switch (handle) {
                    case X -> 1 + moved.dot(gizmo.x()) / arm;
                    case Y -> 1 + moved.dot(gizmo.y()) / arm;
                    case FREE ->
                        away < arm / 2
                                ? Math.pow(2, (moved.x() + moved.y()) / (2 * arm))
                                : pointer.at().distance(gizmo.origin()) / away;
                };
        boolean steps = snaps || pointer.shift();
        return Vec2.of(
                handle == Gizmo.Handle.Y ? from.x() : scaled(from.x(), factor, steps),
                handle == Gizmo.Handle.X ? from.y() : scaled(from.y(), factor, steps));
    }

    /** Never 0, from which no drag could bring it back. */
    private static double scaled(float from, double factor, boolean steps) {
        double to = steps ? snap(from * factor, SCALE_STEP) : from * factor;
        return Math.abs(to) < 0.01 ? Math.copySign(0.01, to) : to;
    }

    private static double snap(double value, double step) {
        return Math.rint(value / step) * step;
    }
}

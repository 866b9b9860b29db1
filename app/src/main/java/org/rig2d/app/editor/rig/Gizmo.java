package org.rig2d.app.editor.rig;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Affine;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;

/**
 * The handles on the selected node. They keep their size on screen.
 *
 * @param x the direction of the red handle
 * @param y the direction of the green one
 */
record Gizmo(Mode mode, Vec2 origin, Vec2 x, Vec2 y) {
    /** What the handles do. */
    enum Mode {
        MOVE,
        ROTATE,
        SCALE
    }

    /** Which directions a move's handles follow. */
    enum Axes {
        WORLD,
        PARENT,
        LOCAL
    }

    /** A part that can be grabbed. */
    enum Handle {
        FREE,
        X,
        Y
    }

    static final float ARM = 58;
    private static final float REACH = 7;

    /** It stands on {@code middle} or, if that is null, on the node's origin. */
    static Gizmo of(Mode mode, Axes axes, Pose pose, Node node, @Nullable Vec2 middle) {
        Affine world = pose.world(node.id());
        Affine frame = mode != Mode.MOVE || axes == Axes.LOCAL
                ? world
                : axes == Axes.PARENT && node.parent() != null ? pose.world(node.parent()) : Affine.IDENTITY;
        return new Gizmo(
                mode,
                middle == null ? world.origin() : middle,
                Vec2.polar(1, frame.angle()),
                Vec2.polar(1, new Vec2(frame.c(), frame.d()).angle()));
    }

    @Nullable
    Handle at(Pointer pointer) {
        float arm = ARM * pointer.pixel();
        float reach = REACH * pointer.pixel();
        float away = pointer.at().distance(origin);
        if (mode == Mode.ROTATE) {
            return Math.abs(away - arm) <= reach ? Handle.FREE : null;
        } else if (away <= 1.5 * reach) {
            return Handle.FREE;
        } else if (pointer.isNear(origin.plus(x.times(arm)), 1.5f * REACH)) {
            return Handle.X;
        }
        return pointer.isNear(origin.plus(y.times(arm)), 1.5f * REACH) ? Handle.Y : null;
    }

    void draw(Sketch sketch, @Nullable Handle lit) {
        if (mode == Mode.ROTATE) {
            sketch.ring(origin, ARM, Sketch.SHADOW, 4);
            sketch.ring(origin, ARM, lit == null ? Sketch.ACCENT : Sketch.HOVERED, 2);
            return;
        }
        arm(sketch, x, lit == Handle.X ? Sketch.HOVERED : Sketch.DANGER);
        arm(sketch, y, lit == Handle.Y ? Sketch.HOVERED : Sketch.GOOD);
        sketch.square(origin, 4, lit == Handle.FREE ? Sketch.HOVERED : Sketch.SELECTED);
    }

    private void arm(Sketch sketch, Vec2 direction, Rgba colour) {
        Vec2 step = direction.times(sketch.pixel());
        Vec2 end = origin.plus(step.times(ARM));
        sketch.line(origin, end, Sketch.SHADOW, 3);
        sketch.line(origin, end, colour, 1.5f);
        if (mode == Mode.SCALE) {
            sketch.square(end, 5, colour);
        } else {
            Vec2 across = new Vec2(-step.y(), step.x()).times(6);
            Vec2 base = end.minus(step.times(6));
            List<Vec2> head = List.of(end.plus(step.times(8)), base.plus(across), base.minus(across));
            sketch.path(head, true, Sketch.SHADOW, 2);
            sketch.fill(head, colour);
        }
    }
}

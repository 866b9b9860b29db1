package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.math.Trig;

/**
 * How far a bone may turn, as a wedge with a handle at each end.
 *
 * @param length the bone's, in the world
 * @param direction where the bone points at a given turn
 * @param edit the committed document with other limits: the least as x, the greatest as y
 */
record LimitArc(
        Vec2 centre,
        float length,
        float min,
        float max,
        DoubleFunction<Vec2> direction,
        Function<Vec2, Document> edit) {
    private static final float HANDLE_REACH = 7;
    private static final double DEGREE = Math.PI / 180;

    /** It keeps within the bone, at a size that can be grabbed. */
    private Vec2 point(double turn, float pixel) {
        double radius = Math.max(26 * pixel, Math.min(64 * pixel, 0.6 * length));
        return centre.plus(Vec2.polar(radius, direction.apply(turn).angle()));
    }

    void draw(Sketch sketch, Rgba colour) {
        int steps = 2 + (int) (Math.min(max - min, Trig.TAU) / (6 * DEGREE));
        List<Vec2> wedge = new ArrayList<>(List.of(centre));
        for (int i = 0; i <= steps; i++) {
            wedge.add(point(min + Math.min(max - min, Trig.TAU) * i / steps, sketch.pixel()));
        }
        sketch.fill(wedge, Sketch.faded(colour, 0.28f));
        sketch.path(wedge, true, Sketch.SHADOW, 3);
        sketch.path(wedge, true, colour, 1.5f);
        Pointer pointer = sketch.pointer();
        for (float turn : new float[] {min, max}) {
            Vec2 handle = point(turn, sketch.pixel());
            boolean hovered = pointer != null && pointer.isNear(handle, HANDLE_REACH);
            sketch.square(handle, 4, hovered ? Sketch.HOVERED : colour);
            if (hovered) {
                sketch.label(handle, Unit.DEGREES.format(turn));
            }
        }
    }

    /** Drags the end under the pointer by whole degrees, or with Shift by fifteen; null if there is none. */
    @Nullable
    Gesture press(Editor editor, Pointer pointer) {
        boolean onMin = pointer.isNear(point(min, pointer.pixel()), HANDLE_REACH);
        boolean onMax = pointer.isNear(point(max, pointer.pixel()), HANDLE_REACH);
        if (!onMin && !onMax) {
            return null;
        }
        return Gesture.editing(editor, "Set limit", to -> {
            double step = to.shift() ? 15 * DEGREE : DEGREE;
            float turn = (float) (Math.rint(turnToward(to.at(), onMax ? max : min) / step) * step);
            // Where both ends lie together, the way of the drag says which was meant.
            boolean upper = onMax && (!onMin || turn >= min);
            return edit.apply(upper ? new Vec2(min, Math.max(min, turn)) : new Vec2(Math.min(max, turn), max));
        });
    }

    /** The turn, within half a circle of {@code near}, that points the bone at a point. A parent's scale may bend the way. */
    private double turnToward(Vec2 point, float near) {
        float wanted = point.minus(centre).angle();
        return IntStream.rangeClosed(-360, 360)
                .mapToObj(half -> near + half * DEGREE / 2)
                .min(Comparator.comparingDouble(
                        turn -> Math.abs(Trig.wrap(direction.apply(turn).angle() - wanted))))
                .orElseThrow();
    }
}

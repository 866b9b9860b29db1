package org.rig2d.app.editor.autorig;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Vec2;

/** A freehand stroke along a limb, or round it. */
final class LimbStroke implements Gesture {
    private static final float STEP_PIXELS = 5;

    /** A shorter one is a slip of the hand, such as a joint that was missed. */
    private static final float SHORTEST_PIXELS = 24;

    private final List<Vec2> points = new ArrayList<>();
    private final Consumer<List<Vec2>> done;

    LimbStroke(Pointer start, Consumer<List<Vec2>> done) {
        this.done = done;
        points.add(start.at());
    }

    @Override
    public void drag(Pointer pointer) {
        if (!pointer.isNear(points.get(points.size() - 1), STEP_PIXELS)) {
            points.add(pointer.at());
        }
    }

    @Override
    public void release(Pointer pointer) {
        drag(pointer);
        if (!points.stream().allMatch(point -> pointer.isNear(point, SHORTEST_PIXELS))) {
            done.accept(List.copyOf(points));
        }
    }

    @Override
    public void draw(Sketch sketch) {
        sketch.path(points, false, Sketch.SHADOW, 5);
        sketch.path(points, false, Sketch.ACCENT, 2.5f);
    }
}

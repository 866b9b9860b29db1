package org.rig2d.core.internal.posed;

import java.util.List;
import java.util.function.DoubleFunction;
import org.joml.Vector3dc;

/**
 * One performance by any skeleton, as the places of its joints in space, in any axes and units.
 *
 * @param joints parents first
 * @param loops whether its maker meant it to repeat
 * @param places those of all the joints, at a time in seconds
 */
public record MotionTake(
        String name,
        List<MotionTake.Point> joints,
        double seconds,
        boolean loops,
        DoubleFunction<List<Vector3dc>> places) {
    /**
     * A joint. One with an empty name only marks where its parent ends.
     *
     * @param parent its index, or -1
     */
    public record Point(String name, int parent, Vector3dc rest) {}
}

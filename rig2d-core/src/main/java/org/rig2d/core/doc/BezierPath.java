package org.rig2d.core.doc;

import lombok.With;

/**
 * The {@code path2d} component: a Bézier path. Its node's polygon is never drawn, and holds three vertices for each point:
 * the handle before it, the point, and the handle after it. They take weights and deform keys as any vertices do.
 *
 * @param closed whether the last point leads back to the first
 * @param constantSpeed whether it is measured in every pose, so that equal steps are equally long; otherwise the stretch
 *     between two points keeps the share that it has in the setup pose
 */
@With
public record BezierPath(boolean closed, boolean constantSpeed) {
    /** Open, at constant speed. */
    public static final BezierPath DEFAULT = new BezierPath(false, true);
}

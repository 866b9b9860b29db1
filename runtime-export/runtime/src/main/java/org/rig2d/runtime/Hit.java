package org.rig2d.runtime;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;

/**
 * A point on a posed mesh.
 *
 * @param polygon the node of the polygon
 * @param bone the node that moves that point most
 * @param restPoint where the point lies in rig space with every bone at rest
 * @param uv where it lies in the polygon's texture
 * @param attached the attached instance that was hit, or null. The polygon and the points are then its own, and the bone is the one that carries it
 */
public record Hit(
        int polygon,
        int bone,
        Vec2 restPoint,
        Vec2 uv,
        @Nullable RigInstance attached) {
    /** On the instance's own art. */
    public Hit(int polygon, int bone, Vec2 restPoint, Vec2 uv) {
        this(polygon, bone, restPoint, uv, null);
    }
}

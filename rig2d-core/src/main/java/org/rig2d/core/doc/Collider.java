package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code collider2d} component. One on a node with no body is static.
 *
 * @param size the shape's full width and height; a capsule lies along y, and its width and a circle's are diameters
 */
@With
public record Collider(
        Shape shape, Vec2 size, Vec2 offset, float offsetRotation, float density, float friction, float restitution) {
    /** The shapes that collide. */
    public enum Shape {
        /** A rectangle with round ends. */
        CAPSULE,
        /** As wide and high as the size. */
        RECTANGLE,
        /** As wide as the size. */
        CIRCLE
    }

    public Collider {
        Checks.positive("a collider's width", size.x());
        Checks.positive("a collider's height", size.y());
        Checks.finite("offset", offset.x(), offset.y(), offsetRotation);
        Checks.positive("density", density);
        Checks.atLeast("friction", friction, 0);
        Checks.atLeast("restitution", restitution, 0);
    }

    /** A centred shape of density 1 and friction 0.5, which does not bounce. */
    public static Collider of(Shape shape, Vec2 size) {
        return new Collider(shape, size, Vec2.ZERO, 0, 1, 0.5f, 0);
    }
}

package org.rig2d.core.doc;

import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code collider2d} component. One on a node with no body is static.
 *
 * @param size the shape's full width and height; a capsule lies along y, and its width and a circle's are diameters
 */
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

    /** A copy with {@code shape} replaced. */
    public Collider withShape(Shape value) {
        return new Collider(value, size, offset, offsetRotation, density, friction, restitution);
    }

    /** A copy with {@code size} replaced. */
    public Collider withSize(Vec2 value) {
        return new Collider(shape, value, offset, offsetRotation, density, friction, restitution);
    }

    /** A copy with {@code offset} replaced. */
    public Collider withOffset(Vec2 value) {
        return new Collider(shape, size, value, offsetRotation, density, friction, restitution);
    }

    /** A copy with {@code offsetRotation} replaced. */
    public Collider withOffsetRotation(float value) {
        return new Collider(shape, size, offset, value, density, friction, restitution);
    }

    /** A copy with {@code density} replaced. */
    public Collider withDensity(float value) {
        return new Collider(shape, size, offset, offsetRotation, value, friction, restitution);
    }

    /** A copy with {@code friction} replaced. */
    public Collider withFriction(float value) {
        return new Collider(shape, size, offset, offsetRotation, density, value, restitution);
    }

    /** A copy with {@code restitution} replaced. */
    public Collider withRestitution(float value) {
        return new Collider(shape, size, offset, offsetRotation, density, friction, value);
    }
}

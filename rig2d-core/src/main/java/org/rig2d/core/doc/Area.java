package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code area2d} component: a hit box, which is never drawn. It has its node's name, and is on while its node is visible
 * and chosen by its slots and outfits.
 *
 * @param size the full width and height, about the node's origin; a polygon has no use for it
 * @param tag what it is to the game, such as {@code hurt} or {@code attack}; may be empty
 */
@With
public record Area(Shape shape, Vec2 size, String tag) {
    /** What it covers. */
    public enum Shape {
        /** The ring of points in the mesh of its node's polygon, with their weights and deform keys. */
        POLYGON,
        /** An ellipse, if the width and height differ. */
        CIRCLE,
        /** A rectangle whose shorter sides are half circles. */
        CAPSULE,
        /** As wide and high as the size. */
        RECTANGLE
    }

    /** One that takes the points of its node's polygon. */
    public static final Area POLYGON = of(Shape.POLYGON, Vec2.ONE);

    public Area {
        Checks.finite("an area's size", size.x(), size.y());
    }

    /** With no tag. */
    public static Area of(Shape shape, Vec2 size) {
        return new Area(shape, size, "");
    }
}

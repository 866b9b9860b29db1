package org.rig2d.core.internal.property;

import org.rig2d.core.anim.Property;

/** Questions about a track's property that several edits ask. */
public final class TrackProperties {
    private TrackProperties() {}

    /** Whether it keys a part of a node's transform. */
    public static boolean isTransform(Property property) {
        return isPosition(property) || isScale(property) || property.isRotation() || property.equals(Property.SKEW);
    }

    public static boolean isPosition(Property property) {
        return property.equals(Property.POSITION)
                || property.equals(Property.POSITION_X)
                || property.equals(Property.POSITION_Y);
    }

    public static boolean isScale(Property property) {
        return property.equals(Property.SCALE)
                || property.equals(Property.SCALE_X)
                || property.equals(Property.SCALE_Y);
    }
}

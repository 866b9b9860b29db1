package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code bone2d} component. The rest is the pose that skins are bound in, in the parent's space. A bone aims at its
 * first child bone; with none, it reaches {@code length} along {@code angle}, measured from its own x axis.
 */
@With
public record Bone(Vec2 restPosition, float restRotation, float length, float angle, Inherit inherit) {
    public Bone {
        Checks.finite("rest_position", restPosition);
        Checks.finite("rest_rotation", restRotation);
        Checks.atLeast("length", length, 0);
        Checks.finite("angle", angle);
        restRotation += 0f;
        angle += 0f;
    }

    /** A bone that points along its own x and inherits all of its parent's transform. */
    public static Bone of(Vec2 restPosition, float restRotation, float length) {
        return new Bone(restPosition, restRotation, length, 0, Inherit.NORMAL);
    }

    /** The rest pose as a transform in its parent's space. */
    public Transform rest() {
        return Transform.at(restPosition, restRotation);
    }

    /** The end of its own reach, in its own space. */
    public Vec2 reach() {
        return Vec2.polar(length, angle);
    }
}

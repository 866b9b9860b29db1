package org.rig2d.core.doc;

import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;

/** The {@code body2d} component. {@code bone} is the bone that it stands for; empty finds the bone by name. */
public record Body(Ref bone, float linearDamping, float angularDamping, float gravityScale) {
    /** Undamped, under full gravity, and linked to no bone. */
    public static final Body DEFAULT = new Body(Ref.EMPTY, 0, 0, 1);

    public Body {
        Checks.atLeast("linear_damping", linearDamping, 0);
        Checks.atLeast("angular_damping", angularDamping, 0);
        Checks.finite("gravity_scale", gravityScale);
    }

    /** A copy with {@code bone} replaced. */
    public Body withBone(Ref value) {
        return new Body(value, linearDamping, angularDamping, gravityScale);
    }

    /** A copy with {@code linearDamping} replaced. */
    public Body withLinearDamping(float value) {
        return new Body(bone, value, angularDamping, gravityScale);
    }

    /** A copy with {@code angularDamping} replaced. */
    public Body withAngularDamping(float value) {
        return new Body(bone, linearDamping, value, gravityScale);
    }

    /** A copy with {@code gravityScale} replaced. */
    public Body withGravityScale(float value) {
        return new Body(bone, linearDamping, angularDamping, value);
    }
}

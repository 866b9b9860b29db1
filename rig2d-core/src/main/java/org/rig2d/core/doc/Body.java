package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;

/** The {@code body2d} component. {@code bone} is the bone that it stands for; empty finds the bone by name. */
@With
public record Body(Ref bone, float linearDamping, float angularDamping, float gravityScale) {
    /** Undamped, under full gravity, and linked to no bone. */
    public static final Body DEFAULT = new Body(Ref.EMPTY, 0, 0, 1);

    public Body {
        Checks.atLeast("linear_damping", linearDamping, 0);
        Checks.atLeast("angular_damping", angularDamping, 0);
        Checks.finite("gravity_scale", gravityScale);
    }
}

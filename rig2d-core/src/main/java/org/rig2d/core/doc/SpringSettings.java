package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * What jiggle and springs are tuned by.
 *
 * @param damping the share of speed lost each tick
 * @param mass it multiplies a jiggle's gravity, and divides every force on a spring
 */
@With
public record SpringSettings(
        float stiffness, float damping, float mass, boolean useGravity, Vec2 gravity, SpringMotion motion) {
    /** The spring of a jiggle that states none, with gravity off. */
    public static final SpringSettings DEFAULT = new SpringSettings(3, 0.75f, 0.75f, false, new Vec2(0, -6));

    public SpringSettings {
        Checks.atLeast("stiffness", stiffness, 0);
        Checks.finite("damping", damping);
        Checks.finite("mass", mass);
        Checks.finite("gravity", gravity);
    }

    /** With the default motion, which jiggle does not use. */
    public SpringSettings(float stiffness, float damping, float mass, boolean useGravity, Vec2 gravity) {
        this(stiffness, damping, mass, useGravity, gravity, SpringMotion.DEFAULT);
    }
}

package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/** What jiggle is tuned by. {@code damping} is the share of speed lost each tick; {@code mass} scales gravity only. */
@With
public record SpringSettings(float stiffness, float damping, float mass, boolean useGravity, Vec2 gravity) {
    /** The spring of a jiggle that states none, with gravity off. */
    public static final SpringSettings DEFAULT = new SpringSettings(3, 0.75f, 0.75f, false, new Vec2(0, -6));

    public SpringSettings {
        Checks.atLeast("stiffness", stiffness, 0);
        Checks.finite("damping", damping);
        Checks.finite("mass", mass);
        Checks.finite("gravity", gravity);
    }
}

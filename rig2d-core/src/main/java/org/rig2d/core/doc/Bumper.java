package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code bumper2d} component: a capsule that springs keep off. It holds every point within {@code radius} of the line
 * between two points of its node's space, so it is a circle where they are the same.
 */
@With
public record Bumper(boolean enabled, Vec2 from, Vec2 to, float radius) {
    /** A circle at its node's origin. */
    public static final Bumper DEFAULT = new Bumper(true, Vec2.ZERO, Vec2.ZERO, 0.25f);

    public Bumper {
        Checks.finite("from", from);
        Checks.finite("to", to);
        Checks.atLeast("radius", radius, 0);
    }
}

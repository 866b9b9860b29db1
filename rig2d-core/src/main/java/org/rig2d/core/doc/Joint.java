package org.rig2d.core.doc;

import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code joint2d} component: a hinge between this node's body and another.
 *
 * @param connectedRotation this body's angle less the other's, in the pose that limits are measured from
 * @param limits the least (x) and greatest (y) turn in radians, or null for a free hinge
 */
@With
public record Joint(
        Ref connectedBody,
        Vec2 anchor,
        Vec2 connectedAnchor,
        float connectedRotation,
        @Nullable Vec2 limits,
        boolean collideConnected) {
    public Joint {
        Checks.finite("an anchor", anchor.x(), anchor.y(), connectedAnchor.x(), connectedAnchor.y(), connectedRotation);
        Checks.that(
                limits == null || (limits.isFinite() && limits.x() <= limits.y()),
                "a hinge's limits need two finite numbers, the lower first");
    }

    /** A hinge at the body's own origin, with no limits. */
    public static Joint of(Ref connectedBody, Vec2 connectedAnchor) {
        return new Joint(connectedBody, Vec2.ZERO, connectedAnchor, 0, null, false);
    }
}

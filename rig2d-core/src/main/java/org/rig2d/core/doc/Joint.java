package org.rig2d.core.doc;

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

    /** A copy with {@code connectedBody} replaced. */
    public Joint withConnectedBody(Ref value) {
        return new Joint(value, anchor, connectedAnchor, connectedRotation, limits, collideConnected);
    }

    /** A copy with {@code anchor} replaced. */
    public Joint withAnchor(Vec2 value) {
        return new Joint(connectedBody, value, connectedAnchor, connectedRotation, limits, collideConnected);
    }

    /** A copy with {@code connectedAnchor} replaced. */
    public Joint withConnectedAnchor(Vec2 value) {
        return new Joint(connectedBody, anchor, value, connectedRotation, limits, collideConnected);
    }

    /** A copy with {@code connectedRotation} replaced. */
    public Joint withConnectedRotation(float value) {
        return new Joint(connectedBody, anchor, connectedAnchor, value, limits, collideConnected);
    }

    /** A copy with {@code limits} replaced. */
    public Joint withLimits(@Nullable Vec2 value) {
        return new Joint(connectedBody, anchor, connectedAnchor, connectedRotation, value, collideConnected);
    }

    /** A copy with {@code collideConnected} replaced. */
    public Joint withCollideConnected(boolean value) {
        return new Joint(connectedBody, anchor, connectedAnchor, connectedRotation, limits, value);
    }
}

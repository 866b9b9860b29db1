package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/** A follower trails its target by {@code lag} seconds, at {@code offset} along the world's axes. */
@With
public record FollowSettings(float lag, Vec2 offset) {
    /** No lag and no offset. */
    public static final FollowSettings DEFAULT = new FollowSettings(0, Vec2.ZERO);

    public FollowSettings {
        Checks.atLeast("lag", lag, 0);
        Checks.finite("offset", offset);
    }
}

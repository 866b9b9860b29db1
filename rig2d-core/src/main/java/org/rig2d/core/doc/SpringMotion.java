package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * What a {@code spring} has beyond jiggle's settings. A limit of 0 is no limit.
 *
 * @param positionShare how much of the lag shows as a move along each of the rig's axes; the other shares likewise
 * @param inertia the share of a movement by which a bone is left behind
 * @param gameMotion the share of the game's movement of the instance that it feels
 * @param speedLimit the fastest movement that it feels
 * @param reset it forgets its motion each time that this turns on
 * @param bumpers it keeps off each {@link Bumper} at or below this node; empty for none
 * @param thickness how far from a bumper its bones stay
 */
@With
public record SpringMotion(
        Vec2 positionShare,
        float rotationShare,
        float scaleShare,
        float skewShare,
        float inertia,
        float gameMotion,
        Vec2 wind,
        float speedLimit,
        float positionLimit,
        float scaleLimit,
        boolean reset,
        Ref bumpers,
        float thickness) {
    /** It only turns its bones, with no wind, limit or bumper. */
    public static final SpringMotion DEFAULT =
            new SpringMotion(Vec2.ZERO, 1, 0, 0, 0.5f, 1, Vec2.ZERO, 0, 0, 0, false, Ref.EMPTY, 0);

    public SpringMotion {
        Checks.finite("position_share", positionShare);
        Checks.atLeast("rotation_share", rotationShare, 0);
        Checks.atLeast("scale_share", scaleShare, 0);
        Checks.atLeast("skew_share", skewShare, 0);
        Checks.finite("inertia", inertia);
        Checks.finite("game_motion", gameMotion);
        Checks.finite("wind", wind);
        Checks.atLeast("speed_limit", speedLimit, 0);
        Checks.atLeast("position_limit", positionLimit, 0);
        Checks.atLeast("scale_limit", scaleLimit, 0);
        Checks.atLeast("thickness", thickness, 0);
    }
}

package org.rig2d.studio.internal.clips;

import org.rig2d.core.Vec2;

/**
 * One moment of a starter clip, as changes from the setup pose, in the world's axes. Turns are radians,
 * counter-clockwise, each on top of its parent's. Arrays hold left, then right.
 */
final class Posture {
    Vec2 hips = Vec2.ZERO;
    double hipsTurn;
    /** Shared among the bones of the spine. */
    double spineTurn;

    double headTurn;
    final double[] shoulder = new double[2];
    final double[] elbow = new double[2];
    final double[] wrist = new double[2];
    final Vec2[] foot = {Vec2.ZERO, Vec2.ZERO};
    final double[] footTurn = new double[2];
    final boolean[] planted = {true, true};

    /** Where a leg hangs from in this posture. */
    Vec2 hipOf(Biped biped, Biped.Leg leg) {
        return leg.hip()
                .minus(biped.pelvis())
                .rotated(hipsTurn)
                .plus(biped.pelvis())
                .plus(hips);
    }
}

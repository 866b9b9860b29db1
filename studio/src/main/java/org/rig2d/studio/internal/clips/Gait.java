package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.wave;
import static org.rig2d.studio.internal.clips.Motion.within;

import java.util.List;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/**
 * A way of going on two legs, played on the spot. A planted foot moves back at exactly the speed of the travel, so it
 * stands still once the game moves the character by that. Lengths are shares of a leg's, and angles are radians.
 *
 * @param duty the share of a cycle for which a foot is down; a whole number of the steps between keys
 * @param reach how far a foot goes in front of its middle place, and behind it
 * @param highest the phase at which the hips are highest
 */
record Gait(
        int frames,
        int keys,
        double duty,
        double reach,
        double lift,
        double bob,
        double highest,
        double lean,
        double swing,
        double elbows) {

    /** A leg never quite locks: IK snaps there. */
    private static final double STRAIGHTEST = 0.99;
    /** How far a leg that is drawn splayed is brought under the body. */
    private static final double MOST_GATHERED = Math.toRadians(28);

    /** Legs of this share of the figure's height and more only stride, and those of the next and less waddle fully. */
    private static final double STRIDING = 0.2;

    private static final double WADDLING = 0.13;
    private static final double ROCK = 0.11;

    static final Gait WALK = new Gait(32, 16, 9.0 / 16, 0.3, 0.13, 0.027, 0.28, 0.04, 0.36, 0.16);
    static final Gait RUN = new Gait(20, 20, 7.0 / 20, 0.36, 0.32, 0.04, 0.43, 0.17, 0.62, 0.9);

    Motion of(Biped biped, MotionAmounts vigour, float figureHeight) {
        // Legs that are too short to stride on waddle: the body rocks over the foot that is down.
        double waddle =
                within((STRIDING - biped.legLength() / Math.max(1e-6, figureHeight)) / (STRIDING - WADDLING), 0, 1);
        double leftward = Math.signum(
                biped.legs().get(0).hip().x() - biped.legs().get(1).hip().x());
        float seconds = frames / Clip.DEFAULT_FRAME_RATE;
        double scale = biped.legLength() * vigour.of(Part.LEGS);
        double half = reach * scale * biped.uprightness();
        List<Posture> postures = Motion.sampled(keys, phase -> {
            Posture posture = new Posture();
            double trunk = vigour.of(Part.TRUNK);
            posture.hips = Vec2.of(0, bob * scale * wave(2 * (phase - highest) + 0.25));
            posture.hipsTurn = trunk * (-0.4 * lean * biped.facing() + 0.02 * wave(phase));
            posture.spineTurn = trunk * (-0.6 * lean * biped.facing() - 0.03 * wave(phase - 0.05));
            posture.headTurn = trunk * (0.5 * lean * biped.facing() + 0.025 * wave(2 * phase - 0.2));
            for (int side = 0; side < 2; side++) {
                step(posture, biped, side, (phase + 0.5 * side) % 1, half, scale);
            }
            double rock = -waddle * trunk * ROCK * leftward * wave(phase + 0.25 - duty / 2);
            posture.hipsTurn += rock;
            posture.spineTurn += 0.5 * rock;
            for (int side = 0; side < 2; side++) {
                Biped.Leg leg = biped.legs().get(side);
                double raised =
                        (leg.hip().x() - biped.legs().get(1 - side).hip().x()) * rock;
                double swung = (phase + 0.5 * side) % 1 - duty;
                posture.foot[side] = posture.foot[side].plus(Vec2.of(
                        0, swung > 0 ? Math.max(0, raised) * Math.min(1, 2 * wave(swung / (1 - duty) / 2)) : 0));
            }
            biped.arms().forEach(arm -> swing(posture, biped, arm, phase + 0.5 * arm.side(), vigour.of(arm)));
            return posture;
        });
        double rise = postures.stream()
                .mapToDouble(posture -> headroom(biped, posture))
                .min()
                .orElseThrow();
        postures.forEach(posture ->
                posture.hips = posture.hips.plus(Vec2.of(0, rise + 0.8 * waddle * (headroom(biped, posture) - rise))));
        List<ClipEvent> steps = List.of(
                ClipEvent.of(0, "step").withArgs(List.of("left")),
                ClipEvent.of(seconds / 2, "step").withArgs(List.of("right")));
        return new Motion(seconds, true, postures, (float) (biped.facing() * 2 * half / duty), steps);
    }

    /** The foot lands at phase 0. */
    private void step(Posture posture, Biped biped, int side, double phase, double half, double scale) {
        Biped.Leg leg = biped.legs().get(side);
        double ahead = 1 - 2 * phase / duty;
        double up = 0;
        posture.planted[side] = phase <= duty + 1e-9;
        if (!posture.planted[side]) {
            double u = (phase - duty) / (1 - duty);
            // It leaves and lands still moving with the ground, so that it does not scuff.
            double slope = -Math.min(0.8, (1 - duty) / duty);
            ahead = -1 + 2 * (u * u * (3 - 2 * u) + slope * u * (1 - u) * (1 - 2 * u));
            double height = lift * scale * (0.5 + 0.5 * biped.uprightness());
            up = height * wave(StrictMath.pow(u, 0.8) / 2);
            // The toe drops and then rises, by less than would put it through the ground.
            double tilt =
                    Math.min(3 * lift, 0.6 * height / Math.max(1e-6, leg.toe().length()));
            posture.footTurn[side] = -biped.facing() * tilt * wave(u) * (1 - 0.5 * u);
        }
        posture.foot[side] = Vec2.of(middle(leg, half, scale / biped.legLength()) + biped.facing() * ahead * half, up);
    }

    /** How far from its drawn place the middle of a foot's step lies. */
    private static double middle(Biped.Leg leg, double half, double vigour) {
        Vec2 drawn = leg.ankle().minus(leg.hip());
        double splay = Math.abs(Biped.between(new Vec2(0, -1), drawn));
        double gathered = splay - vigour * Math.min(0.7 * splay, MOST_GATHERED);
        double out = Math.min(drawn.length() * StrictMath.sin(gathered), Math.max(0, 0.93 * leg.length() - half));
        return Math.copySign(out, drawn.x()) - drawn.x();
    }

    /** How much higher the hips could be with both feet still in reach. */
    private static double headroom(Biped biped, Posture posture) {
        double room = Double.POSITIVE_INFINITY;
        for (int side = 0; side < 2; side++) {
            Biped.Leg leg = biped.legs().get(side);
            Vec2 span = posture.hipOf(biped, leg).minus(leg.ankle().plus(posture.foot[side]));
            double longest =
                    Math.min(STRAIGHTEST * leg.length(), 1.15 * leg.hip().distance(leg.ankle()));
            room = Math.min(room, Math.sqrt(Math.max(0, longest * longest - span.x() * span.x())) - span.y());
        }
        return room;
    }

    /** An arm is back when the foot of its side is in front. */
    private void swing(Posture posture, Biped biped, Biped.Arm arm, double phase, double vigour) {
        double hanging = within(1.5 - arm.raised(), 0.45, 1);
        double forward = -wave(phase + 0.22);
        double crook = within(elbows - biped.facing() * arm.outward() * arm.bent(), 0, elbows);
        posture.shoulder[arm.side()] = vigour * biped.facing() * hanging * (swing * forward - 0.25 * crook);
        posture.elbow[arm.side()] = vigour * biped.facing() * hanging * (crook + 0.16 * -wave(phase + 0.14));
        posture.wrist[arm.side()] = vigour * biped.facing() * 0.1 * -wave(phase + 0.05);
    }
}

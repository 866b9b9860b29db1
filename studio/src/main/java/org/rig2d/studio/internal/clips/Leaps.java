package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.through;
import static org.rig2d.studio.internal.clips.Motion.wave;
import static org.rig2d.studio.internal.clips.Motion.within;

import java.util.List;
import org.rig2d.core.Vec2;

/** The starter clips that leave the ground, or come back to it. Times are frames. */
final class Leaps {
    private static final int TAKE_OFF = 10;
    private static final int LANDING = 26;

    private Leaps() {}

    /** A crouch with the arms back, a push from the toes, a parabola with the legs drawn up, and a landing that gives. */
    static Motion jump(Biped biped, MotionAmounts vigour) {
        double height = Math.max(0.55 * biped.legLength(), 0.2 * biped.height())
                * (0.7 + 0.3 * biped.style().bounce());
        var events = List.of(Motion.event(TAKE_OFF, "take_off"), Motion.event(LANDING, "land"));
        return Motion.of(36, false, events, frame -> {
            Posture posture = new Posture(biped, vigour);
            double u = within((frame - TAKE_OFF) / (LANDING - TAKE_OFF), 0, 1);
            double flight = 4 * u * (1 - u) * height;
            // The legs are at full speed as the feet leave, and as they land.
            double depth = frame < TAKE_OFF
                    ? through(frame, 0, 0, 6, 1) * (1 - Math.pow(within((frame - 6) / 4, 0, 1), 2))
                    : give(frame - LANDING, 10);
            Gestures.squat(posture, depth);
            posture.hips = posture.hips.plus(Vec2.of(0, flight));
            posture.bend(
                    0,
                    through(frame, 7, 0, 12, -0.12, 20, 0.08, 26, 0.03, 31, 0.06, 36, 0),
                    through(frame, 0, 0, 7, 0.1, 13, -0.14, 24, 0.04, 27, -0.03, 31, 0.16, 36, 0));
            for (int side = 0; side < 2; side++) {
                double tuck = through(frame - 2 * side, 11, 0, 17, 0.3 - 0.1 * side, LANDING - 1 - 2 * side, 0);
                double pointed = through(frame, 7, 0, 12, 1, 19, 0.5, 24, 0.6, 28, 0);
                dangle(posture, side, flight, tuck, pointed);
            }
            for (Biped.Arm arm : biped.arms()) {
                double late = frame - 0.5 * arm.side() * (1 - frame / 36);
                double back = through(late, 0, 0, 6, 1, 10, 0, 27, 0, 31, 0.35, 36, 0);
                int way = biped.wayOf(arm);
                posture.swing(arm, -way * back * (0.8 - 0.6 * biped.frontal()), 0, 0);
                throwUp(posture, arm, through(late, 7, 0, 13, 1, 18, 0.75, 25, 0.85, 31, 0));
                posture.swing(arm, 0, 0, way * through(frame, 7, 0, 11, -0.3, 16, 0.15, 26, 0.1, 29, 0.3, 36, 0));
            }
            return posture;
        });
    }

    /** In the air on the spot, for the game to move: arms up and paddling, one knee ahead of the other. */
    static Motion fall(Biped biped, MotionAmounts vigour) {
        return Motion.of(24, true, List.of(), frame -> {
            Posture posture = new Posture(biped, vigour);
            double phase = frame / 24;
            posture.bend(-0.06, -0.05 + 0.025 * wave(phase), 0.2 + 0.03 * wave(phase - 0.15));
            for (int side = 0; side < 2; side++) {
                double pedal = phase + 0.5 * side;
                dangle(posture, side, 0, 0.17 - 0.07 * side + 0.05 * wave(pedal), 0.7 + 0.2 * wave(pedal - 0.15));
                double along = (0.1 - 0.22 * side) * (1 - biped.frontal()) + 0.07 * wave(pedal + 0.25);
                posture.foot[side] = posture.foot[side].plus(Vec2.of(biped.facing() * along * posture.sinking(), 0));
            }
            for (Biped.Arm arm : biped.arms()) {
                double paddle = phase + 0.4 * arm.side();
                throwUp(posture, arm, 0.95);
                posture.swing(arm, 0.16 * wave(paddle), 0.2 * wave(paddle - 0.15), 0.25 * wave(paddle - 0.3));
            }
            return posture;
        });
    }

    /** From a fall: the knees give, the head and the arms come down after them, and it stands up. */
    static Motion land(Biped biped, MotionAmounts vigour) {
        return Motion.of(14, false, List.of(Motion.event(0, "land")), frame -> {
            Posture posture = new Posture(biped, vigour);
            Gestures.squat(posture, 1.1 * give(frame, 14));
            posture.bend(0, through(frame, 0, 0, 6, 0.08, 14, 0), through(frame, 0, 0, 6, 0.2, 14, 0));
            biped.arms().forEach(arm -> throwUp(posture, arm, through(frame, 0, 0.8, 7, -0.06, 14, 0)));
            return posture;
        });
    }

    /** How deep the knees are, some frames after a landing that takes {@code length}. */
    private static double give(double frame, int length) {
        return (1 - Math.pow(1 - within(frame / 3, 0, 1), 2)) * through(frame, 3, 0.9, length, 0);
    }

    /** A foot that is lifted by {@code height}, drawn towards its hip by the share {@code tuck}, with its toe down. */
    private static void dangle(Posture posture, int side, double height, double tuck, double pointed) {
        Biped.Leg leg = posture.biped.legs().get(side);
        double share = posture.vigour.of(MotionAmounts.Part.LEGS);
        double way = posture.biped.splayed() ? 0.5 * Math.signum(leg.toe().x()) : posture.biped.facing();
        posture.step(
                side,
                leg.hip().minus(leg.ankle()).times(tuck * share).plus(Vec2.of(0, height)),
                pointed * leg.sole().tilt(-0.6 * way * share, 0.12 * leg.length()));
    }

    /** Seen from the side the arms stay below the face. */
    private static void throwUp(Posture posture, Biped.Arm arm, double share) {
        int way = posture.biped.wayOf(arm);
        boolean out = posture.biped.isAtSide(arm);
        posture.reach(arm, way * (out ? 1.8 : 1.25 + 0.35 * arm.side()), way * 0.55, share);
    }
}

package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.through;
import static org.rig2d.studio.internal.clips.Motion.wave;

import java.util.Comparator;
import java.util.List;
import org.rig2d.core.Vec2;

/** The starter clips in which both feet stay where they are. Times are frames. */
final class Gestures {
    private Gestures() {}

    /** A breath, which lifts the chest, then the head, then the arms, while the weight drifts from foot to foot. */
    static Motion idle(Biped biped, MotionAmounts vigour) {
        return Motion.of(72, true, List.of(), frame -> {
            Posture posture = new Posture(biped, vigour);
            double phase = frame / 72;
            posture.shift(0.014 * wave(phase), 0);
            breathe(posture, phase);
            return posture;
        });
    }

    private static void breathe(Posture posture, double phase) {
        Biped biped = posture.biped;
        posture.shift(0, -0.012 * biped.style().bounce() * (1 - wave(phase + 0.25)));
        posture.bend(0, -0.03 * wave(phase + 0.17), -0.025 * wave(phase + 0.02));
        for (Biped.Arm arm : biped.arms()) {
            int way = biped.wayOf(arm);
            posture.swing(
                    arm, way * 0.04 * wave(phase + 0.1), way * 0.05 * wave(phase), way * 0.05 * wave(phase - 0.1));
        }
    }

    /** Low, with the hips back over the heels and the chest over the knees. */
    static Motion crouch(Biped biped, MotionAmounts vigour) {
        return Motion.of(60, true, List.of(), frame -> {
            Posture posture = new Posture(biped, vigour);
            squat(posture, 1.3);
            for (Biped.Arm arm : biped.arms()) {
                int way = biped.wayOf(arm);
                posture.reach(arm, way * Math.max(0.45, arm.raised()), way * (1.1 - 0.7 * biped.frontal()), 1);
            }
            breathe(posture, frame / 60);
            return posture;
        });
    }

    /** A {@code depth} of 1 is what a jump needs. */
    static void squat(Posture posture, double depth) {
        double side = 1 - posture.biped.frontal();
        posture.shift(-0.1 * depth * side, -0.27 * depth);
        posture.bend(0.2 * depth * (0.3 + 0.7 * side), 0.17 * depth, -0.22 * depth);
    }

    /** The freer arm goes up, elbow first, and the forearm swings three times with the hand trailing. With no arm, it nods. */
    static Motion waveHand(Biped biped, MotionAmounts vigour) {
        Biped.Arm arm = biped.arms().stream()
                .max(Comparator.comparingDouble(each -> (each.prop() == null ? 10 : 3) * Math.min(0.3, vigour.of(each))
                        + 0.3
                                * biped.facing()
                                * Math.signum(
                                        each.shoulder().x() - biped.pelvis().x())))
                .orElse(null);
        // A near arm that would wave across the face waves behind the head.
        int way = arm == null
                ? biped.facing()
                : offTheFace(biped, arm, biped.wayOf(arm)) > offTheFace(biped, arm, arm.outward()) + 0.25
                        ? arm.outward()
                        : biped.wayOf(arm);
        double lowered = arm == null ? 0 : offTheFace(biped, arm, way);
        return Motion.of(60, false, List.of(), frame -> {
            Posture posture = new Posture(biped, vigour);
            double up = through(frame, 0, 0, 3, -0.05, 12, 1.04, 16, 1, 44, 1, 55, -0.04, 60, 0);
            double late = through(frame, 2, 0, 14, 1, 46, 1, 60, 0);
            // What the arm can't do, the body does.
            double stiff = arm == null ? 1 : 1 - vigour.of(arm);
            posture.shift(-0.03 * way * biped.facing() * late, -0.015 * late);
            posture.sway(0, way * (0.07 * up + 0.12 * stiff * flap(frame)), way * 0.07 * late);
            if (arm != null) {
                double crook = through(frame, 0, 0, 8, 0.9, 13, 1, 45, 1, 51, 0.8, 60, 0);
                posture.wielding[arm.side()] = arm.prop() != null;
                posture.reach(arm, way * (1.65 - 0.3 * lowered), arm.outward() * arm.bent(), up);
                posture.reach(arm, arm.outward() * arm.raised(), way * (1.1 - 0.7 * lowered), crook);
                posture.swing(arm, way * 0.07 * flap(frame + 1), way * 0.38 * flap(frame), way * 0.3 * flap(frame - 2));
            }
            return posture;
        });
    }

    private static double flap(double frame) {
        return through(frame, 10, 0, 15, 1, 20, -1, 25, 1, 30, -1, 35, 1, 40, -1, 45, 0.6, 52, 0);
    }

    /** How much lower than usual a raised forearm must stay, so that a large head does not hide the hand. */
    static double offTheFace(Biped biped, Biped.Arm arm, int way) {
        Biped.Face face = biped.face();
        for (double lowered = 0; face != null && lowered < 1.3; lowered += 0.1) {
            Vec2 elbow = arm.shoulder().plus(new Vec2(0, -0.5f * arm.length()).rotated(way * (1.7 - 0.3 * lowered)));
            Vec2 hand = elbow.plus(new Vec2(0, -0.75f * arm.length()).rotated(way * (3.15 - lowered)));
            if (face.centre().distanceToSegment(elbow, hand) > face.radius() + 0.1 * arm.length()) {
                return lowered;
            }
        }
        return face == null ? 0 : 1.3;
    }
}

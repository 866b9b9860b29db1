package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.ramp;
import static org.rig2d.studio.internal.clips.Motion.wave;
import static org.rig2d.studio.internal.clips.Motion.within;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/** The starter clips that stay where they are. Each starts and ends standing at ease. */
final class Gestures {
    private static final int JUMP_KEYS = 18;
    private static final double TAKE_OFF = 5.0 / JUMP_KEYS;
    private static final double LANDING = 13.0 / JUMP_KEYS;

    private Gestures() {}

    static Motion idle(Biped biped, MotionAmounts vigour) {
        List<Posture> postures = Motion.sampled(8, phase -> {
            Posture posture = new Posture();
            double out = (1 - wave(phase + 0.25)) / 2;
            posture.hips = Vec2.of(0, -0.014 * out * sinking(biped, vigour));
            posture.spineTurn = 0.022 * wave(phase) * vigour.of(Part.TRUNK);
            posture.headTurn = -0.03 * (wave(phase) - 0.5 * out) * vigour.of(Part.TRUNK);
            for (Biped.Arm arm : biped.arms()) {
                double lift = arm.outward() * vigour.of(arm);
                posture.shoulder[arm.side()] = lift * (0.03 * wave(phase) - 0.06 * out);
                posture.elbow[arm.side()] = lift * 0.05 * wave(phase);
                posture.wrist[arm.side()] = lift * 0.06 * out;
            }
            return posture;
        });
        return new Motion(2.4f, true, postures, 0, List.of());
    }

    /** The length that a crouch is measured in. Legs that lie flat have no room for one. */
    private static double sinking(Biped biped, MotionAmounts vigour) {
        return biped.legLength() * biped.uprightness() * vigour.of(Part.LEGS);
    }

    /** A crouch, a flight on a parabola with the legs drawn up, and a landing that gives. */
    static Motion jump(Biped biped, MotionAmounts vigour, float figureHeight) {
        double height = Math.max(0.5 * biped.legLength(), 0.18 * figureHeight);
        List<Posture> postures = Motion.sampled(JUMP_KEYS, phase -> {
            Posture posture = new Posture();
            double down = 3.0 / JUMP_KEYS;
            double crouch = ramp(phase, 0, down)
                    - ramp(phase, down, TAKE_OFF)
                    + 0.9 * (ramp(phase, LANDING, 1 - down) - ramp(phase, 1 - down, 1));
            double u = within((phase - TAKE_OFF) / (LANDING - TAKE_OFF), 0, 1);
            double flight = 4 * u * (1 - u);
            posture.hips = Vec2.of(0, height * flight - 0.2 * crouch * sinking(biped, vigour));
            posture.spineTurn = biped.facing() * vigour.of(Part.TRUNK) * (0.04 * flight - 0.14 * crouch);
            posture.headTurn = -0.5 * posture.spineTurn;
            for (int side = 0; side < 2; side++) {
                Biped.Leg leg = biped.legs().get(side);
                Vec2 tuck = leg.hip().minus(leg.ankle()).times(0.16 * flight * flight * vigour.of(Part.LEGS));
                posture.foot[side] = tuck.plus(Vec2.of(0, height * flight));
                posture.footTurn[side] =
                        -0.3 * flight * leg.toe().x() / Math.max(1e-6, leg.toe().length()) * vigour.of(Part.LEGS);
                posture.planted[side] = flight < 1e-6;
            }
            double thrown = ramp(phase, 0.17, 0.42) - ramp(phase, 0.55, 0.85);
            for (Biped.Arm arm : biped.arms()) {
                double lift = arm.outward() * vigour.of(arm);
                posture.shoulder[arm.side()] = lift
                        * (within(2.1 - arm.raised() - Math.max(0, arm.bent()), 0.1, 1) * thrown
                                - within(0.4 * arm.raised(), 0, 0.35) * crouch);
                posture.elbow[arm.side()] = lift * within(0.3 - arm.bent(), 0, 0.6) * thrown;
            }
            return posture;
        });
        float seconds = 1.2f;
        ClipEvent takeOff = ClipEvent.of((float) (seconds * TAKE_OFF), "take_off");
        ClipEvent landing = ClipEvent.of((float) (seconds * LANDING), "land");
        return new Motion(seconds, false, postures, 0, List.of(takeOff, landing));
    }

    /** {@code arm} goes up and its forearm swings three times. With no arm, it nods. */
    static Motion waveHand(Biped biped, MotionAmounts vigour, Biped.@Nullable Arm arm) {
        List<Posture> postures = Motion.sampled(20, phase -> {
            Posture posture = new Posture();
            double up = ramp(phase, 0, 0.22) - ramp(phase, 0.78, 1);
            double swing = wave(5 * phase);
            double away = (arm == null ? 1 : arm.outward()) * up * vigour.of(Part.TRUNK);
            posture.hips = Vec2.of(0, -0.01 * up * sinking(biped, vigour));
            // What the arm can't do, the body does.
            double stiff = arm == null ? 1 : 1 - vigour.of(arm);
            posture.spineTurn = (0.06 + 0.14 * stiff * swing) * away;
            posture.headTurn = (0.07 + 0.015 * swing) * away;
            if (arm != null) {
                double lift = arm.outward() * up * vigour.of(arm);
                double raise = within(1.55 - arm.raised(), -0.3, 1.5);
                double crook = within(2.4 - arm.raised() - raise - arm.bent(), -0.6, 1 + Math.max(0, -arm.bent()));
                posture.shoulder[arm.side()] =
                        lift * (raise + (arm.lower() == null ? 0.5 + 0.3 * swing : 0.05 * swing));
                posture.elbow[arm.side()] = lift * (crook + 0.35 * swing);
                posture.wrist[arm.side()] = lift * 0.22 * wave(5 * phase - 0.15);
            }
            return posture;
        });
        return new Motion(2, false, postures, 0, List.of());
    }
}

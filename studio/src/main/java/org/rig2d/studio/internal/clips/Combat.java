package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.through;
import static org.rig2d.studio.internal.clips.Motion.within;

import java.util.Comparator;
import java.util.List;
import org.rig2d.core.Vec2;

/** The starter clips of a fight. Times are frames. */
final class Combat {
    private static final int STRIKE = 11;

    private Combat() {}

    /** A slow wind-up, a fast blow with a step into it, a hold and a recovery: a cut, a shot or a punch, by what is held. */
    static Motion attack(Biped biped, MotionAmounts vigour) {
        Biped.Arm striking = biped.arms().stream()
                .max(Comparator.comparingDouble(arm -> fitness(arm) * Math.min(0.3, vigour.of(arm))
                        + 0.01
                                * biped.facing()
                                * Math.signum(
                                        arm.shoulder().x() - biped.pelvis().x())))
                .orElse(null);
        Prop prop = striking == null ? null : striking.prop();
        boolean shoots = prop != null && prop.use() == Prop.Use.FIRED;
        int way = striking == null ? biped.facing() : biped.aimOf(striking);
        return Motion.of(26, false, List.of(Motion.event(STRIKE, "strike")), frame -> {
            Posture posture = new Posture(biped, vigour);
            double wound = through(frame, 0, 0, 7, 1, 8, 1, STRIKE, 0);
            double struck = through(frame, 8, 0, STRIKE, 1, 13, 1.06, 17, 0.95, 26, 0);
            if (shoots) {
                double kick = through(frame, STRIKE, 0, 13, 1, 20, 0);
                posture.shift(-0.06 * kick, -0.04 * through(frame, 0, 0, 7, 1, 19, 1, 26, 0));
                posture.sway(0, way * 0.12 * kick, -way * 0.06 * kick);
            } else {
                lunge(posture, way, frame, wound, struck);
            }
            for (Biped.Arm arm : biped.arms()) {
                if (!arm.equals(striking)) {
                    // The other arm balances: ahead in the wind-up, and back in the blow.
                    double late = through(frame, 8, 0, 13, 1, 18, 0.9, 26, 0);
                    posture.swing(arm, way * (0.25 * wound - 0.55 * late), way * (0.6 * wound + 0.6 * late), 0);
                } else if (prop == null || prop.use() == Prop.Use.CARRIED) {
                    posture.wielding[arm.side()] = true;
                    posture.reach(arm, way * (arm.separate() ? -0.7 : 0.1), way * 1.8, wound);
                    posture.reach(arm, way * 1.8, way * 0.05, struck);
                } else {
                    wield(posture, arm, prop, way, frame, wound, struck);
                }
            }
            return posture;
        });
    }

    private static int fitness(Biped.Arm arm) {
        Prop prop = arm.prop();
        return prop == null ? 2 : 1 + 2 * prop.use().ordinal();
    }

    private static void lunge(Posture posture, int way, double frame, double wound, double struck) {
        Biped biped = posture.biped;
        double weight = through(frame, 0, 0, 7, -0.1, STRIKE, 0.2, 13, 0.23, 17, 0.2, 26, 0);
        posture.shift(way * biped.facing() * weight, -0.05 * wound - 0.11 * struck);
        double tipped = way * (0.18 * wound - 0.26 * struck);
        posture.sway(0.4 * tipped, 0.6 * tipped, way * through(frame, 0, 0, 8, -0.1, STRIKE, 0.2, 15, 0.1, 26, 0));
        int lead = way
                                * (biped.legs().get(0).ankle().x()
                                        - biped.legs().get(1).ankle().x())
                        > 0
                ? 0
                : 1;
        Biped.Leg leg = biped.legs().get(lead);
        double length =
                within(0.5 * leg.length() - way * (leg.ankle().x() - leg.hip().x()), 0, 0.36 * posture.sinking());
        double along = through(frame, 7, 0, 10, 1, 19, 1, 24, 0);
        double up = through(frame, 5, 0, 8, 0.3, STRIKE, 0, 17, 0, 21, 0.2, 26, 0);
        posture.step(lead, Vec2.of(way * length * along, length * up), 0);
    }

    /** Puts the arm where the weapon needs it, and has the wrist point the weapon. */
    private static void wield(
            Posture posture, Biped.Arm arm, Prop prop, int way, double frame, double wound, double struck) {
        posture.wielding[arm.side()] = true;
        posture.cutting = way;
        double share;
        double pointing;
        if (prop.use() == Prop.Use.FIRED) {
            double kick = through(frame, STRIKE, 0, 12, 1, 19, 0);
            share = through(frame, 0, 0, 6, 1.04, 9, 1, 19, 1, 26, 0);
            pointing = Math.PI / 2 + 0.3 * kick;
            posture.reach(arm, way * (1.3 - 0.25 * kick), way * (0.25 + 0.5 * kick), share);
        } else {
            // The blade trails the arm, and passes it after the blow.
            share = through(frame, 0, 0, 6, 1, 18, 1, 26, 0);
            pointing = through(frame, 0, 3, 8, 3.5, 9, 3.3, STRIKE, 1.6, 13, 1.05, 18, 1.2);
            double lowered = Gestures.offTheFace(posture.biped, arm, way);
            posture.reach(arm, way * (1.9 - 0.6 * lowered), way * (1.1 - 0.4 * lowered), wound);
            posture.reach(arm, way * 1.15, way * 0.1, struck);
        }
        point(posture, arm, prop, way * pointing, share);
    }

    /** Turns the wrist, no further than a wrist goes, to give a prop an angle from hanging. */
    static void point(Posture posture, Biped.Arm arm, Prop prop, double radians, double share) {
        double now = Biped.between(new Vec2(0, -1), posture.motionOf(arm.end()).applyToVector(prop.reach()));
        double wanted = 1.1 * StrictMath.tanh(Math.IEEEremainder(radians - now, 2 * Math.PI));
        posture.turn(arm.hand(), share * posture.vigour.of(arm) * wanted);
    }

    /** Struck from the front: the chest snaps back, the head and the arms whip after it, and it recovers. */
    static Motion hit(Biped biped, MotionAmounts vigour) {
        return Motion.of(16, false, List.of(), frame -> {
            Posture posture = new Posture(biped, vigour);
            recoil(posture, frame);
            return posture;
        });
    }

    static void recoil(Posture posture, double frame) {
        Biped biped = posture.biped;
        int facing = biped.facing();
        double blow = through(frame, 0, 0, 2, 1, 5, 0.85, 11, -0.15, 16, 0);
        posture.shift(-0.14 * through(frame, 0, 0, 3, 1, 6, 0.9, 16, 0), through(frame, 0, 0, 6, -0.09, 16, 0));
        posture.sway(
                facing * 0.1 * blow,
                facing * 0.22 * blow,
                facing * through(frame, 0, 0, 1, -0.08, 4, 0.24, 12, -0.08, 16, 0));
        for (Biped.Arm arm : biped.arms()) {
            int way = biped.wayOf(arm);
            posture.swing(
                    arm,
                    way * through(frame, 0, 0, 3 + arm.side(), 0.55, 12, -0.08, 16, 0),
                    way * through(frame, 0, 0, 5 + arm.side(), 0.6, 16, 0),
                    way * through(frame, 0, 0, 2, -0.2, 7, 0.25, 16, 0));
        }
    }
}

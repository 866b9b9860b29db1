package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.through;
import static org.rig2d.studio.internal.clips.Motion.within;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Vec2;

/** The starter clips of a fight. Times are frames. */
final class Combat {
    private static final int STRIKE = 11;
    private static final int DOWN = 24;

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
    private static void point(Posture posture, Biped.Arm arm, Prop prop, double radians, double share) {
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

    private static void recoil(Posture posture, double frame) {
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

    /** It recoils, sags, topples backwards faster and faster, bounces once and lies still. */
    static Motion die(Biped biped, MotionAmounts vigour) {
        int facing = biped.facing();
        List<BodyArt.Patch> trunk = biped.trunkArt();
        double lying = IntStream.rangeClosed(25, 34)
                .mapToObj(i -> 0.05 * i)
                .min(Comparator.comparingDouble(radians -> restingHeight(biped, vigour, trunk, facing * radians)))
                .orElseThrow();
        return Motion.of(42, false, List.of(Motion.event(DOWN, "down")), frame -> {
            Posture posture = new Posture(biped, vigour);
            recoil(posture, Math.min(16, frame));
            double sag = through(frame, 6, 0, 14, 1, DOWN, 0);
            Gestures.squat(posture, 0.8 * sag);
            double u = within((frame - 12) / (DOWN - 12), 0, 1);
            double toppled = u * u;
            double bounce = within((frame - DOWN) / 6, 0, 1);
            bounce = 4 * bounce * (1 - bounce);
            posture.turn(biped.hips(), facing * (lying * toppled - 0.05 * bounce));
            posture.sway(0, 0, -facing * through(frame, 10, 0, 21, 0.25, 25, 0, 29, 0.12, 35, 0));
            posture.hips = posture.hips.plus(Vec2.of(-facing * 0.7 * biped.legLength() * u * (0.5 + 0.5 * u), 0));
            for (Biped.Arm arm : biped.arms()) {
                // Seen from the front it comes down on its side, with the lower arm tucked in.
                boolean under = biped.isAtSide(arm) && arm.outward() != facing;
                double flung = through(frame - arm.side(), 12, 0, 23, 1, 29, 0, 32, 0.1, 36, 0);
                double limp = through(frame, 14, 0, under ? DOWN : 29, 1);
                posture.wielding[arm.side()] = true;
                posture.reach(arm, under ? 0 : -facing * 0.15, under ? 0 : facing * 0.15, limp);
                posture.swing(arm, under ? 0 : facing * 0.9 * flung, facing * 0.5 * flung, 0);
                Prop prop = arm.prop();
                if (prop != null) {
                    point(posture, arm, prop, facing * Math.PI / 2, limp);
                }
            }
            double gap = lowest(posture, trunk) - biped.ground();
            posture.hips =
                    posture.hips.plus(Vec2.of(0, 0.03 * biped.height() * bounce - (gap < 0 ? gap * u : gap * toppled)));
            for (int side = 0; side < 2; side++) {
                sprawl(posture, side, frame, lying);
            }
            return posture;
        });
    }

    /** The feet kick up as the back lands, and drop with the legs out straight. */
    private static void sprawl(Posture posture, int side, double frame, double lying) {
        Biped biped = posture.biped;
        Biped.Leg leg = biped.legs().get(side);
        double loose = through(frame, 18, 0, DOWN + 2, 1);
        double up = leg.length() * through(frame, 16, 0, DOWN + 1 + side, 0.3 - 0.1 * side, 31 + 2 * side, 0);
        double turn = biped.facing() * 0.85 * lying * loose * (biped.splayed() ? 1.1 : 1);
        posture.step(side, Vec2.of(0, up), turn);
        Vec2 span = posture.span(side);
        double length = (0.99 - 0.05 * side) * leg.hip().distance(leg.ankle());
        double out = Math.sqrt(Math.max(0.4 * length * length, length * length - span.y() * span.y()));
        posture.foot[side] = posture.foot[side].plus(Vec2.of(loose * (span.x() + biped.facing() * out), 0));
        // Legs that can't bend much go over with the hips, as a toy's do.
        double stiff = 1 - posture.vigour.of(MotionAmounts.Part.LEGS);
        Vec2 carried = posture.motionOf(biped.hips()).apply(leg.ankle()).minus(leg.ankle());
        posture.footTurn[side] += stiff * (posture.turnOf(biped.hips()) - posture.footTurn[side]);
        Vec2 foot = posture.foot[side].lerp(carried, stiff * through(frame, 14, 0, 20, 1));
        posture.foot[side] = Vec2.of(
                foot.x(),
                Math.max(foot.y(), leg.sole().rolled(posture.footTurn[side]).y()));
        posture.planted[side] = frame <= 16;
    }

    /** How high the chest is once the trunk is turned and laid on the ground. */
    private static double restingHeight(Biped biped, MotionAmounts vigour, List<BodyArt.Patch> trunk, double radians) {
        Posture posture = new Posture(biped, vigour);
        posture.turn(biped.hips(), radians);
        Vec2 chest = biped.pelvis().plus(Vec2.of(0, 0.2 * biped.height()));
        return posture.motionOf(biped.hips()).apply(chest).y() - lowest(posture, trunk);
    }

    private static double lowest(Posture posture, List<BodyArt.Patch> trunk) {
        Biped biped = posture.biped;
        double hips = biped.legs().stream()
                .mapToDouble(
                        leg -> posture.motionOf(biped.hips()).apply(leg.hip()).y() - 0.1 * leg.length())
                .min()
                .orElseThrow();
        return posture.placed(trunk).mapToDouble(Vec2::y).reduce(hips, Math::min);
    }
}

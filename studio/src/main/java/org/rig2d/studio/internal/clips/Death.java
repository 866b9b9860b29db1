package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.through;
import static org.rig2d.studio.internal.clips.Motion.within;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Vec2;

/** The starter clip that ends on the ground. Times are frames. */
final class Death {
    private static final int DOWN = 24;

    private Death() {}

    /** It recoils, sags, topples backwards faster and faster, bounces once and lies still. */
    static Motion die(Biped biped, MotionAmounts vigour) {
        List<BodyArt.Patch> trunk = biped.trunkArt();
        // It falls the other way where it could not lie on that side, as with balloons in a hand.
        double lying = IntStream.rangeClosed(25, 34)
                .boxed()
                .flatMap(i -> Stream.of(0.05 * i, -0.05 * i))
                .min(Comparator.comparingDouble(radians -> restingHeight(biped, vigour, trunk, radians)
                        + (radians * biped.facing() < 0 ? 0.2 * biped.height() : 0)))
                .orElseThrow();
        List<BodyArt.Patch> legs = biped.legs().stream()
                .flatMap(leg -> biped.art().below(leg.control().upper()).stream())
                .toList();
        double floor = Math.min(biped.ground(), lowest(new Posture(biped, vigour), trunk));
        int way = (int) Math.signum(lying);
        return Motion.of(42, false, List.of(Motion.event(DOWN, "down")), frame -> {
            Posture posture = new Posture(biped, vigour);
            Combat.recoil(posture, Math.min(16, frame));
            double sag = through(frame, 6, 0, 14, 1, DOWN, 0);
            Gestures.squat(posture, 0.8 * sag);
            double u = within((frame - 12) / (DOWN - 12), 0, 1);
            double toppled = u * u;
            double bounce = within((frame - DOWN) / 6, 0, 1);
            bounce = 4 * bounce * (1 - bounce);
            posture.turn(biped.hips(), lying * toppled - way * 0.05 * bounce);
            posture.sway(0, 0, -way * through(frame, 10, 0, 21, 0.25, 25, 0, 29, 0.12, 35, 0));
            posture.hips = posture.hips.plus(Vec2.of(-way * 0.7 * biped.legLength() * u * (0.5 + 0.5 * u), 0));
            for (Biped.Arm arm : biped.arms()) {
                // Seen from the front it comes down on its side, with the lower arm tucked in.
                boolean under = biped.isAtSide(arm) && arm.outward() != way;
                double flung = through(frame - arm.side(), 12, 0, 23, 1, 29, 0, 32, 0.1, 36, 0);
                double limp = through(frame, 14, 0, under ? DOWN : 29, 1);
                posture.swing(arm, under ? 0 : way * 0.9 * flung, way * 0.5 * flung, 0);
                posture.wielding[arm.side()] = true;
                posture.reach(arm, under ? 0 : -way * 0.15, under ? 0 : way * 0.15, limp);

                Prop prop = arm.prop();
                if (prop != null) {
                    Combat.point(posture, arm, prop, way * Math.PI / 2, limp);
                }
            }
            double back = lowest(posture, trunk);
            double heels = Math.min(
                    back, posture.placed(legs).mapToDouble(Vec2::y).min().orElse(back));
            double gap = back + stiffness(vigour) * through(frame, 8, 0, 14, 1) * (heels - back) - floor;
            posture.hips =
                    posture.hips.plus(Vec2.of(0, 0.03 * biped.height() * bounce - (gap < 0 ? gap : gap * toppled)));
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
        double turn = 0.85 * lying * loose * (biped.splayed() ? 1.1 : 1);
        posture.step(side, Vec2.of(0, up), turn);
        Vec2 span = posture.span(side);
        double length = (0.99 - 0.05 * side) * leg.hip().distance(leg.ankle());
        double out = Math.sqrt(Math.max(0.4 * length * length, length * length - span.y() * span.y()));
        posture.foot[side] = posture.foot[side].plus(Vec2.of(loose * (span.x() + Math.signum(lying) * out), 0));
        // Legs that can't bend much go over with the hips, as a toy's do.
        double stiff = stiffness(posture.vigour) * through(frame, 8, 0, 14, 1);
        Vec2 carried = posture.motionOf(biped.hips()).apply(leg.ankle()).minus(leg.ankle());
        posture.footTurn[side] += stiff * (posture.turnOf(biped.hips()) - posture.footTurn[side]);
        Vec2 foot = posture.foot[side].lerp(carried, stiff);
        posture.foot[side] = Vec2.of(
                foot.x(),
                Math.max(foot.y(), biped.ground() - leg.ankle().y() - leg.sole().lowest(posture.footTurn[side])));
        posture.planted[side] = frame <= 8;
    }

    private static double stiffness(MotionAmounts vigour) {
        return Math.min(1, 2 * (1 - vigour.of(MotionAmounts.Part.LEGS)));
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

package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.within;

import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;

/** Corrects a posture for the figure's build: feet within reach, props steady and off the face, nothing in the ground. */
final class Clearance {
    private static final int TRIES = 14;
    private static final double MOST_WRIST = 0.7;

    private Clearance() {}

    static void keep(Posture posture) {
        Biped biped = posture.biped;
        for (int side = 0; side < 2; side++) {
            keepInReach(posture, side);
        }
        for (Biped.Arm arm : biped.arms()) {
            Prop prop = arm.prop();
            if (prop != null) {
                carry(posture, arm, prop);
                keepOffGround(posture, arm.end(), posture.vigour.of(arm));
            }
            keepOffGround(posture, arm.upper(), posture.vigour.of(arm) * 1.6);
        }
        biped.chains()
                .forEach(chain ->
                        keepOffGround(posture, chain.get(0), posture.vigour.of(MotionAmounts.Part.CHAINS) * 1.6));
    }

    /** A foot that is down holds the hips, and one in the air follows them. */
    private static void keepInReach(Posture posture, int side) {
        double longest = posture.biped.legs().get(side).longest();
        Vec2 span = posture.span(side);
        if (span.length() > longest && posture.planted[side]) {
            posture.hips = posture.hips.plus(Vec2.of(0, posture.headroom(side, longest)));
        } else if (span.length() > longest) {
            posture.foot[side] = posture.foot[side].plus(span.times(1 - longest / span.length()));
        }
    }

    private static void carry(Posture posture, Biped.Arm arm, Prop prop) {
        Biped biped = posture.biped;
        NodeId hand = arm.end();
        double share = posture.vigour.of(arm);
        if (!posture.wielding[arm.side()] && arm.hand() != null) {
            double tipped =
                    posture.motionOf(hand).angle() - (arm.separate() ? 1 : share) * (arm.lowering() + arm.unbending());
            posture.turn(hand, share * within(-0.7 * Math.IEEEremainder(tipped, 2 * Math.PI), -MOST_WRIST, MOST_WRIST));
        }
        Biped.Face face = biped.face();
        if (face != null) {
            Vec2 wrist = arm.wrist();
            double room =
                    Math.min(1.2 * face.radius(), face.centre().distanceToSegment(wrist, wrist.plus(prop.reach())));
            int away = prop.reach().cross(face.centre().minus(wrist)) > 0 ? -1 : 1;
            int way = posture.wielding[arm.side()] && posture.cutting != 0 ? -posture.cutting : away;
            mend(1.2 * share, radians -> posture.turn(hand, way * radians), () -> {
                Affine held = posture.motionOf(hand);
                Vec2 centre = posture.motionOf(biped.head()).apply(face.centre());
                return room - centre.distanceToSegment(held.apply(wrist), held.apply(wrist.plus(prop.reach())));
            });
        }
    }

    /** Lifts a limb the way that it sticks out. It may lie as low as it is drawn. */
    private static void keepOffGround(Posture posture, NodeId limb, double most) {
        Biped biped = posture.biped;
        List<BodyArt.Patch> art = biped.art().below(limb);
        List<Vec2> drawn = BodyArt.points(art);
        double floor = drawn.stream().mapToDouble(Vec2::y).reduce(biped.ground(), Math::min);
        DoubleSupplier depth =
                () -> floor - posture.placed(art).mapToDouble(Vec2::y).min().orElse(floor);
        if (depth.getAsDouble() > 0) {
            float base = posture.motionOf(limb).apply(biped.origin(limb)).x();
            Vec2 deepest =
                    posture.placed(art).min(Comparator.comparingDouble(Vec2::y)).orElseThrow();
            double way = Math.signum(deepest.x() - base);
            mend(most, radians -> posture.turn(limb, way * radians), depth);
        }
    }

    /** Makes as much of a change, up to {@code most}, as brings a fault down to 0, or else as low as it will go. */
    static void mend(double most, DoubleConsumer change, DoubleSupplier fault) {
        double step = most / TRIES;
        double before = fault.getAsDouble();
        for (int i = 0; i < TRIES && before > 0; i++) {
            change.accept(step);
            double after = fault.getAsDouble();
            if (after >= before) {
                change.accept(-step);
                return;
            }
            change.accept(after < 0 ? step * after / (before - after) : 0);
            before = after;
        }
    }
}

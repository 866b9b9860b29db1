package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.ramp;
import static org.rig2d.studio.internal.clips.Motion.through;
import static org.rig2d.studio.internal.clips.Motion.wave;
import static org.rig2d.studio.internal.clips.Motion.within;

import java.util.List;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;
import org.rig2d.studio.style.MotionStyle;

/**
 * A way of going on two legs, played on the spot. A foot lands on its heel, lies flat and leaves from its toe, and what
 * touches the ground moves back at exactly the speed of the travel. Lengths are shares of a leg's, and angles are radians.
 *
 * @param duty the share of a cycle for which a foot is down
 * @param reach how far a foot goes in front of its middle place, and behind it
 * @param behind how far that place lies behind the hip
 * @param highest the phase at which the hips are highest
 * @param heel how far the toe is up as the foot lands
 * @param toe how far the heel is up as it leaves
 */
record Gait(
        int frames,
        double duty,
        double reach,
        double behind,
        double lift,
        double bob,
        double highest,
        double lean,
        double swing,
        double elbows,
        double heel,
        double toe) {

    /** Legs of this share of the figure's height and more only stride, and those of the next and less waddle fully. */
    private static final double STRIDING = 0.2;

    private static final double WADDLING = 0.13;
    private static final double ROCK = 0.11;

    static final Gait WALK = new Gait(32, 9.0 / 16, 0.36, 0.04, 0.09, 0.026, 0.28, 0.05, 0.42, 0.22, 0.34, 0.7);
    static final Gait RUN = new Gait(20, 0.3, 0.41, 0.1, 0.36, 0.055, 0.4, 0.26, 0.75, 1.35, 0.15, 0.85);

    /** The gait, fitted to one figure. {@code down} is the frame at which a foot leaves the ground. */
    private record Pace(Biped biped, int frames, int down, double scale, double half, double roll) {}

    Motion of(Biped biped, MotionAmounts vigour) {
        MotionStyle style = biped.style();
        int length = 2 * (int) Math.round(frames * (1 - (style.mood() < 0 ? 0.3 : 0.13) * style.mood()) / 2);
        double scale = biped.legLength() * vigour.of(Part.LEGS);
        double half = reach * scale * biped.uprightness() * (1 + 0.2 * Math.min(0, style.mood()));
        // Heel and toe bring the ankle in at both ends of a step, which leaves room for a longer one.
        double roll = vigour.of(Part.LEGS) * Math.min(1, style.stride()) * (biped.splayed() ? 0.4 : narrowness(biped));
        Sole sole = biped.legs().get(0).sole();
        half += Math.min(
                0.2 * scale,
                Math.abs(sole.rolled(leaving(sole, biped, roll)).x()
                                - sole.rolled(landing(sole, biped, roll)).x())
                        / 2);
        // From the front, feet that passed each other would cross the legs.
        double apart = Math.abs(
                biped.legs().get(0).ankle().x() - biped.legs().get(1).ankle().x());
        half = biped.splayed() ? within(0.3 * apart, 0.5 * half, 0.8 * half) : half * narrowness(biped);
        Pace pace = new Pace(
                biped,
                length,
                (int) Math.round(duty * length),
                scale,
                Math.min(half * style.stride(), 0.7 * biped.legLength()),
                roll);
        double waddle = within((STRIDING - biped.legLength() / biped.height()) / (STRIDING - WADDLING), 0, 1);
        List<ClipEvent> steps = List.of(
                Motion.event(0, "step").withArgs(List.of("left")),
                Motion.event(length / 2, "step").withArgs(List.of("right")));
        Motion motion = Motion.of(length, true, steps, frame -> posture(pace, vigour, frame, waddle));
        double rise =
                motion.postures().stream().mapToDouble(Gait::headroom).min().orElseThrow();
        // Hips that kept to their lowest would walk on bent knees. In a run the feet are no guide.
        double follows = Math.max(0.8 * waddle, duty > 0.5 ? 0.5 * Math.min(1, style.bounce()) : 0);
        motion.postures()
                .forEach(posture ->
                        posture.hips = posture.hips.plus(Vec2.of(0, rise + follows * (headroom(posture) - rise))));
        return motion.withTravel((float) (biped.facing() * 2 * pace.half * length / pace.down));
    }

    /** Legs that hang far apart, as in a three-quarter view, would cross at the knee in a full step. */
    private static double narrowness(Biped biped) {
        double apart = Math.abs(
                biped.legs().get(0).hip().x() - biped.legs().get(1).hip().x());
        return 1 - 0.4 * ramp(apart / biped.legLength(), 0.15, 0.4);
    }

    private Posture posture(Pace pace, MotionAmounts vigour, double frame, double waddle) {
        Biped biped = pace.biped;
        MotionStyle style = biped.style();
        double phase = frame / pace.frames;
        double bounce = style.bounce() * (1 + 0.3 * style.mood());
        Posture posture = new Posture(biped, vigour);
        // The chest gives a little after the hips have, and the head after the chest.
        double beat = 2 * (phase - highest) + 0.25;
        posture.hips = posture.hips.plus(Vec2.of(0, bounce * bob * pace.scale * wave(beat)));
        double ahead = lean + 0.22 * style.lean();
        posture.bend(
                0.5 * ahead,
                0.5 * ahead - 0.8 * bob * bounce * wave(beat - 0.1),
                -0.65 * ahead - 0.9 * bob * bounce * wave(beat - 0.27));
        // The body rocks over the foot that is down: a little from the front, and much on legs too short to stride.
        double leftward = Math.signum(
                biped.legs().get(0).hip().x() - biped.legs().get(1).hip().x());
        double over = -leftward * wave(phase + 0.25 - duty / 2);
        double rock = waddle * ROCK * over;
        double tilt = 0.04 * biped.frontal() * (1 - waddle) * over;
        posture.sway(rock - tilt, 0.5 * rock + 1.6 * tilt, -0.5 * tilt);
        for (int side = 0; side < 2; side++) {
            double raised = (biped.legs().get(side).hip().x()
                            - biped.legs().get(1 - side).hip().x())
                    * rock;
            step(posture, pace, side, (frame + side * pace.frames / 2.0) % pace.frames, Math.max(0, raised));
        }
        biped.arms().forEach(arm -> swing(posture, arm, phase + 0.5 * arm.side(), ahead));
        return posture;
    }

    /** The foot lands at frame 0. */
    private void step(Posture posture, Pace pace, int side, double frame, double raised) {
        Biped biped = pace.biped;
        Biped.Leg leg = biped.legs().get(side);
        int facing = biped.facing();
        double landing = landing(leg.sole(), biped, pace.roll);
        double leaving = leaving(leg.sole(), biped, pace.roll);
        double ahead = 1 - 2 * frame / pace.down;
        double up = 0;
        int swung = pace.frames - pace.down;
        if (frame > pace.down) {
            double u = (frame - pace.down) / swung;
            // It leaves and lands still moving with the ground, so that it does not scuff.
            double slope = (double) swung / pace.down;
            ahead = -1
                    + 2 * ramp(u, 0, 1)
                    + 2 * u * (1 - u) * (Math.min(1.5, slope) * u - Math.min(1.5, slope) * (1 - u));
            double height = lift
                    * pace.scale
                    * (0.5 + 0.5 * biped.uprightness())
                    * (1 + 0.35 * biped.style().mood())
                    * (biped.splayed() ? Math.max(1, 0.14 / lift) : 1);
            up = (height + raised) * wave((u + 0.25 * u * (1 - u)) / 2);
        }
        double turn = frame <= pace.down
                ? through(frame, 0, landing, Math.ceil(0.16 * pace.down), 0, pace.down / 2, 0, pace.down + 2, leaving)
                : through(frame, pace.down / 2, 0, pace.down + 2, leaving, pace.frames, landing);
        double along = middle(pace, leg) + facing * (ahead * pace.half - behind * pace.half / reach);
        // A foot that is drawn in the air comes down. One that is only a little higher stands further off.
        double aloft = leg.ankle().y() + leg.sole().lowest(0) - biped.ground() - 0.08 * leg.length();
        posture.step(side, Vec2.of(along, up - within(aloft, 0, 0.3 * pace.scale)), turn);
        posture.planted[side] = frame <= pace.down;
    }

    private double landing(Sole sole, Biped biped, double roll) {
        return sole.tilt(biped.facing() * heel * roll, 0.07 * roll * biped.legLength());
    }

    private double leaving(Sole sole, Biped biped, double roll) {
        return sole.tilt(-biped.facing() * toe * roll, 0.17 * roll * biped.legLength());
    }

    /** How far from its drawn place the middle of a foot's step lies. Seen from the side, both feet keep to one track. */
    private static double middle(Pace pace, Biped.Leg leg) {
        Biped biped = pace.biped;
        double drawn = leg.ankle().x() - leg.hip().x();
        double centre =
                (biped.legs().get(0).hip().x() + biped.legs().get(1).hip().x()) / 2;
        double wanted = biped.splayed()
                ? drawn - Math.signum(drawn) * Math.min(0.4 * Math.abs(drawn), slack(pace, leg, centre))
                : within(0.6 * (centre - leg.hip().x()), -0.07 * leg.length(), 0.07 * leg.length());
        double most = (leg.separate() ? 0.8 : 0.45) * pace.scale;
        double room = Math.max(0, 0.9 * leg.length() - pace.half);
        return within(drawn + within(wanted - drawn, -most, most), -room, room) - drawn;
    }

    /** How far a foot's step may be moved in before it would cross the figure's middle, and so the other foot. */
    private static double slack(Pace pace, Biped.Leg leg, double centre) {
        double side = Math.signum(leg.hip().x() - centre);
        double inner = leg.sole().rim().stream()
                .mapToDouble(point -> side * (leg.ankle().x() + point.x() - centre))
                .min()
                .orElseThrow();
        return side * (leg.ankle().x() - leg.hip().x()) > 0 ? Math.max(0, inner - 1.15 * pace.half) : leg.length();
    }

    private static double headroom(Posture posture) {
        List<Biped.Leg> legs = posture.biped.legs();
        return Math.min(
                posture.headroom(0, legs.get(0).straightest()),
                posture.headroom(1, legs.get(1).straightest()));
    }

    /** An arm is back when the foot of its side is in front. The forearm trails the upper arm, and the hand the forearm. */
    private void swing(Posture posture, Biped.Arm arm, double phase, double leaning) {
        Biped biped = posture.biped;
        int facing = biped.facing();
        MotionStyle style = biped.style();
        double wide = swing * (1 + 0.5 * style.mood()) * (0.5 + 0.5 * style.stride()) * (1 - 0.55 * biped.frontal());
        double forward = -wave(phase + 0.22);
        double trailing = -wave(phase + 0.12);
        double crook = elbows * (1 + 0.3 * style.mood()) * (1 - 0.35 * biped.frontal());
        // From the side an arm hangs from its shoulder; from the front it keeps clear of the body, as it was drawn.
        double hanging = arm.outward() * arm.raised() * (arm.separate() ? 0.3 + 0.7 * biped.frontal() : 1);
        double clear = 0.2 * wide * biped.frontal() * arm.outward();
        posture.reach(
                arm,
                hanging + clear + facing * (wide * forward - 0.25 * crook + 0.5 * leaning),
                biped.frontal() * arm.outward() * Math.min(0, arm.bent())
                        + facing * (crook + 0.4 * wide * (0.4 + trailing)),
                within(1.5 - arm.raised(), 0.45, 1));
        posture.swing(arm, 0, 0, facing * 0.3 * wide * -wave(phase + 0.02));
    }
}

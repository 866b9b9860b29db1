package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.rig2d.core.Vec2;

/**
 * Where the puppet's pelvis and ankles go. A foot that the performer has on the ground stays in one place on the
 * puppet's ground, rolling over its own heel and toe, and the pelvis comes down as far as the legs need.
 */
final class Footwork {
    /** Heights and speeds are in legs' lengths, and those a second. */
    private static final double ON_GROUND = 0.05;

    private static final double STANDING_SPEED = 0.6;
    private static final double ROAMING = 0.6;
    private static final int EASING_FRAMES = 4;

    /** One of the performer's feet. {@code base} is the x that its ankle would have if it were put down flat. */
    private record Foot(int mark, double[] base, double[] height, double[] clearance, double[] pitch) {
        /** From 1 on the ground to 0 well above it. */
        double low(int frame) {
            return 1 - Series.ramp(clearance[frame], ON_GROUND / 2, 0.25);
        }
    }

    /** How far the game is to move the rig, along x. */
    final double[] travel;

    final Vec2[] pelvis;
    /** By the puppet's legs. */
    final Vec2[][] ankles;

    final double[][] turns;

    private final Shot shot;
    private final Puppet puppet;
    private final int count;
    private final int facing;
    private final double pace;
    private final List<Foot> feet = new ArrayList<>();

    /**
     * @param legs the performer's mark for each of the puppet's legs
     * @param pace frames a second
     * @param inPlace whether a figure that goes somewhere is kept on the spot, with {@link #travel} for the rest
     */
    Footwork(Shot shot, Puppet puppet, int[] legs, double pace, boolean loops, boolean inPlace) {
        this.shot = shot;
        this.puppet = puppet;
        this.pace = pace;
        count = shot.count;
        facing = shot.front ? 1 : puppet.facing;
        Arrays.stream(legs).forEach(mark -> feet.add(foot(mark)));
        double[] way = way();
        double[] trend = inPlace ? trend(way, loops) : new double[count];
        double middle = loops && inPlace ? Series.mean(Series.of(count, i -> way[i] - trend[i])) : 0;
        double scale = facing * puppet.legLength;
        travel = Series.of(count, i -> scale * trend[i]);
        ankles = new Vec2[2][count];
        turns = new double[2][count];
        for (int side = 0; side < 2; side++) {
            Foot foot = feet.get(side);
            double[] x = Series.of(count, i -> way[i] + foot.base[i]);
            double[] held = plant(foot, x);
            if (loops) {
                close(x, way[count - 1] - way[0], held);
            }
            double start = puppet.legs.get(side).root().x() - scale * (Series.mean(shot.x(foot.mark)) + middle);
            place(side, Series.of(count, i -> start + scale * (x[i] - trend[i])), held);
        }
        double floor =
                (puppet.legs.get(0).wrist().y() + puppet.legs.get(1).wrist().y()) / 2;
        double ground = shot.performer.ground(2);
        double[] height = shot.y(Performer.PELVIS);
        pelvis = new Vec2[count];
        Arrays.setAll(
                pelvis,
                i -> Vec2.of(
                        puppet.pelvis.x() + scale * (way[i] - trend[i] - middle),
                        floor + puppet.legLength * (height[i] - ground)));
    }

    private Foot foot(int mark) {
        double ankleGround = shot.performer.ground(2);
        double toeGround = shot.performer.ground(3);
        double[] ankle = shot.y(mark + 2);
        double[] toe = shot.y(mark + 3);
        double[] height = Series.of(count, i -> Math.max(0, ankle[i] - ankleGround));
        double[] clearance = Series.of(count, i -> Series.clamp(toe[i] - toeGround, 0, height[i]));
        double[] ankleX = shot.x(mark + 2);
        double[] toeX = shot.x(mark + 3);
        // A foot that is seen end on, or that has no length, is level on the ground and swings with its leg above it.
        if (shot.front || Math.hypot(toeX[0] - ankleX[0], toe[0] - ankle[0]) < 1e-4) {
            double[] leg = shot.angles(mark, mark + 2, new Vec2(0, -1));
            double[] swing = Series.of(
                    count, i -> 0.6 * Series.wrap(leg[i] + Math.PI / 2) * Series.ramp(clearance[i], ON_GROUND, 0.3));
            return new Foot(mark, ankleX, height, clearance, swing);
        }
        double[] angles = shot.angles(mark + 2, mark + 3, new Vec2(1, 0));
        double lowest = Series.percentile(height, 0) + 0.02;
        double level = shot.performer.flat
                ? shot.restAngle(mark + 2, mark + 3)
                : Series.percentile(
                        IntStream.range(0, count)
                                .filter(i -> height[i] <= lowest)
                                .mapToDouble(i -> Series.wrap(angles[i]))
                                .toArray(),
                        0.5);
        double[] pitch = Series.of(count, i -> angles[i] - angles[0] + Series.wrap(angles[0] - level));
        Foot foot = new Foot(mark, new double[count], height, clearance, pitch);
        for (int i = 0; i < count; i++) {
            Vec2 sole = Vec2.of(toeX[i] - ankleX[i], toe[i] - ankle[i]);
            double roll =
                    sole.x() - sole.rotated(-Math.min(0, Series.wrap(pitch[i]))).x();
            foot.base[i] = ankleX[i] + foot.low(i) * roll;
        }
        return foot;
    }

    /** How far the pelvis has gone. A walk on the spot goes as fast as its feet slide back. */
    private double[] way() {
        double[] way = shot.x(Performer.TRAVEL);
        DoubleStream.Builder slides = DoubleStream.builder();
        for (int i = 1; i < count; i++) {
            Foot foot = feet.get(feet.get(0).clearance[i] <= feet.get(1).clearance[i] ? 0 : 1);
            if (Math.max(foot.clearance[i], foot.clearance[i - 1]) < ON_GROUND) {
                slides.add(foot.base[i] - foot.base[i - 1] + way[i] - way[i - 1]);
            }
        }
        double slide = Series.percentile(slides.build().toArray(), 0.5);
        boolean treadmill = !shot.front && Math.abs(slide) * pace > 0.3 && Math.abs(way[count - 1]) < ROAMING;
        return Series.of(count, i -> way[i] - (treadmill ? slide * i : 0));
    }

    private double[] trend(double[] way, boolean loops) {
        if (loops) {
            double net = Math.abs(way[count - 1]) < 1e-6 ? 0 : way[count - 1];
            return Series.of(count, i -> net * i / (count - 1));
        }
        boolean roams = Series.percentile(way, 1) - Series.percentile(way, 0) > ROAMING;
        return roams ? Series.smooth(way, pace / 3) : new double[count];
    }

    /** Holds {@code x} still while the foot stands, and eases in and out of that. Gives how firmly, at each frame. */
    private double[] plant(Foot foot, double[] x) {
        double[] calm = Series.smooth(x, 0.8);
        boolean[] stands = new boolean[count];
        for (int i = 0; i < count; i++) {
            int before = Math.max(0, i - 1);
            int after = Math.min(count - 1, i + 1);
            stands[i] = foot.clearance[i] < ON_GROUND
                    && Math.abs(calm[after] - calm[before]) * pace / (after - before) < STANDING_SPEED;
        }
        double[] held = new double[count];
        double[] shift = new double[count];
        for (int from = 0, to = 0; from < count; from = Math.max(to, from + 1)) {
            // A foot that shuffles along the ground is let go once it has gone far.
            for (to = from; to < count && stands[to] && Math.abs(x[to] - x[from]) < 0.15; ) {
                to++;
            }
            if (to - from < 2) {
                continue;
            }
            double spot = Series.percentile(Arrays.copyOfRange(x, from, to), 0.5);
            for (int i = Math.max(0, from - EASING_FRAMES); i < Math.min(count, to + EASING_FRAMES); i++) {
                int nearest = Math.max(from, Math.min(to - 1, i));
                double weight = Series.ramp(Math.abs(i - nearest), EASING_FRAMES + 1, 0);
                if (weight > held[i]) {
                    held[i] = weight;
                    shift[i] = weight * (spot - x[nearest]);
                }
            }
            for (int i = to; i < Math.min(count, to + EASING_FRAMES); i++) {
                stands[i] = false;
            }
        }
        Arrays.setAll(x, i -> x[i] + shift[i]);
        return held;
    }

    /** Makes a foot end one stride on from where it started, by moving it while it is not held. */
    private void close(double[] x, double stride, double[] held) {
        double[] free = new double[count];
        for (int i = 1; i < count; i++) {
            free[i] = free[i - 1] + 1.0001 - Math.min(held[i - 1], held[i]);
        }
        double gap = x[count - 1] - x[0] - stride;
        Arrays.setAll(x, i -> x[i] - gap * free[i] / free[count - 1]);
    }

    private void place(int side, double[] x, double[] held) {
        Puppet.Member leg = puppet.legs.get(side);
        Foot foot = feet.get(side);
        Vec2 toe = leg.tip().minus(leg.wrist());
        float sole = Math.min(0, toe.y());
        // A foot whose bone points straight down still has a sole to roll over.
        float length = Math.copySign(Math.max(Math.abs(toe.x()), -0.6f * sole), toe.x());
        Vec2 front = new Vec2(length, sole);
        Vec2 heel = new Vec2(puppet.pointing == 0 ? -length : -0.25f * length, sole);
        // A cartoon's long foot would lift the whole figure if it rolled as far as a real one.
        double roll = Series.clamp(0.35 * puppet.legLength / (toe.length() + 1e-9), 0.6, 1);
        // With no foot to rise on, the figure would sink into a lunge at every step, so its ankle rises as theirs does.
        double footed = leg.lower() == null ? 1 : Series.ramp(toe.length(), 0, 0.08 * puppet.legLength);
        for (int i = 0; i < count; i++) {
            double whole = foot.pitch[i] - Series.wrap(foot.pitch[i]);
            double pitch = Series.wrap(foot.pitch[i]);
            double low = foot.low(i);
            double flat = 1 - low * (1 - Series.ramp(Math.abs(pitch), 0.04, 0.2));
            double kept =
                    shot.performer.flat ? 1 : flat * (roll + (1 - roll) * Series.ramp(Math.abs(pitch), 1.5, Math.PI));
            double turn = facing * (whole + pitch * kept);
            Vec2 pivot = front.rotated(turn).y() < heel.rotated(turn).y() ? front : heel;
            Vec2 rolled = pivot.minus(pivot.rotated(turn));
            double clear = foot.clearance[i] * (1 - Series.ramp(held[i], 0.3, 1));
            double own = low * footed;
            double rise = own * (puppet.legLength * clear + rolled.y()) + (1 - own) * puppet.legLength * foot.height[i];
            ankles[side][i] = Vec2.of(x[i] + low * rolled.x(), leg.wrist().y() + Math.max(rolled.y(), rise));
            turns[side][i] = turn;
        }
    }

    /** Raises the pelvis, and the feet that are in the air. */
    void lift(double[] heights) {
        double[] eased = Series.cover(heights);
        for (int i = 0; i < count; i++) {
            pelvis[i] = pelvis[i].plus(Vec2.of(0, eased[i]));
            for (int side = 0; side < 2; side++) {
                ankles[side][i] = ankles[side][i].plus(
                        Vec2.of(0, eased[i] * (1 - feet.get(side).low(i))));
            }
        }
    }

    /** Lowers the pelvis, which is turned by {@code tilt}, until each foot that is down is within reach. */
    void settle(double[] tilt) {
        boolean kneeless = puppet.legs.stream().allMatch(leg -> leg.lower() == null);
        double[] drop = Series.of(count, i -> {
            double most = kneeless ? Double.NEGATIVE_INFINITY : 0;
            for (int side = 0; side < 2; side++) {
                Puppet.Member leg = puppet.legs.get(side);
                Vec2 span = hip(side, i, tilt[i]).minus(ankles[side][i]);
                double reach = 0.997 * leg.length();
                double above = span.y() - Math.sqrt(Math.max(reach * reach / 4, reach * reach - span.x() * span.x()));
                most = Math.max(most, feet.get(side).low(i) * above);
            }
            return most;
        });
        double[] eased = Series.cover(drop);
        Arrays.setAll(pelvis, i -> pelvis[i].minus(Vec2.of(0, eased[i])));
    }

    Vec2 hip(int side, int frame, double tilt) {
        return pelvis[frame].plus(
                puppet.legs.get(side).root().minus(puppet.pelvis).rotated(tilt));
    }
}

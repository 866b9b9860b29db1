package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.wave;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import lombok.With;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/**
 * A gait for a level body on any number of legs, played on the spot. A planted foot moves back at exactly the speed of the
 * travel. Lengths are shares of a leg's.
 *
 * @param down the frames for which a foot is planted
 * @param reach how far a foot goes in front of its middle place, and behind it
 * @param beats how often the body rises in a cycle
 * @param highest the phase at which it is first highest
 * @param pitch how far the shoulders rise above the hips, once in a cycle
 * @param landings the frame at which each foot lands, by what its name ends with
 */
record Footfalls(
        String name,
        int frames,
        int down,
        @With double reach,
        double lift,
        @With double bob,
        int beats,
        double highest,
        double pitch,
        Map<String, Integer> landings) {
    /** A leg never quite locks: IK snaps there. */
    private static final double STRAIGHTEST = 0.995;

    /** How the body is carried: its hips' offset and turn. */
    private record Carriage(Vec2 offset, double turn) {}

    Act of(AnimalRig rig) {
        List<ClipEvent> steps = rig.legs.keySet().stream()
                .sorted(Comparator.comparingInt(leg -> landing(rig, leg)))
                .map(leg -> Act.event(landing(rig, leg), "step")
                        .withArgs(List.of(leg.replaceAll("(?<=.)(?=[A-Z])", "_").toLowerCase(Locale.ROOT))))
                .toList();
        Footfalls styled = withReach(reach * rig.style.stride()).withBob(bob * rig.style.bounce());
        return new Act(name, frames, Act.Ending.LOOPS, steps, (keys, vigour) -> styled.key(rig, keys, vigour));
    }

    /** Where each pair shows as one leg, the two take turns. */
    private int landing(AnimalRig rig, String leg) {
        return rig.legs.size() == 2 && landings.size() == 4
                ? leg.endsWith("Front") ? frames / 2 : 0
                : Objects.requireNonNull(landings.get(leg));
    }

    /** All the legs take the same stride, which must not be too much for the shortest. */
    static double legLength(AnimalRig rig) {
        DoubleSummaryStatistics all =
                rig.legs.values().stream().mapToDouble(leg -> length(rig, leg)).summaryStatistics();
        return Math.min(1.35 * all.getMin(), all.getAverage());
    }

    /** As much as shows. A stub's hip is hidden far inside the body. */
    static double length(AnimalRig rig, LegControl leg) {
        double whole = rig.head(leg.upper()).distance(rig.tip(Objects.requireNonNull(leg.foot())));
        return isStub(rig, leg) ? 0.55 * whole : whole;
    }

    private static boolean isStub(AnimalRig rig, LegControl leg) {
        return rig.artOf(leg.upper()).isEmpty();
    }

    private void key(AnimalRig rig, Keying keys, MotionAmounts vigour) {
        double scale = legLength(rig) * vigour.of(Part.LEGS);
        NodeId hips = rig.bone("Hips");
        NodeId chest = Objects.requireNonNullElse(rig.find("Chest"), hips);
        double span = Math.max(rig.head(hips).distance(rig.tip(chest)), 0.4 * rig.bounds.width());
        IntFunction<Carriage> swung = i -> {
            double phase = Act.phase(i, frames);
            double rise = pitch * scale * wave(phase + 0.2);
            return new Carriage(
                    Vec2.of(0, bob * scale * wave(beats * (phase - highest) + 0.25) - rise / 2),
                    rig.facing * rise / span);
        };
        double room = Double.POSITIVE_INFINITY;
        for (Map.Entry<String, LegControl> entry : rig.legs.entrySet()) {
            LegControl leg = entry.getValue();
            double start = (double) landing(rig, entry.getKey()) / frames;
            DoubleUnaryOperator own = phase -> (phase - start + 1) % 1;
            Vec2 home = home(rig, leg, vigour.of(Part.LEGS));
            IntFunction<Vec2> foot = i -> home.plus(step(own.applyAsDouble(Act.phase(i, frames)), scale, rig.facing));
            keys.move(leg.target(), foot, 0.003 * scale);
            double curl = isStub(rig, leg) ? 0.12 : Math.min(0.6, 0.8 * lift * scale / toe(rig, leg));
            keys.turnExactly(leg.target(), i -> {
                double up = wave(swing(own.applyAsDouble(Act.phase(i, frames))) / 2);
                return -rig.facing * vigour.of(Part.LEGS) * curl * up * up;
            });
            for (int i = 0; i < frames * Act.FINENESS; i++) {
                room = Math.min(room, headroom(rig, leg, swung.apply(i), foot.apply(i)));
            }
        }
        Vec2 crouch = Vec2.of(0, Math.min(room, bob * scale));
        keys.move(hips, i -> swung.apply(i).offset().plus(crouch), 0.003 * scale);
        keys.turnExactly(hips, i -> swung.apply(i).turn());
        double nod = rig.facing * vigour.of(Part.TRUNK) * (0.025 + 0.5 * bob);
        keys.turn(
                rig.find("Neck"),
                i -> nod * wave(beats * (Act.phase(i, frames) - highest) + 0.05)
                        - 0.5 * swung.apply(i).turn());
        keys.turn(rig.find("Head"), i -> 0.6 * nod * wave(beats * (Act.phase(i, frames) - highest) - 0.15));
        keys.travel(rig.travel, (float) (rig.facing * 2 * reach * scale * frames / down));
    }

    /** How far the foot reaches from its ankle, for all that we know of its art. */
    private static double toe(AnimalRig rig, LegControl leg) {
        return 1.3 * leg.ankle().distance(rig.tip(Objects.requireNonNull(leg.foot())));
    }

    /** From where a foot is drawn to the middle of its step: nearly under its hip, and on the ground. */
    private static Vec2 home(AnimalRig rig, LegControl leg, double vigour) {
        double length = length(rig, leg);
        double above = rig.tip(Objects.requireNonNull(leg.foot())).y() - rig.bounds.minY();
        // A far foot is drawn a little higher, and has its own ground.
        double drop = Motion.within(above - 0.12 * length, 0, 0.2 * length);
        return Vec2.of(0.7 * vigour * (rig.head(leg.upper()).x() - leg.ankle().x()), -drop * vigour);
    }

    /** From 0 as a foot leaves the ground to 1 as it lands. */
    private double swing(double phase) {
        double duty = (double) down / frames;
        return Math.max(0, (phase - duty) / (1 - duty));
    }

    /** The foot lands at phase 0. It leaves and lands still moving with the ground, so that it does not scuff. */
    private Vec2 step(double phase, double scale, int facing) {
        double duty = (double) down / frames;
        double u = swing(phase);
        double slope = -Math.min(0.8, (1 - duty) / duty);
        double ahead =
                u == 0 ? 1 - 2 * phase / duty : -1 + 2 * (Motion.ramp(u, 0, 1) + slope * u * (1 - u) * (1 - 2 * u));
        return Vec2.of(facing * ahead * reach * scale, lift * scale * wave(StrictMath.pow(u, 0.85) / 2));
    }

    /** How much higher the body could be with that foot still in reach. */
    private static double headroom(AnimalRig rig, LegControl leg, Carriage carriage, Vec2 foot) {
        Vec2 pivot = rig.head(rig.bone("Hips"));
        Vec2 drawn = rig.head(leg.upper());
        Vec2 knee = rig.head(Objects.requireNonNull(leg.lower()));
        Vec2 hip = pivot.plus(carriage.offset()).plus(drawn.minus(pivot).rotated(carriage.turn()));
        Vec2 span = hip.minus(leg.ankle().plus(foot));
        double longest = STRAIGHTEST * (drawn.distance(knee) + knee.distance(leg.ankle()));
        return Math.sqrt(Math.max(0, longest * longest - span.x() * span.x())) - span.y();
    }

    /** Standing still: it breathes, and looks about a little. */
    static Act idle(AnimalRig rig) {
        int frames = 72;
        return new Act("idle", frames, Act.Ending.LOOPS, List.of(), (keys, vigour) -> {
            double sink = 0.012 * legLength(rig) * vigour.of(Part.LEGS);
            double nod = 0.035 * rig.facing * vigour.of(Part.TRUNK);
            keys.move(rig.bone("Hips"), i -> Vec2.of(0, sink * (wave(Act.phase(i, frames) + 0.25) - 1)), 0.1 * sink);
            keys.turn(rig.find("Neck"), i -> nod * wave(Act.phase(i, frames) + 0.1));
            keys.turn(rig.find("Head"), i -> nod * wave(Act.phase(i, frames) - 0.05));
        });
    }
}

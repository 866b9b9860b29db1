package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.wave;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.doc.Document;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/** The clips of a bird or another flier: those of the ground if it stands on legs, and those of the air if it has wings or no legs. */
public final class BirdClips {
    static final String WING_BASE = "Wing\\d+_1";

    private static final Footfalls WALK =
            new Footfalls("walk", 24, 14, 0.3, 0.18, 0.03, 2, 0.29, 0.06, Map.of("Left", 0, "Right", 12));
    private static final Footfalls RUN =
            new Footfalls("run", 14, 5, 0.38, 0.28, 0.06, 2, 0.43, 0.04, Map.of("Left", 0, "Right", 7));
    private static final int PECKING = 24;

    private BirdClips() {}

    public static Document of(AnimalRig rig) {
        List<Act> acts = new ArrayList<>(
                rig.legs.isEmpty()
                        ? List.of(flight(rig, "idle", 24, 0.7, 0))
                        : List.of(Footfalls.idle(rig), WALK.of(rig), RUN.of(rig), peck(rig)));
        if (rig.legs.isEmpty() || !rig.matching(WING_BASE).isEmpty()) {
            acts.add(flight(rig, "fly", 16, 1, 1.1));
            acts.add(flight(rig, "glide", 60, 0.15, 3.5));
        }
        return rig.animated(acts);
    }

    /**
     * One beat of the wings, whose downstroke lifts the body.
     *
     * @param widths how far it goes meanwhile
     */
    private static Act flight(AnimalRig rig, String name, int frames, double effort, double widths) {
        List<ClipEvent> events = effort > 0.5 ? List.of(Act.event(0, "flap")) : List.of();
        return new Act(name, frames, Act.Ending.LOOPS, events, (keys, vigour) -> {
            NodeId hips = rig.bone("Hips");
            double height = rig.bounds.height();
            double aloft = rig.legs.isEmpty() ? 0 : 0.25 * height;
            IntFunction<Vec2> bob = i -> Vec2.of(0, aloft + 0.035 * height * wave(Act.phase(i, frames) - 0.3));
            keys.move(hips, bob, 0.002 * height);
            Vec2 spine = rig.tip(hips).minus(rig.head(hips));
            double lean = widths > 0 && rig.legs.isEmpty() ? -0.08 : 0;
            keys.turn(
                    hips,
                    i -> rig.facing
                            * (lean + 0.03 * Math.abs(spine.x()) / spine.length() * wave(Act.phase(i, frames) - 0.1)));
            for (LegControl leg : rig.legs.values()) {
                Vec2 tucked = Vec2.of(-0.25 * rig.facing, 0.2).times(Footfalls.legLength(rig) * vigour.of(Part.LEGS));
                keys.move(leg.target(), i -> bob.apply(i).plus(tucked), 0.002 * height);
                keys.turn(leg.target(), i -> -0.5 * rig.facing * vigour.of(Part.LEGS));
            }
            List<NodeId> outer = rig.matching("Wing\\d+_2");
            List<NodeId> inner = rig.matching(WING_BASE);
            for (int wing = 0; wing < inner.size(); wing++) {
                beat(rig, keys, inner.get(wing), outer.get(wing), frames, effort * vigour.of(Part.LEFT_ARM));
            }
            if (widths > 0) {
                keys.travel(rig.travel, (float) (rig.facing * widths * rig.bounds.width()));
            }
        });
    }

    /** A wing that points sideways turns. One that points up comes toward the viewer, and so shortens; one that hangs opens. */
    private static void beat(AnimalRig rig, Keying keys, NodeId inner, NodeId outer, int frames, double effort) {
        Vec2 way = rig.tip(outer).minus(rig.head(inner));
        double up = way.y() / way.length();
        double outward = Math.abs(way.x()) > 0.1 * way.length() ? Math.signum(way.x()) : -rig.facing;
        // The downstroke takes the first half.
        DoubleUnaryOperator down = phase -> (1 - wave(phase + 0.25)) / 2;
        // In one picture, a wing that is broad for its length would crease the body if it turned far.
        double free = rig.isApart(inner) ? 1 : Motion.within(2.2 * way.length() / rig.bounds.height() - 0.7, 0.35, 1);
        double raised = free * Motion.within(0.35 - 0.6 * up, 0.1, 1.1);
        double sweep = free * (0.85 - 0.3 * Math.max(0, up));
        keys.turn(inner, i -> outward * effort * (raised - sweep * down.applyAsDouble(Act.phase(i, frames))));
        keys.turn(outer, i -> outward * effort * free * 0.22 * wave(Act.phase(i, frames)));
        keys.scale(
                inner,
                i -> Vec2.of(
                        1
                                - effort
                                        * Math.min(0.5, 0.12 + 0.4 * Math.max(0, up) + 0.4 * (1 - free))
                                        * down.applyAsDouble(Act.phase(i, frames) - 0.05),
                        1));
    }

    private static Act peck(AnimalRig rig) {
        return new Act("peck", PECKING, Act.Ending.RETURNS, List.of(Act.event(10, "peck")), (keys, vigour) -> {
            IntToDoubleFunction down =
                    i -> Motion.through(Act.phase(i, PECKING), 0, 0, 0.17, -0.2, 0.42, 1, 0.54, 0.8, 0.63, 0.95, 1, 0);
            NodeId hips = rig.bone("Hips");
            Vec2 pivot = rig.legs.values().stream()
                    .map(leg -> rig.head(leg.upper()))
                    .reduce(Vec2.ZERO, Vec2::plus)
                    .times(0.5);
            Vec2 arm = rig.head(hips).minus(pivot);
            double length = Footfalls.legLength(rig);
            double spread = rig.legs.values().stream()
                    .mapToDouble(leg -> rig.head(leg.upper()).distance(pivot))
                    .max()
                    .orElseThrow();
            double tilt = -rig.facing * vigour.of(Part.LEGS) * Math.min(0.4, 0.15 * length / spread);
            keys.turnExactly(hips, i -> tilt * down.applyAsDouble(i));
            keys.move(
                    hips,
                    i -> arm.rotated(tilt * down.applyAsDouble(i))
                            .minus(arm)
                            .minus(Vec2.of(0, Math.abs(tilt * down.applyAsDouble(i)) * spread)),
                    0.005 * length);
            keys.turn(rig.find("Neck"), i -> -0.3 * rig.facing * vigour.of(Part.TRUNK) * down.applyAsDouble(i));
            keys.turn(rig.find("Head"), i -> -0.08 * rig.facing * vigour.of(Part.TRUNK) * down.applyAsDouble(i));
        });
    }
}

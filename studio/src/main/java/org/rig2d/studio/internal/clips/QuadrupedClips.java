package org.rig2d.studio.internal.clips;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/** The clips of four legs. */
public final class QuadrupedClips {
    /** Four even beats, each hind foot followed by the front one of its side. Two or three feet are always down. */
    private static final Footfalls WALK =
            new Footfalls("walk", 32, 21, 0.29, 0.13, 0.01, 2, 0.33, 0.015, landings(0, 8, 16, 24));

    /** Two beats, of diagonal pairs. */
    private static final Footfalls TROT =
            new Footfalls("trot", 20, 9, 0.28, 0.19, 0.028, 2, 0.47, 0, landings(0, 10, 10, 0));

    /** A gallop: the hind feet one after the other, then the front ones, and then none. */
    private static final Footfalls RUN =
            new Footfalls("run", 16, 5, 0.34, 0.25, 0.045, 1, 0.92, 0.13, landings(0, 6, 2, 8));

    private static final int SITTING = 24;

    private QuadrupedClips() {}

    public static Document of(AnimalRig rig) {
        return rig.animated(List.of(Footfalls.idle(rig), WALK.of(rig), TROT.of(rig), RUN.of(rig), sit(rig)));
    }

    private static Map<String, Integer> landings(int leftHind, int leftFront, int rightHind, int rightFront) {
        return Map.of("LeftHind", leftHind, "LeftFront", leftFront, "RightHind", rightHind, "RightFront", rightFront);
    }

    /** The body tips back about the shoulders, so the front legs stay as they are, and the hind feet step under it. */
    private static Act sit(AnimalRig rig) {
        return new Act("sit", SITTING, Act.Ending.HOLDS, List.of(), (keys, vigour) -> {
            NodeId hips = rig.bone("Hips");
            List<LegControl> hind = Lists.map(
                    Lists.filter(rig.legs.entrySet(), leg -> leg.getKey().endsWith("Hind")), Map.Entry::getValue);
            double length = hind.stream()
                    .mapToDouble(leg -> Footfalls.length(rig, leg))
                    .min()
                    .orElseThrow();
            Vec2 shoulder = rig.matching(".*FrontUpperLeg").stream()
                    .map(rig::head)
                    .min(Comparator.comparingDouble(at -> -rig.facing * at.x()))
                    .orElseThrow();
            Vec2 rump = rig.head(hips).minus(shoulder);
            double share = vigour.of(Part.LEGS);
            double tilt = rig.facing * share * Math.min(0.45, 0.5 * length / Math.abs(rump.x()));
            IntToDoubleFunction down = i -> Motion.through(Act.phase(i, SITTING), 0, 0, 0.65, 1.04, 1, 1);
            keys.move(hips, i -> rump.rotated(tilt * down.applyAsDouble(i)).minus(rump), 0.003 * length);
            keys.turnExactly(hips, i -> tilt * down.applyAsDouble(i));
            for (String bone : List.of("Neck", "Head")) {
                keys.turn(
                        rig.find(bone),
                        i -> -0.3 * tilt * vigour.of(Part.TRUNK) * Motion.ramp(Act.phase(i, SITTING), 0.1, 0.9));
            }
            for (int side = 0; side < hind.size(); side++) {
                LegControl leg = hind.get(side);
                Vec2 hip = shoulder.plus(rig.head(leg.upper()).minus(shoulder).rotated(tilt));
                double slide = share
                        * (hip.x() + rig.facing * 0.5 * length - leg.ankle().x());
                double start = 0.05 + 0.15 * side;
                keys.move(
                        leg.target(),
                        i -> {
                            double u = Motion.ramp(Act.phase(i, SITTING), start, start + 0.4);
                            return Vec2.of(slide * u, 0.06 * share * length * Motion.wave(u / 2));
                        },
                        0.003 * length);
            }
        });
    }
}

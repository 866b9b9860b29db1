package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.wave;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/** The clips of a snake or a worm. */
public final class SnakeClips {
    private static final int STRIKING = 24;

    /** Where a joint goes, given its place from 0 at the tail to 1 at the nose, and the phase. */
    private interface Bend {
        Vec2 offset(double place, Vec2 across, double phase);
    }

    private SnakeClips() {}

    public static Document of(AnimalRig rig) {
        List<NodeId> spine = rig.matching("Body_\\d+|Head");
        List<Vec2> joints = Lists.plus(Lists.map(spine, rig::head), rig.tip(rig.bone("Head")));
        double length = IntStream.range(0, spine.size())
                .mapToDouble(i -> joints.get(i).distance(joints.get(i + 1)))
                .sum();
        double waves = Math.max(1, spine.size() / 6.0);
        // What is drawn in curves needs less bending, and can take less.
        double straightness = joints.get(0).distance(joints.get(spine.size())) / length;
        double height = (0.015 + 0.035 * straightness) * length / waves;
        // What lies on the ground can only rise from it.
        Bend humps = (place, across, phase) -> across.times(height
                * (1 - 0.6 * Motion.ramp(place, 0.7, 1))
                * (Math.signum(across.y()) * across.y() * across.y() + wave(phase + waves * place)));
        Bend swaying = (place, across, phase) ->
                across.times(0.3 * height * place * place * (across.y() + wave(phase + 0.5 * place)));
        Bend lunge = (place, across, phase) -> {
            double out = Motion.through(phase, 0, 0, 0.35, -1, 0.5, 0.8, 0.6, 0.7, 1, 0);
            return Vec2.of(rig.facing * out, Math.max(0, -out)).times(0.1 * length * Motion.ramp(place, 0.4, 1));
        };
        return rig.animated(List.of(
                new Act(
                        "idle",
                        60,
                        Act.Ending.LOOPS,
                        List.of(),
                        (keys, vigour) -> key(keys, spine, joints, swaying, 60, vigour)),
                new Act("slither", 32, Act.Ending.LOOPS, List.of(), (keys, vigour) -> {
                    key(keys, spine, joints, humps, 32, vigour);
                    keys.travel(rig.travel, (float) (rig.facing * 0.4 * length / waves));
                }),
                new Act(
                        "strike",
                        STRIKING,
                        Act.Ending.RETURNS,
                        List.of(Act.event(STRIKING / 2.0, "strike")),
                        (keys, vigour) -> key(keys, spine, joints, lunge, STRIKING, vigour))));
    }

    /** Turns each bone to point from one moved joint to the next. */
    private static void key(
            Keying keys, List<NodeId> spine, List<Vec2> joints, Bend bend, int frames, MotionAmounts vigour) {
        int last = spine.size();
        BiFunction<Integer, Integer, Vec2> moved = (joint, sample) -> {
            Vec2 along = joints.get(Math.min(last, joint + 1)).minus(joints.get(Math.max(0, joint - 1)));
            Vec2 across = new Vec2(-along.y(), along.x()).times(1 / along.length());
            return joints.get(joint)
                    .plus(bend.offset((double) joint / last, across, Act.phase(sample, frames))
                            .times(vigour.of(Part.TRUNK)));
        };
        ToDoubleBiFunction<Integer, Integer> turn = (bone, sample) -> bone < 0
                ? 0
                : Biped.between(
                        joints.get(bone + 1).minus(joints.get(bone)),
                        moved.apply(bone + 1, sample).minus(moved.apply(bone, sample)));
        // Bones keep their lengths, so the joints miss their places. The tail goes where they miss least.
        IntFunction<Vec2> tail = sample -> {
            Vec2 reached = joints.get(0);
            Vec2 missed = Vec2.ZERO;
            for (int bone = 0; bone < last; bone++) {
                missed = missed.plus(moved.apply(bone, sample).minus(reached));
                reached = reached.plus(
                        joints.get(bone + 1).minus(joints.get(bone)).rotated(turn.applyAsDouble(bone, sample)));
            }
            return missed.times(1.0 / last);
        };
        keys.move(spine.get(0), tail, 0.01 * joints.get(0).distance(joints.get(1)));
        for (int bone = 0; bone < last; bone++) {
            int own = bone;
            keys.turnExactly(spine.get(bone), i -> turn.applyAsDouble(own, i) - turn.applyAsDouble(own - 1, i));
        }
    }
}

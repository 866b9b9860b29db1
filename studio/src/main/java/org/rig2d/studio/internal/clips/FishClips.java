package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.wave;

import java.util.List;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/** The clips of a fish: a wave that runs back along it, and grows toward the tail. */
public final class FishClips {
    private FishClips() {}

    public static Document of(AnimalRig rig) {
        return rig.animated(List.of(
                stroke(rig, "idle", 60, 0.45, 0), stroke(rig, "swim", 28, 1, 0.7), stroke(rig, "dart", 12, 1.25, 0.9)));
    }

    /** {@code lengths} is how far one stroke takes it. */
    private static Act stroke(AnimalRig rig, String name, int frames, double effort, double lengths) {
        return new Act(name, frames, Act.Ending.LOOPS, List.of(), (keys, vigour) -> {
            double swing = effort * vigour.of(Part.TRUNK);
            NodeId body = rig.bone("Body");
            double bob = 0.025 * rig.bounds.height();
            keys.move(body, i -> Vec2.of(0, bob * wave(Act.phase(i, frames) + 0.1)), 0.05 * bob);
            keys.turn(body, i -> rig.facing * 0.035 * swing * wave(Act.phase(i, frames) + 0.25));
            List<NodeId> spine = rig.matching("Body_\\d|TailFin");
            for (int link = 0; link < spine.size(); link++) {
                double lag = 0.13 * link;
                double turn = rig.facing * swing * (0.07 + 0.07 * link);
                keys.turn(spine.get(link), i -> turn * wave(Act.phase(i, frames) - lag));
            }
            // A fin beats from side to side, so it looks shorter twice in a stroke.
            keys.scale(rig.bone("TailFin"), i -> Vec2.of(1 - 0.1 * swing * (1 + wave(2 * Act.phase(i, frames))), 1));
            if (lengths > 0) {
                keys.travel(rig.travel, (float) (rig.facing * lengths * rig.bounds.width()));
            }
        });
    }
}

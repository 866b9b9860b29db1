package org.rig2d.studio.internal.clips;

import static org.rig2d.studio.internal.clips.Motion.wave;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.doc.Document;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/** The clips of a lump that hops. It keeps its area as it squashes, and goes forward only while it is in the air. */
public final class BlobClips {
    private static final int BREATH = 48;
    private static final double TAKE_OFF = 0.3;
    private static final double LANDING = 0.7;

    private BlobClips() {}

    public static Document of(AnimalRig rig) {
        Act idle = new Act("idle", BREATH, Act.Ending.LOOPS, List.of(), (keys, vigour) -> {
            squash(rig, keys, i -> 1 + 0.04 * wave(Act.phase(i, BREATH)));
            keys.turn(rig.bone("Head"), i -> 0.03 * vigour.of(Part.TRUNK) * wave(Act.phase(i, BREATH) - 0.2));
        });
        return rig.animated(List.of(
                idle,
                leap(rig, "hop", 20, Act.Ending.LOOPS, 0.1 + 0.3 * rig.style.bounce(), 0.7 * rig.style.stride()),
                leap(rig, "jump", 30, Act.Ending.RETURNS, 1, 0)));
    }

    /** Its height and distance are shares of its own. */
    private static Act leap(AnimalRig rig, String name, int frames, Act.Ending ending, double height, double distance) {
        List<ClipEvent> events = List.of(Act.event(TAKE_OFF * frames, "take_off"), Act.event(LANDING * frames, "land"));
        return new Act(name, frames, ending, events, (keys, vigour) -> {
            IntToDoubleFunction flown =
                    i -> Motion.within((Act.phase(i, frames) - TAKE_OFF) / (LANDING - TAKE_OFF), 0, 1);
            double top = height * rig.bounds.height();
            keys.move(
                    rig.bone("Body"),
                    i -> Vec2.of(0, 4 * top * flown.applyAsDouble(i) * (1 - flown.applyAsDouble(i))),
                    0.005 * top);
            squash(
                    rig,
                    keys,
                    i -> Motion.through(
                            Act.phase(i, frames),
                            0,
                            1,
                            0.2,
                            0.76,
                            0.33,
                            1.2,
                            0.5,
                            1,
                            0.67,
                            1.12,
                            0.8,
                            0.76,
                            0.92,
                            1.04,
                            1,
                            1));
            double sway = rig.facing * vigour.of(Part.TRUNK) * (0.04 + 0.12 * distance);
            keys.turn(
                    rig.bone("Head"),
                    i -> sway
                            * Motion.through(
                                    Act.phase(i, frames), 0, 0, 0.2, 0.6, 0.35, -0.8, 0.65, 0.7, 0.83, -1, 1, 0));
            if (distance > 0) {
                double forward = rig.facing * distance * rig.bounds.width();
                keys.move(rig.travel, i -> Vec2.of(forward * flown.applyAsDouble(i), 0), 0.002 * Math.abs(forward));
            }
        });
    }

    /** The body's bone points up. */
    private static void squash(AnimalRig rig, Keying keys, IntToDoubleFunction height) {
        keys.scale(rig.bone("Body"), i -> Vec2.of(height.applyAsDouble(i), 1 / height.applyAsDouble(i)));
    }
}

package org.rig2d.studio.style;

import lombok.With;
import org.rig2d.core.RigException;

/**
 * The manner of a humanoid's starter clips. A number out of its range is a {@link RigException}.
 *
 * @param stride the length of a step, from 0.5 to 1.5 times the usual
 * @param bounce the rise and fall of the body, from 0 to 2 times the usual
 * @param lean from -1, back on the heels, to 1, into the walk and the run
 * @param mood from -1, slow and slumped, to 1, brisk with the chin up
 */
@With
public record MotionStyle(float stride, float bounce, float lean, float mood) {
    /** Neither more nor less of anything. */
    public static final MotionStyle PLAIN = new MotionStyle(1, 1, 0, 0);

    /** Checks the ranges. */
    public MotionStyle {
        check("stride", stride, 0.5f, 1.5f);
        check("bounce", bounce, 0, 2);
        check("lean", lean, -1, 1);
        check("mood", mood, -1, 1);
    }

    private static void check(String name, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new RigException("the %s is %s, and must be from %s to %s".formatted(name, value, least, most));
        }
    }
}

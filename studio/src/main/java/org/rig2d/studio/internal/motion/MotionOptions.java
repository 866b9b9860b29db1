package org.rig2d.studio.internal.motion;

import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.studio.autorig.Facing;

/**
 * What is taken of a motion.
 *
 * @param from seconds into it
 * @param to null for its end, or in a loop for the end of its best cycle after {@code from}
 * @param loop null to do as the source does
 * @param facing the way that the rig is drawn to look
 */
@With
public record MotionOptions(
        MotionOptions.View view,
        double from,
        @Nullable Double to,
        @Nullable Boolean loop,
        Facing facing) {
    public static final MotionOptions DEFAULT = new MotionOptions(View.AUTO, 0, null, null, Facing.AUTO);

    /** A part of a loop is no loop, unless that is asked for. */
    public boolean loops(MotionTake take) {
        return loop != null ? loop : isWholeLoop(take);
    }

    boolean isWholeLoop(MotionTake take) {
        return take.loops() && from == 0 && to == null;
    }

    /** Where the camera stands. */
    public enum View {
        AUTO,
        FRONT,
        SIDE
    }
}

package org.rig2d.studio.internal.motion;

import lombok.With;
import org.jspecify.annotations.Nullable;

/**
 * What is taken of a motion.
 *
 * @param from seconds into it
 * @param to null for its end, or in a loop for the end of its best cycle after {@code from}
 * @param loop null to do as the source does
 */
@With
public record MotionOptions(
        MotionOptions.View view,
        double from,
        @Nullable Double to,
        @Nullable Boolean loop) {
    public static final MotionOptions DEFAULT = new MotionOptions(View.AUTO, 0, null, null);

    /** Where the camera stands. */
    public enum View {
        AUTO,
        FRONT,
        SIDE
    }
}

package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One instance's springs or bodies. */
public interface SolverState {
    /** Forgets all motion, as after a teleport. */
    void reset();

    /** Passes every field through {@code state}, in a fixed order. */
    void transfer(StateTransfer state);

    /** Whether a tick's own pose is the very one to show at that moment, wherever the game then puts the rig. */
    default boolean showsItsTicks() {
        return false;
    }

    /** The same for the last tick alone, and with the rig where it stood in it. */
    default boolean showsItsLastTick() {
        return showsItsTicks();
    }

    /** Asks it to take the next pose as where it starts from, though that is no tick. Returns whether it will. */
    default boolean startFromNextPose() {
        return false;
    }

    /** Whether any wants the pose before the first tick, so as to feel that tick's movement. */
    static boolean start(@Nullable SolverState[] states) {
        boolean any = false;
        for (SolverState state : states) {
            any |= state != null && state.startFromNextPose();
        }
        return any;
    }

    static boolean showTicks(@Nullable SolverState[] states) {
        return Arrays.stream(states).filter(Objects::nonNull).allMatch(SolverState::showsItsTicks);
    }

    static boolean showLastTick(@Nullable SolverState[] states) {
        boolean all = true;
        for (SolverState state : states) {
            all &= state == null || state.showsItsLastTick();
        }
        return all;
    }

    static boolean anyInGameWorld(@Nullable SolverState[] states) {
        boolean any = false;
        for (SolverState state : states) {
            any |= state != null && state.isInGameWorld();
        }
        return any;
    }

    static void resetAll(@Nullable SolverState[] states, @Nullable SolverState spared) {
        for (SolverState state : states) {
            if (state != null && state != spared) {
                state.reset();
            }
        }
    }

    /** Whether it works on a physics world of the game's, so that only the game's thread may step it. */
    default boolean isInGameWorld() {
        return false;
    }

    /** Joins the physics world of a state of the same kind, or has one of its own with the same gravity. */
    default void takeWorldOf(SolverState other) {}

    /** Falls as fast as the whole figure that it is a part of. */
    default void takeSizeOf(SolverState whole) {}

    /** The instance has no more use for it: take back whatever was put into a game's own world. */
    default void dispose() {}
}

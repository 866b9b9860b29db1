package org.rig2d.core.internal.rig;

import org.jspecify.annotations.Nullable;

/** A modifier or a ragdoll, compiled. Immutable and shared by every instance; it allocates nothing while it solves. */
public interface Solver {
    /** The nodes whose world matrices must be current when it runs. Their ancestors' will be too. */
    int[] reads();

    /** The nodes whose local channels it changes. The evaluator refreshes their world matrices, and those below, afterwards. */
    int[] writes();

    /** Those among or below {@link #writes} whose matrices it leaves current itself, as it does all between them. */
    default int[] leavesCurrent() {
        return new int[0];
    }

    /** What one instance remembers between ticks, or null. A rig with any such state is posed on every tick. */
    default @Nullable SolverState newState() {
        return null;
    }

    /** Changes {@code state} only if {@link PoseBuffer#isTick}; otherwise shows it {@link PoseBuffer#alpha} of a tick on. */
    void solve(PoseBuffer pose, @Nullable SolverState state);
}

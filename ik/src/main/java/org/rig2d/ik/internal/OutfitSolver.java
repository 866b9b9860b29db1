package org.rig2d.ik.internal;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Solver;
import org.rig2d.core.internal.rig.SolverState;

/** A modifier of any kind that runs only while its own node, its first bone and its target exist. */
final class OutfitSolver implements Solver {
    private final Solver solver;
    private final int[] needed;

    private OutfitSolver(Solver solver, int[] needed) {
        this.solver = solver;
        this.needed = needed;
    }

    /** The solver itself if it needs none of the {@code optional} nodes, those that come and go with outfits. */
    static Solver around(Solver solver, ModifierSite site, BitSet optional) {
        int[] needed = IntStream.of(site.owner(), site.chain().isEmpty() ? -1 : site.first(), site.target())
                .filter(node -> node >= 0 && optional.get(node))
                .toArray();
        return needed.length == 0 ? solver : new OutfitSolver(solver, needed);
    }

    @Override
    public int[] reads() {
        return solver.reads();
    }

    @Override
    public int[] writes() {
        return solver.writes();
    }

    @Override
    public @Nullable SolverState newState() {
        return solver.newState();
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        for (int node : needed) {
            if (!pose.wardrobe().presence().has(node)) {
                // A spring starts at rest when its outfit is put on again, wherever the rig has gone since.
                if (state != null && pose.isTick()) {
                    state.reset();
                }
                return;
            }
        }
        solver.solve(pose, state);
    }
}

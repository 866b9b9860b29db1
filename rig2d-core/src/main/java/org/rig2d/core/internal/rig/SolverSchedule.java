package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Document;

/** Runs the solvers, computing each world matrix as late as it can, and again only after a solver has moved it. */
public final class SolverSchedule {
    private final Solver[] solvers;

    /** Shared by the instances, if no solver has any. */
    private final @Nullable SolverState[] noStates;

    /** The nodes to refresh before each solver, and then those left after the last. */
    private final int[][] refreshes;

    SolverSchedule(List<Solver> inOrder, RigBinder binder, int[] parents) {
        Document document = binder.document();
        solvers = inOrder.toArray(Solver[]::new);
        noStates = new SolverState[solvers.length];
        refreshes = new int[solvers.length + 1][];
        BitSet stale = new BitSet();
        stale.set(0, parents.length);
        for (int i = 0; i < solvers.length; i++) {
            BitSet needed = new BitSet();
            for (int read : solvers[i].reads()) {
                binder.matrix(read);
                for (int node = read; node >= 0 && stale.get(node); node = parents[node]) {
                    needed.set(node);
                    stale.clear(node);
                }
            }
            refreshes[i] = needed.stream().toArray();
            for (int written : solvers[i].writes()) {
                stale.set(
                        written,
                        written
                                + document.subtree(document.nodes().get(written).id())
                                        .size());
            }
            Arrays.stream(solvers[i].leavesCurrent()).forEach(stale::clear);
        }
        refreshes[solvers.length] = stale.stream().toArray();
    }

    public @Nullable SolverState[] newStates() {
        SolverState[] states = Arrays.stream(solvers).map(Solver::newState).toArray(SolverState[]::new);
        return Arrays.equals(states, noStates) ? noStates : states;
    }

    /** {@code whole} also refreshes the matrices that no solver needs, as drawing does. */
    public void run(PoseBuffer pose, @Nullable SolverState[] states, boolean whole) {
        WorldUpdate[] sorted = sortedFor(pose);
        float[] channels = pose.channels();
        float[] world = pose.palette();
        for (int i = 0; i < solvers.length; i++) {
            sorted[i].run(channels, world);
            solvers[i].solve(pose, states[i]);
        }
        if (whole) {
            sorted[solvers.length].run(channels, world);
        }
    }

    private WorldUpdate[] sortedFor(PoseBuffer pose) {
        WorldUpdate[] sorted = pose.layout().refreshes;
        return sorted != null ? sorted : sortFor(pose);
    }

    private WorldUpdate[] sortFor(PoseBuffer pose) {
        WorldUpdate[] sorted = Arrays.stream(refreshes)
                .map(nodes -> new WorldUpdate(nodes, pose.rig(), pose.layout()))
                .toArray(WorldUpdate[]::new);
        pose.layout().refreshes = sorted;
        return sorted;
    }
}

package org.rig2d.ik.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Solver;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.tree.Ownership;

/** A modifier of any kind that runs only while its own node, its first bone and its target exist. */
final class OutfitSolver implements Solver {
    private final Solver solver;
    private final int[] needed;

    /** It runs while one outfit of each of these sets is worn. */
    private final Set<Set<String>> outfits;

    private OutfitSolver(Solver solver, int[] needed, Set<Set<String>> outfits) {
        this.solver = solver;
        this.needed = needed;
        this.outfits = outfits;
    }

    /** The solver itself if it needs none of the {@code optional} nodes, those that come and go with outfits. */
    static Solver around(Solver solver, ModifierSite site, BitSet optional) {
        int[] needed = IntStream.of(site.owner(), site.chain().isEmpty() ? -1 : site.first(), site.target())
                .filter(node -> node >= 0 && optional.get(node))
                .toArray();
        Document document = site.document();
        Set<Set<String>> outfits = new HashSet<>();
        for (int node : needed) {
            for (Node at = document.nodes().get(node); at != null; at = document.parent(at.id())) {
                outfits.add(new HashSet<>(Ownership.owners(document, at.id())));
            }
        }
        return needed.length == 0 ? solver : new OutfitSolver(solver, needed, outfits);
    }

    /** As {@link Springs#joined}, within each run of solvers that come and go together. */
    static List<Solver> joined(List<Solver> solvers) {
        List<Solver> all = new ArrayList<>();
        for (int i = 0; i < solvers.size(); i++) {
            if (solvers.get(i) instanceof OutfitSolver first) {
                List<Solver> run = new ArrayList<>(List.of(first.solver));
                while (i + 1 < solvers.size()
                        && solvers.get(i + 1) instanceof OutfitSolver next
                        && next.outfits.equals(first.outfits)) {
                    run.add(next.solver);
                    i++;
                }
                for (Solver each : Springs.joined(run)) {
                    all.add(new OutfitSolver(each, first.needed, first.outfits));
                }
            } else {
                all.add(solvers.get(i));
            }
        }
        return Springs.joined(all);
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

package org.rig2d.ik.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Solver;
import org.rig2d.core.internal.rig.SolverState;

/** A modifier whose bones have inherit keys: it is compiled for each combination of their modes, and the pose picks one. */
final class InheritVariants implements Solver {
    /** Bones whose keys would make more than this are solved in the mode of their setup pose. */
    private static final int MOST = 36;

    private final int[] bones;

    /** For each solver, the mode of each of the bones. The first has those of the setup pose. */
    private final Inherit[][] modes;

    private final Solver[] solvers;

    private InheritVariants(
            ModifierSite site, List<Integer> keyed, List<List<Node>> chains, Function<ModifierSite, Solver> compile) {
        bones = keyed.stream()
                .mapToInt(
                        place -> site.document().indexOf(site.chain().get(place).id()))
                .toArray();
        modes = chains.stream()
                .map(chain -> keyed.stream()
                        .map(place ->
                                Objects.requireNonNull(chain.get(place).bone()).inherit())
                        .toArray(Inherit[]::new))
                .toArray(Inherit[][]::new);
        solvers = chains.stream()
                .map(chain -> compile.apply(site.withChain(chain)))
                .toArray(Solver[]::new);
    }

    /** A plain solver where no bone of the chain has such keys. */
    static Solver of(ModifierSite site, Function<ModifierSite, Solver> compile) {
        List<List<Node>> chains = new ArrayList<>(List.of(site.chain()));
        List<Integer> keyed = new ArrayList<>();
        for (int place = 0; place < site.chain().size(); place++) {
            Node node = site.chain().get(place);
            Bone bone = node.bone();
            Set<Inherit> others = site.binder().keyedInherits(site.document().indexOf(node.id()));
            if (bone == null || others.isEmpty() || chains.size() * (others.size() + 1) > MOST) {
                continue;
            }
            keyed.add(place);
            for (List<Node> chain : List.copyOf(chains)) {
                for (Inherit mode : others) {
                    List<Node> changed = new ArrayList<>(chain);
                    changed.set(place, node.withBone(bone.withInherit(mode)));
                    chains.add(changed);
                }
            }
        }
        return keyed.isEmpty() ? compile.apply(site) : new InheritVariants(site, keyed, chains, compile);
    }

    @Override
    public int[] reads() {
        return union(Solver::reads);
    }

    @Override
    public int[] writes() {
        return union(Solver::writes);
    }

    private int[] union(Function<Solver, int[]> nodes) {
        return Arrays.stream(solvers)
                .map(nodes)
                .flatMapToInt(IntStream::of)
                .distinct()
                .toArray();
    }

    @Override
    public @Nullable SolverState newState() {
        return solvers[0].newState();
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        int chosen = solvers.length - 1;
        while (chosen > 0 && !fits(modes[chosen], pose)) {
            chosen--;
        }
        solvers[chosen].solve(pose, state);
    }

    private boolean fits(Inherit[] wanted, PoseBuffer pose) {
        for (int i = 0; i < bones.length; i++) {
            if (pose.inherit(bones[i]) != wanted[i]) {
                return false;
            }
        }
        return true;
    }
}

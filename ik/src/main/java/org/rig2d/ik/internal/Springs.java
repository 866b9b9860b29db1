package org.rig2d.ik.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Solver;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.tree.BoneChains;

/**
 * The springs that run one after another, as one solver with one array of state. Their bones go level by level, so that the
 * processor can overlap separate chains, and each matrix is left current.
 *
 * <p>A flung bone's origin overtakes its old tip, whose direction then flips in no time. The simulation takes that whole
 * turn. What is shown takes a mild one, which has no break, and catches up over the next tick.
 */
final class Springs implements Solver {
    private static final int LOCALS = PoseBuffer.SKEW + 1;

    /** One instance's motion, and its workspace. */
    static final class State implements SolverState {
        final float[] numbers;
        final GameFrame frame = new GameFrame();

        /** Whether flung bones are being run in full. */
        boolean exact;

        /** Whether a bone was flung in the last tick, and if so how far each angle that was shown is from the simulation's. */
        private boolean flung;

        private final float[] gaps;
        private final boolean[] done;
        private final float[] spare;
        private boolean starting;
        private @Nullable ChannelLayout layout;
        private SpringTuning.Source[] sources = {};
        private @Nullable SpringTuning keyed;
        private BumperShape.@Nullable Placed placed;

        State(int size, int bones) {
            numbers = new float[size];
            gaps = new float[bones];
            done = new boolean[bones];
            spare = new float[LOCALS * bones];
        }

        BumperShape.Placed placed() {
            placed = placed == null ? new BumperShape.Placed() : placed;
            return placed;
        }

        private SpringTuning keyed() {
            keyed = keyed == null ? new SpringTuning() : keyed;
            return keyed;
        }

        @Override
        public void reset() {
            Arrays.fill(numbers, 0);
            flung = false;
            starting = false;
        }

        @Override
        public void transfer(StateTransfer state) {
            state.pass("springs", numbers);
            flung = state.pass("flung", flung);
            state.pass("gaps", gaps);
            frame.transfer(state);
        }

        @Override
        public boolean startFromNextPose() {
            starting = true;
            return true;
        }

        @Override
        public boolean showsItsTicks() {
            return true;
        }
    }

    private final Document document;
    private final SprungBone[] bones;

    /** For each bone, the nodes between it and the sprung one above, from the top. */
    private final int[][] between;

    /** Where each bone's state starts. */
    private final int[] starts;

    /** For each bone, its own place and those of the later ones that it carries. */
    private final int[][] carried;

    private final int[] reads;
    private final Map<ChannelLayout, SpringTuning.Source[]> sources = new ConcurrentHashMap<>();

    /** No bone may come before one that it hangs from. */
    private Springs(Document document, List<SprungBone> inOrder) {
        this.document = document;
        BitSet sprung = new BitSet();
        inOrder.forEach(bone -> sprung.set(bone.node));
        bones = inOrder.stream()
                .map(bone -> Map.entry(bone, above(bone).filter(sprung::get).count()))
                .sorted(Map.Entry.comparingByValue(Comparator.naturalOrder()))
                .map(Map.Entry::getKey)
                .toArray(SprungBone[]::new);
        between = new int[bones.length][];
        starts = new int[bones.length + 1];
        IntStream.Builder needed = IntStream.builder();
        for (int i = 0; i < bones.length; i++) {
            starts[i + 1] = starts[i] + bones[i].size;
            int nearest = above(bones[i]).filter(sprung::get).findFirst().orElse(Integer.MAX_VALUE);
            between[i] = above(bones[i]).filter(node -> node > nearest).sorted().toArray();
            needed.add(nearest == Integer.MAX_VALUE ? bones[i].parent : -1);
            Arrays.stream(bones[i].bumpers).forEach(bumper -> needed.add(bumper.node));
        }
        carried = IntStream.range(0, bones.length)
                .mapToObj(top -> IntStream.range(top, bones.length)
                        .filter(i -> carries(bones[top], bones[i].node))
                        .toArray())
                .toArray(int[][]::new);
        reads = needed.build().filter(node -> node >= 0).distinct().toArray();
    }

    private IntStream above(SprungBone bone) {
        return BoneChains.upFrom(document, document.nodes().get(bone.node))
                .skip(1)
                .mapToInt(node -> document.indexOf(node.id()));
    }

    static Springs of(ModifierSite site) {
        BumperShape[] bumpers = bumpers(site);
        List<Node> chain = site.chain();
        List<SprungBone> bones = new ArrayList<>();
        for (int i = 0; i < chain.size(); i++) {
            Node bone = chain.get(i);
            Node child =
                    i + 1 < chain.size() ? chain.get(i + 1) : BoneChains.tipOf(site.document(), site.modifier(), bone);
            bones.add(new SprungBone(site, bone, child, site.limitOf(bone), bumpers));
        }
        bones.removeIf(bone -> !bone.acts());
        if (bones.isEmpty()) {
            throw new RigException(
                    "it has nothing to move; give it a share of position, or give '%s' a length and it a share of rotation"
                            .formatted(chain.get(0).name()));
        }
        return new Springs(site.document(), bones);
    }

    /** All but those that the spring itself carries. */
    private static BumperShape[] bumpers(ModifierSite site) {
        Document document = site.document();
        Node owner = document.nodes().get(site.owner());
        Ref top = site.modifier().spring().motion().bumpers();
        if (top.isEmpty()) {
            return new BumperShape[0];
        }
        Node found = document.resolve(owner.id(), top);
        BumperShape[] bumpers = (found == null ? List.<Node>of() : document.subtree(found.id()))
                .stream()
                        .filter(node -> ComponentTypes.BUMPER.of(node) != null
                                && !document.isWithin(
                                        node.id(), site.chain().get(0).id()))
                        .map(node -> new BumperShape(site.binder(), node))
                        .toArray(BumperShape[]::new);
        if (bumpers.length == 0) {
            site.binder()
                    .warn(
                            site.owner(),
                            "spring '%s' keeps off '%s', which %s; fit bumpers, or choose another node"
                                    .formatted(
                                            document.path(owner.id()),
                                            found == null ? top : found.name(),
                                            found == null ? "is missing" : "has no bumper"));
        }
        return bumpers;
    }

    /** The same solvers, with each run of springs made one as far as that changes nothing. */
    static List<Solver> joined(List<Solver> solvers) {
        List<Solver> all = new ArrayList<>();
        for (int i = 0; i < solvers.size(); i++) {
            if (solvers.get(i) instanceof Springs first) {
                List<SprungBone> run = new ArrayList<>(List.of(first.bones));
                while (i + 1 < solvers.size() && solvers.get(i + 1) instanceof Springs next && next.mayJoin(run)) {
                    run.addAll(List.of(next.bones));
                    i++;
                }
                all.add(new Springs(first.document, run));
            } else {
                all.add(solvers.get(i));
            }
        }
        return all;
    }

    /** Not if it carries a bone that has run before it, or if either moves a bumper of the other's. */
    private boolean mayJoin(List<SprungBone> earlier) {
        for (SprungBone own : bones) {
            for (SprungBone other : earlier) {
                if ((own.node != other.node && carries(own, other.node))
                        || Arrays.stream(own.bumpers).anyMatch(bumper -> carries(other, bumper.node))
                        || Arrays.stream(other.bumpers).anyMatch(bumper -> carries(own, bumper.node))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean carries(SprungBone bone, int node) {
        List<Node> nodes = document.nodes();
        return document.isWithin(nodes.get(node).id(), nodes.get(bone.node).id());
    }

    @Override
    public int[] reads() {
        return reads;
    }

    @Override
    public int[] writes() {
        return Arrays.stream(bones).mapToInt(bone -> bone.node).toArray();
    }

    @Override
    public int[] leavesCurrent() {
        return IntStream.concat(IntStream.of(writes()), Arrays.stream(between).flatMapToInt(IntStream::of))
                .toArray();
    }

    @Override
    public SolverState newState() {
        return new State(starts[bones.length], bones.length);
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState given) {
        State state = (State) Objects.requireNonNull(given);
        if (state.layout != pose.layout()) {
            state.layout = pose.layout();
            state.sources = sources.computeIfAbsent(pose.layout(), this::sourcesIn);
        }
        boolean isTick = pose.isTick();
        // To a bone at rest, a tick only says where it is.
        pose.setMoment(isTick || state.starting, pose.alpha());
        state.starting = false;
        state.frame.take(pose.placementArray(), pose.isTick());
        state.flung &= !pose.isTick();
        for (int i = 0; i < bones.length; i++) {
            if (!(state.flung && pose.isTick() && state.done[i]) && !run(pose, state, i, true)) {
                fling(pose, state, i);
            }
        }
        for (int i = 0; state.flung && i < bones.length; i++) {
            if (state.done[i] || !pose.isTick()) {
                // The gaps close evenly over the tick after a fling.
                pose.channels()[bones[i].at + PoseBuffer.ANGLE] +=
                        state.gaps[i] * (pose.isTick() ? 1 : 1 - pose.alpha());
                pose.updateWorld(between[i]);
                pose.updateWorld(bones[i].node);
            }
        }
        pose.setMoment(isTick, pose.alpha());
    }

    private boolean run(PoseBuffer pose, State state, int i, boolean places) {
        SprungBone bone = bones[i];
        SpringTuning.Source source = state.sources[i];
        SpringTuning tuning = source.fixed != null ? source.fixed : source.read(pose.channels(), state.keyed());
        float mix = source.mix(pose.channels());
        if (between[i].length > 0) {
            pose.updateWorld(between[i]);
        }
        if (mix > 0
                && bone.isPlain(tuning)
                && pose.inheritsAll(bone.node)
                && bone.turnPlainly(pose, state, starts[i], tuning, mix)) {
            return true;
        }
        if (places) {
            bone.place(pose, state, starts[i], tuning, mix);
        }
        return bone.swing(pose, state, starts[i], tuning, mix);
    }

    /** Runs a flung bone and those that it carries twice: as they were about to be shown, and in full. Keeps the gaps. */
    private void fling(PoseBuffer pose, State state, int first) {
        float[] channels = pose.channels();
        float alpha = pose.alpha();
        if (!state.flung) {
            Arrays.fill(state.gaps, 0);
            Arrays.fill(state.done, false);
        }
        for (int i : carried[first]) {
            System.arraycopy(channels, bones[i].at, state.spare, LOCALS * i, LOCALS);
        }
        pose.setMoment(false, 1);
        for (int i : carried[first]) {
            state.gaps[i] = turnOf(pose, state, i, i > first);
        }
        for (int i : carried[first]) {
            System.arraycopy(state.spare, LOCALS * i, channels, bones[i].at, LOCALS);
        }
        pose.setMoment(true, alpha);
        state.flung = true;
        state.exact = true;
        for (int i : carried[first]) {
            float gap = state.gaps[i] - turnOf(pose, state, i, i > first);
            state.gaps[i] = Float.isFinite(gap) ? gap : 0;
            state.done[i] = true;
        }
        state.exact = false;
    }

    private float turnOf(PoseBuffer pose, State state, int i, boolean places) {
        float before = pose.channels()[bones[i].at + PoseBuffer.ANGLE];
        run(pose, state, i, places);
        return pose.channels()[bones[i].at + PoseBuffer.ANGLE] - before;
    }

    private SpringTuning.Source[] sourcesIn(ChannelLayout layout) {
        return Arrays.stream(bones)
                .map(bone -> new SpringTuning.Source(document.nodes().get(bone.owner), bone.owner, layout))
                .toArray(SpringTuning.Source[]::new);
    }
}

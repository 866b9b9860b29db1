package org.rig2d.core.internal.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.CurveCache;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.tree.Ownership;

/** A document, compiled once for all its instances. A node's index is its place in the document's list of nodes. */
public final class CompiledRig {
    private final Document document;
    private final Node[] nodes;
    private final int[] parents;
    private final int[] firstChildBones;
    private final List<@Nullable CompiledMesh> meshOf = new ArrayList<>();
    private final CompiledMesh[] meshes;
    private final CompiledMesh[] shapes;
    private final int[] areaNodes;
    private final CompiledMasks masks;
    private final ChannelLayout layout;
    private final LocalToWorld localToWorld;
    private final CurveCache curves;
    private final List<CompiledAnimator> animators;
    private final SolverSchedule schedule;
    private final int turnSlots;
    private final boolean mixesInPart;
    private final boolean drivesDeforms;
    private final List<Warning> warnings = new ArrayList<>();
    private final Map<List<String>, Wardrobe> wardrobes = new ConcurrentHashMap<>();
    private final Map<BitSet, Presence> presences = new ConcurrentHashMap<>();

    /** {@code previous} is an earlier version of the same rig, whose unchanged parts are reused, or null. */
    public CompiledRig(Document document, TextureSizes sizes, SolverFactory solvers, @Nullable CompiledRig previous) {
        this.document = document;
        nodes = document.nodes().toArray(Node[]::new);
        parents = Arrays.stream(nodes)
                .mapToInt(node -> node.parent() == null ? -1 : document.indexOf(node.parent()))
                .toArray();
        firstChildBones = new int[nodes.length];
        Arrays.fill(firstChildBones, -1);
        for (int node = nodes.length - 1; node > 0; node--) {
            if (nodes[node].isBone()) {
                firstChildBones[parents[node]] = node;
            }
        }
        limit("modifiers", Node::modifier, Limits.MODIFIERS);
        limit("animation components", Node::animator, Limits.ANIMATORS);
        limit("state machines", Node::machine, Limits.ANIMATORS);
        curves = previous == null
                ? new CurveCache()
                : previous.curves.keeping(Arrays.stream(nodes)
                        .flatMap(node -> node.animator() == null ? Stream.empty() : node.animator().clips().stream())
                        .toList());
        MeshCompiler meshCompiler = new MeshCompiler(document, sizes, previous, curves.allowance(), warnings);
        for (Node node : nodes) {
            meshOf.add(node.polygon() == null ? null : meshCompiler.compile(node, node.polygon()));
        }
        meshes = compiled(Shapes::isArt);
        shapes = compiled(Shapes::isShape);
        areaNodes = AreaNodes.of(document, meshOf, warnings);
        limit("masks", ComponentTypes.MASK::of, Limits.MASKS);
        masks = new CompiledMasks(this, warnings);
        localToWorld = new LocalToWorld(document, parents);

        ChannelPlanner planner = new ChannelPlanner(document, meshOf, curves, warnings);
        layout = planner.layout();
        animators = planner.animators();
        schedule = new SolverSchedule(solvers.compile(planner), planner, parents);
        turnSlots = planner.turnSlots();
        mixesInPart = planner.mixesInPart();
        drivesDeforms = planner.drivesDeforms();
    }

    private CompiledMesh[] compiled(Predicate<Node> wanted) {
        return meshOf.stream()
                .filter(mesh -> mesh != null && wanted.test(nodes[mesh.node()]))
                .toArray(CompiledMesh[]::new);
    }

    private void limit(String what, Function<Node, @Nullable Object> component, int most) {
        long count =
                Arrays.stream(nodes).map(component).filter(Objects::nonNull).count();
        if (count > most) {
            throw new RigException("there are %d %s; the limit is %d".formatted(count, what, most));
        }
    }

    public Document document() {
        return document;
    }

    public List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    public int nodeCount() {
        return nodes.length;
    }

    public Node node(int node) {
        return nodes[existing(node)];
    }

    /** Gives back an index from a game, unless no node has it. */
    public int existing(int node) {
        if (node < 0 || node >= nodes.length) {
            throw new RigException(
                    "no node has the index %d; this rig's run from 0 to %d. Look nodes up again after a reload"
                            .formatted(node, nodes.length - 1));
        }
        return node;
    }

    /** The node whose id a snapshot's bytes give. */
    public int indexOf(Stored id) {
        int node = document.indexOf(new NodeId(id.text()));
        if (node < 0) {
            throw new RigException("this rig has no node with the id '%.80s'".formatted(id.text()));
        }
        return node;
    }

    /** A layout of an instance's own, as a snapshot's bytes give it. */
    public ChannelLayout layoutWith(List<ChannelLayout.Growth> growth) {
        return layout.with(growth, meshOf);
    }

    /** -1 for the root. */
    public int parent(int node) {
        return parents[node];
    }

    /** -1 if it has none. */
    public int firstChildBone(int node) {
        return firstChildBones[node];
    }

    /** The next node up one of the chains of {@link InheritedStyles}. */
    int above(int[] chain, int node) {
        return parents[node] < 0 ? -1 : chain[parents[node]];
    }

    /** How many meshes are art. Shapes are not counted. */
    public int meshCount() {
        return meshes.length;
    }

    /** Meshes are numbered in tree order. */
    public CompiledMesh mesh(int index) {
        return meshes[index];
    }

    public int shapeCount() {
        return shapes.length;
    }

    /** The {@link Shapes} that have a point, in tree order. */
    public CompiledMesh shape(int index) {
        return shapes[index];
    }

    /** The nodes of the areas that have a shape, ascending, for reading only. */
    public int[] areaNodes() {
        return areaNodes;
    }

    public CompiledMasks masks() {
        return masks;
    }

    /** Its art or its shape. */
    public @Nullable CompiledMesh meshOf(int node) {
        return meshOf.get(existing(node));
    }

    /** The channels that the rig's own clips and solvers need. */
    public ChannelLayout layout() {
        return layout;
    }

    LocalToWorld localToWorld() {
        return localToWorld;
    }

    /** How many angles its modifiers mix. */
    public int turnSlots() {
        return turnSlots;
    }

    /** Whether its setup pose or its own clips may mix any of those angles only in part. */
    public boolean mixesInPart() {
        return mixesInPart;
    }

    /** Whether some modifier plays a clip that keys a deform. */
    public boolean drivesDeforms() {
        return drivesDeforms;
    }

    public SolverSchedule schedule() {
        return schedule;
    }

    /** In tree order. A rig with no animator has an empty one on its root, for clips added at run time. */
    public List<CompiledAnimator> animators() {
        return animators;
    }

    public Wardrobe wardrobe(List<String> outfits) {
        return wardrobes.computeIfAbsent(
                List.copyOf(outfits),
                worn -> new Wardrobe(
                        document, worn, presences.computeIfAbsent(Ownership.absent(document, worn), Presence::new)));
    }

    /** No clip and no modifier. */
    public PoseBuffer setupPose() {
        PoseBuffer pose = new PoseBuffer(this);
        IntStream.range(0, nodes.length)
                .filter(node -> layout.matrixAt[node] >= 0)
                .forEach(pose::updateWorld);
        pose.finish();
        return pose;
    }

    /** Gives a pose channels for a property, and returns them. An error if the node can't have it, or the value does not fit. */
    public ChannelLayout.Run makeRoom(PoseBuffer pose, int node, Property property, Value value) {
        TrackProperties.check(Checks.given("the property", property), value, Checks.given("the value", value));
        CompiledMesh mesh = meshOf(node);
        int owner = mesh != null && property.equals(Property.DEFORM) ? mesh.deformNode() : node;
        ChannelLayout grown = pose.layout().including(owner, property, value, meshOf);
        ChannelLayout.Run run = grown.find(owner, property);
        if (run == null || !ChannelLayout.fits(run, property, value)) {
            throw new RigException("node '%s' has no property '%s' that takes such a value"
                    .formatted(document.path(nodes[node].id()), property));
        }
        pose.setLayout(grown);
        return run;
    }

    /** Compiles a clip that is not the rig's own, first giving the pose the channels that it needs. */
    public CompiledClip compile(PoseBuffer pose, NodeId root, Clip clip, List<@Nullable CompiledClip> members) {
        List<ChannelLayout.Growth> wanted = new ArrayList<>();
        for (Track track : clip.tracks()) {
            int node = LayoutBinding.nodeOf(document, root, track, meshOf);
            if (node >= 0 && !track.property().equals(Property.METHOD)) {
                for (Value value : ChannelPlanner.valuesToPlan(track)) {
                    wanted.add(new ChannelLayout.Growth(node, track.property(), value));
                }
            }
        }
        ChannelLayout grown = pose.layout().including(wanted, meshOf);
        CompiledClip compiled =
                new CompiledClip(clip, new LayoutBinding(document, root, grown, meshOf), new CurveCache(), members);
        pose.setLayout(grown);
        return compiled;
    }
}

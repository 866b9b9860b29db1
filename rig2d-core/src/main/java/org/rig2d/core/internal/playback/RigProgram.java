package org.rig2d.core.internal.playback;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.rig.CompiledAnimator;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Presence;
import org.rig2d.core.internal.rig.SkinnedBounds;
import org.rig2d.core.internal.rig.Wardrobe;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.core.play.Snapshot;

/** All that the instances of a rig share: the compiled rig and its machines, with the faults that keep it from starting. */
public final class RigProgram {
    private static final int MOST_SAMPLES = 120;

    /** How a rig was severed from another. {@code body} is null for the body; for the piece it is the moment of the cut. */
    public record Cut(
            RigProgram from, NodeId bone, @Nullable Snapshot body) {}

    private final CompiledRig rig;
    private final @Nullable Cut cut;
    private volatile long fingerprint;
    private final List<FlatMachine> machines = new ArrayList<>();
    private final List<Warning> faults = new ArrayList<>();
    private final List<Property> parameters;

    /** For each animator, by the name that a sequence gives. */
    private final Map<CompiledAnimator, Map<String, LayerMask>> masks = new IdentityHashMap<>();

    private final Map<Object, Boolean> needsTurns = new ConcurrentHashMap<>();

    private volatile float @Nullable [] reach;

    public RigProgram(CompiledRig rig) {
        this(rig, null);
    }

    public RigProgram(CompiledRig rig, @Nullable Cut cut) {
        this.rig = rig;
        this.cut = cut;
        Document document = rig.document();
        parameters = document.parameters().stream().map(Parameter::property).toList();
        for (CompiledAnimator animator : rig.animators()) {
            masks.put(animator, new ConcurrentHashMap<>());
            note(rig.node(animator.node()), () -> check(animator));
            animator.setup()
                    .clips()
                    .forEach(clip ->
                            note(rig.node(animator.node()), () -> BlendSpaces.check(document, animator.setup(), clip)));
        }
        for (Node node : document.nodes()) {
            MachineSetup setup = node.machine();
            if (setup != null) {
                note(node, () -> {
                    FlatMachine machine = new FlatMachine(document.indexOf(node.id()), setup);
                    machine.clips.forEach(rig.animators().get(playerOf(machine))::require);
                    machine.compared.forEach(document::parameter);
                    machines.add(machine);
                });
            }
        }
        note(
                document.root(),
                () -> document.worn().forEach(name -> named("outfit", name, document.outfits(), Outfit::name)));
    }

    private void note(Node node, Runnable check) {
        try {
            check.run();
        } catch (RigException fault) {
            faults.add(new Warning(
                    node.id(), "on '%s', %s".formatted(rig.document().path(node.id()), fault.getMessage())));
        }
    }

    private void check(CompiledAnimator animator) {
        Animator setup = animator.setup();
        Document document = rig.document();
        Stream.concat(Stream.of(setup.autoplay()), setup.layers().stream().map(LayerSetup::clip))
                .filter(name -> !name.isEmpty())
                .forEach(setup::clip);
        setup.layers().forEach(layer -> layer.mask().forEach(ref -> bone(document, animator.root(), ref)));
        bone(document, animator.root(), setup.rootMotion());
        if (!setup.sequence().isEmpty()) {
            check(
                    named("sequence", setup.sequence(), setup.sequences(), Sequence::name),
                    document,
                    animator.root(),
                    setup.clips().stream().map(Clip::name).toList());
        }
    }

    /** Refuses a sequence that names a clip or a bone which is not there. */
    static void check(Sequence sequence, Document document, NodeId root, List<String> clips) {
        for (SequenceEvent event : sequence.events()) {
            if (event instanceof SequenceEvent.Blend blend) {
                named("clip", blend.clip(), clips, name -> name);
            } else if (event instanceof SequenceEvent.SetLayer layer) {
                if (layer.clip() != null && !layer.clip().isEmpty()) {
                    named("clip", layer.clip(), clips, name -> name);
                }
                if (layer.mask() != null) {
                    below(document, root, layer.mask());
                }
            }
        }
    }

    /** The node at a reference; a bare name may stand for a bone anywhere in the rig. */
    static Node bone(Document document, NodeId root, Ref ref) {
        Node found = document.resolve(root, ref);
        return found != null ? found : document.named(ref.toString());
    }

    /** As {@link #bone}, for a reference whose fault is reported among the {@link #faults}. */
    static @Nullable Node boneOrNull(Document document, NodeId root, Ref ref) {
        try {
            return bone(document, root, ref);
        } catch (RigException missing) {
            return null;
        }
    }

    /** The node that a game means by a name or path: of several characters in one rig, the one under {@code root}. */
    static Node below(Document document, NodeId root, String name) {
        Checks.given("the name of the bone", name);
        Node byPath = document.resolve(root, Ref.path(name));
        if (byPath != null && (byPath.isBone() || name.contains("/"))) {
            return byPath;
        }
        return document.bones(root).stream()
                .filter(bone -> bone.name().equals(name))
                .findFirst()
                .orElseGet(() -> byPath != null ? byPath : document.named(name));
    }

    static <T> T named(String what, String name, List<T> known, Function<T, String> nameOf) {
        return known.stream()
                .filter(each -> nameOf.apply(each).equals(name))
                .findFirst()
                .orElseThrow(() ->
                        Spelling.unknown(what, name, known.stream().map(nameOf).toList()));
    }

    /** The index of the animator that a machine drives: the one it names, or else the first. */
    int playerOf(FlatMachine machine) {
        Node named = rig.document().resolve(rig.node(machine.node).id(), machine.setup.player());
        for (int i = 0; named != null && i < rig.animators().size(); i++) {
            if (rig.node(rig.animators().get(i).node()).id().equals(named.id())) {
                return i;
            }
        }
        return 0;
    }

    @Nullable
    Cut cut() {
        return cut;
    }

    /** That of the whole rig, if this is a part of one. */
    long fingerprint() {
        if (fingerprint == 0) {
            fingerprint = cut != null ? cut.from.fingerprint() : RigFingerprint.of(rig.document());
        }
        return fingerprint;
    }

    public CompiledRig rig() {
        return rig;
    }

    /** The box in rig space that holds every mesh in every clip, with a margin. It is measured when first asked for. */
    public float[] reach() {
        float[] known = reach;
        return known != null ? known : measureReach();
    }

    private synchronized float[] measureReach() {
        float[] known = reach;
        if (known != null) {
            return known;
        }
        SkinnedBounds extent = new SkinnedBounds();
        Evaluator probe = new Evaluator(this, false);
        playThrough(probe, pose -> include(pose, extent));
        // An outfit's own modifiers may carry its art further.
        Set<Presence> tried = new HashSet<>(Set.of(probe.buffer().wardrobe().presence()));
        for (Outfit outfit : rig.document().outfits()) {
            probe.wear(List.of(outfit.name()));
            if (tried.add(probe.buffer().wardrobe().presence())) {
                playThrough(probe, pose -> extent.add(pose, null));
            }
        }
        extent.grow();
        reach = extent.box();
        return extent.box();
    }

    private void playThrough(Evaluator probe, Consumer<PoseBuffer> look) {
        look.accept(probe.pose());
        CompiledAnimator animator = rig.animators().get(0);
        for (Clip source : animator.setup().clips()) {
            CompiledClip clip = Objects.requireNonNull(animator.clip(source.name()));
            int samples = (int) Math.min(MOST_SAMPLES, Math.ceil(clip.length() / 2));
            for (int i = 0; i <= samples; i++) {
                probe.show(clip, (int) (clip.length() * i / samples));
                look.accept(probe.buffer());
            }
        }
    }

    /** Hidden meshes too, since a slot or an outfit may bring any of them out. */
    private void include(PoseBuffer pose, SkinnedBounds extent) {
        for (int mesh = 0; mesh < rig.meshCount(); mesh++) {
            extent.add(pose, rig.mesh(mesh), null);
        }
    }

    /** Whether one of the rig's own clips, played alone, needs its modifiers' turns counted. */
    boolean needsTurns(CompiledClip clip, Wardrobe wardrobe) {
        Object key = wardrobe.presence().keyOf(clip);
        Boolean known = needsTurns.get(key);
        return known != null
                ? known
                : needsTurns.computeIfAbsent(key, added -> TurnTracking.tryOut(this, clip, wardrobe));
    }

    LayerMask maskBelow(CompiledAnimator animator, String bone) {
        Map<String, LayerMask> byName = Objects.requireNonNull(masks.get(animator));
        LayerMask known = byName.get(bone);
        return known != null
                ? known
                : byName.computeIfAbsent(
                        bone,
                        name -> LayerMask.below(
                                rig.document(),
                                List.of(below(rig.document(), animator.root(), name)
                                        .id())));
    }

    Property parameterProperty(int channel) {
        return parameters.get(channel);
    }

    /** Those without a fault. */
    List<FlatMachine> machines() {
        return machines;
    }

    /** Wrong names in what the file starts. */
    public List<Warning> faults() {
        return List.copyOf(faults);
    }
}

package org.rig2d.core.internal.rig;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.CurveCache;
import org.rig2d.core.internal.clip.MemoryBudget;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.InheritKeys;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.internal.tree.BlendSpaces;

/** Lays out the channels that a document's clips and solvers need, and warns of tracks that can't be played. */
final class ChannelPlanner implements RigBinder {
    private final Document document;
    private final List<@Nullable CompiledMesh> meshOf;
    private final List<Warning> warnings;
    private final MemoryBudget allowance;
    private final ChannelLayout layout;
    private final List<CompiledAnimator> animators = new ArrayList<>();

    private final Map<Integer, Set<Inherit>> inherits = new HashMap<>();

    /** Settings whose channels lie before this are keyed by some clip. */
    private final int keyedSize;

    private int turnSlots;
    private boolean mixesInPart;
    private boolean drivesDeforms;

    ChannelPlanner(Document document, List<@Nullable CompiledMesh> meshOf, CurveCache curves, List<Warning> warnings) {
        this.document = document;
        this.meshOf = meshOf;
        this.warnings = warnings;
        allowance = curves.allowance();
        layout = new ChannelLayout(document);
        NodeId main = document.animatorNode().id();
        for (int index = 0; index < document.nodes().size(); index++) {
            Node node = document.nodes().get(index);
            if (node.isBone()) {
                layout.requireLocal(index);
            }
            if (node.animator() != null || node.id().equals(main)) {
                LayoutBinding binding =
                        new LayoutBinding(document, CompiledAnimator.rootOf(document, node), layout, meshOf);
                animators.add(new CompiledAnimator(
                        index, Objects.requireNonNullElse(node.animator(), Animator.EMPTY), binding, curves));
            }
        }
        for (CompiledAnimator animator : animators) {
            animator.clips().forEach(clip -> clip.tracks().forEach(track -> plan(animator, clip, track)));
        }
        animators.forEach(animator -> animator.clips().forEach(clip -> checkPoints(animator, clip)));
        keyedSize = layout.size();
    }

    /** Every text needs a number; of other values the first gives the shape. */
    static List<Value> valuesToPlan(Track track) {
        Value first = track.keys().get(0).value();
        return first instanceof Value.Text
                ? track.keys().stream().map(Key::value).toList()
                : List.of(first);
    }

    private void checkPoints(CompiledAnimator animator, Clip clip) {
        BlendSpace space = clip.blendSpace();
        if (space == null) {
            return;
        }
        for (String name : space.parameters()) {
            Parameter parameter = document.findParameter(name);
            for (BlendSpace.Point point : space.points()) {
                float at = name.equals(space.x()) ? point.x() : point.y();
                if (parameter != null && parameter.clamp(at) != at) {
                    warn(
                            animator.node(),
                            "blend space '%s' has a point at %s = %s, which it can never reach; move the point, or widen the parameter"
                                    .formatted(clip.name(), name, at));
                }
            }
        }
        Set<String> marks = BlendSpaces.marks(animator.setup(), Lists.map(space.points(), BlendSpace.Point::clip));
        if (!space.sync().isEmpty() && !marks.contains(space.sync())) {
            warn(
                    animator.node(),
                    "blend space '%s' can't keep its clips in step: %s"
                            .formatted(
                                    clip.name(),
                                    Spelling.unknown("event or call of theirs", space.sync(), marks)
                                            .getMessage()));
        }
    }

    private void plan(CompiledAnimator animator, Clip clip, Track track) {
        int node = LayoutBinding.nodeOf(document, animator.root(), track, meshOf);
        if (node < 0) {
            warn(
                    animator.node(),
                    "clip '%s' has a track for '%s', which is missing; the track is kept but not played"
                            .formatted(clip.name(), track.target()));
            return;
        }
        if (track.property().equals(Property.METHOD)) {
            return;
        }
        CompiledMesh mesh = meshOf.get(node);
        if (mesh != null && track.property().equals(Property.DEFORM)) {
            // Each key is laid out in full, a curved one with two more terms, and the layout holds the channels a few
            // times.
            allowance.spend(mesh.deformSize()
                    * (6
                            + IntStream.range(0, track.keys().size())
                                    .mapToObj(track::interpolationAfter)
                                    .mapToLong(
                                            how -> how == Interpolation.CUBIC || how == Interpolation.HERMITE ? 3 : 1)
                                    .sum()));
        }
        String parameter = track.property().parameterName();
        if (!parameter.isEmpty() && !document.parameters().isEmpty() && document.findParameter(parameter) == null) {
            warnOfKey(
                    node,
                    clip,
                    track,
                    Spelling.unknown("parameter", parameter, Lists.map(document.parameters(), Parameter::name)));
        }
        if (track.property().equals(Property.INHERIT)) {
            noteInherits(node, clip, track);
        }
        String meant = SetupValues.meantBy(document.nodes().get(node), track.property());
        if (meant != null) {
            warn(
                    node,
                    "clip '%s' keys '%s', which only the game can read; did you mean '%s'?"
                            .formatted(clip.name(), track.property(), meant));
        }
        for (Value value : valuesToPlan(track)) {
            ChannelLayout.Run run = layout.require(node, track.property(), value, meshOf);
            if (run == null || !ChannelLayout.fits(run, track.property(), value)) {
                warn(
                        node,
                        "clip '%s' keys '%s' on '%s', which has no keyable property of that name and shape; the track is kept but not played"
                                .formatted(
                                        clip.name(),
                                        track.property(),
                                        document.path(document.nodes().get(node).id())));
                return;
            }
        }
    }

    private void warnOfKey(int node, Clip clip, Track track, RigException fault) {
        warn(node, "clip '%s' keys '%s', but %s".formatted(clip.name(), track.property(), fault.getMessage()));
    }

    private void noteInherits(int node, Clip clip, Track track) {
        Bone bone = document.nodes().get(node).bone();
        for (Value value :
                Lists.map(track.keys(), Key::value).stream().distinct().toList()) {
            Inherit mode = InheritKeys.modeOf(value);
            if (mode == null && value instanceof Value.Text text) {
                List<String> known = Lists.map(List.of(Inherit.values()), Spelling::of);
                warnOfKey(node, clip, track, Spelling.unknown("inherit mode", text.text(), known));
            } else if (mode != null && bone != null && mode != bone.inherit()) {
                inherits.computeIfAbsent(node, unused -> EnumSet.noneOf(Inherit.class))
                        .add(mode);
            }
        }
    }

    @Override
    public Set<Inherit> keyedInherits(int node) {
        return inherits.getOrDefault(node, Set.of());
    }

    ChannelLayout layout() {
        return layout;
    }

    List<CompiledAnimator> animators() {
        return List.copyOf(animators);
    }

    @Override
    public Document document() {
        return document;
    }

    @Override
    public int local(int node) {
        return layout.requireLocal(node);
    }

    @Override
    public int matrix(int node) {
        return node < 0 ? -1 : layout.requireMatrix(node);
    }

    @Override
    public int channel(int node, Property property) {
        Value setup =
                Objects.requireNonNull(SetupValues.of(document, document.nodes().get(node), property), property.name());
        return Objects.requireNonNull(layout.require(node, property, setup, meshOf))
                .at();
    }

    @Override
    public @Nullable CompiledClip clip(int node, String name) {
        CompiledAnimator chosen = animators.get(0);
        for (CompiledAnimator animator : animators) {
            if (document.isWithin(
                            document.nodes().get(node).id(),
                            document.nodes().get(animator.node()).id())
                    && animator.setup().findClip(name) != null) {
                chosen = animator;
            }
        }
        CompiledClip clip = chosen.clip(name);
        drivesDeforms |= clip != null && clip.deforms();
        return clip;
    }

    @Override
    public @Nullable CompiledMesh mesh(int node) {
        return meshOf.get(node);
    }

    @Override
    public int turnSlot(int... mixAt) {
        for (int at : mixAt) {
            mixesInPart |= at < keyedSize || layout.setup()[at] % 1 != 0;
        }
        return turnSlots++;
    }

    boolean drivesDeforms() {
        return drivesDeforms;
    }

    int turnSlots() {
        return turnSlots;
    }

    boolean mixesInPart() {
        return mixesInPart;
    }

    @Override
    public void warn(int node, String message) {
        warnings.add(new Warning(document.nodes().get(node).id(), message));
    }
}

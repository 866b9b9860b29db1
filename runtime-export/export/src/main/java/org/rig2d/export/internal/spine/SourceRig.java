package org.rig2d.export.internal.spine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.property.InheritKeys;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.Ownership;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.UnshownArt;

/** The rig that is being written, with what every part of the file asks about it. Nodes are known by their index. */
final class SourceRig {
    static final Property[] POSITIONS = {Property.POSITION, Property.POSITION_X, Property.POSITION_Y};
    static final Property[] ROTATIONS = {Property.ANGLE, Property.ROTATION, Property.ROTATION_EULER};
    static final Property[] SCALES = {Property.SCALE, Property.SCALE_X, Property.SCALE_Y};
    /** How far one curve may move the art from where we have it, as a share of the rig's height. */
    private static final double UNSEEN = 0.0008;

    final ExportJob job;
    final Document document;
    /** What clips are recorded from. */
    final Document played;

    final Take still;
    final CompiledRig compiled;
    final double height;

    private final Map<NodeId, List<Track>> tracks = new HashMap<>();
    private final Set<NodeId> named = new HashSet<>();

    SourceRig(ExportJob job, Document document) {
        this.job = job;
        this.document = document;
        played = withAllAtWork(document);
        still = new Take(job, played, null);
        compiled = pose().rig();
        Bounds bounds = job.asset().setupPose().bounds();
        height = bounds == null || bounds.height() < 0.01 ? 1 : bounds.height();
        for (Node holder : document.nodes()) {
            Modifier modifier = holder.modifier();
            if (modifier != null) {
                named.addAll(BoneChains.driven(document, holder.id()));
                Stream.ofNullable(document.resolve(holder.id(), modifier.target()))
                        .forEach(target -> named.add(target.id()));
            }
            Animator animator = Objects.requireNonNullElse(holder.animator(), Animator.EMPTY);
            animator.clips().stream()
                    .flatMap(clip -> clip.tracks().stream())
                    .forEach(track -> UnshownArt.targets(document, holder, track.target())
                            .forEach(node -> tracks.computeIfAbsent(node.id(), id -> new ArrayList<>())
                                    .add(track)));
        }
    }

    /** With the modifiers of unworn outfits running too, where they move only bones that are not worn either. */
    private static Document withAllAtWork(Document document) {
        BitSet absent = Ownership.absent(document, document.worn());
        Predicate<NodeId> isAbsent = id -> absent.get(document.indexOf(id));
        List<Ref> stopped = new ArrayList<>();
        for (Node node : document.nodes()) {
            Modifier modifier = node.modifier();
            Node target = modifier == null ? null : document.resolve(node.id(), modifier.target());
            if (modifier != null
                    && (isAbsent.test(node.id()) || (target != null && isAbsent.test(target.id())))
                    && (ModifierType.of(modifier).playsClip()
                            || !BoneChains.driven(document, node.id()).stream().allMatch(isAbsent))) {
                stopped.add(Ref.to(node.id()));
            }
        }
        Predicate<String> taken = name ->
                document.outfits().stream().anyMatch(outfit -> outfit.name().equals(name));
        Outfit on = Outfit.of(UniqueNames.free("on", taken), List.of())
                .withOwns(absent.stream()
                        .mapToObj(node -> Ref.to(document.nodes().get(node).id()))
                        .filter(ref -> !stopped.contains(ref))
                        .toList());
        Outfit off = Outfit.of(UniqueNames.free("off", taken), List.of()).withOwns(stopped);
        return document.withOutfits(Stream.concat(document.outfits().stream(), Stream.of(on, off))
                        .toList())
                .withWorn(Stream.concat(document.worn().stream(), Stream.of(on.name()))
                        .toList());
    }

    /** Whether a modifier moves the node or aims at it. */
    boolean isNamed(int node) {
        return named.contains(node(node).id());
    }

    /** With no clip playing. */
    PoseBuffer pose() {
        return still.poses.get(0);
    }

    /** In units. */
    double tolerance() {
        return UNSEEN * height;
    }

    IntStream nodes() {
        return IntStream.range(0, compiled.nodeCount());
    }

    Node node(int node) {
        return document.nodes().get(node);
    }

    int indexOf(Node node) {
        return document.indexOf(node.id());
    }

    /** -1 if it leads nowhere. */
    int resolve(int from, Ref ref) {
        Node found = document.resolve(node(from).id(), ref);
        return found == null ? -1 : indexOf(found);
    }

    /** The node and those above it, nearest first. */
    IntStream upFrom(int node) {
        return IntStream.iterate(node, at -> at >= 0, compiled::parent);
    }

    boolean isWithin(int node, int top) {
        return document.isWithin(node(node).id(), node(top).id());
    }

    /** The keys that any clip has for these properties of a node. */
    Stream<Key> keys(int node, Property... properties) {
        return tracks.getOrDefault(node(node).id(), List.of()).stream()
                .filter(track -> List.of(properties).contains(track.property()))
                .flatMap(track -> track.keys().stream());
    }

    boolean isKeyed(int node, Property... properties) {
        return keys(node, properties).findAny().isPresent();
    }

    /** Whether some key takes one of these from its setup value. */
    boolean changes(int node, Property... properties) {
        return Stream.of(properties).anyMatch(property -> {
            Value setup = SetupValues.of(node(node), property);
            return keys(node, property)
                    .anyMatch(key -> setup == null
                            || Take.distance(
                                            setup.numbers().toArray(),
                                            key.value().numbers().toArray())
                                    > 1e-4);
        });
    }

    static boolean places(Property property) {
        return property.equals(Property.SKEW)
                || property.isRotation()
                || TrackProperties.isPosition(property)
                || TrackProperties.isScale(property);
    }

    boolean isMovedByKeys(int node) {
        return tracks.getOrDefault(node(node).id(), List.of()).stream().anyMatch(track -> places(track.property()));
    }

    /** Whether a bone ever takes its parent's matrix in such a way. */
    boolean everInherits(int node, Predicate<Inherit> test) {
        Bone bone = node(node).bone();
        return bone != null
                && Stream.of(Inherit.values())
                        .filter(test)
                        .anyMatch(mode -> mode == bone.inherit()
                                || keys(node, Property.INHERIT)
                                        .anyMatch(key -> key.value().equals(InheritKeys.valueOf(mode))));
    }
}

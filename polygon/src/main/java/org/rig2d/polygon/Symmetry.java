package org.rig2d.polygon;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.polygon.internal.editing.Correspondence;
import org.rig2d.polygon.internal.editing.DocumentTracks;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.Sides;
import org.rig2d.polygon.internal.mirror.ChannelMap;
import org.rig2d.polygon.internal.mirror.Pairing;
import org.rig2d.polygon.internal.mirror.Reflection;

/**
 * The two sides of one document's character. Twins are found by name, with sides as whole words: {@code Arm_L},
 * {@code left_hand}, {@code hand.L}, {@code LeftUpperArm}, {@code L_arm}. A node with no twin is its own other side.
 *
 * <p>Poses and keys are mirrored as moves away from the setup pose, so the two sides need not be built alike.
 */
public final class Symmetry {
    private final Document document;
    private final Map<NodeId, NodeId> twins;
    private final Placements setup;
    private final Affine mirror;

    private Symmetry(Document document, @Nullable Axis axis) {
        this.document = document;
        twins = Pairing.of(document);
        setup = Placements.setup(document);
        mirror = axis == null ? Affine.IDENTITY : axis.mirrorThrough(middle(axis));
    }

    /** For a character seen from the front, whose sides are mirror images. */
    public static Symmetry of(Document document, Axis axis) {
        return new Symmetry(document, axis);
    }

    /** For a character seen from the side, whose left does what its right did with no reflection: the other step of a walk. */
    public static Symmetry sideView(Document document) {
        return new Symmetry(document, null);
    }

    private Vec2 middle(Axis axis) {
        Placements rest = Placements.rest(document);
        List<Node> bones = document.bones(document.root().id());
        List<Vec2> middles = bones.stream()
                .filter(bone -> twins.containsKey(bone.id()))
                .map(bone -> rest.world(bone.id())
                        .origin()
                        .lerp(rest.world(other(bone.id())).origin(), 0.5))
                .sorted(Comparator.comparingDouble(axis::of))
                .toList();
        if (!middles.isEmpty()) {
            return middles.get(middles.size() / 2).lerp(middles.get((middles.size() - 1) / 2), 0.5);
        }
        boolean trunk = !bones.isEmpty() && Sides.of(bones.get(0).name()) == 0;
        return rest.world(trunk ? bones.get(0).id() : document.root().id()).origin();
    }

    /** The reflection in the world. It stands midway between twin bones, or else on the first bone, or else on the root. */
    public Affine mirror() {
        return mirror;
    }

    /** Null if it has none. */
    public @Nullable NodeId twin(NodeId node) {
        return twins.get(node);
    }

    /** Its twin, or else the node itself. */
    public NodeId other(NodeId node) {
        return twins.getOrDefault(node, node);
    }

    /** The local transform that mirrors, on the {@link #other} side, a node's move from its setup pose to {@code local}. */
    public Transform local(NodeId node, Transform local) {
        return map(node).apply(local);
    }

    /** A pose, as local transforms by node, on the other side. */
    public Map<NodeId, Transform> pose(Map<NodeId, Transform> locals) {
        Map<NodeId, Transform> mirrored = new LinkedHashMap<>();
        locals.forEach((node, local) -> mirrored.put(other(node), local(node, local)));
        return mirrored;
    }

    /** A clip of the document's animator with its sides exchanged, under the same name. */
    public Clip clip(Clip clip, TextureSizes sizes) {
        Set<String> events = clip.events().stream().map(ClipEvent::name).collect(Collectors.toSet());
        return clip.mapTracks(track -> track(track, sizes))
                .withEvents(clip.events().stream()
                        .map(event -> events.contains(Sides.swapped(event.name()))
                                ? event.withName(Sides.swapped(event.name()))
                                : event)
                        .toList());
    }

    /** The same keys on the other side. For single keys or values, pass a track of just those. */
    public Track track(Track track, TextureSizes sizes) {
        Node node = document.resolve(DocumentTracks.rootOf(document, document.animatorNode()), track.target());
        if (node == null) {
            return track;
        }
        Node other = document.node(other(node.id()));
        Track moved = other.id().equals(node.id()) ? track : track.withTarget(Ref.to(other.id()));
        Property property = track.property();
        Parameter parameter = document.findParameter(property.parameterName());
        if (parameter != null) {
            return parameter(track, parameter);
        }
        if (TrackProperties.isTransform(property)) {
            return map(node.id()).apply(moved);
        }
        if (property.equals(Property.DEFORM) && node.polygon() != null) {
            return deform(
                    moved,
                    EditablePolygon.of(document, node.id(), sizes),
                    EditablePolygon.of(document, other.id(), sizes));
        }
        if (property.equals(Property.SLOT)) {
            return DocumentTracks.mapKeys(
                    moved,
                    key -> key.value() instanceof Value.Text text
                                    && document.children(other.id()).stream()
                                            .anyMatch(child -> child.name().equals(Sides.swapped(text.text())))
                            ? key.withValue(Value.of(Sides.swapped(text.text())))
                            : key);
        }
        if (property.equals(Property.Z_INDEX)) {
            return DocumentTracks.mapKeys(
                    moved,
                    key -> key.withValue(Value.of(key.value().numbers().get(0) - node.zIndex() + other.zIndex())));
        }
        boolean bendsBack = property.equals(Property.FLIP_BEND)
                && node.modifier() != null
                && other.modifier() != null
                && node.modifier().ik().flipBend() != other.modifier().ik().flipBend();
        return bendsBack ? DocumentTracks.mapKeys(moved, key -> key.withValue(Reflection.negated(key.value()))) : moved;
    }

    /** On its twin by name; reversed within its range if it flips, and the sides are mirror images. */
    private Track parameter(Track track, Parameter parameter) {
        Parameter twin = Objects.requireNonNullElse(document.findParameter(Sides.swapped(parameter.name())), parameter);
        Track keys = track;
        if (parameter.flips() && mirror.determinant() < 0) {
            Affine reversed = new Affine(-1, 0, 0, 1, parameter.min() + twin.max(), 0);
            boolean plain = track.keys().stream()
                    .allMatch(key -> key.value() instanceof Value.Numbers
                            && key.value().numbers().size() == 1);
            keys = plain
                    ? new ChannelMap(reversed, 0, 0, 1, Vec2.ONE).apply(track.withProperty(Property.POSITION_X))
                    : track;
        }
        return keys.withProperty(twin.property());
    }

    private Track deform(Track track, EditablePolygon from, EditablePolygon onto) {
        Correspondence pairs = new Correspondence(from, onto, mirror);
        return DocumentTracks.mapKeys(
                track,
                key -> DocumentTracks.mapDeform(
                        key,
                        pairs::offsets,
                        all -> all.stream()
                                .map(each -> {
                                    NodeId bone = from.resolve(each.bone());
                                    Ints vertices = Ints.of(IntStream.range(0, pairs.count())
                                            .filter(vertex -> each.vertices()
                                                            .search(pairs.source(vertex)
                                                                    .nearest())
                                                    >= 0)
                                            .toArray());
                                    return new Value.Correction(
                                            bone == null ? each.bone() : Ref.to(other(bone)),
                                            vertices,
                                            Floats.ofPoints(vertices.stream()
                                                    .mapToObj(vertex -> pairs.offset(each.offsetOf(
                                                            pairs.source(vertex).nearest())))
                                                    .toList()));
                                })
                                .toList()));
    }

    private ChannelMap map(NodeId id) {
        Node node = document.node(id);
        Node other = document.node(other(id));
        Affine space = above(other).inverse().times(mirror).times(above(node));
        Affine tidy = Affine.of(snapped(space.a()), snapped(space.b()), snapped(space.c()), snapped(space.d()), 0, 0);
        return ChannelMap.offsets(node.transform(), other.transform(), tidy);
    }

    private Affine above(Node node) {
        return node.parent() == null ? Affine.IDENTITY : setup.world(node.parent());
    }

    private static double snapped(float value) {
        return Math.abs(value - Math.rint(value)) < 1e-5 ? Math.rint(value) : value;
    }
}

package org.rig2d.polygon.internal.mirror;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.ComponentSetting;
import org.rig2d.core.internal.property.ComponentSetting.Mirroring;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.polygon.internal.editing.DocumentTracks;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.VertexOrder;

/**
 * Reflects branches of a tree with all that is theirs. A node's world matrix W becomes mirror · W · diag(flip), where the
 * flip reverses one of the node's own axes, so that no scale turns negative. A bone flips its y axis and so still points
 * along its x axis; what the node holds in its own space is flipped to match.
 */
public final class Reflection {
    private static final Vec2 KEEP_X = new Vec2(1, -1);

    private final Document document;
    private final Affine mirror;
    private final TextureSizes sizes;
    private final Map<NodeId, Vec2> flips = new HashMap<>();
    private final Map<NodeId, ChannelMap> maps = new HashMap<>();
    private final Map<NodeId, ChannelMap> restMaps = new HashMap<>();
    private final Map<NodeId, NodeId> newParents;
    private final UnaryOperator<Ref> otherSide;

    /**
     * @param newParents the top of each branch, with the parent that its image is to have; the root has itself
     * @param otherSide what a reference of a reflected skin will lead to in the end
     */
    public Reflection(
            Document document,
            Map<NodeId, NodeId> newParents,
            Affine mirror,
            UnaryOperator<Ref> otherSide,
            TextureSizes sizes) {
        this.document = document;
        this.newParents = newParents;
        this.mirror = mirror;
        this.otherSide = otherSide;
        this.sizes = sizes;
        // A copied transform is the same in the mirror only if both of its nodes flip alike.
        boolean alike = document.nodes().stream()
                .anyMatch(node -> node.modifier() != null
                        && ModifierType.of(node.modifier()).copies());
        Set<NodeId> aimed = new HashSet<>();
        for (Node node : document.nodes()) {
            if (node.modifier() != null && ModifierType.of(node.modifier()).aims()) {
                aimed.add(driven(node));
            } else if (node.modifier() != null
                    && ModifierType.of(node.modifier()).followsPath()) {
                aimed.addAll(BoneChains.driven(document, node.id()));
            }
        }
        Placements setup = Placements.setup(document);
        Placements rest = Placements.rest(document);
        for (Node node : document.nodes()) {
            if (newParents.containsKey(node.id()) || flips.containsKey(node.parent())) {
                Vec2 flip = flipOf(node, alike, aimed);
                flips.put(node.id(), flip);
                maps.put(node.id(), map(node, flip, setup, node.transform().angle()));
                if (node.bone() != null) {
                    restMaps.put(node.id(), map(node, flip, rest, node.bone().restRotation()));
                }
            }
        }
    }

    private NodeId driven(Node node) {
        Node bone = document.resolve(
                node.id(), Objects.requireNonNull(node.modifier()).bone());
        return (bone == null ? node : bone).id();
    }

    private Vec2 flipOf(Node node, boolean alike, Set<NodeId> aimed) {
        Node source = Objects.requireNonNullElse(EditablePolygon.ownerOf(document, node), node);
        if (node.isBone() || node.body() != null) {
            return alike ? signs(mirror) : KEEP_X;
        }
        if (aimed.contains(node.id())) {
            return KEEP_X;
        }
        if (!source.id().equals(node.id())) {
            // A linked mesh follows its source's geometry, reflected or not.
            boolean reflected = newParents.keySet().stream().anyMatch(top -> document.isWithin(source.id(), top));
            return reflected ? flipOf(source, alike, aimed) : Vec2.ONE;
        }
        // With no UVs of its own a picture can't be turned over within its node, so the node is turned over instead.
        Polygon polygon = node.polygon();
        boolean plain = polygon != null
                && !polygon.texture().isEmpty()
                && (node.mesh() == null || node.mesh().uvs().isEmpty());
        return plain && document.children(node.id()).isEmpty() ? Vec2.ONE : signs(mirror);
    }

    private ChannelMap map(Node node, Vec2 flip, Placements pose, float angle) {
        NodeId parent = node.parent();
        NodeId newParent = newParents.get(node.id());
        Affine space = parent == null
                ? mirror
                : newParent == null
                        ? diagonal(flip(parent))
                        : pose.world(newParent).inverse().times(mirror).times(pose.world(parent));
        Inherit inherit = node.bone() == null ? Inherit.NORMAL : node.bone().inherit();
        boolean upright = inherit == Inherit.ONLY_TRANSLATION || inherit == Inherit.NO_ROTATION_OR_REFLECTION;
        ChannelMap axes = ChannelMap.between(upright ? mirror : space, flip, angle);
        return new ChannelMap(space, axes.angle(), 0, axes.way(), axes.scale());
    }

    private static Vec2 signs(Affine matrix) {
        return new Vec2(matrix.a(), matrix.d());
    }

    private static Affine diagonal(Vec2 signs) {
        return new Affine(signs.x(), 0, 0, signs.y(), 0, 0);
    }

    /** (1, 1) for a node that is not reflected. */
    private Vec2 flip(@Nullable NodeId node) {
        return flips.getOrDefault(node, Vec2.ONE);
    }

    private Vec2 flip(NodeId from, Ref ref) {
        Node node = document.resolve(from, ref);
        return flip(node == null ? null : node.id());
    }

    private static Floats flipped(Floats pairs, Vec2 flip) {
        float[] values = pairs.toArray();
        IntStream.range(0, values.length).forEach(i -> values[i] = values[i] * (i % 2 == 0 ? flip.x() : flip.y()) + 0f);
        return Floats.of(values);
    }

    public Document run() {
        Document placed =
                document.withNodes(document.nodes().stream().map(this::placed).toList());
        Placements before = Placements.setup(document);
        Placements after = Placements.setup(placed);
        return placed.mapNodes(node -> {
            Node changed = node.polygon() != null && flips.containsKey(node.id())
                    ? node.withPolygon(polygon(node, node.polygon(), before, after))
                    : node;
            changed = node.modifier() == null ? changed : changed.withModifier(modifier(node, node.modifier()));
            return node.animator() == null ? changed : changed.withAnimator(animator(node, node.animator()));
        });
    }

    private Node placed(Node node) {
        ChannelMap map = maps.get(node.id());
        if (map == null) {
            return node;
        }
        Affine own = diagonal(flip(node.id()));
        Node changed = node.withTransform(map.apply(node.transform()))
                .withParent(node.parent() == null ? null : newParents.getOrDefault(node.id(), node.parent()));
        Bone bone = node.bone();
        ChannelMap restMap = restMaps.get(node.id());
        if (bone != null && restMap != null) {
            Transform rest = restMap.apply(bone.rest());
            changed = changed.withBone(bone.withRestPosition(rest.position())
                    .withRestRotation(rest.angle())
                    .withAngle(ChannelMap.between(own, KEEP_X, bone.angle()).turned(bone.angle())));
        }
        for (ComponentType<?> type : ComponentTypes.of(node)) {
            changed = mirrored(changed, type);
        }
        Joint joint = changed.joint();
        Vec2 limits = joint == null ? null : joint.limits();
        return joint == null || limits == null
                ? changed
                : changed.withJoint(joint.withLimits(new Vec2(-limits.y(), -limits.x())));
    }

    private <C extends Record> Node mirrored(Node node, ComponentType<C> type) {
        // How a modifier mirrors depends on its kind.
        return type.equals(ComponentTypes.MODIFIER)
                ? node
                : type.update(node, component -> {
                    Ref target = type.references()
                            .findFirst()
                            .map(first -> first.of(component))
                            .orElse(Ref.EMPTY);
                    C image = component;
                    for (ComponentSetting<C, ?> setting : type.settings()) {
                        image = setting.as(Object.class)
                                .set(
                                        image,
                                        mirrored(
                                                node,
                                                setting.mirroring(),
                                                setting.of(component),
                                                flip(node.id(), target)));
                    }
                    return image;
                });
    }

    private Object mirrored(Node node, Mirroring mirroring, Object value, Vec2 targetFlip) {
        Affine own = diagonal(flip(node.id()));
        return switch (mirroring) {
            case SAME, AS_CHANNEL -> value;
            case NEGATED -> 0f - (Float) value;
            case OWN_ANGLE -> (float) own.determinant() * (Float) value + 0f;
            case OWN_VECTOR -> own.apply((Vec2) value);
            case WORLD_VECTOR -> mirror.applyToVector((Vec2) value);
            case TARGET_VECTOR -> diagonal(targetFlip).apply((Vec2) value);
        };
    }

    private Polygon polygon(Node node, Polygon polygon, Placements before, Placements after) {
        Vec2 flip = flip(node.id());
        boolean flipped = !flip.equals(Vec2.ONE);
        if (polygon.mesh() == null
                ? !flipped || polygon.texture().isEmpty()
                : polygon.mesh().isLinked()) {
            return polygon;
        }
        EditablePolygon part = EditablePolygon.of(document, node.id(), sizes);
        Mesh mesh = part.mesh()
                .withBones(part.mesh().bones().stream()
                        .map(skin -> skin.withOffsets(flipped(skin.offsets(), flip))
                                .withBind(bind(part, skin, before, after)))
                        .toList());
        if (flipped) {
            mesh = mesh.withUvs(polygon.texture().isEmpty() ? mesh.uvs() : part.uvs())
                    .withPositions(flipped(mesh.positions(), flip))
                    .withIndices(VertexOrder.reversed(mesh.indices()));
        }
        boolean parts = !mesh.equals(part.mesh())
                && !mesh.origin().isEmpty()
                && document.polygons().stream()
                        .anyMatch(other -> !other.id().equals(node.id())
                                && other.mesh() != null
                                && other.mesh().origin().equals(part.mesh().origin())
                                && !flip(other.id()).equals(flip));
        return polygon.withMesh(parts ? mesh.withOrigin("") : mesh);
    }

    private @Nullable Affine bind(EditablePolygon part, SkinBone skin, Placements before, Placements after) {
        NodeId bone = part.resolve(skin.bone());
        Affine bind = skin.bind();
        if (bind == null || bone == null) {
            return bind;
        }
        NodeId image = Objects.requireNonNullElse(part.resolve(otherSide.apply(skin.bone())), bone);
        Affine across = image.equals(bone) && flips.containsKey(bone)
                ? diagonal(flip(bone))
                : after.world(image).inverse().times(mirror).times(before.world(bone));
        Affine m = across.times(bind).times(diagonal(flip(part.owner())));
        return new Affine(m.a() + 0f, m.b() + 0f, m.c() + 0f, m.d() + 0f, m.x() + 0f, m.y() + 0f);
    }

    private Modifier modifier(Node node, Modifier modifier) {
        if (!flips.containsKey(node.id())) {
            return modifier;
        }
        ModifierType type = ModifierType.of(modifier);
        Modifier image = modifier;
        for (ComponentSetting<Modifier, ?> setting : ModifierTypes.SETTINGS) {
            // A default that this kind does not use stays one, and so out of the file.
            if (type.settings().contains(setting) || !setting.of(modifier).equals(setting.usual())) {
                image = setting.as(Object.class).set(image, mirrored(node, modifier, setting));
            }
        }
        IkSettings ik = image.ik();
        return image.withIk(ik.withFlipBend(ik.flipBend() != type.isLimb())
                .withLimits(ik.limits().stream()
                        .map(limit -> new IkSettings.Limit(limit.bone(), 0f - limit.max(), 0f - limit.min()))
                        .toList()));
    }

    private Object mirrored(Node node, Modifier modifier, ComponentSetting<Modifier, ?> setting) {
        Object value = setting.of(modifier);
        ChannelMap map = maps.get(driven(node));
        if (setting.mirroring() == Mirroring.AS_CHANNEL
                && map != null
                && ModifierType.of(modifier).playsClip()) {
            Property channel = modifier.driver().channel();
            return value instanceof Float number
                    ? map.value(channel, Floats.of(number)).get(0)
                    : map.property(channel);
        }
        return mirrored(
                node,
                setting.mirroring(),
                value,
                modifier.copy().local() ? signs(mirror) : flip(node.id(), modifier.target()));
    }

    private Animator animator(Node node, Animator animator) {
        NodeId root = DocumentTracks.rootOf(document, node);
        return animator.withClips(animator.clips().stream()
                        .map(clip -> clip.mapTracks(track -> track(root, animator.retarget(), track)))
                        .toList())
                .withTweens(animator.tweens().stream()
                        .map(tween -> tween.withSteps(tween.steps().stream()
                                .map(step -> step(root, step))
                                .toList()))
                        .toList());
    }

    private Track track(NodeId root, @Nullable BoneMap retarget, Track track) {
        Node target = document.resolve(root, track.target());
        String name = target != null && track.target().id() != null
                ? document.pathBetween(root, target.id())
                : track.target().path();
        Ref paired = retarget == null ? null : retarget.bones().get(name);
        target = paired == null ? target : document.resolve(root, paired);
        ChannelMap map = target == null ? null : maps.get(target.id());
        if (target == null || map == null) {
            return track;
        }
        if (TrackProperties.isTransform(track.property())) {
            // A retargeted angle is a turn away from the profile's rest, which stays as it is.
            SkeletonProfile.Entry canonical = retarget == null || paired == null
                    ? null
                    : retarget.profile().find(name);
            return (canonical == null ? map : map.withAngle((1.0 - map.way()) * canonical.restRotation())).apply(track);
        }
        Vec2 flip = flip(target.id());
        if (track.property().equals(Property.DEFORM)) {
            return DocumentTracks.mapKeys(
                    track,
                    key -> DocumentTracks.mapDeform(
                            key,
                            offsets -> flipped(offsets, flip),
                            all -> all.stream()
                                    .map(each -> new Value.Correction(
                                            each.bone(), each.vertices(), flipped(each.offsets(), flip)))
                                    .toList()));
        }
        return track.property().equals(Property.FLIP_BEND)
                ? DocumentTracks.mapKeys(track, key -> key.withValue(negated(key.value())))
                : track;
    }

    public static Value negated(Value flag) {
        boolean on = !flag.numbers().isEmpty() && flag.numbers().get(0) >= 0.5f;
        return flag instanceof Value.Numbers ? Value.of(on ? 0f : 1f) : Value.of(!on);
    }

    private TweenStep step(NodeId root, TweenStep step) {
        if (!(step instanceof TweenStep.Change change) || !TrackProperties.isTransform(change.property())) {
            return step;
        }
        Node target = document.resolve(root, change.target());
        ChannelMap map = target == null ? null : maps.get(target.id());
        Property property = change.property();
        return map == null
                ? step
                : new TweenStep.Change(
                        change.target(),
                        map.property(property),
                        change.relative()
                                ? map.withAngle(0).change(property, change.value())
                                : map.value(property, change.value()),
                        change.relative(),
                        map.value(property, change.from()),
                        change.duration(),
                        change.ease(),
                        change.parallel(),
                        change.extras());
    }
}

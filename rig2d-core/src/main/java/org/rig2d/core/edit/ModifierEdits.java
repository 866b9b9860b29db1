package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.FollowSettings;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.SpringEdits;

/** Adds modifiers so that nothing moves until the target does, and changes and removes them. */
public final class ModifierEdits {
    /** About two swings a second, gone in half a second. The format's own defaults barely spring back. */
    private static final SpringSettings LIVELY =
            SpringSettings.DEFAULT.withStiffness(170).withDamping(0.14f);
    /** A tenth of a pixel. */
    private static final float TOLERANCE = 0.001f;
    /** Drivers read the finished pose, so they run after every chain. */
    private static final int DRIVER_ORDER = Limits.DEPTH;

    private ModifierEdits() {}

    /**
     * Adds a modifier on a new node, which is also its target.
     *
     * <ul>
     *   <li>A chain runs from the highest of {@code nodes} to the lowest; from one bone, to the deepest tip below it.
     *   <li>Two-bone IK takes one bone with its child, or else with its parent. Given three, such as thigh, shin and foot,
     *       it also keeps the third at the target's angle.
     *   <li>Look at, follow and copy transform drive the first node; a second is the target, in place of the new node.
     *   <li>Follow path takes the path among {@code nodes}, and the others in their order. With no path, it gets a new one
     *       along the chain.
     *   <li>A driver gets a new, empty clip, which a quarter turn of the bone plays through. It adds to the pose.
     * </ul>
     */
    public static NodeEdits.Added add(Document document, Modifier.Kind kind, List<NodeId> nodes) {
        if (nodes.isEmpty()) {
            throw new RigException("select the bones to add it to");
        }
        List<Node> chosen = nodes.stream().distinct().map(document::node).toList();
        ModifierType type = ModifierTypes.of(kind);
        return switch (type.span()) {
            case LIMB -> twoBone(document, kind, chosen);
            case CHAIN ->
                type.followsPath() ? PathFollowers.add(document, kind, chosen) : chain(document, kind, chosen);
            case NODE -> type.playsClip() ? driver(document, kind, chosen) : single(document, kind, chosen);
        };
    }

    /** Changes the modifier of a node. */
    public static Document update(Document document, NodeId owner, UnaryOperator<Modifier> change) {
        Node node = document.node(owner);
        Modifier modifier = node.modifier();
        if (modifier == null) {
            throw new RigException("'%s' has no modifier".formatted(node.name()));
        }
        return document.with(node.withModifier(change.apply(modifier)));
    }

    /** Lets a bone turn from {@code min} to {@code max} radians off its rest. */
    public static Document limit(Document document, NodeId owner, NodeId bone, float min, float max) {
        IkSettings.Limit limit = new IkSettings.Limit(Ref.to(bone), min, max);
        return update(document, owner, modifier -> {
            List<IkSettings.Limit> limits = new ArrayList<>(modifier.ik().limits());
            limits.replaceAll(old -> old.bone().is(bone) ? limit : old);
            if (!limits.contains(limit)) {
                limits.add(limit);
            }
            return modifier.withIk(modifier.ik().withLimits(limits));
        });
    }

    /** Takes a bone's own limit away. */
    public static Document unlimit(Document document, NodeId owner, NodeId bone) {
        return update(
                document,
                owner,
                modifier -> modifier.withIk(modifier.ik()
                        .withLimits(modifier.ik().limits().stream()
                                .filter(limit -> !limit.bone().is(bone))
                                .toList())));
    }

    /** Takes the modifier and its keys off a node, with those below that serve it, and deletes a node that is left with no use. */
    public static Document remove(Document document, NodeId owner) {
        Document work = Animators.linked(document);
        for (Node child : document.children(owner)) {
            Modifier held = child.modifier();
            if (held != null && held.target().is(owner) && document.node(owner).modifier() != null) {
                work = remove(work, child.id());
            }
        }
        Node bare = work.node(owner).withModifier(null);
        work = Animators.flatMapTracks(
                work.with(bare),
                track -> track.target().is(owner) && TrackProperties.isOfModifier(track.property())
                        ? List.of()
                        : List.of(track));
        boolean empty = bare.parent() != null
                && work.children(owner).isEmpty()
                && bare.withEditor(Extras.EMPTY)
                        .equals(Node.of(owner, bare.name(), bare.parent()).withTransform(bare.transform()));
        boolean used = work.nodes().stream()
                .map(Node::modifier)
                .anyMatch(other -> other != null
                        && (other.target().is(owner) || other.bone().is(owner)));
        return empty && !used ? NodeEdits.delete(work, List.of(owner)) : work;
    }

    private static NodeEdits.Added twoBone(Document document, Modifier.Kind kind, List<Node> chosen) {
        List<Node> line = line(document, chosen);
        if (line.size() == 1) {
            Node bone = line.get(0);
            Node child = BoneChains.firstBone(document, bone);
            Node parent = document.parent(bone.id());
            line = child != null
                    ? List.of(bone, child)
                    : parent != null && parent.isBone() ? List.of(parent, bone) : line;
        }
        if (line.size() < 2 || line.size() > 3) {
            throw new RigException("two-bone IK needs a bone and its child, such as a thigh and a shin; "
                    + (line.size() < 2 ? "for one bone use Look at" : "for a longer chain use FABRIK"));
        }
        Node upper = line.get(0);
        Node lower = line.get(1);
        Node third = line.size() == 3 ? line.get(2) : childAtTip(document, lower);
        Placements setup = Placements.setup(document);
        Vec2 root = setup.world(upper.id()).origin();
        Vec2 joint = setup.world(lower.id()).origin();
        Vec2 tip = third != null ? setup.world(third.id()).origin() : ownTip(setup, lower);
        if (joint.distance(root) < 1e-5 || tip.distance(joint) < 1e-5) {
            throw new RigException("'%s' has no length, so it can't reach; drag its tip out first"
                    .formatted((joint.distance(root) < 1e-5 ? upper : lower).name()));
        }
        double left = tip.minus(root).cross(joint.minus(root))
                * Math.signum(setup.world(upper.id()).determinant());
        Modifier modifier = Modifier.of(kind, Ref.to(upper.id()), Ref.EMPTY)
                .withEnd(Ref.to((third == null ? lower : third).id()))
                .withIk(IkSettings.DEFAULT.withFlipBend(left < -1e-5 * tip.distance(root)));
        String name = (third == null ? lower : third).name();
        NodeEdits.Added target = target(document, upper, name, modifier, at(tip));
        return line.size() == 3 ? holding(target, line.get(2)) : target;
    }

    /** Adds a second modifier, below the target, that turns a foot or a hand only as the target turns. */
    private static NodeEdits.Added holding(NodeEdits.Added target, Node bone) {
        Document document = target.document();
        CopySettings copy = new CopySettings(
                Vec2.ZERO, 1, Vec2.ZERO, 0, offset(document, bone, target.id()).withPosition(Vec2.ZERO), false, false);
        Modifier modifier = Modifier.of(Modifier.Kind.COPY_TRANSFORM, Ref.to(bone.id()), Ref.to(target.id()))
                .withCopy(copy)
                .withOrder(orderFor(document, bone));
        Document held = NodeEdits.add(document, target.id(), bone.name() + "_hold", node -> node.withModifier(modifier))
                .document();
        return new NodeEdits.Added(held, target.id());
    }

    private static NodeEdits.Added chain(Document document, Modifier.Kind kind, List<Node> chosen) {
        List<Node> line = line(document, chosen);
        Node first = line.get(0);
        Node last = line.size() > 1 ? line.get(line.size() - 1) : BoneChains.deepest(document, first);
        if (BoneChains.between(document, first, last).size() > BoneChains.LONGEST) {
            throw new RigException("a chain has at most %d bones; select a part of it".formatted(BoneChains.LONGEST));
        }
        Modifier modifier = Modifier.of(kind, Ref.to(first.id()), Ref.EMPTY).withEnd(Ref.to(last.id()));
        if (!ModifierTypes.of(kind).hasTarget()) {
            Modifier spring = modifier.withSpring(LIVELY).withOrder(orderFor(document, first));
            NodeEdits.Added added = NodeEdits.add(
                    document, home(document, first), nameFor(first, kind), node -> node.withModifier(spring));
            return kind == Modifier.Kind.SPRING
                    ? new NodeEdits.Added(
                            SpringEdits.tune(added.document(), added.id(), SpringEdits.Preset.TAIL), added.id())
                    : added;
        }
        Placements setup = Placements.setup(document);
        Node child = BoneChains.tipOf(document, modifier, last);
        Vec2 tip = child != null ? setup.world(child.id()).origin() : ownTip(setup, last);
        return target(
                document, first, last.name(), modifier.withIk(IkSettings.DEFAULT.withTolerance(TOLERANCE)), at(tip));
    }

    private static NodeEdits.Added single(Document document, Modifier.Kind kind, List<Node> chosen) {
        Node driven = chosen.get(0);
        if (chosen.size() > 2
                || (chosen.size() == 2 && document.isWithin(chosen.get(1).id(), driven.id()))) {
            throw new RigException("select one bone; or the bone and then its target, which can't hang from it");
        }
        Placements setup = Placements.setup(document);
        Affine world = setup.world(driven.id());
        Modifier modifier = Modifier.of(kind, Ref.to(driven.id()), Ref.EMPTY);
        if (chosen.size() == 2) {
            NodeId target = chosen.get(1).id();
            Modifier aimed = modifier.withTarget(Ref.to(target))
                    .withOrder(Math.max(orderFor(document, driven), orderFor(document, chosen.get(1))));
            Modifier kept =
                    switch (kind) {
                        case FOLLOW ->
                            aimed.withFollow(new FollowSettings(
                                    0, world.origin().minus(setup.world(target).origin())));
                        case COPY_TRANSFORM ->
                            aimed.withCopy(CopySettings.DEFAULT.withOffset(offset(document, driven, target)));
                        default -> aimed;
                    };
            return NodeEdits.add(
                    document, home(document, driven), nameFor(driven, kind), node -> node.withModifier(kept));
        }
        if (!ModifierTypes.of(kind).aims()) {
            return target(document, driven, driven.name(), modifier, world);
        }
        Vec2 span = setup.tip(driven.id()).minus(world.origin());
        Bone bone = driven.bone();
        Vec2 ahead = span.length() > 1e-5
                ? span.times(2)
                : world.applyToVector(Vec2.polar(1, bone == null ? 0 : bone.angle()));
        return target(
                document, driven, driven.name(), modifier, at(world.origin().plus(ahead)));
    }

    private static NodeEdits.Added driver(Document document, Modifier.Kind kind, List<Node> chosen) {
        if (chosen.size() > 1) {
            throw new RigException("select the one bone that is to drive a clip");
        }
        Node bone = chosen.get(0);
        Animator animator = document.animator();
        String clip = UniqueNames.free(bone.name() + "_driven", name -> animator.findClip(name) != null);
        float angle = bone.transform().angle();
        Modifier modifier = Modifier.of(kind, Ref.to(bone.id()), Ref.EMPTY)
                .withOrder(DRIVER_ORDER)
                .withDriver(DriverSettings.DEFAULT
                        .withClip(clip)
                        .withFrom(angle)
                        .withTo(angle + Trig.PI / 2)
                        .withMode(LayerMode.ADDITIVE));
        Document work = document.withAnimator(animator.withClip(Clip.of(clip, 1, LoopMode.NONE, List.of())));
        return NodeEdits.add(work, home(work, bone), nameFor(bone, kind), node -> node.withModifier(modifier));
    }

    private static String nameFor(Node driven, Modifier.Kind kind) {
        return driven.name() + "_" + kind.name().toLowerCase(Locale.ROOT);
    }

    /** The bones from the highest chosen to the lowest. */
    static List<Node> line(Document document, List<Node> chosen) {
        Comparator<Node> order = Comparator.comparingInt(node -> document.indexOf(node.id()));
        Node top = Collections.min(chosen, order);
        Node bottom = Collections.max(chosen, order);
        List<Node> line = BoneChains.between(document, top, bottom);
        if (!line.containsAll(chosen) || !chosen.stream().allMatch(Node::isBone)) {
            throw new RigException("select bones that hang from one another in one line");
        }
        return line;
    }

    /** Of the bone's child bones, the one nearest the end of its own reach, unless that is well short of it. */
    private static @Nullable Node childAtTip(Document document, Node node) {
        Vec2 reach = Objects.requireNonNull(node.bone()).reach();
        return reach.length() == 0
                ? BoneChains.firstBone(document, node)
                : document.children(node.id()).stream()
                        .filter(child ->
                                child.isBone() && child.transform().position().distance(reach) < reach.length() / 2)
                        .min(Comparator.comparingDouble(
                                child -> child.transform().position().distance(reach)))
                        .orElse(null);
    }

    private static Vec2 ownTip(Placements setup, Node node) {
        return setup.world(node.id()).apply(Objects.requireNonNull(node.bone()).reach());
    }

    private static Affine at(Vec2 point) {
        return Transform.at(point, 0).matrix();
    }

    private static NodeEdits.Added target(Document document, Node first, String name, Modifier modifier, Affine world) {
        if (first.parent() == null) {
            throw new RigException("'%s' is the root, so a target would move with it; put it under another node first"
                    .formatted(first.name()));
        }
        NodeId home = home(document, first);
        Affine local = Placements.setup(document).world(home).inverse().times(world);
        Transform place = ModifierType.of(modifier).copies() ? Transform.of(local) : Transform.at(local.origin(), 0);
        Modifier ordered = modifier.withOrder(orderFor(document, first));
        return NodeEdits.add(
                document,
                home,
                name + "_target",
                node -> node.withTransform(place).withModifier(ordered.withTarget(Ref.to(node.id()))));
    }

    /** The node that the bone's skeleton hangs from. A target there stays planted while the hips move. */
    static NodeId home(Document document, Node bone) {
        Node home = bone;
        for (Node at = bone; at != null; at = document.parent(at.id())) {
            if (at.isBone() || at.equals(bone)) {
                home = Objects.requireNonNullElse(document.parent(at.id()), at);
            }
        }
        return home.id();
    }

    /** Parents are solved before their children: by depth, and after whatever already moves the node. */
    static int orderFor(Document document, Node node) {
        int order = BoneChains.between(document, document.root(), node).size() - 1;
        for (Node owner : document.nodes()) {
            Modifier other = owner.modifier();
            List<Node> chain = BoneChains.of(document, owner);
            if (other != null
                    && !ModifierType.of(other).playsClip()
                    && chain.stream().anyMatch(bone -> document.isWithin(node.id(), bone.id()))) {
                order = (int) Math.min(Integer.MAX_VALUE, Math.max(order, other.order() + 1L));
            }
        }
        return order;
    }

    /** The offset at which a full copy of the target leaves the node as it stands. */
    private static Transform offset(Document document, Node node, NodeId target) {
        Placements setup = Placements.setup(document);
        Affine own = setup.world(node.id());
        Affine theirs = setup.world(target);
        float way = theirs.determinant() < 0 ? -1 : 1;
        Vec2 ownY = new Vec2(own.c(), own.d());
        Vec2 theirY = new Vec2(theirs.c(), theirs.d());
        float turn = own.angle() - theirs.angle();
        return new Transform(
                theirs.inverse().apply(own.origin()),
                Trig.wrap(way * turn),
                new Vec2(
                        new Vec2(own.a(), own.b()).length() - new Vec2(theirs.a(), theirs.b()).length(),
                        ownY.length() - theirY.length()),
                Trig.wrap(way * (ownY.angle() - theirY.angle() - turn)));
    }
}

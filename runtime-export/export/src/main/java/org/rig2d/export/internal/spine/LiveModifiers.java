package org.rig2d.export.internal.spine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.BoneChains;

/**
 * Sorts the modifiers into those that stay constraints and those that are baked. Baked keys come before every constraint,
 * so a modifier is baked too if it shares a bone with a baked one, or has to run before one that moves what it reads.
 */
final class LiveModifiers {
    /** A modifier and its nodes. {@code target} is -1 if it has none. */
    record Site(int node, Modifier modifier, int[] bones, int target) {
        ModifierType type() {
            return ModifierType.of(modifier);
        }
    }

    /** The share of its length that a sprung bone may go in a tick and still swing as Spine's does. */
    private static final double WHIPS = 0.4;

    /** In the order in which they run. */
    final List<Site> live = new ArrayList<>();
    /** The nodes that baked modifiers move. */
    final BitSet baked = new BitSet();
    /** The lengths that constraints need their bones to have. */
    final Map<Integer, Float> lengths = new HashMap<>();

    private final SourceRig rig;
    private final List<Site> all;

    LiveModifiers(SourceRig rig) {
        this.rig = rig;
        all = rig.nodes()
                .filter(node -> rig.node(node).modifier() != null)
                .mapToObj(this::siteOf)
                .sorted(Comparator.comparingInt(site -> site.modifier.order()))
                .toList();
        for (Site site : all) {
            String lack = lack(site);
            if (lack.isEmpty()) {
                live.add(site);
            } else {
                rig.job.warn(rig.node(site.node), "Spine has no " + lack + ", so %s will be baked into keys");
            }
        }
        dropEntangled(live)
                .forEach(site -> rig.job.warn(
                        rig.node(site.node),
                        "%s will be baked into keys too, as a baked modifier moves the same bones"));
        all.stream()
                .filter(site -> !live.contains(site))
                .forEach(site -> IntStream.of(site.bones).forEach(baked::set));
        live.stream()
                .filter(this::isLimited)
                .forEach(
                        site -> rig.job.warn(
                                rig.node(site.node),
                                "Spine has no angle limits, so %s will go without; a clip that reaches them is baked, with the constraint off"));
        switchOff(rig.still);
    }

    /** Takes those that can't run after the baked keys of all the others out of {@code running}, and returns them. */
    private List<Site> dropEntangled(List<Site> running) {
        List<Site> dropped = new ArrayList<>();
        for (int before = -1; before != dropped.size(); ) {
            before = dropped.size();
            BitSet runs = new BitSet();
            running.forEach(site -> runs.set(site.node));
            for (int i = 0; i < all.size(); i++) {
                Site site = all.get(i);
                int place = i;
                if (runs.get(site.node)
                        && IntStream.range(0, all.size())
                                .filter(other -> !runs.get(all.get(other).node))
                                .anyMatch(other -> other > place
                                        ? reads(site, all.get(other))
                                        : sharesBone(site, all.get(other)))) {
                    running.remove(site);
                    dropped.add(site);
                }
            }
        }
        return dropped;
    }

    private static boolean sharesBone(Site site, Site other) {
        return IntStream.of(site.bones)
                .anyMatch(bone -> IntStream.of(other.bones).anyMatch(same -> same == bone));
    }

    /** Switches off the constraints that Spine would play otherwise in this clip. */
    void switchOff(Take take) {
        List<Site> running = new ArrayList<>(live);
        if (rig.nodes()
                .filter(node -> rig.node(node).ragdoll() != null)
                .anyMatch(node ->
                        take.poses.stream().anyMatch(pose -> Take.number(pose, node, Property.INFLUENCE, 0) > 0))) {
            running.clear();
            take.warn("the ragdoll's fall in %s will be baked into keys, with the constraints off");
        }
        if (running.stream().anyMatch(this::isLimited)) {
            List<PoseBuffer> free = take.playedBy(unlimited());
            running.removeIf(site -> isLimited(site)
                    && IntStream.range(0, free.size())
                            .anyMatch(moment -> IntStream.of(site.bones)
                                    .anyMatch(bone -> Math.abs(Math.IEEEremainder(
                                                    free.get(moment).local(bone).angle()
                                                            - take.poses
                                                                    .get(moment)
                                                                    .local(bone)
                                                                    .angle(),
                                                    2 * Math.PI))
                                            > 1e-3)));
        }
        if (running.removeIf(site -> !site.type().hasTarget() && isWhipped(site, take))) {
            take.warn(
                    "Spine's physics answers sharp moves otherwise, so some springs will be baked into %s, with their constraints off");
        }
        dropEntangled(running);
        live.stream().filter(site -> !running.contains(site)).forEach(site -> take.off.set(site.node));
    }

    private boolean isLimited(Site site) {
        return site.type().turnsBones()
                && (!site.modifier.ik().limits().isEmpty()
                        || site.modifier.ik().angleLimit() > 0
                        || changes(site, "angle_limit"));
    }

    private Document unlimited() {
        Document free = rig.played;
        for (Site site : Lists.filter(live, this::isLimited)) {
            Node node = rig.node(site.node);
            Property limit = ModifierTypes.setting("angle_limit").property();
            free = free.with(node.withModifier(site.modifier.withIk(
                            site.modifier.ik().withLimits(List.of()).withAngleLimit(0))))
                    .mapClips(clip -> clip.withTracks(Lists.filter(
                            clip.tracks(),
                            track -> !(track.target().is(node.id())
                                    && track.property().equals(limit)))));
        }
        return free;
    }

    /** Whether the tip of a swinging bone ever goes so far in a tick that we calm it, which Spine does not. */
    private boolean isWhipped(Site site, Take take) {
        return swings(site)
                && IntStream.of(site.bones)
                        .anyMatch(bone -> IntStream.range(1, take.times.length).anyMatch(moment -> {
                            int before = Math.max(0, moment - Take.FINEST);
                            Vec2 tip = new Vec2(lengths.getOrDefault(bone, 0f), 0);
                            Affine now = take.poses.get(moment).world(bone);
                            Affine then = take.poses.get(before).world(bone);
                            double far = Math.max(
                                    now.origin().minus(then.origin()).length(),
                                    now.apply(tip).minus(then.apply(tip)).length());
                            return tip.x() > 0
                                    && Take.number(take.poses.get(moment), site.node, Property.MIX, 0) > 0
                                    && far
                                            > WHIPS
                                                    * now.applyToVector(tip).length()
                                                    * Math.max(
                                                            1,
                                                            (take.times[moment] - take.times[before])
                                                                    * Ticks.PER_SECOND);
                        }));
    }

    private static boolean swings(Site site) {
        SpringMotion motion = site.modifier.spring().motion();
        return motion.rotationShare() + motion.skewShare() + motion.scaleShare() > 0;
    }

    private Site siteOf(int node) {
        Modifier modifier = Objects.requireNonNull(rig.node(node).modifier());
        ModifierType type = ModifierType.of(modifier);
        Stream<NodeId> moved = type.playsClip()
                ? rig.document.nodes().stream()
                        .flatMap(holder -> Stream.ofNullable(holder.animator()))
                        .flatMap(animator -> Stream.ofNullable(
                                animator.findClip(modifier.driver().clip())))
                        .flatMap(clip -> clip.tracks().stream())
                        .filter(track -> SourceRig.places(track.property()))
                        .flatMap(track -> Stream.ofNullable(track.target().id()))
                : BoneChains.driven(rig.document, rig.node(node).id()).stream();
        return new Site(
                node,
                modifier,
                moved.mapToInt(rig.document::indexOf)
                        .filter(index -> index >= 0)
                        .toArray(),
                type.hasTarget() && !modifier.target().isEmpty() ? rig.resolve(node, modifier.target()) : -1);
    }

    private boolean reads(Site site, Site other) {
        IntStream path = site.type().followsPath() ? joints(site.target) : IntStream.empty();
        return IntStream.concat(IntStream.concat(IntStream.of(site.bones), IntStream.of(site.target)), path)
                .anyMatch(read -> read >= 0 && IntStream.of(other.bones).anyMatch(moved -> rig.isWithin(read, moved)));
    }

    private IntStream joints(int top) {
        return rig.document.subtree(rig.node(top).id()).stream()
                .flatMap(node -> Stream.ofNullable(rig.compiled.meshOf(rig.indexOf(node))))
                .flatMapToInt(mesh -> IntStream.of(mesh.jointNodes()));
    }

    /** What Spine would need to play it as we do; empty if nothing. */
    private String lack(Site site) {
        ModifierType type = site.type();
        Modifier modifier = site.modifier;
        boolean spring = modifier.kind() == Modifier.Kind.SPRING;
        if (!(spring || type.aims() || type.isLimb() || type.copies() || type.followsPath())) {
            return "'" + type.title() + "' modifier";
        } else if (site.bones.length < (type.isLimb() ? 2 : 1)
                || site.bones[0] == 0
                || (!spring && (site.target < 0 || rig.isWithin(site.target, site.bones[0])))) {
            return "constraint on the root, or without a free target";
        } else if (spring && isLimited(site)) {
            return "physics with angle limits";
        } else if (IntStream.of(site.bones)
                .anyMatch(bone -> rig.everInherits(
                        bone, mode -> mode == Inherit.ONLY_ROTATION || (type.isLimb() && mode != Inherit.NORMAL)))) {
            return "such constraint on bones that inherit in part";
        } else if (type.isLimb() && isWarped(site)) {
            return "IK for a sheared limb, or one that scales with its joint off the bone's axis";
        } else if (type.followsPath()
                && (modifier.path().keepOffset() || !WrittenSlots.canBeFollowed(rig, site.target))) {
            return "path constraint that keeps an offset, or follows a slot of moving paths";
        } else if (spring && !isPhysics(site)) {
            return "physics with bumpers, limits, a share of the game's motion, or one force on place and angle";
        }
        return type.copies() || (spring && !swings(site)) || claimLengths(site)
                ? ""
                : "such constraint on a bone whose tip is keyed, or off its x axis";
    }

    private boolean changes(Site site, String setting) {
        return rig.changes(site.node, ModifierTypes.setting(setting).property());
    }

    private boolean isWarped(Site site) {
        int upper = site.bones[0];
        Transform setup = rig.node(upper).transform();
        boolean scales = site.modifier.ik().stretch()
                || changes(site, "stretch")
                || rig.changes(upper, SourceRig.SCALES)
                || Math.abs(Math.abs(setup.scale().x()) - Math.abs(setup.scale().y())) > 1e-4;
        return setup.skew() != 0
                || rig.changes(upper, Property.SKEW)
                || (scales
                        && Math.abs(rig.node(site.bones[1])
                                        .transform()
                                        .position()
                                        .y())
                                > rig.tolerance());
    }

    private boolean isPhysics(Site site) {
        SpringSettings spring = site.modifier.spring();
        SpringMotion motion = spring.motion();
        boolean pushed = spring.useGravity()
                || !motion.wind().equals(Vec2.ZERO)
                || changes(site, "wind")
                || changes(site, "use_gravity");
        long ways = Stream.of(
                        !motion.positionShare().equals(Vec2.ZERO),
                        motion.rotationShare() + motion.skewShare() > 0,
                        motion.scaleShare() > 0)
                .filter(moves -> moves)
                .count();
        return motion.bumpers().isEmpty()
                && motion.positionLimit() == 0
                && motion.scaleLimit() == 0
                && motion.gameMotion() == 1
                && !changes(site, "game_motion")
                && spring.mass() > 0
                && (!pushed || ways == 1);
    }

    /** A Spine bone ends on its own x axis, at one length for all constraints. */
    private boolean claimLengths(Site site) {
        List<Node> chain = BoneChains.of(rig.document, rig.node(site.node));
        Map<Integer, Float> needed = new HashMap<>();
        for (int i = site.type().isLimb() ? 1 : 0; i < site.bones.length; i++) {
            Node node = chain.get(i);
            Node child = i + 1 < chain.size() && !BoneChains.isList(site.modifier)
                    ? chain.get(i + 1)
                    : BoneChains.tipOf(rig.document, site.modifier, node);
            Bone bone = node.bone();
            double angle = child != null
                    ? StrictMath.atan2(
                            child.transform().position().y(),
                            child.transform().position().x())
                    : bone == null ? 0 : bone.angle();
            float length = child != null ? child.transform().position().length() : bone == null ? 0 : bone.length();
            boolean keyed = child != null
                    ? rig.changes(rig.indexOf(child), SourceRig.POSITIONS)
                    : rig.changes(site.bones[i], new Property("bone2d/length"));
            if (keyed
                    || Math.abs(Math.IEEEremainder(angle, 2 * Math.PI)) > 1e-3
                    || Math.abs(lengths.getOrDefault(site.bones[i], length) - length) > rig.tolerance()) {
                return false;
            }
            needed.put(site.bones[i], length);
        }
        lengths.putAll(needed);
        return true;
    }
}

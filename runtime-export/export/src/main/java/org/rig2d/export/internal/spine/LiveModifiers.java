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
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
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

    /** In the order in which they run. */
    final List<Site> live = new ArrayList<>();
    /** The nodes that baked modifiers move. */
    final BitSet baked = new BitSet();
    /** The lengths that constraints need their bones to have. */
    final Map<Integer, Float> lengths = new HashMap<>();

    private final SourceRig rig;

    LiveModifiers(SourceRig rig) {
        this.rig = rig;
        List<Site> all = rig.nodes()
                .filter(node -> rig.node(node).modifier() != null)
                .mapToObj(this::siteOf)
                .sorted(Comparator.comparingInt(site -> site.modifier.order()))
                .toList();
        for (Site site : all) {
            String lack = lack(site);
            if (lack.isEmpty()) {
                live.add(site);
            } else {
                bake(site, "Spine has no " + lack + ", so %s will be baked into keys");
            }
        }
        for (int before = -1; before != live.size(); ) {
            before = live.size();
            for (int i = 0; i < all.size(); i++) {
                Site site = all.get(i);
                if (live.contains(site)
                        && (IntStream.of(site.bones).anyMatch(baked::get)
                                || all.stream()
                                        .skip(i + 1L)
                                        .anyMatch(later -> !live.contains(later) && reads(site, later)))) {
                    live.remove(site);
                    bake(site, "%s will be baked into keys too, as a baked modifier moves the same bones");
                }
            }
        }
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

    private void bake(Site site, String warning) {
        IntStream.of(site.bones).forEach(baked::set);
        rig.job.warn(rig.node(site.node), warning);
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
        } else if (type.turnsBones()
                && (!modifier.ik().limits().isEmpty()
                        || modifier.ik().angleLimit() > 0
                        || changes(site, "angle_limit"))) {
            return "angle limits";
        } else if (IntStream.of(site.bones)
                .anyMatch(bone -> rig.everInherits(
                        bone, mode -> mode == Inherit.ONLY_ROTATION || (type.isLimb() && mode != Inherit.NORMAL)))) {
            return "such constraint on bones that inherit in part";
        } else if (type.isLimb() && isWarped(site)) {
            return "IK for a sheared limb, or one that scales with its joint off the bone's axis";
        } else if (type.followsPath() && (modifier.path().keepOffset() || !Slots.canBeFollowed(rig, site.target))) {
            return "path constraint that keeps an offset, or follows a slot of moving paths";
        } else if (spring && !isPhysics(site)) {
            return "physics with bumpers, limits, a share of the game's motion, or one force on place and angle";
        }
        return type.copies() || claimLengths(site)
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

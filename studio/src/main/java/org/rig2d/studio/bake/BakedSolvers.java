package org.rig2d.studio.bake;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;

/** The modifiers and ragdolls that one bake takes in: those asked for, and those that run before them on the same channels. */
final class BakedSolvers {
    private record Mover(NodeId owner, boolean ragdoll, long order, Set<BakedChannel> channels) {}

    private final Document document;
    private final List<Mover> baked = new ArrayList<>();
    /** Those that run after the last baked one, or later on the same channels. They go on acting on the baked keys. */
    private final List<Mover> later = new ArrayList<>();

    private final Set<BakedChannel> channels = new LinkedHashSet<>();

    BakedSolvers(Document document, Collection<NodeId> owners) {
        this.document = document;
        List<Mover> all = new ArrayList<>();
        for (Node node : document.nodes()) {
            Modifier modifier = node.modifier();
            if (modifier != null) {
                all.add(new Mover(node.id(), false, modifier.order(), written(node, modifier)));
            }
            if (node.ragdoll() != null) {
                all.add(new Mover(
                        node.id(),
                        true,
                        Long.MAX_VALUE,
                        transforms(document.bones(node.id()).stream().map(Node::id))));
            }
        }
        all.sort(Comparator.comparingLong(Mover::order));
        for (int i = all.size() - 1; i >= 0; i--) {
            Mover mover = all.get(i);
            if (owners.contains(mover.owner) || !Collections.disjoint(channels, mover.channels)) {
                baked.add(0, mover);
                channels.addAll(mover.channels);
            } else if (baked.isEmpty()) {
                later.add(mover);
            }
        }
        // One that stays, but shares channels with a baked one before it, must not be recorded along with it.
        all.stream()
                .filter(mover -> !baked.contains(mover) && !Collections.disjoint(channels, mover.channels))
                .forEach(later::add);
    }

    private Set<BakedChannel> written(Node owner, Modifier modifier) {
        if (!ModifierType.of(modifier).playsClip()) {
            return transforms(BoneChains.driven(document, owner.id()).stream());
        }
        Clip clip = document.animator().findClip(modifier.driver().clip());
        return (clip == null ? Stream.<Track>empty() : clip.tracks().stream())
                .flatMap(track -> BakedChannel.of(document, track).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Set<BakedChannel> transforms(Stream<NodeId> nodes) {
        return nodes.flatMap(node -> BakedChannel.transform(node).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** All that they may write, in tree order. */
    List<BakedChannel> channels() {
        return channels.stream()
                .sorted(Comparator.comparingInt(channel -> document.indexOf(channel.node())))
                .toList();
    }

    /** The rig as it plays up to and with the baked ones. */
    Document upToLast() {
        return removing(document, later);
    }

    /** That rig without the baked ones. */
    Document without() {
        return removing(upToLast(), baked);
    }

    private static Document removing(Document from, List<Mover> movers) {
        Document work = from;
        for (Mover mover : movers) {
            work = work.update(mover.owner, node -> mover.ragdoll ? node.withRagdoll(null) : node.withModifier(null));
        }
        return work;
    }

    /** Tracks that hold each baked one off. A mix, unlike a switch, fades when the game blends to another clip. */
    List<Track> switchedOff() {
        return baked.stream()
                .map(mover ->
                        Track.of(Ref.to(mover.owner), mover.ragdoll ? Property.INFLUENCE : Property.MIX, Key.of(0, 0)))
                .toList();
    }
}

package org.rig2d.ik.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.rig.RigBinder;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.References;

/**
 * A modifier with its references resolved.
 *
 * @param owner the index of the node that holds it
 * @param chain the nodes that it drives, root first
 * @param target the index of its target, or -1 for the kinds that have none
 */
record ModifierSite(RigBinder binder, int owner, Modifier modifier, List<Node> chain, int target) {
    Document document() {
        return binder.document();
    }

    ModifierSite withChain(List<Node> changed) {
        return new ModifierSite(binder, owner, modifier, changed, target);
    }

    int first() {
        return document().indexOf(chain.get(0).id());
    }

    /** Where the channels of a keyable setting start. */
    int channel(String key) {
        return binder.channel(owner, ModifierTypes.setting(key).property());
    }

    /** The first {@code count} nodes of the chain, each pointing at the next. */
    Link[] links(int count) {
        return links(count, true);
    }

    /** The first node of the chain, for a modifier that does not mix its angle through {@link Link#mixed}. */
    Link driven() {
        return links(1, false)[0];
    }

    /** All of the chain, for such a modifier. */
    Link[] unmixedLinks() {
        return links(chain.size(), false);
    }

    private Link[] links(int count, boolean mixes) {
        Link[] links = new Link[count];
        for (int i = 0; i < count; i++) {
            Node bone = chain.get(i);
            Node child = i + 1 < chain.size() ? chain.get(i + 1) : BoneChains.tipOf(document(), modifier, bone);
            links[i] = new Link(
                    binder,
                    bone,
                    child,
                    limitOf(bone),
                    channel("angle_limit"),
                    mixes ? binder.turnSlot(channel("enabled"), channel("mix")) : -1);
        }
        return links;
    }

    IkSettings.@Nullable Limit limitOf(Node bone) {
        NodeId from = document().nodes().get(owner).id();
        return Lists.find(
                modifier.ik().limits(), limit -> bone.equals(document().resolve(from, limit.bone())));
    }

    /** Whether any clip keys the setting. */
    boolean isKeyed(String key) {
        Document document = document();
        Node node = document.nodes().get(owner);
        Property property = ModifierTypes.setting(key).property();
        return References.tracks(document)
                .anyMatch(track -> track.property().equals(property)
                        && (track.target().id() == null || track.target().is(node.id())));
    }
}

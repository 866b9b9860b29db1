package org.rig2d.studio.bake;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.play.Pose;
import org.rig2d.ik.RagdollControl;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/**
 * Records a clip tick by tick and writes what modifiers and ragdolls did to it as reduced keys. A channel that they left
 * alone keeps its own keys. A loop is first played until its springs repeat. {@code progress} is told the share
 * that is done, and may throw to end the work.
 */
public final class Baking {
    /** The longest fall that {@link #fall} waits for, in seconds. */
    private static final int LONGEST_FALL = 10;

    private Baking() {}

    /** The nodes that have a modifier or a ragdoll. */
    public static List<NodeId> owners(Document document) {
        return document.nodes().stream()
                .filter(node -> node.modifier() != null || node.ragdoll() != null)
                .map(Node::id)
                .toList();
    }

    /**
     * Bakes the modifiers and ragdolls on some nodes into one clip, and keys them off in it, so that it plays as before
     * and other clips still use them. One that runs earlier on the same bones is baked too. If they do nothing in the
     * clip, the result is this very document.
     */
    public static Document bake(
            Document document,
            String clip,
            Collection<NodeId> owners,
            TextureSizes sizes,
            KeyReduction.Tolerance tolerance,
            DoubleConsumer progress) {
        Clip source = document.animator().clip(clip);
        Checks.that(
                source.blendSpace() == null,
                "'%s' is a blend space, which changes with its parameters; bake each of its clips".formatted(clip));
        BakedSolvers movers = new BakedSolvers(document, owners);
        ChannelRecording moved = ChannelRecording.of(
                movers.upToLast(), sizes, source, movers.channels(), share -> progress.accept(share / 4));
        ChannelRecording plain = ChannelRecording.of(
                movers.without(), sizes, source, movers.channels(), share -> progress.accept(0.25 + share / 4));
        List<Track> tracks = moved.tracksUnlike(plain, tolerance, share -> progress.accept(0.5 + share / 2));
        if (tracks.isEmpty()) {
            return document;
        }
        tracks.addAll(movers.switchedOff());
        List<BakedChannel> replaced = tracks.stream()
                .flatMap(track -> BakedChannel.of(document, track).stream())
                .toList();
        List<Track> kept = source.tracks().stream()
                .filter(track -> BakedChannel.of(document, track).stream().noneMatch(replaced::contains))
                .toList();
        return document.withAnimator(document.animator()
                .withClip(source.withTracks(
                        Stream.concat(kept.stream(), tracks.stream()).toList())));
    }

    /**
     * Adds a clip in which the rig falls from a clip's pose until it lies still, as plain keys.
     *
     * @param from the clip that it goes limp in, or null for the setup pose
     * @param time the seconds into that clip; the new one starts with the limbs' velocity there
     */
    public static ClipEdits.Added fall(
            Document document,
            NodeId ragdoll,
            @Nullable String from,
            float time,
            TextureSizes sizes,
            KeyReduction.Tolerance tolerance,
            DoubleConsumer progress) {
        if (document.node(ragdoll).ragdoll() == null) {
            throw new RigException("'%s' has no ragdoll; build one first"
                    .formatted(document.node(ragdoll).name()));
        }
        BakedSolvers movers = new BakedSolvers(document, owners(document));
        Set<BakedChannel> channels = new LinkedHashSet<>(movers.channels());
        RigAsset asset = RigAsset.of(Triangulation.of(document), sizes);
        RigInstance instance = asset.instantiateStopped();
        instance.player().setRootMotion(null);
        if (from != null) {
            document.animator().clip(from).tracks().forEach(track -> channels.addAll(BakedChannel.of(document, track)));
            instance.player().play(from);
        }
        List<Track> off = movers.switchedOff();
        off.forEach(track -> channels.removeAll(BakedChannel.of(document, track)));
        int node = document.indexOf(ragdoll);
        instance.set(node, Property.INFLUENCE, 0);
        instance.update(Math.max(0, time - Ticks.seconds(1)));
        instance.set(node, Property.INFLUENCE, 1);
        instance.update(Ticks.seconds(1));
        instance.player().pause();
        ChannelRecording fall = new ChannelRecording(List.copyOf(channels));
        ChannelRecording standing = new ChannelRecording(List.copyOf(channels));
        RagdollControl control = instance.ragdoll(node);
        Pose setup = asset.setupPose();
        float length = 0;
        for (int tick = 0; tick <= LONGEST_FALL * Ticks.PER_SECOND && !control.isAtRest(); tick++) {
            length = (float) Ticks.seconds(tick);
            progress.accept(length / LONGEST_FALL / 2);
            fall.add(length, instance.pose());
            standing.add(length, setup);
            instance.update(Ticks.seconds(1));
        }
        List<Track> tracks = fall.tracksUnlike(standing, tolerance, share -> progress.accept(0.5 + share / 2));
        tracks.addAll(off);
        return ClipEdits.add(document, Clip.of("fall", length, LoopMode.NONE, tracks));
    }
}

package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.References;

/** Changes that reach every animator of a document. */
final class Animators {
    private Animators() {}

    static Document map(Document document, UnaryOperator<Animator> change) {
        return document.mapNodes(node -> {
            Animator animator = node.animator();
            Animator changed = animator == null ? null : change.apply(animator);
            return Objects.equals(changed, animator) ? node : node.withAnimator(changed);
        });
    }

    /** With each track replaced by any number of tracks. */
    static Document flatMapTracks(Document document, Function<Track, List<Track>> change) {
        return document.mapClips(clip -> {
            List<Track> tracks = clip.tracks().stream()
                    .flatMap(track -> change.apply(track).stream())
                    .toList();
            return tracks.equals(clip.tracks()) ? clip : clip.withTracks(tracks);
        });
    }

    static Document mapKeys(Document document, NodeId node, Property property, UnaryOperator<Value> change) {
        return document.mapClips(clip -> clip.mapTracks(track ->
                track.target().is(node) && track.property().equals(property)
                        ? track.withKeys(Lists.map(track.keys(), key -> key.withValue(change.apply(key.value()))))
                        : track));
    }

    static Animator mapEvents(Animator animator, UnaryOperator<SequenceEvent> change) {
        return animator.withSequences(
                Lists.map(animator.sequences(), sequence -> sequence.withEvents(Lists.map(sequence.events(), change))));
    }

    /** With the tracks that reach a node by the empty path linked to it, like all others. */
    static Document linked(Document document) {
        Document linked = References.linked(document);
        return linked.mapNodes(node -> {
            Animator animator = node.animator();
            Node root = animator == null ? null : linked.resolve(node.id(), animator.root());
            if (animator == null || root == null || root.parent() == null) {
                return node;
            }
            List<Clip> clips = Lists.map(
                    animator.clips(),
                    clip -> clip.mapTracks(
                            track -> track.target().isEmpty() ? track.withTarget(Ref.to(root.id())) : track));
            return clips.equals(animator.clips()) ? node : node.withAnimator(animator.withClips(clips));
        });
    }

    /** With the keys that stay. A track goes with its last key. */
    static Clip keepKeys(Clip clip, BiPredicate<Track, Key> stays) {
        List<Track> tracks = new ArrayList<>();
        for (Track track : clip.tracks()) {
            List<Key> kept = Lists.filter(track.keys(), key -> stays.test(track, key));
            if (!kept.isEmpty()) {
                tracks.add(kept.size() == track.keys().size() ? track : track.withKeys(kept));
            }
        }
        return clip.withTracks(tracks);
    }
}

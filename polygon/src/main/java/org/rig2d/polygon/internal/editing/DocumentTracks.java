package org.rig2d.polygon.internal.editing;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/** Reaches the tracks of every clip of every animator, with the nodes that they key. */
public final class DocumentTracks {
    private DocumentTracks() {}

    /** The node that the paths of an animator's tracks start from. */
    public static NodeId rootOf(Document document, Node animatorNode) {
        Animator animator = animatorNode.animator();
        Node root = animator == null ? null : document.resolve(animatorNode.id(), animator.root());
        return (root == null ? animatorNode : root).id();
    }

    /** With the deform tracks of some polygons changed. Return a track itself to leave it alone. */
    public static Document mapDeforms(Document document, Set<NodeId> polygons, UnaryOperator<Track> change) {
        return document.mapNodes(node -> {
            Animator animator = node.animator();
            if (animator == null) {
                return node;
            }
            NodeId root = rootOf(document, node);
            List<Clip> clips = animator.clips().stream()
                    .map(clip -> clip.mapTracks(track -> {
                        Node target = track.property().equals(Property.DEFORM)
                                ? document.resolve(root, track.target())
                                : null;
                        return target != null && polygons.contains(target.id()) ? change.apply(track) : track;
                    }))
                    .toList();
            return clips.equals(animator.clips()) ? node : node.withAnimator(animator.withClips(clips));
        });
    }

    public static Track mapKeys(Track track, UnaryOperator<Key> change) {
        return track.withKeys(track.keys().stream().map(change).toList());
    }

    /** A deform key with its offsets and tangents changed one way, and its corrections another. */
    public static Key mapDeform(
            Key key, UnaryOperator<Floats> offsets, UnaryOperator<List<Value.Correction>> corrections) {
        Value.Deform deform = (Value.Deform) key.value();
        return key.withValue(new Value.Deform(offsets.apply(deform.numbers()), corrections.apply(deform.corrections())))
                .withTangentIn(key.tangentIn().isEmpty() ? Floats.EMPTY : offsets.apply(key.tangentIn()))
                .withTangentOut(key.tangentOut().isEmpty() ? Floats.EMPTY : offsets.apply(key.tangentOut()));
    }

    /** The pair for a vertex, which is zero past the end. */
    public static Vec2 pairOf(Floats pairs, int vertex) {
        return 2 * vertex + 1 < pairs.size() ? pairs.point(vertex) : Vec2.ZERO;
    }
}

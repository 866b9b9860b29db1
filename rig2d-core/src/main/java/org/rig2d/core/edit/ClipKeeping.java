package org.rig2d.core.edit;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.LocalTransforms;

/** Keeps a node that has a new parent playing where it did, by making up for all that clips do to either parent. */
final class ClipKeeping {
    private final Document before;
    private final Node was;
    private final Node now;

    /** The nodes above it that count, from the top down, in the old tree and in the new. */
    private final List<Node> oldLine;

    private final List<Node> newLine;

    private ClipKeeping(Document before, Document after, NodeId id) {
        this.before = before;
        was = before.node(id);
        now = after.node(id);
        List<Node> from = BoneChains.between(before, before.root(), was);
        List<Node> to = BoneChains.between(after, after.root(), now);
        int shared = 0;
        while (from.get(shared).id().equals(to.get(shared).id())) {
            shared++;
        }
        // What both have above them cancels out, unless some bone takes on only a part of it.
        boolean cancels = Stream.concat(from.stream().skip(shared), to.stream().skip(shared))
                .allMatch(node -> LocalTransforms.inheritOf(node) == Inherit.NORMAL);
        oldLine = from.subList(cancels ? shared : 0, from.size() - 1);
        newLine = to.subList(cancels ? shared : 0, to.size() - 1);
    }

    /**
     * {@code after}, in which the node has another parent than {@code before}, with the keys that it needs.
     *
     * @param following whether the parents are taken to stand still, so that the node goes along with its new one
     */
    static Document keep(Document before, Document after, NodeId id, boolean following) {
        ClipKeeping keeping = new ClipKeeping(before, after, id);
        return after.mapNodes(node -> {
            Animator animator = node.animator();
            Animator old = before.node(node.id()).animator();
            if (animator == null || old == null) {
                return node;
            }
            List<Clip> clips = IntStream.range(0, old.clips().size())
                    .mapToObj(i -> keeping.clip(
                            old, old.clips().get(i), animator.clips().get(i), following))
                    .toList();
            return clips.equals(animator.clips()) ? node : node.withAnimator(animator.withClips(clips));
        });
    }

    private Clip clip(Animator animator, Clip old, Clip carried, boolean following) {
        // A driver's clip plays over every other, where keys that it gained would overrule theirs.
        boolean still = following || isDriven(old);
        // The travel of the root motion bone goes to the game, and moves nothing in the pose.
        Clip above = old.withTracks(Lists.filter(
                old.tracks(),
                track -> !still
                        && !(track.target().equals(animator.rootMotion())
                                && TrackProperties.isPosition(track.property()))));
        TransformTracks own = new TransformTracks(old, was.id(), was.transform());
        List<TransformTracks> from = played(above, oldLine);
        List<TransformTracks> to = played(above, newLine);
        List<Track> causes = Stream.of(List.of(own), from, to)
                .flatMap(List::stream)
                .flatMap(each -> each.tracks().stream())
                .toList();
        Inherit inherit = LocalTransforms.inheritOf(was);
        return Rekeying.follow(carried, now.id(), now.transform(), causes, (time, like) -> {
            Affine world = inherit.compose(world(oldLine, from, time), own.at(time));
            Affine parent = world(newLine, to, time);
            return Math.abs(parent.determinant()) < 1e-12 ? like : nearest(parent, world, inherit, like);
        });
    }

    private boolean isDriven(Clip clip) {
        return before.nodes().stream()
                .map(Node::modifier)
                .anyMatch(modifier -> modifier != null
                        && ModifierType.of(modifier).playsClip()
                        && modifier.driver().clip().equals(clip.name()));
    }

    private static List<TransformTracks> played(Clip clip, List<Node> line) {
        return Lists.map(line, node -> new TransformTracks(clip, node.id(), node.transform()));
    }

    private static Affine world(List<Node> line, List<TransformTracks> played, float time) {
        Affine world = Affine.IDENTITY;
        for (int i = 0; i < line.size(); i++) {
            world = LocalTransforms.inheritOf(line.get(i))
                    .compose(world, played.get(i).at(time));
        }
        return world;
    }

    /** A scale that passes through 0 changes its sign, where the angle would otherwise leap by half a turn. */
    private static Transform nearest(Affine parent, Affine world, Inherit inherit, Transform like) {
        Transform found = LocalTransforms.solve(parent, world, inherit, like);
        boolean turnsItsFrame = inherit == Inherit.NO_SCALE || inherit == Inherit.NO_SCALE_OR_REFLECTION;
        if (!turnsItsFrame
                && Math.abs(found.angle() - like.angle()) > Trig.PI / 2
                && Math.abs(like.scale().x()) < 0.25f) {
            return found.withAngle(like.angle() + Trig.wrap(found.angle() + Trig.PI - like.angle()))
                    .withScale(found.scale().times(-1));
        }
        return found;
    }
}

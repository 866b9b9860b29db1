package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Retargeting;

/** Finds tracks whose target is missing. */
final class LostTracks {
    private LostTracks() {}

    static List<Problem> in(Document document) {
        List<Problem> problems = new ArrayList<>();
        for (Node owner : document.nodes()) {
            Animator animator = owner.animator();
            Node root = animator == null ? null : document.resolve(owner.id(), animator.root());
            if (animator == null || root == null) {
                continue;
            }
            BoneMap map = animator.retarget();
            for (Clip clip : animator.clips()) {
                Clip played = map == null ? clip : Retargeting.apply(document, root.id(), clip, map);
                IntStream.range(0, clip.tracks().size())
                        .filter(i -> document.resolve(
                                        root.id(), played.tracks().get(i).target())
                                == null)
                        .mapToObj(i -> clip.tracks().get(i).target())
                        .distinct()
                        .forEach(target -> problems.add(problem(document, owner.id(), clip, target)));
            }
        }
        return problems;
    }

    /** A node that was only moved in the tree still has its name, and gets its tracks back. */
    private static Problem problem(Document document, NodeId owner, Clip clip, Ref target) {
        Problem problem = Problem.of(
                        Problem.Kind.TRACK_WITHOUT_TARGET,
                        owner,
                        "clip '%s' has a track with no target: '%s' is missing, so the track is not played"
                                .formatted(clip.name(), target))
                .in(clip.name(), 0);
        String name = target.path().substring(target.path().lastIndexOf('/') + 1);
        List<Node> namesakes = document.nodes().stream()
                .filter(node -> node.name().equals(name))
                .toList();
        if (namesakes.size() == 1
                && clip.tracks().stream()
                        .noneMatch(track -> track.target().is(namesakes.get(0).id()))) {
            Ref found = Ref.to(namesakes.get(0).id());
            return problem.fixedBy(
                    "Link to " + name,
                    rig -> changed(
                            rig,
                            owner,
                            clip.name(),
                            old -> old.mapTracks(
                                    track -> track.target().equals(target) ? track.withTarget(found) : track)));
        }
        return problem.fixedBy(
                "Delete track",
                rig -> changed(
                        rig,
                        owner,
                        clip.name(),
                        old -> old.withTracks(old.tracks().stream()
                                .filter(track -> !track.target().equals(target))
                                .toList())));
    }

    /** With one clip of the animator on {@code owner} changed. */
    static Document changed(Document document, NodeId owner, String clip, UnaryOperator<Clip> change) {
        Animator animator = Objects.requireNonNull(document.node(owner).animator());
        return document.update(owner, node -> node.withAnimator(animator.withClip(change.apply(animator.clip(clip)))));
    }
}

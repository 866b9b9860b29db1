package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.edit.LoopEdits;
import org.rig2d.core.internal.curve.TrackSampler;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** Finds loops whose last pose is visibly not their first. Stepped keys and root motion jump by design. */
final class LoopPops {
    /** Of the rig's size. */
    private static final float NOTICED = 0.01f;

    private static final double FRAME = 1 / 30.0;

    private LoopPops() {}

    static List<Problem> in(RigAsset asset, Runnable checkpoint) {
        List<Problem> problems = new ArrayList<>();
        Document document = asset.document();
        float size = RigChecker.sizeOf(asset.setupPose());
        for (Node owner : document.nodes()) {
            Animator animator = owner.animator();
            if (animator == null) {
                continue;
            }
            for (Clip clip : animator.clips()) {
                checkpoint.run();
                boolean loops = Objects.requireNonNullElse(animator.loopMode(), clip.loopMode()) == LoopMode.LINEAR;
                List<Track> open = clip.tracks().stream()
                        .filter(track -> loops && isOpen(track, clip, animator))
                        .toList();
                if (!open.isEmpty()) {
                    check(asset, owner.id(), clip, open, size, problems);
                }
            }
        }
        return problems;
    }

    private static boolean isOpen(Track track, Clip clip, Animator animator) {
        Property property = track.property();
        boolean places = TrackProperties.isPosition(property);
        boolean moves = TrackProperties.isTransform(property) || property.equals(Property.DEFORM);
        boolean stepped = IntStream.range(0, track.keys().size() - 1)
                .allMatch(i -> track.interpolationAfter(i) == Interpolation.STEP);
        if (!moves
                || stepped
                || (places && !animator.rootMotion().isEmpty() && track.target().equals(animator.rootMotion()))) {
            return false;
        }
        if (property.isRotation()) {
            return Math.abs(Math.IEEEremainder(
                            TrackSampler.plot(track, clip.length())[0] - TrackSampler.plot(track, 0)[0], 2 * Math.PI))
                    > 1e-3;
        }
        Floats first = TrackSampler.sample(track, 0).numbers();
        Floats last = TrackSampler.sample(track, clip.length()).numbers();
        return IntStream.range(0, Math.max(first.size(), last.size()))
                .anyMatch(i ->
                        Math.abs((i < first.size() ? first.get(i) : 0) - (i < last.size() ? last.get(i) : 0)) > 1e-4);
    }

    /** Plays the open tracks alone on top of the first pose, so that only their jump is measured. */
    private static void check(
            RigAsset asset, NodeId owner, Clip clip, List<Track> open, float size, List<Problem> problems) {
        Clip alone = clip.mapTracks(track ->
                open.contains(track) || !track.property().name().matches("position.*|rotation.*|angle|scale.*")
                        ? track
                        : track.withKeys(List.of(Key.of(0, TrackSampler.sample(track, 0)))));
        List<Pose> poses = Stream.of(
                        0.0, Math.min(FRAME, clip.length()), Math.max(0, clip.length() - FRAME), (double) clip.length())
                .map(time -> {
                    RigInstance instance = ClipRecorder.started(asset, owner, alone);
                    instance.player(asset.document().indexOf(owner)).seek(time);
                    return instance.pose();
                })
                .toList();
        float jump = farthest(poses.get(3), poses.get(0));
        // A fast motion may end a frame short of its start, and nobody sees it.
        if (jump < NOTICED * size
                || jump < 1.5f * Math.max(farthest(poses.get(0), poses.get(1)), farthest(poses.get(2), poses.get(3)))) {
            return;
        }
        Bounds start = poses.get(0).bounds();
        Bounds end = poses.get(3).bounds();
        float travel = start == null || end == null
                ? 0
                : Math.min(Math.abs(end.minX() - start.minX()), Math.abs(end.maxX() - start.maxX()));
        if (travel > 0.8f * jump && open.size() > 1) {
            // Closing such a loop would ruin the walk.
            problems.add(Problem.of(
                            Problem.Kind.LOOP_POP,
                            owner,
                            "clip '%s' pops when it loops: the whole character travels and jumps back; key the travel on one bone and make that the root motion"
                                    .formatted(clip.name()))
                    .in(clip.name(), clip.length()));
            return;
        }
        Node node = asset.document().resolve(owner, open.get(0).target());
        String message = "clip '%s' pops when it loops: %s of '%s'%s does not end where it starts"
                .formatted(
                        clip.name(),
                        open.get(0).property(),
                        node == null ? open.get(0).target() : node.name(),
                        open.size() > 1
                                ? ", like " + Plurals.count(open.size() - 1, "other track", "other tracks") + ","
                                : "");
        problems.add(Problem.of(Problem.Kind.LOOP_POP, node == null ? owner : node.id(), message)
                .in(clip.name(), clip.length())
                .fixedBy(
                        "Close the loop",
                        rig -> LostTracks.changed(
                                rig,
                                owner,
                                clip.name(),
                                old -> LoopEdits.close(
                                        old,
                                        open.stream()
                                                .map(track -> KeyId.of(
                                                        track, track.keys().get(0)))
                                                .collect(Collectors.toSet())))));
    }

    /** The most that art which shows in both poses is apart; in a rig with no art, the most that a bone's tip is. */
    private static float farthest(Pose a, Pose b) {
        float most = 0;
        if (Shapes.art(a.document()).isEmpty()) {
            for (int node = 0; node < a.document().nodes().size(); node++) {
                most = Math.max(most, a.tip(node).distance(b.tip(node)));
            }
        }
        Set<Integer> inBoth = Arrays.stream(b.drawn()).boxed().collect(Collectors.toSet());
        for (int node : a.drawn()) {
            if (inBoth.contains(node)
                    && Math.min(a.color(node).a(), b.color(node).a()) > 0.25f) {
                float[] from = a.vertices(node);
                float[] to = b.vertices(node);
                for (int i = 0; i < from.length; i += 2) {
                    most = Math.max(most, (float) Math.hypot(to[i] - from[i], to[i + 1] - from[i + 1]));
                }
            }
        }
        return most;
    }
}

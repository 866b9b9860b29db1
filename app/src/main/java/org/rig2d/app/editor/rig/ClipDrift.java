package org.rig2d.app.editor.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** How far an edit has moved what clips play, measured by playing both rigs with all their modifiers. */
final class ClipDrift {
    /** Half a pixel. */
    private static final float VISIBLE = 0.005f;

    private static final int SAMPLES_A_SECOND = 20;
    private static final int MOST_SAMPLES = 400;

    private final RigAsset before;
    private final RigAsset after;
    private int moved;
    private float furthest;
    private String worst = "";
    private final List<String> redrawn = new ArrayList<>();

    ClipDrift(RigAsset before, RigAsset after, JobProgress progress) {
        this.before = before;
        this.after = after;
        List<Clip> clips = before.document().animator().clips();
        for (int i = 0; i < clips.size(); i++) {
            progress.report((double) i / clips.size());
            play(clips.get(i));
        }
    }

    /** Empty if every clip plays as it did. */
    String summary() {
        String distance =
                "%d %s".formatted(Math.max(1, Math.round(100 * furthest)), furthest < 0.015f ? "pixel" : "pixels");
        String motion = moved == 0
                ? ""
                : moved == 1
                        ? "Clip '%s' now plays up to %s from where it did.".formatted(worst, distance)
                        : "%d clips now play up to %s from where they did, most of all '%s'."
                                .formatted(moved, distance, worst);
        return redrawn.isEmpty()
                ? motion
                : (motion
                                + " Art shows or stacks differently in %s."
                                        .formatted(
                                                redrawn.size() == 1
                                                        ? "clip '" + redrawn.get(0) + "'"
                                                        : redrawn.size() + " clips"))
                        .strip();
    }

    private void play(Clip clip) {
        RigInstance was = playing(before, clip);
        RigInstance now = playing(after, clip);
        int samples = Math.min(MOST_SAMPLES, (int) Math.ceil(clip.length() * SAMPLES_A_SECOND));
        float most = 0;
        boolean same = true;
        for (int sample = 0; sample <= samples; sample++) {
            was.update(sample == 0 ? 0 : (double) clip.length() / samples);
            now.update(sample == 0 ? 0 : (double) clip.length() / samples);
            most = Math.max(most, distance(was.pose(), now.pose()));
            same &= drawn(was.pose(), after.document()).equals(drawn(now.pose(), before.document()));
        }
        if (!same) {
            redrawn.add(clip.name());
        }
        moved += most > VISIBLE ? 1 : 0;
        if (most > furthest) {
            furthest = most;
            worst = clip.name();
        }
    }

    private static RigInstance playing(RigAsset asset, Clip clip) {
        RigInstance instance = asset.instantiateStopped();
        instance.player().setLoopMode(LoopMode.NONE);
        instance.player().play(clip.name());
        return instance;
    }

    private static List<NodeId> drawn(Pose pose, Document other) {
        return Arrays.stream(pose.drawn())
                .mapToObj(node -> pose.document().nodes().get(node).id())
                .filter(other::contains)
                .toList();
    }

    /** Of the bones, and of the art that shows. */
    private static float distance(Pose was, Pose now) {
        float most = 0;
        for (Node node : was.document().nodes()) {
            Bone bone = node.bone();
            if (bone != null && now.document().contains(node.id())) {
                for (Vec2 end : List.of(Vec2.ZERO, bone.reach())) {
                    most = Math.max(
                            most,
                            was.world(node.id())
                                    .apply(end)
                                    .distance(now.world(node.id()).apply(end)));
                }
            }
        }
        for (NodeId id : drawn(was, now.document())) {
            Floats from = Floats.of(was.vertices(id));
            Floats to = Floats.of(now.vertices(id));
            for (int vertex = 0; 2 * vertex < Math.min(from.size(), to.size()); vertex++) {
                most = Math.max(most, from.point(vertex).distance(to.point(vertex)));
            }
        }
        return most;
    }
}

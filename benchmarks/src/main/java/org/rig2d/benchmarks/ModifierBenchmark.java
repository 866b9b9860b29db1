package org.rig2d.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** One tick and pose of a swaying chain of eight bones, bare and with each kind of solver on it. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class ModifierBenchmark extends EditorTiming {
    private static final int BONES = 8;

    @Param({
        "NONE",
        "LOOK_AT",
        "TWO_BONE_IK",
        "FABRIK",
        "CCDIK",
        "JIGGLE",
        "COPY_TRANSFORM",
        "FOLLOW_PATH",
        "RAGDOLL_OFF",
        "RAGDOLL_LIMP"
    })
    public String solver = "NONE";

    private RigInstance instance = rig("NONE");

    @Setup
    public void start() {
        instance = rig(solver);
    }

    private static RigInstance rig(String solver) {
        Document document = Document.empty("Rig");
        NodeId root = document.root().id();
        List<NodeId> bones = new ArrayList<>();
        for (int i = 0; i < BONES; i++) {
            NodeEdits.Added bone = BoneEdits.add(
                    document,
                    i == 0 ? root : bones.get(i - 1),
                    "Bone",
                    Vec2.polar(2, 0.3 * i),
                    Vec2.polar(2, 0.3 * (i + 1)));
            document = bone.document();
            bones.add(bone.id());
        }
        Track sway = Track.of(
                Ref.to(bones.get(0)), Property.POSITION, Key.of(0, 2, 0), Key.of(1, 1.7f, 0.3f), Key.of(2, 2, 0));
        document = ClipEdits.add(document, Clip.of("sway", 2, LoopMode.LINEAR, List.of(sway)))
                .document();
        if (solver.startsWith("RAGDOLL")) {
            // The first bone follows the clip and keeps the rest swinging, so they never come to rest.
            Document built =
                    RagdollEdits.build(document, root, TextureSizes.NONE).document();
            Ragdoll ragdoll = Objects.requireNonNull(built.root().ragdoll())
                    .withBones(List.of(Ref.to(bones.get(1))))
                    .withInfluence(solver.endsWith("LIMP") ? 1 : 0);
            document = built.with(built.root().withRagdoll(ragdoll));
        } else if (!solver.equals("NONE")) {
            document = ModifierEdits.add(document, Modifier.Kind.valueOf(solver), List.of(bones.get(0)))
                    .document();
        }
        RigInstance playing = RigAsset.of(document, TextureSizes.NONE).instantiateStopped();
        playing.player().play("sway");
        return playing;
    }

    @Benchmark
    public Pose tick() {
        instance.update(1 / 60.0);
        return instance.pose();
    }
}

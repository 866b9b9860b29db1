package org.rig2d.export.internal;

import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.clip.Ticks;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.play.Pose;
import org.rig2d.export.ExportOptions;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** One clip played alone by the runtime, the same way every time. Other animators of the scene play what they start. */
public final class ClipTake {
    private static final int LONGEST_SECONDS = 600;
    private static final int MOST_CYCLES = 30;

    /** How far a matrix may differ from one cycle to the next once springs have settled: a twentieth of a pixel. */
    private static final float SETTLED = 0.0005f;

    private final ExportJob job;
    private final RigAsset asset;
    private final @Nullable Clip clip;
    private final LoopMode loopMode;
    private final double speed;

    /** {@code document} is the job's, or a version of it with the same nodes. No clip gives the rig as it stands. */
    public ClipTake(ExportJob job, Document document, @Nullable Clip clip) {
        this.job = job;
        this.clip = clip;
        Animator animator = document.animator();
        loopMode = clip == null ? LoopMode.NONE : Objects.requireNonNullElse(animator.loopMode(), clip.loopMode());
        speed = animator.speed() > 0 ? animator.speed() : 1;
        Document alone = document.mapNodes(node -> drivesMainAnimator(document, node) ? node.withMachine(null) : node)
                .withAnimator(animator.withAutoplay(clip == null ? "" : clip.name())
                        .withSpeed((float) speed)
                        // Frames stay in place. Keys keep their travel, for the other engine to take out if it will.
                        .withRootMotion(job.options().format().isDrawn() ? animator.rootMotion() : Ref.EMPTY)
                        .withLayers(List.of())
                        .withSequence(""));
        asset = job.asset().recompiled(alone, job.textures());
        if (duration() > LONGEST_SECONDS) {
            throw new RigException(
                    "clip '%s' is too long to export this way; the limit is %d s".formatted(name(), LONGEST_SECONDS));
        }
    }

    /** Whether the node has a state machine that plays the document's first animator. */
    public static boolean drivesMainAnimator(Document document, Node node) {
        MachineSetup machine = node.machine();
        Node driven = machine == null ? null : document.resolve(node.id(), machine.player());
        return machine != null
                && (driven == null
                        || driven.animator() == null
                        || driven.id().equals(document.animatorNode().id()));
    }

    /** The clip's name, or with no clip the export's. */
    public String name() {
        return clip == null ? job.name() : clip.name();
    }

    public boolean loops() {
        return loopMode != LoopMode.NONE;
    }

    /** The seconds until it ends or repeats: there and back, for a ping-pong. */
    public double duration() {
        return clip == null ? 0 : clip.length() * (loopMode == LoopMode.PINGPONG ? 2 : 1) / speed;
    }

    /** The time of every tick from 0, and then {@code end} itself. */
    public static double[] ticksUntil(double end) {
        int ticks = (int) Math.max(1, Math.ceil(end * Ticks.PER_SECOND - 0.01));
        return IntStream.rangeClosed(0, ticks)
                .mapToDouble(tick -> tick == ticks ? end : Ticks.seconds(tick))
                .toArray();
    }

    /** Hands over the pose at each of the ascending times, with its index. At its duration a loop shows its last keys. */
    public void play(double[] times, ObjIntConsumer<Pose> visitor) {
        RigInstance instance = asset.instantiate();
        warmUp(instance);
        if (loopMode == LoopMode.LINEAR) {
            instance.player().setLoopMode(LoopMode.NONE);
        }
        for (int i = 0; i < times.length; i++) {
            instance.update(times[i] - (i == 0 ? 0 : times[i - 1]));
            visitor.accept(instance.pose(), i);
        }
    }

    /** What another animator plays once, such as a blink, would otherwise come again with every turn of a loop. */
    private void finishOneOffs(RigInstance instance) {
        Document document = asset.document();
        for (Node node : document.nodes()) {
            Animator other = node.id().equals(document.animatorNode().id()) ? null : node.animator();
            Clip started = other == null ? null : other.findClip(other.autoplay());
            if (other != null
                    && started != null
                    && Objects.requireNonNullElse(other.loopMode(), started.loopMode()) == LoopMode.NONE) {
                instance.player(document.indexOf(node.id())).seek(other.speed() < 0 ? 0 : started.length());
            }
        }
    }

    private void warmUp(RigInstance instance) {
        if (loops() && job.options().warmUp() != 0) {
            finishOneOffs(instance);
        }
        if (!loops() || asset.document().nodes().stream().noneMatch(ClipTake::lags)) {
            return;
        }
        int asked = job.options().warmUp();
        double cycle = Ticks.seconds(Math.max(1, Math.round(duration() * Ticks.PER_SECOND)));
        for (int done = 0; done < (asked == ExportOptions.UNTIL_SETTLED ? MOST_CYCLES : asked); done++) {
            float[] before = PoseBuffer.of(instance.pose()).worldArray().clone();
            instance.update(cycle);
            instance.player().seek(0);
            if (asked == ExportOptions.UNTIL_SETTLED
                    && isNear(before, PoseBuffer.of(instance.pose()).worldArray())) {
                return;
            }
        }
    }

    private static boolean lags(Node node) {
        Modifier modifier = node.modifier();
        return modifier != null && (modifier.kind() == Modifier.Kind.JIGGLE || modifier.kind() == Modifier.Kind.FOLLOW);
    }

    private static boolean isNear(float[] a, float[] b) {
        for (int i = 0; i < a.length; i++) {
            if (Math.abs(a[i] - b[i]) > SETTLED) {
                return false;
            }
        }
        return true;
    }
}

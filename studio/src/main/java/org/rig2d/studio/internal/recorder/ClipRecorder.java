package org.rig2d.studio.internal.recorder;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.core.play.Player;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/**
 * Plays one clip and hands over its poses, the same way every time. Of the rig's layers only the blend spaces of poses
 * play. Other animators play what they start.
 */
public final class ClipRecorder {
    /** As a warm-up: cycles are played until springs repeat themselves. */
    public static final int UNTIL_SETTLED = -1;

    private static final int MOST_CYCLES = 30;

    /** How far a matrix may differ from one cycle to the next once springs have settled: a twentieth of a pixel. */
    private static final float SETTLED = 0.0005f;

    private final int warmUp;
    private final RigAsset asset;
    private final @Nullable Clip clip;
    private final LoopMode loopMode;
    private final double speed;

    /**
     * @param compiler makes an asset of a version of {@code document}
     * @param clip of the document's first animator; null gives the rig as it stands
     * @param warmUp how many cycles of a loop are played before it is recorded, or {@link #UNTIL_SETTLED}
     */
    public ClipRecorder(Document document, Function<Document, RigAsset> compiler, @Nullable Clip clip, int warmUp) {
        this.clip = clip;
        this.warmUp = warmUp;
        Animator animator = document.animator();
        loopMode = clip == null ? LoopMode.NONE : Objects.requireNonNullElse(animator.loopMode(), clip.loopMode());
        speed = animator.speed() > 0 ? animator.speed() : 1;
        Document alone = document.mapNodes(node -> drivesMainAnimator(document, node) ? node.withMachine(null) : node)
                .withAnimator(animator.withAutoplay(clip == null ? "" : clip.name())
                        .withSpeed((float) speed)
                        .withLayers(BlendSpaces.controlLayers(animator, clip == null ? "" : clip.name()))
                        .withSequence(""));
        asset = compiler.apply(alone);
    }

    /** For a quick look, with no warm-up: a stopped rig in which one animator plays a clip, its own or a new one, once. */
    public static RigInstance started(RigAsset asset, NodeId owner, Clip clip) {
        RigInstance instance = asset.instantiateStopped();
        Player player = instance.player(asset.document().indexOf(owner));
        Animator animator = asset.document().node(owner).animator();
        if (animator == null || !clip.equals(animator.findClip(clip.name()))) {
            player.addClip(clip);
        }
        player.setRootMotion(null);
        player.setLoopMode(LoopMode.NONE);
        player.setSpeed(1);
        player.play(clip.name());
        return instance;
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

    /** The clip's name, or {@code otherwise} if there is no clip. */
    public String nameOr(String otherwise) {
        return clip == null ? otherwise : clip.name();
    }

    public LoopMode loopMode() {
        return loopMode;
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
        if (loops() && warmUp != 0) {
            finishOneOffs(instance);
        }
        if (!loops() || !ModifierTypes.hasSprings(asset.document())) {
            return;
        }

        double cycle = Ticks.seconds(Math.max(1, Math.round(duration() * Ticks.PER_SECOND)));
        for (int done = 0; done < (warmUp == UNTIL_SETTLED ? MOST_CYCLES : warmUp); done++) {
            float[] before = PoseBuffer.of(instance.pose()).worldArray().clone();
            instance.update(cycle);
            instance.player().seek(0);
            if (warmUp == UNTIL_SETTLED
                    && isNear(before, PoseBuffer.of(instance.pose()).worldArray())) {
                return;
            }
        }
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

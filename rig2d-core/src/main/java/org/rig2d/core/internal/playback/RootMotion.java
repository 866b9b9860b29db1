package org.rig2d.core.internal.playback;

import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.CompiledAnimator;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.StateTransfer;

/**
 * The keyed travel of one bone, which goes to the game instead of into the pose. An update's travel is that of its whole
 * ticks, plus what the pose shows of the next tick, less what the update before showed of its next. So frames of any
 * length add up to the same.
 */
final class RootMotion {
    /** {@code frame} maps its parent's space to rig space in the setup pose. */
    private record Bone(NodeId id, int node, int channel, Affine frame) {}

    /** Who has named the bone. The file does once there is something to play. */
    private enum Source {
        NOT_YET,
        FILE,
        GAME
    }

    private final Evaluator evaluator;
    private final ClipPlayer player;
    private @Nullable Bone bone;
    private Source source = Source.NOT_YET;

    /** In rig    /** In rig space: the travel of this update, and the part of it that lies past the last tick. */
    private double x;

    private double y;
    private double aheadX;
    private double aheadY;

    RootMotion(Evaluator evaluator, ClipPlayer player) {
        this.evaluator = evaluator;
        this.player = player;
    }

    void name(@Nullable NodeId id) {
        source = Source.GAME;
        setBone(evaluator.document().find(id));
    }

    /** Takes the file's bone, unless one has been named already. */
    void start() {
        if (source == Source.NOT_YET) {
            source = Source.FILE;
            rebind();
        }
    }

    /** Finds its bone in the present version of the rig. */
    void rebind() {
        Document document = evaluator.document();
        CompiledAnimator animator = player.library().animator();
        Ref ref = animator.setup().rootMotion();
        if (source == Source.FILE) {
            setBone(ref.isEmpty() ? null : RigProgram.boneOrNull(document, animator.root(), ref));
        } else {
            setBone(bone == null ? null : document.find(bone.id));
        }
    }

    private void setBone(@Nullable Node node) {
        if (node == null) {
            bone = null;
            aheadX = 0;
            aheadY = 0;
        } else {
            Document document = evaluator.document();
            int index = document.indexOf(node.id());
            bone = new Bone(
                    node.id(),
                    index,
                    evaluator.makeRoom(index, Property.POSITION, Value.of(0, 0)).at(),
                    node.parent() == null
                            ? Affine.IDENTITY
                            : Placements.setup(document).world(node.parent()));
        }
        player.setRootChannel(bone == null ? -1 : bone.channel);
        evaluator.invalidate();
    }

    /** Returns whether there is a bone to measure. */
    boolean beginUpdate() {
        x = 0 - aheadX;
        y = 0 - aheadY;
        aheadX = 0;
        aheadY = 0;
        return bone != null;
    }

    /** Before the clocks move on. */
    void addTick() {
        if (bone != null) {
            add(bone, 1);
            aheadX = 0;
            aheadY = 0;
        }
    }

    void endUpdate(float alpha) {
        if (bone != null && alpha > 0) {
            add(bone, alpha);
        }
    }

    /** A replay is no travel. In the middle of an update, it is at a whole tick. */
    void endReplay(boolean updating) {
        x = 0;
        y = 0;
        aheadX = updating ? 0 : aheadX;
        aheadY = updating ? 0 : aheadY;
    }

    /** How far the base clips and so many layers take the bone along its x or y in the next {@code ahead} of a tick. */
    double travelUpTo(int layers, boolean alongX, float ahead) {
        return bone == null ? 0 : player.travel(bone.node, alongX, ahead, layers);
    }

    /** Adds the travel from the last tick to {@code alpha} of the way to the next, seen as things stand halfway. */
    private void add(Bone moved, float alpha) {
        evaluator.parameters().weigh(alpha / 2);
        double alongX = travelUpTo(Limits.LAYERS, true, alpha);
        double alongY = travelUpTo(Limits.LAYERS, false, alpha);
        int parent = evaluator.rig().parent(moved.node);
        if ((alongX == 0 && alongY == 0) || isUndisturbed(parent)) {
            aheadX = moved.frame.a() * alongX + moved.frame.c() * alongY;
            aheadY = moved.frame.b() * alongX + moved.frame.d() * alongY;
        } else {
            measureInPose(moved.channel, parent, alpha / 2, alongX, alongY);
        }
        x += aheadX;
        y += aheadY;
    }

    /** Whether nothing but the clips moves the bone, and nothing at all moves what is above it. */
    private boolean isUndisturbed(int parent) {
        boolean undisturbed = evaluator.overrides().isEmpty();
        for (ClipPlayer each : evaluator.players()) {
            undisturbed &= !each.isTweening();
            for (int node = parent; node >= 0; node = evaluator.rig().parent(node)) {
                undisturbed &= !each.mayMove(node);
            }
        }
        return undisturbed;
    }

    private void measureInPose(int channel, int parent, float alpha, double alongX, double alongY) {
        PoseBuffer pose = evaluator.mixer().spare();
        evaluator.mixer().mix(pose, alpha);
        float[] channels = pose.channels();
        // Where a tween or the game takes the position over, the clips' travel would not have shown.
        channels[channel] = Float.NaN;
        channels[channel + 1] = Float.NaN;
        evaluator.applyOverClips(pose, alpha);
        double shownX = Float.isNaN(channels[channel]) ? alongX : 0;
        double shownY = Float.isNaN(channels[channel + 1]) ? alongY : 0;
        aheadX = shownX;
        aheadY = shownY;
        if (parent >= 0) {
            evaluator.overrides().apply(Overrides.Stage.ADJUSTED, pose);
            updateFromRoot(pose, parent);
            float[] world = pose.palette();
            int p = pose.matrixAt(parent);
            aheadX = world[p] * shownX + world[p + 2] * shownY;
            aheadY = world[p + 1] * shownX + world[p + 3] * shownY;
        }
    }

    private static void updateFromRoot(PoseBuffer pose, int node) {
        if (node > 0) {
            updateFromRoot(pose, pose.rig().parent(node));
        }
        pose.updateWorld(node);
    }

    /** The last update's travel in the game's axes. Returns {@code out}. */
    Vector2f inGame(Vector2f out) {
        float[] m = evaluator.placement().matrix();
        return out.set((float) (m[0] * x + m[2] * y), (float) (m[1] * x + m[3] * y));
    }

    void transfer(StateTransfer state) {
        bone = state.passNullable("bone", bone, 0, same -> same.id.text(), field -> {
            setBone(evaluator.rig().node(evaluator.rig().indexOf(field)));
            return Objects.requireNonNull(bone);
        });
        if (state.isDigesting()) {
            // Keeps digests as they were first released. The travel depends on the frame rate, and stays out.
            state.keep(0);
            return;
        }
        source = state.pass("source", source, Source.values());
        x = state.pass("x", x);
        y = state.pass("y", y);
        aheadX = state.pass("ahead_x", aheadX);
        aheadY = state.pass("ahead_y", aheadY);
    }
}

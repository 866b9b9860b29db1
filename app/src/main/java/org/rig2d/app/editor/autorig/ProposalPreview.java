package org.rig2d.app.editor.autorig;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** The proposed rig, playing to the right of the still figure. A new build carries on from where the last had got to. */
final class ProposalPreview {
    private static final double LONGEST_FRAME = 0.1;

    private @Nullable RigInstance instance;
    private String clip = "";
    private long lastFrame;

    /** Room for the two of them. */
    static Bounds room(RigAsset asset) {
        Bounds still = boundsOf(asset);
        return new Bounds(
                still.minX(), still.minY(), still.maxX() + offset(asset), still.maxY() + 0.1f * still.height());
    }

    private static Bounds boundsOf(RigAsset asset) {
        return Objects.requireNonNull(asset.setupPose().bounds());
    }

    private static float offset(RigAsset asset) {
        Bounds still = boundsOf(asset);
        return still.width() + 0.15f * still.height();
    }

    void reset() {
        instance = null;
    }

    /** {@code nanos} is the clock's time now. */
    Pose pose(RigAsset asset, String wanted, long nanos) {
        RigInstance playing = instance;
        if (playing == null || playing.asset() != asset || !clip.equals(wanted)) {
            double time =
                    playing != null && clip.equals(wanted) ? playing.player().time() : 0;
            playing = asset.instantiateStopped();
            playing.player().setRootMotion(null);
            playing.setPosition(offset(asset), 0);
            playing.player().setLoopMode(LoopMode.LINEAR);
            playing.player().play(wanted);
            playing.player().seek(time);
            instance = playing;
            clip = wanted;
        }
        playing.update(Math.max(0, Math.min(LONGEST_FRAME, (nanos - lastFrame) / 1e9)));
        lastFrame = nanos;
        return playing.pose();
    }
}

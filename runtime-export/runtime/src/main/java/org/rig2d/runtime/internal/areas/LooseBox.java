package org.rig2d.runtime.internal.areas;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.PoseSharing;
import org.rig2d.core.internal.rig.AreaDiscs;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Wardrobe;

/**
 * A box in rig space that holds one instance's areas. While it plays one clip alone that is the clip's, and it need not be
 * posed; otherwise the box is taken once from each pose.
 */
public final class LooseBox {
    private float x;
    private float y;
    private float halfWidth;
    private float halfHeight;

    private final AreaReach reach;
    private final float[] scratch = new float[4];
    private @Nullable AreaDiscs discs;

    /** What the box is of: a clip in some outfits, or else a pose. */
    private @Nullable CompiledClip clip;

    private @Nullable Wardrobe wardrobe;
    private long seen = -1;
    private boolean known;

    /** For one version of a rig. */
    public LooseBox(AreaReach reach) {
        this.reach = reach;
    }

    /** Whether it can follow the instance without posing it. */
    public static boolean isFree(Evaluator evaluator) {
        return evaluator.isPosed() || PoseSharing.soleClip(evaluator) != null;
    }

    /** Whether a probe surely passes by the instance. */
    public boolean isClearOf(Probe probe, Evaluator evaluator) {
        if (!follow(evaluator)) {
            return false;
        }
        write(scratch, 0);
        place(scratch, evaluator.placement().matrix(), scratch, 0);
        return probe.misses(scratch, 0);
    }

    /** Writes its middle and half its sides. */
    void write(float[] out, int at) {
        out[at] = x;
        out[at + 1] = y;
        out[at + 2] = halfWidth;
        out[at + 3] = halfHeight;
    }

    /** Writes the box that holds such a one at a placement. */
    static void place(float[] box, float[] m, float[] out, int at) {
        float x = box[at];
        float y = box[at + 1];
        float halfWidth = box[at + 2];
        float halfHeight = box[at + 3];
        for (int axis = 0; axis < 2; axis++) {
            out[at + axis] = m[axis] * x + m[2 + axis] * y + m[4 + axis];
            out[at + 2 + axis] = Math.abs(m[axis]) * halfWidth + Math.abs(m[2 + axis]) * halfHeight;
        }
    }

    /** Brings it up to date, and returns whether there is such a box. */
    boolean follow(Evaluator evaluator) {
        if (seen == evaluator.changes()) {
            return known;
        }
        CompiledClip sole = PoseSharing.soleClip(evaluator);
        Wardrobe worn = evaluator.buffer().wardrobe();
        if (sole == null || sole != clip || worn != wardrobe) {
            boolean byClip = sole != null && AreaReach.knows(sole) && PoseSharing.staysWithinItsClips(evaluator);
            clip = byClip ? sole : null;
            wardrobe = worn;
            known = clip != null ? take(reach.of(clip, worn)) : take(evaluator.pose());
        }
        seen = evaluator.changes();
        return known;
    }

    private boolean take(PoseBuffer pose) {
        if (discs == null || !discs.isFor(pose)) {
            discs = reach.discsOf(pose.layout());
        }
        return discs.bound(pose, scratch) && take(scratch);
    }

    private boolean take(float[] box) {
        x = (box[0] + box[2]) / 2;
        y = (box[1] + box[3]) / 2;
        halfWidth = box[2] - x;
        halfHeight = box[3] - y;
        return true;
    }
}

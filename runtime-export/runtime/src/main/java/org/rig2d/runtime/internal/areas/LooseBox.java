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
    float x;
    float y;
    float halfWidth;
    float halfHeight;

    private final AreaReach reach;
    private final float[] corners = new float[4];
    private @Nullable AreaDiscs discs;

    /** What the box is of: a clip in some outfits, or else a pose. */
    private @Nullable CompiledClip clip;

    private @Nullable Wardrobe wardrobe;
    private long serial = -1;
    private boolean known;

    /** For one version of a rig. */
    public LooseBox(AreaReach reach) {
        this.reach = reach;
    }

    /** Brings it up to date, and returns whether there is such a box. */
    public boolean follow(Evaluator evaluator) {
        if (evaluator.isPosed() && serial == evaluator.buffer().serial()) {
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
        serial = evaluator.isPosed() ? evaluator.buffer().serial() : -1;
        return known;
    }

    private boolean take(PoseBuffer pose) {
        if (discs == null || !discs.isFor(pose)) {
            discs = reach.discsOf(pose.layout());
        }
        return discs.bound(pose, corners) && take(corners);
    }

    private boolean take(float[] box) {
        x = (box[0] + box[2]) / 2;
        y = (box[1] + box[3]) / 2;
        halfWidth = box[2] - x;
        halfHeight = box[3] - y;
        return true;
    }
}

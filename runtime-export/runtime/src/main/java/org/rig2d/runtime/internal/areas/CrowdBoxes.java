package org.rig2d.runtime.internal.areas;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.playback.Changing;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.rig.Equipment;

/**
 * The loose boxes of a crowd's members in the game's world, side by side, so that a miss reads little memory. An update notes
 * each while its member is at hand, and it holds until that member changes.
 */
public final class CrowdBoxes implements Changing.Watcher {
    /** Whose each box is; null once that has changed. */
    private @Nullable Changing[] owners = {};

    /** The x and y of each one's middle, and half its width and height: in rig space, and in the game's world. */
    private float[] inRig = {};

    private float[] boxes = {};

    /** Makes room for so many. */
    public void hold(int count) {
        if (owners.length < count) {
            owners = new Changing[2 * count];
            inRig = new float[8 * count];
            boxes = new float[8 * count];
        }
    }

    /** For when members may have other indices. */
    public void forget() {
        Arrays.fill(owners, null);
    }

    @Override
    public void changed(int index) {
        owners[index] = null;
    }

    @Override
    public void moved(Changing member, int index, float[] placement) {
        if (owners[index] != member) {
            return;
        }
        if (Float.isInfinite(inRig[4 * index + 2])) {
            System.arraycopy(inRig, 4 * index, boxes, 4 * index, 4);
        } else {
            LooseBox.place(inRig, placement, boxes, 4 * index);
        }
    }

    /** A null box stands for a rig with no areas. Different threads may note different members. */
    public void note(int index, Evaluator evaluator, @Nullable LooseBox box) {
        // Riders may lie anywhere, and move with no change to their host.
        Equipment equipment = evaluator.buffer().equipment();
        boolean carries = equipment != null && equipment.carries();
        if (!carries && box != null && box.follow(evaluator)) {
            box.write(inRig, 4 * index);
        } else {
            Arrays.fill(inRig, 4 * index, 4 * index + 2, 0);
            Arrays.fill(
                    inRig,
                    4 * index + 2,
                    4 * index + 4,
                    box == null && !carries ? Float.NEGATIVE_INFINITY : Float.POSITIVE_INFINITY);
        }
        evaluator.watch(this, index);
        owners[index] = evaluator;
        moved(evaluator, index, evaluator.placement().matrix());
    }

    public boolean isStale(int index) {
        return owners[index] == null;
    }

    public boolean isClearOf(int index, Probe probe) {
        return probe.misses(boxes, 4 * index);
    }
}

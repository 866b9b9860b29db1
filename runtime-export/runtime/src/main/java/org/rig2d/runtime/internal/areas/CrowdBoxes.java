package org.rig2d.runtime.internal.areas;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.rig.Equipment;

/**
 * The loose boxes of a crowd's members in the game's world, side by side, so that a miss reads little memory. An update notes
 * each while its member is at hand, and it holds until that member changes.
 */
public final class CrowdBoxes {
    private @Nullable Evaluator[] owners = {};
    private long[] changes = {};

    /** The x and y of each one's middle, and half its width and height. */
    private float[] boxes = {};

    /** Makes room for so many. */
    public void hold(int count) {
        if (owners.length < count) {
            owners = new Evaluator[2 * count];
            changes = new long[2 * count];
            boxes = new float[8 * count];
        }
    }

    /** For when members may have other indices. */
    public void forget() {
        Arrays.fill(owners, null);
    }

    /** A null box stands for a rig with no areas. Different threads may note different members. */
    public void note(int index, Evaluator evaluator, @Nullable LooseBox box) {
        // Riders may lie anywhere, and move with no change to their host.
        Equipment equipment = evaluator.buffer().equipment();
        boolean carries = equipment != null && equipment.carries();
        if (!carries && box != null && box.follow(evaluator)) {
            box.write(evaluator.placement().matrix(), boxes, 4 * index);
        } else {
            Arrays.fill(boxes, 4 * index, 4 * index + 2, 0);
            Arrays.fill(
                    boxes,
                    4 * index + 2,
                    4 * index + 4,
                    box == null && !carries ? Float.NEGATIVE_INFINITY : Float.POSITIVE_INFINITY);
        }
        owners[index] = evaluator;
        changes[index] = evaluator.changes();
    }

    public boolean isStale(int index) {
        Evaluator owner = owners[index];
        return owner == null || owner.changes() != changes[index];
    }

    public boolean isClearOf(int index, Probe probe) {
        return probe.misses(boxes, 4 * index);
    }
}

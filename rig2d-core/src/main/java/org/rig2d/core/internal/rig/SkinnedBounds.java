package org.rig2d.core.internal.rig;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;

/** A box that grows to hold the skinned meshes of poses. Once it has met its largest mesh it allocates nothing. */
public final class SkinnedBounds {
    /** What {@link #grow} adds on each side, as a share of the longer side. */
    private static final float MARGIN = 0.1f;

    private final float[] box = new float[4];
    private float[] points = new float[0];

    public SkinnedBounds() {
        clear();
    }

    public void clear() {
        Arrays.fill(box, 0, 2, Float.POSITIVE_INFINITY);
        Arrays.fill(box, 2, 4, Float.NEGATIVE_INFINITY);
    }

    /** The least x and y, then the greatest, for reading only. */
    public float[] box() {
        return box;
    }

    public @Nullable Bounds bounds() {
        return box[0] > box[2] ? null : new Bounds(box[0], box[1], box[2], box[3]);
    }

    /** Takes in the meshes and the riders that show, moved by a placement if there is one. */
    public void add(PoseBuffer pose, float @Nullable [] placement) {
        for (int place = 0; place < pose.drawCount(); place++) {
            add(pose, pose.mesh(pose.drawnMesh(place)), placement);
        }
        Equipment equipment = pose.equipment();
        for (int rider = equipment == null ? -1 : equipment.seatRiders(pose) - 1;
                equipment != null && rider >= 0;
                rider--) {
            if (equipment.placeOf(rider) >= 0) {
                add(equipment.poseOf(rider, pose), equipment.matrixOf(rider, pose, placement));
            }
        }
    }

    public void add(PoseBuffer pose, CompiledMesh mesh, float @Nullable [] m) {
        int count = 2 * mesh.geometry().vertexCount;
        if (points.length < count) {
            points = new float[count];
        }
        ReferenceSkinning.skin(pose, mesh, points);
        for (int i = 0; i < count; i += 2) {
            float x = m == null ? points[i] : m[0] * points[i] + m[2] * points[i + 1] + m[4];
            float y = m == null ? points[i + 1] : m[1] * points[i] + m[3] * points[i + 1] + m[5];
            box[0] = Math.min(box[0], x);
            box[1] = Math.min(box[1], y);
            box[2] = Math.max(box[2], x);
            box[3] = Math.max(box[3], y);
        }
    }

    /** Leaves room for the poses between those that were measured. An empty box becomes the origin. */
    public void grow() {
        if (box[0] > box[2]) {
            Arrays.fill(box, 0);
        }
        float margin = MARGIN * Math.max(box[2] - box[0], box[3] - box[1]);
        for (int i = 0; i < 4; i++) {
            box[i] += i < 2 ? -margin : margin;
        }
    }
}

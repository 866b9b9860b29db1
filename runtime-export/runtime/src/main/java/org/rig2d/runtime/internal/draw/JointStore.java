package org.rig2d.runtime.internal.draw;

import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.Equipment;
import org.rig2d.core.internal.rig.MeshJoints;
import org.rig2d.core.internal.rig.PoseBuffer;

/**
 * The binds of every mesh's joints, uploaded once. A joint has two texels: a, b, c and d of its bind; x, y, and the number
 * of its node in the palette. They stay out of the geometry, so that moving a bone's rest uploads none of that.
 */
final class JointStore {
    /** What instances with one layout of channels share. */
    static final class Palette {
        /** The matrices that an instance sends, as stretches of its array: the first float, and how many. */
        int[] stretches = {};

        int floats;
        /** By node, the first texel of its mesh's joints. */
        int[] starts = {};

        private int texels;
    }

    private static final int LEAST_TO_SWEEP = 1 << 14;

    final DataTexture texture;
    private final Map<Object, Palette> palettes = new WeakHashMap<>();
    private int used;
    private int sweepAt = LEAST_TO_SWEEP;

    JointStore(DataTexture texture) {
        this.texture = texture;
    }

    /** Between batches. It starts afresh once most of what it holds is of rigs that are gone. */
    void sweep() {
        if (used > sweepAt) {
            int live = 0;
            for (Palette palette : palettes.values()) {
                live += palette.texels;
            }
            if (used > 2 * live || used > texture.limit() / 2) {
                palettes.clear();
                used = 0;
            }
            sweepAt = used + LEAST_TO_SWEEP;
        }
    }

    Palette of(PoseBuffer pose) {
        Equipment equipment = pose.equipment();
        Object key = equipment == null ? pose.layout() : equipment.jointsKey(pose.layout());
        Palette palette = palettes.get(key);
        if (palette == null) {
            palette = store(pose);
            palettes.put(key, palette);
        }
        return palette;
    }

    private Palette store(PoseBuffer pose) {
        CompiledRig rig = pose.rig();
        boolean[] needed = new boolean[pose.palette().length / 6];
        for (int node = 0; node < rig.nodeCount(); node++) {
            CompiledMesh mesh = meshOn(pose, node);
            for (int matrix : mesh == null ? new int[0] : pose.anchors(mesh).matrices) {
                needed[matrix / 6] = true;
            }
        }
        Palette palette = new Palette();
        int[] numbers = new int[needed.length];
        int[] stretches = new int[needed.length + 1];
        int end = 0;
        for (int i = 0; i < needed.length; i++) {
            if (needed[i]) {
                if (i == 0 || !needed[i - 1]) {
                    stretches[end] = 6 * i;
                    end += 2;
                }
                stretches[end - 1] += 6;
                numbers[i] = palette.floats / 6;
                palette.floats += 6;
            }
        }
        palette.stretches = Arrays.copyOf(stretches, end);
        palette.starts = new int[rig.nodeCount()];
        for (int node = 0; node < rig.nodeCount(); node++) {
            CompiledMesh mesh = meshOn(pose, node);
            if (mesh != null) {
                palette.starts[node] = used;
                append(pose.anchors(mesh), numbers);
                palette.texels += used - palette.starts[node];
            }
        }
        return palette;
    }

    /** Null for a blank that no bundle fills. */
    private static @Nullable CompiledMesh meshOn(PoseBuffer pose, int node) {
        CompiledMesh mesh = pose.shownOn(node);
        return mesh == null || mesh.isBlank() ? null : mesh;
    }

    private void append(MeshJoints joints, int[] numbers) {
        float[] out = texture.edit(used, 2 * joints.matrices.length);
        for (int joint = 0; joint < joints.matrices.length; joint++, used += 2) {
            System.arraycopy(joints.binds, 6 * joint, out, 4 * used, 6);
            out[4 * used + 6] = numbers[joints.matrices[joint] / 6];
        }
    }
}

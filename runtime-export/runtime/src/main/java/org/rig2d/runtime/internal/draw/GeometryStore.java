package org.rig2d.runtime.internal.draw;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.rig2d.core.Bounds;
import org.rig2d.core.internal.rig.MeshGeometry;

/**
 * Every mesh's vertices and weights, uploaded once into one texture. A mesh's texels are:
 *
 * <ol>
 *   <li>its window, or else the box around its UVs: least u and v, greatest u and v
 *   <li>how far from the first texel its influences start
 *   <li>for each vertex: u, v, its first influence, and how many it has
 *   <li>for each influence: x, y, weight and joint
 * </ol>
 */
final class GeometryStore {
    private static final int HEADER = 2;

    private final DataTexture texture;
    private final GpuResources<MeshGeometry, Integer> starts = new GpuResources<>(this::free);
    /** The first texel of each mesh, and the one after its last. */
    private final TreeMap<Integer, Integer> taken = new TreeMap<>();
    /** No gap lies before this texel. */
    private int packedUpTo;

    private boolean freed;

    GeometryStore(DataTexture texture) {
        this.texture = texture;
    }

    GpuResources<MeshGeometry, Integer> residents() {
        return starts;
    }

    /** Whether any mesh has been freed since the last call. */
    boolean takeFreed() {
        boolean any = freed;
        freed = false;
        return any;
    }

    /** The mesh's first texel. */
    int startOf(MeshGeometry mesh) {
        Integer start = starts.get(mesh);
        return start != null ? start : starts.put(mesh, store(mesh));
    }

    private int store(MeshGeometry mesh) {
        int size = HEADER + mesh.vertexCount + mesh.influenceJoint.length;
        int start = firstGap(size);
        float[] out = texture.edit(start, size);
        taken.put(start, start + size);
        while (taken.containsKey(packedUpTo)) {
            packedUpTo = taken.get(packedUpTo);
        }
        Bounds box = mesh.window != null ? mesh.window : Objects.requireNonNull(Bounds.around(mesh.uvs));
        int at = put(out, 4 * start, box.minX(), box.minY(), box.maxX(), box.maxY());
        at = put(out, at, HEADER + mesh.vertexCount, 0, 0, 0);
        for (int vertex = 0; vertex < mesh.vertexCount; vertex++) {
            int first = mesh.influenceStart[vertex];
            int count = mesh.influenceStart[vertex + 1] - first;
            at = put(out, at, mesh.uvs[2 * vertex], mesh.uvs[2 * vertex + 1], first, count);
        }
        for (int i = 0; i < mesh.influenceJoint.length; i++) {
            float[] xy = mesh.influencePosition;
            at = put(out, at, xy[2 * i], xy[2 * i + 1], mesh.influenceWeight[i], mesh.influenceJoint[i]);
        }
        return start;
    }

    private int firstGap(int size) {
        int start = packedUpTo;
        for (Map.Entry<Integer, Integer> mesh : taken.tailMap(start).entrySet()) {
            if (mesh.getKey() - start >= size) {
                break;
            }
            start = mesh.getValue();
        }
        return start;
    }

    private void free(Integer start) {
        freed = true;
        taken.remove(start);
        packedUpTo = Math.min(packedUpTo, start);
    }

    private static int put(float[] out, int at, float x, float y, float z, float w) {
        out[at] = x;
        out[at + 1] = y;
        out[at + 2] = z;
        out[at + 3] = w;
        return at + 4;
    }
}

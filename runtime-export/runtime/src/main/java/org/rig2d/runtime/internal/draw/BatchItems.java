package org.rig2d.runtime.internal.draw;

import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshJoints;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Wounds;

/**
 * What a batch knows of each item, which is one mesh of one instance. An item has four texels:
 *
 * <ol>
 *   <li>where its geometry, its palette and its deform (or -1) start, and its flags
 *   <li>its premultiplied colour
 *   <li>a, b, c and d of the instance's placement
 *   <li>x and y of the placement, and where its style starts (or -1); for a mask, where its tile and its edges do
 * </ol>
 *
 * The rest varies in length, so it lies in a second texture. A joint has two texels: a, b, c, d; x, y. A style is what
 * most items do without: where its wounds start, how many they are and how many masks it has; its dark colour; and a texel
 * for each mask.
 */
final class BatchItems {
    static final int PAGE_MASK = 15;
    static final int NEAREST = 1 << 4;
    static final int PRESERVE_WIDTH = 1 << 5;
    static final int DEFORM_PER_INFLUENCE = 1 << 6;
    /** The item is the outline of a mask, with four vertices for each edge. */
    static final int EDGES = 1 << 7;

    static final int BLEND_SHIFT = 8;

    private static final int TEXELS = 4;

    private final DataTexture headers;
    private final DataTexture poses;
    private final float[] color = new float[4];
    private float[] world = {};
    private int posesUsed;

    BatchItems(DataTexture headers, DataTexture poses) {
        this.headers = headers;
        this.poses = poses;
    }

    void clear() {
        posesUsed = 0;
    }

    /**
     * Comes before a pose's items. Meshes read its matrices in no order, and in a crowd they have left the cache since
     * they were made; one straight copy fetches them much faster.
     */
    void start(PoseBuffer pose) {
        float[] matrices = pose.movingWorld();
        if (world.length < matrices.length) {
            world = new float[matrices.length];
        }
        System.arraycopy(matrices, 0, world, 0, matrices.length);
    }

    /** In place of {@link #start}, for the pose that other items have just started. */
    void shareWorld(BatchItems other) {
        world = other.world;
    }

    /** Whether that many items fit in all, with that many more texels of the second texture. */
    boolean hasRoom(int items, long texels) {
        return TEXELS * items <= headers.limit() && posesUsed + texels <= poses.limit();
    }

    /** The most texels of the second texture that an item takes, its masks aside. */
    static int texelsOf(PoseBuffer pose, CompiledMesh mesh) {
        float[] mask = pose.wounds().maskOf(mesh);
        int floats = 8 * mesh.jointNodes().length + mesh.deformSize() + (mask == null ? 0 : mask.length);
        return floats / 4 + 4;
    }

    void write(int item, PoseBuffer pose, CompiledMesh mesh, int geometry, int page) {
        float[] out = headers.edit(TEXELS * item, TEXELS);
        int at = 4 * TEXELS * item;
        int deform = pose.deformAt(mesh);
        out[at] = geometry;
        MeshJoints joints = pose.anchors(mesh);
        out[at + 1] = appendPalette(joints.nodes, joints.binds);
        out[at + 2] = deform < 0 ? -1 : append(pose.channels(), deform, mesh.deformSize());
        out[at + 3] = flags(mesh) | page;
        pose.color(mesh, color);
        float alpha = unit(color[3]);
        out[at + 4] = unit(color[0]) * alpha;
        out[at + 5] = unit(color[1]) * alpha;
        out[at + 6] = unit(color[2]) * alpha;
        out[at + 7] = alpha;
        System.arraycopy(pose.placementArray(), 0, out, at + 8, 6);
        out[at + 14] = -1;
    }

    /** Gives an item its wounds and dark colour, and room for that many masks. Returns the texel for the first of those. */
    int style(int item, PoseBuffer pose, CompiledMesh mesh, int masks) {
        float[] wounds = pose.wounds().maskOf(mesh);
        if (!pose.darkColor(mesh, color) && wounds == null && masks == 0) {
            return -1;
        }
        int style = reserve(2 + masks);
        headers.edit(TEXELS * item, TEXELS)[4 * TEXELS * item + 14] = style;
        put(
                style,
                wounds == null ? 0 : append(wounds, 0, wounds.length),
                wounds == null ? 0 : Wounds.count(wounds, mesh),
                masks,
                0);
        put(style + 1, unit(color[0]), unit(color[1]), unit(color[2]), 0);
        return style + 2;
    }

    /** Sends an item to the tile that is described at that texel: as an outline if there are edges, or else as art. */
    void onSheet(int item, int tile, int[] edges) {
        float[] out = headers.edit(TEXELS * item, TEXELS);
        int at = 4 * TEXELS * item;
        out[at + 14] = tile;
        if (edges.length > 0) {
            int start = reserve((edges.length + 3) / 4);
            out[at + 3] += EDGES;
            out[at + 15] = start;
            float[] ends = poses();
            for (int i = 0; i < edges.length; i++) {
                ends[4 * start + i] = edges[i];
            }
        }
    }

    /** Gives the first of that many texels, to {@link #put} later. */
    int reserve(int texels) {
        poses.edit(posesUsed, texels);
        posesUsed += texels;
        return posesUsed - texels;
    }

    void put(int texel, float x, float y, float z, float w) {
        float[] out = poses.edit(texel, 1);
        out[4 * texel] = x;
        out[4 * texel + 1] = y;
        out[4 * texel + 2] = z;
        out[4 * texel + 3] = w;
    }

    /** The second texture's floats. They hold until more are added. */
    float[] poses() {
        return poses.edit(0, posesUsed);
    }

    int paletteOf(int item) {
        return (int) headers.edit(TEXELS * item, TEXELS)[4 * TEXELS * item + 1];
    }

    private static float unit(float value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    private static int flags(CompiledMesh mesh) {
        Polygon polygon = mesh.polygon();
        return (polygon.filter() == TextureFilter.NEAREST ? NEAREST : 0)
                | (polygon.skinning() == Skinning.PRESERVE_WIDTH ? PRESERVE_WIDTH : 0)
                | (mesh.deformPerInfluence() ? DEFORM_PER_INFLUENCE : 0)
                | polygon.blendMode().ordinal() << BLEND_SHIFT;
    }

    /** Each joint's world matrix times its bind. Binds stay out of the geometry, so that moving a bone's rest uploads none. */
    private int appendPalette(int[] nodes, float[] binds) {
        int start = posesUsed;
        float[] out = poses.edit(start, 2 * nodes.length);
        posesUsed += 2 * nodes.length;
        for (int joint = 0; joint < nodes.length; joint++) {
            int w = 6 * nodes[joint];
            int b = 6 * joint;
            int at = 4 * start + 8 * joint;
            float wa = world[w];
            float wb = world[w + 1];
            float wc = world[w + 2];
            float wd = world[w + 3];
            out[at] = wa * binds[b] + wc * binds[b + 1];
            out[at + 1] = wb * binds[b] + wd * binds[b + 1];
            out[at + 2] = wa * binds[b + 2] + wc * binds[b + 3];
            out[at + 3] = wb * binds[b + 2] + wd * binds[b + 3];
            out[at + 4] = wa * binds[b + 4] + wc * binds[b + 5] + world[w + 4];
            out[at + 5] = wb * binds[b + 4] + wd * binds[b + 5] + world[w + 5];
        }
        return start;
    }

    private int append(float[] values, int from, int count) {
        int start = posesUsed;
        int texels = (count + 3) / 4;
        System.arraycopy(values, from, poses.edit(start, texels), 4 * start, count);
        posesUsed += texels;
        return start;
    }
}

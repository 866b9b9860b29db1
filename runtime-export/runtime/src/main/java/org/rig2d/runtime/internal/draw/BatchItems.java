package org.rig2d.runtime.internal.draw;

import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.Highlight;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.TextureHolder;
import org.rig2d.core.internal.rig.Wounds;

/**
 * What a batch knows of each item, which is one mesh of one instance. An item has three texels, which seldom change from
 * frame to frame:
 *
 * <ol>
 *   <li>where its geometry, its joints and its deform (or -1) start, and its flags
 *   <li>where its figure and its style (or -1) start, and its triangles if it snaps; for a mask, its figure, its tile and its edges
 *   <li>its premultiplied colour
 * </ol>
 *
 * What moves lies in a second texture. A figure is what an instance's items share: a, b, c and d of its placement; x and
 * y; three texels of {@link Highlight}; and its palette, six floats a node. A style is what most items do without: where
 * its wounds start, how many they are and how many masks it has; its dark colour; its colour now; and a texel for each mask.
 */
final class BatchItems {
    static final int PAGE_MASK = 15;
    static final int NEAREST = 1 << 4;
    static final int PRESERVE_WIDTH = 1 << 5;
    static final int DEFORM_PER_INFLUENCE = 1 << 6;
    /** The item is the outline of a mask, with four vertices for each edge. */
    static final int EDGES = 1 << 7;

    static final int BLEND_SHIFT = 8;
    /** Of the page that has its normals. */
    static final int NORMALS_SHIFT = 10;
    /** Its page is the game's, and not premultiplied. */
    static final int STRAIGHT = 1 << 14;
    /** Its page counts as clear outside its box. */
    static final int WINDOWED = 1 << 15;
    /** It keeps to its pixel grid, and has four vertices for each triangle. */
    static final int SNAPS = 1 << 16;
    /** Of which copy in an outline it is, counted from 1. */
    static final int COPY_SHIFT = 17;

    private static final int TEXELS = 3;
    private static final int FIGURE_TEXELS = 5;
    private static final int STYLE_TEXELS = 3;

    private final DataTexture headers;
    private final DataTexture poses;
    private final float[] color = new float[4];
    private JointStore.Palette palette = new JointStore.Palette();
    private int figure = -1;
    private int posesUsed;

    BatchItems(DataTexture headers, DataTexture poses) {
        this.headers = headers;
        this.poses = poses;
    }

    void clear() {
        posesUsed = 0;
        figure = -1;
    }

    /** Comes before the items of a pose that has that palette. */
    void start(JointStore.Palette next) {
        palette = next;
        figure = -1;
    }

    int posesUsed() {
        return posesUsed;
    }

    /** Whether that many items fit in all, with a figure and that many more texels of the second texture. */
    boolean hasRoom(int items, long texels) {
        return TEXELS * items <= headers.limit() && posesUsed + figureTexels() + texels <= poses.limit();
    }

    private int figureTexels() {
        return FIGURE_TEXELS + (palette.floats + 3) / 4;
    }

    /** The most texels of the second texture that an item takes, its masks aside. */
    static int texelsOf(PoseBuffer pose, CompiledMesh mesh) {
        float[] mask = pose.wounds().maskOf(mesh);
        return (mesh.deformSize() + (mask == null ? 0 : mask.length)) / 4 + 2 + STYLE_TEXELS;
    }

    /** {@code moreFlags} hold its pages, and which copy it is. */
    void write(int item, PoseBuffer pose, CompiledMesh mesh, int geometry, int moreFlags) {
        if (figure < 0) {
            appendFigure(pose);
        }
        float[] out = headers.edit(TEXELS * item, TEXELS);
        int at = 4 * TEXELS * item;
        out[at] = geometry;
        out[at + 1] = palette.starts[mesh.node()];
        out[at + 2] = appendDeform(pose, mesh);
        out[at + 3] = flags(mesh) | moreFlags;
        out[at + 4] = figure;
        out[at + 5] = -1;
        writeColor(pose, mesh, out, at + 8);
    }

    void appendFigure(PoseBuffer pose) {
        int texels = figureTexels();
        float[] out = poses.edit(posesUsed, texels);
        figure = posesUsed;
        posesUsed += texels;
        System.arraycopy(pose.placementArray(), 0, out, 4 * figure, 6);
        System.arraycopy(pose.highlight(), 0, out, 4 * figure + 8, Highlight.FLOATS);
        float[] world = pose.palette();
        int[] stretches = palette.stretches;
        int at = 4 * (figure + FIGURE_TEXELS);
        for (int i = 0; i < stretches.length; i += 2) {
            System.arraycopy(world, stretches[i], out, at, stretches[i + 1]);
            at += stretches[i + 1];
        }
    }

    /** Gives its first texel, or -1 if it has none. */
    int appendDeform(PoseBuffer pose, CompiledMesh mesh) {
        int deform = pose.deformAt(mesh);
        return deform < 0 ? -1 : append(pose.channels(), deform, mesh.deformSize());
    }

    /** Gives an item a style if it needs one, with room for that many masks. Returns the texel for the first of those, or -1. */
    int style(int item, PoseBuffer pose, CompiledMesh mesh, int masks) {
        if (masks == 0
                && pose.wounds().maskOf(mesh) == null
                && !pose.hasKeyedColor(mesh)
                && !pose.darkColor(mesh, color)) {
            return -1;
        }
        int style = appendStyle(pose, mesh, masks);
        headers.edit(TEXELS * item, TEXELS)[4 * TEXELS * item + 5] = style;
        return style + STYLE_TEXELS;
    }

    int appendStyle(PoseBuffer pose, CompiledMesh mesh, int masks) {
        float[] wounds = pose.wounds().maskOf(mesh);
        int style = reserve(STYLE_TEXELS + masks);
        put(
                style,
                wounds == null ? 0 : append(wounds, 0, wounds.length),
                wounds == null ? 0 : Wounds.count(wounds, mesh),
                masks,
                0);
        pose.darkColor(mesh, color);
        put(style + 1, unit(color[0]), unit(color[1]), unit(color[2]), 0);
        writeColor(pose, mesh, poses.edit(style + 2, 1), 4 * (style + 2));
        return style;
    }

    private void writeColor(PoseBuffer pose, CompiledMesh mesh, float[] out, int at) {
        pose.color(mesh, color);
        float alpha = unit(color[3]);
        out[at] = unit(color[0]) * alpha;
        out[at + 1] = unit(color[1]) * alpha;
        out[at + 2] = unit(color[2]) * alpha;
        out[at + 3] = alpha;
    }

    /** Sends an item to the tile that is described at that texel: as an outline if there are edges, or else as art. */
    void onSheet(int item, int tile, int[] edges) {
        float[] out = headers.edit(TEXELS * item, TEXELS);
        int at = 4 * TEXELS * item;
        out[at + 5] = tile;
        if (edges.length > 0) {
            int texels = (edges.length + 3) / 4;
            int start = reserve(texels);
            out[at + 3] += EDGES;
            out[at + 6] = start;
            float[] ends = poses.edit(start, texels);
            for (int i = 0; i < edges.length; i++) {
                ends[4 * start + i] = edges[i];
            }
        }
    }

    /** Gives an item that snaps a texel for each triangle: its three vertices, and the pixels to a unit. */
    void snap(int item, CompiledMesh mesh) {
        int[] corners = mesh.geometry().triangles;
        int start = reserve(corners.length / 3);
        headers.edit(TEXELS * item, TEXELS)[4 * TEXELS * item + 6] = start;
        for (int i = 0; i < corners.length; i += 3) {
            put(
                    start + i / 3,
                    corners[i],
                    corners[i + 1],
                    corners[i + 2],
                    mesh.polygon().pixelsPerUnit());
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

    private static float unit(float value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    private static int flags(CompiledMesh mesh) {
        Polygon polygon = mesh.polygon();
        TextureHolder art = mesh.art();
        return (polygon.drawnFilter() == TextureFilter.NEAREST ? NEAREST : 0)
                | (polygon.skinning() == Skinning.PRESERVE_WIDTH ? PRESERVE_WIDTH : 0)
                | (art != null && art.isStraight() ? STRAIGHT : 0)
                | (mesh.geometry().window != null ? WINDOWED : 0)
                | (mesh.deformPerInfluence() ? DEFORM_PER_INFLUENCE : 0)
                | polygon.blendMode().ordinal() << BLEND_SHIFT;
    }

    private int append(float[] values, int from, int count) {
        int start = posesUsed;
        int texels = (count + 3) / 4;
        System.arraycopy(values, from, poses.edit(start, texels), 4 * start, count);
        posesUsed += texels;
        return start;
    }
}

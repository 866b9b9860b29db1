package org.rig2d.runtime.internal.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.runtime.format.RigFiles;

/** The masks of a batch. Each one of each instance gets a tile of the sheet, and one pass draws them all. */
final class BatchMasks {
    private final Pass pass;
    private final BatchItems clipped;
    private final MaskSheet sheet;
    private final PageStore pages;
    private final float[] projection;
    private final ScreenBoxes boxes = new ScreenBoxes();
    private final Map<CompiledMask, int[]> quads = new WeakHashMap<>();
    private final List<MaskTile> tiles = new ArrayList<>();
    private final float[] box = new float[4];
    private int tileCount;
    /** For each mask of the open pose, or -1. */
    private int[] tileOf = {};

    /** {@code clipped} are the items that the game's target gets. {@code projection} changes with the batch's. */
    BatchMasks(Pass pass, BatchItems clipped, MaskSheet sheet, PageStore pages, float[] projection) {
        this.pass = pass;
        this.clipped = clipped;
        this.sheet = sheet;
        this.pages = pages;
        this.projection = projection;
    }

    void open(PoseBuffer pose, JointStore.Palette palette) {
        if (tileOf.length < pose.rig().masks().count()) {
            tileOf = new int[pose.rig().masks().count()];
        }
        Arrays.fill(tileOf, -1);
        pass.items.start(palette);
    }

    boolean hasRoom(PoseBuffer pose, CompiledMask[] masks) {
        int items = 0;
        int indices = 0;
        int vertices = 1;
        long texels = 0;
        for (CompiledMask mask : masks) {
            if (tileOf[mask.index] < 0) {
                items += 1 + mask.art.length;
                indices += 3 * mask.edges.length;
                vertices = Math.max(vertices, 2 * mask.edges.length);
                texels += MaskSheet.TEXELS + mask.edges.length;
                texels += mask.shape == null ? 0 : BatchItems.texelsOf(pose, mask.shape);
                for (int index : mask.art) {
                    CompiledMesh art = pose.rig().mesh(index);
                    indices += art.geometry().triangles.length;
                    vertices = Math.max(vertices, art.geometry().vertexCount);
                    texels += BatchItems.texelsOf(pose, art);
                }
            }
        }
        return tileCount + masks.length <= MaskSheet.MOST_TILES && pass.hasRoom(items, indices, vertices, texels);
    }

    /** Gives an item, which draws the mesh of that index from that page, its masks. They are listed from the texel {@code list}. */
    void clip(PoseBuffer pose, int index, int list, Page page, @Nullable Textures bitmaps, RigFiles files) {
        ScreenBoxes.empty(box);
        boxes.add(pose, pose.mesh(index), projection, box);
        int next = list;
        for (CompiledMask mask : pose.rig().masks().over(index)) {
            if (pose.isClipped(index, mask)) {
                if (tileOf[mask.index] < 0) {
                    tileOf[mask.index] = tileCount;
                    add(pose, mask, page, bitmaps, files);
                }
                MaskTile tile = tiles.get(tileOf[mask.index]);
                ScreenBoxes.unite(tile.needed, box);
                clipped.put(next++, tile.readAt, mask.shape != null ? 1 : 0, mask.inverted ? 1 : 0, 0);
            }
        }
    }

    /** A shape reads no page, so any will do. */
    private void add(PoseBuffer pose, CompiledMask mask, Page any, @Nullable Textures bitmaps, RigFiles files) {
        if (tileCount == tiles.size()) {
            tiles.add(new MaskTile());
        }
        MaskTile tile = tiles.get(tileCount++);
        tile.start(pass.items.reserve(MaskSheet.TEXELS), clipped.reserve(MaskSheet.TEXELS));
        if (mask.shape != null) {
            int[] triangles = quads.computeIfAbsent(mask, shaped -> Indices.quads(shaped.edges.length / 2));
            int item = pass.add(pose, mask.shape, triangles, 2 * mask.edges.length, unitOf(any));
            pass.items.onSheet(item, tile.drawnAt, mask.edges);
            boxes.add(pose, mask.shape, projection, tile.covered);
        }
        for (int index : mask.art) {
            CompiledMesh art = pose.rig().mesh(index);
            if (pose.isOn(art.node())) {
                MeshGeometry mesh = art.geometry();
                Page page = pages.find(art.polygon().texture(), bitmaps, files);
                int item = pass.add(pose, art, mesh.triangles, mesh.vertexCount, unitOf(page));
                pass.items.onSheet(item, tile.drawnAt, mask.edges);
                boxes.add(pose, art, projection, tile.covered);
            }
        }
    }

    private int unitOf(Page page) {
        return pass.unitsOf(page, null, SkinProgram.Kind.SHEET, BlendMode.NORMAL);
    }

    /** Draws the sheet and leaves it bound for the clipped items. Gives the number of draw calls. */
    int draw() {
        if (tileCount == 0) {
            return 0;
        }
        try {
            sheet.begin(tiles, tileCount);
            for (int i = 0; i < tileCount; i++) {
                sheet.describe(tiles.get(i), pass.items, clipped);
            }
            return pass.draw(projection, sheet.side());
        } finally {
            sheet.end();
        }
    }

    void clear() {
        tileCount = 0;
        Arrays.fill(tileOf, -1);
        pass.clear();
    }

    void close() {
        pass.close();
        sheet.close();
    }
}

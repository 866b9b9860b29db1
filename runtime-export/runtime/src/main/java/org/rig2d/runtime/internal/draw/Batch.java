package org.rig2d.runtime.internal.draw;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Textures;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.runtime.format.RigFiles;

/** Meshes of any rigs, gathered back to front for as few draw calls as may be. OpenGL is touched only to draw or to upload. */
final class Batch {
    private final Gl gl;
    private final PageStore pages;
    private final GlState state;
    private final UploadBuffer staging = new UploadBuffer();
    private final DataTexture geometryTexture;
    private final GeometryStore geometry;
    private final Pass pass;
    private final float[] projection = new float[16];
    private @Nullable BatchMasks masks;
    private boolean pageByPage;

    private int drawCalls;

    Batch(Gl gl, PageStore pages) {
        this.gl = gl;
        this.pages = pages;
        state = new GlState(gl);
        geometryTexture = new DataTexture(gl, staging);
        geometry = new GeometryStore(geometryTexture);
        pass = new Pass(gl, state, staging, geometry);
    }

    GeometryStore geometry() {
        return geometry;
    }

    void drawPageByPage() {
        pageByPage = true;
        pass.drawPageByPage();
    }

    int drawCalls() {
        return drawCalls;
    }

    void start(float[] matrix, boolean groundMayBeClear) {
        System.arraycopy(matrix, 0, projection, 0, projection.length);
        pass.blender.setClearGround(groundMayBeClear);
        drawCalls = 0;
        clear();
    }

    /** Comes before the meshes of a pose are added. */
    void open(PoseBuffer pose) {
        pass.items.start(pose);
        if (pose.rig().masks().count() > 0) {
            masks().open(pose);
        }
    }

    /** Adds the mesh of that index. The art of its masks takes its pages from the bitmaps, or else the files. */
    void add(PoseBuffer pose, int index, Page page, @Nullable Textures bitmaps, RigFiles files) {
        CompiledMesh mesh = pose.rig().mesh(index);
        MeshGeometry shape = mesh.geometry();
        CompiledMask[] over = pose.rig().masks().over(index);
        int clips = 0;
        for (CompiledMask mask : over) {
            clips += pose.isClipped(index, mask) ? 1 : 0;
        }
        int texels = BatchItems.texelsOf(pose, mesh) + clips * (1 + MaskSheet.TEXELS);
        if (!pass.hasRoom(1, shape.triangles.length, shape.vertexCount, texels)
                || (clips > 0 && !masks().hasRoom(pose, over))) {
            flush();
        }
        int item = pass.add(
                pose,
                mesh,
                shape.triangles,
                shape.vertexCount,
                page,
                clips > 0 ? SkinProgram.Kind.MASKED : SkinProgram.Kind.PLAIN);
        int list = pass.items.style(item, pose, mesh, clips);
        if (clips > 0) {
            masks().clip(pose, index, item, list, page, bitmaps, files);
        }
    }

    private BatchMasks masks() {
        if (masks == null) {
            Pass own = new Pass(gl, state, staging, geometry);
            if (pageByPage) {
                own.drawPageByPage();
            }
            masks = new BatchMasks(own, pass.items, new MaskSheet(gl, state), pages, projection);
        }
        return masks;
    }

    /** Takes up that many items, at least one, and indices, and draws nothing with them. */
    void pad(int moreItems, int moreIndices) {
        if (pass.indices.items() > 0 && pass.indices.hasRoom(moreItems, moreIndices, 1)) {
            for (int i = 0; i < moreItems; i++) {
                pass.indices.pad(i == 0 ? moreIndices : 0);
            }
        }
    }

    /** Uploads a page ahead of its first use. */
    void upload(Page page) {
        state.borrow();
        try {
            state.useUnit(0);
            page.bind(gl, staging);
        } finally {
            state.restore();
        }
    }

    void flush() {
        if (pass.indices.items() == 0) {
            return;
        }
        state.borrow();
        try {
            state.useUnit(SkinProgram.GEOMETRY_UNIT);
            geometryTexture.bind();
            drawCalls += masks == null ? 0 : masks.draw();
            drawCalls += pass.draw(projection, 0);
        } finally {
            state.restore();
            clear();
        }
    }

    private void clear() {
        pass.clear();
        if (masks != null) {
            masks.clear();
        }
    }

    void close() {
        geometryTexture.close();
        pass.close();
        if (masks != null) {
            masks.close();
        }
    }
}

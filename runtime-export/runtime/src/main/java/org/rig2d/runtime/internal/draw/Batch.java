package org.rig2d.runtime.internal.draw;

import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.Highlight;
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
    private final JointStore joints;
    private final Pass pass;
    private final Repeats repeats;
    private final float[] projection = new float[16];
    private final Map<MeshGeometry, int[]> quads = new WeakHashMap<>();
    private @Nullable BatchMasks masks;
    private JointStore.Palette palette = new JointStore.Palette();
    private boolean pageByPage;

    private int drawCalls;

    Batch(Gl gl, PageStore pages) {
        this.gl = gl;
        this.pages = pages;
        state = new GlState(gl);
        geometryTexture = new DataTexture(gl, staging);
        geometry = new GeometryStore(geometryTexture);
        joints = new JointStore(new DataTexture(gl, staging));
        pass = new Pass(gl, state, staging, geometry);
        repeats = new Repeats(pass, pages);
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
        boolean regrouped = pass.blender.setClearGround(groundMayBeClear);
        if (geometry.takeFreed() || regrouped) {
            repeats.forget();
        }
        joints.sweep();
        drawCalls = 0;
        clear();
    }

    /** Comes before the meshes of a pose are added. */
    void open(PoseBuffer pose) {
        palette = joints.of(pose);
        pass.items.start(palette);
        repeats.interrupt();
        if (pose.rig().masks().count() > 0) {
            masks().open(pose, palette);
        }
    }

    /**
     * Returns whether it has added all of the open pose, as the last batch had it. Ask only for a pose that is to be drawn whole,
     * with its own pages and with nothing between its meshes.
     */
    boolean repeat(PoseBuffer pose, @Nullable Textures bitmaps, RigFiles files) {
        return repeats.repeat(pose, palette, bitmaps, files);
    }

    /** Adds the mesh of that index. Its normals and the art of its masks come from the bitmaps, or else the files. */
    void add(PoseBuffer pose, int index, Page page, @Nullable Textures bitmaps, RigFiles files) {
        add(pose, index, 0, page, bitmaps, files);
    }

    /** Adds what the mesh gives to the pose's outline. Art that does not cover what is behind it gives nothing. */
    void addOutline(PoseBuffer pose, int index, Page page, @Nullable Textures bitmaps, RigFiles files) {
        if (pose.mesh(index).polygon().blendMode() == BlendMode.NORMAL) {
            for (int copy = 1; copy <= Highlight.COPIES; copy++) {
                add(pose, index, copy, page, bitmaps, files);
            }
        }
    }

    private void add(PoseBuffer pose, int index, int copy, Page page, @Nullable Textures bitmaps, RigFiles files) {
        CompiledMesh mesh = pose.mesh(index);
        MeshGeometry shape = mesh.geometry();
        CompiledMask[] over = pose.rig().masks().over(index);
        int clips = 0;
        for (CompiledMask mask : over) {
            clips += pose.isClipped(index, mask) ? 1 : 0;
        }
        boolean snaps = mesh.polygon().pixelSnap();
        int framed = snaps ? shape.triangles.length / 3 : 0;
        int[] triangles =
                snaps ? quads.computeIfAbsent(shape, own -> Indices.quads(own.triangles.length / 3)) : shape.triangles;
        int vertices = Math.max(4 * framed, shape.vertexCount);
        int texels = BatchItems.texelsOf(pose, mesh) + clips * (1 + MaskSheet.TEXELS) + framed;
        if (!pass.hasRoom(1, triangles.length, vertices, texels) || (clips > 0 && !masks().hasRoom(pose, over))) {
            flush();
        }
        Page normals = pass.needsNormals() ? pages.findNormals(mesh, bitmaps, files) : null;
        int units = pass.unitsOf(
                page,
                normals,
                SkinProgram.Kind.of(clips > 0, snaps),
                mesh.polygon().blendMode());
        int item = pass.add(
                pose,
                mesh,
                triangles,
                vertices,
                units | (snaps ? BatchItems.SNAPS : 0) | copy << BatchItems.COPY_SHIFT);
        if (snaps) {
            pass.items.snap(item, mesh);
        }
        int list = pass.items.style(item, pose, mesh, clips);
        if (clips > 0) {
            masks().clip(pose, index, list, page, bitmaps, files);
        }
        repeats.note(pose, index, page, normals, list >= 0);
    }

    /** What has been added so far is drawn first, with the code that it had. */
    void setShader(GameShader shader) {
        if (shader == pass.shader()) {
            return;
        }
        flush();
        state.borrow();
        try {
            pass.setShader(shader);
        } finally {
            state.restore();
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

    /** Ends a pose: takes up that many items, at least one, and indices, and draws nothing with them. */
    void pad(int moreItems, int moreIndices) {
        if (pass.indices.items() > 0 && pass.indices.hasRoom(moreItems, moreIndices, 1)) {
            for (int i = 0; i < moreItems; i++) {
                pass.indices.pad(i == 0 ? moreIndices : 0);
            }
        }
        repeats.finish();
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
            state.useUnit(SkinProgram.JOINTS_UNIT);
            joints.texture.bind();
            drawCalls += masks == null ? 0 : masks.draw();
            drawCalls += pass.draw(projection, 0);
        } finally {
            state.restore();
            clear();
        }
    }

    private void clear() {
        repeats.nextBatch();
        pass.clear();
        if (masks != null) {
            masks.clear();
        }
    }

    void close() {
        geometryTexture.close();
        joints.texture.close();
        pass.close();
        if (masks != null) {
            masks.close();
        }
    }
}

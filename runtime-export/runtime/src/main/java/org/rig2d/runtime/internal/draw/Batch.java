package org.rig2d.runtime.internal.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;

/** Meshes of any rigs, gathered back to front for as few draw calls as may be. OpenGL is touched only to draw or to upload. */
final class Batch {
    private final Gl gl;
    private final GlState state;
    private final UploadBuffer staging = new UploadBuffer();
    private final DataTexture geometryTexture;
    private final DataTexture itemsTexture;
    private final DataTexture posesTexture;
    private final GeometryStore geometry;
    private final BatchItems items;
    private final Indices indices;
    private final Map<Integer, SkinProgram> programs = new HashMap<>();
    private final List<DrawCall> calls = new ArrayList<>();
    private final float[] projection = new float[16];
    private int callCount;
    private int pagesPerCall = SkinProgram.MOST_PAGES;
    private boolean clearGround;
    private int drawCalls;

    Batch(Gl gl) {
        this.gl = gl;
        state = new GlState(gl);
        geometryTexture = new DataTexture(gl, staging);
        itemsTexture = new DataTexture(gl, staging);
        posesTexture = new DataTexture(gl, staging);
        geometry = new GeometryStore(geometryTexture);
        items = new BatchItems(itemsTexture, posesTexture);
        indices = new Indices(gl, staging);
    }

    GeometryStore geometry() {
        return geometry;
    }

    void drawPageByPage() {
        pagesPerCall = 1;
    }

    int drawCalls() {
        return drawCalls;
    }

    void start(float[] matrix, boolean groundMayBeClear) {
        System.arraycopy(matrix, 0, projection, 0, projection.length);
        clearGround = groundMayBeClear;
        drawCalls = 0;
        clear();
    }

    /** Comes before the meshes of a pose are added. */
    void open(PoseBuffer pose) {
        items.start(pose);
    }

    void add(PoseBuffer pose, CompiledMesh mesh, Page page) {
        MeshGeometry shape = mesh.geometry();
        if (!indices.hasRoom(1, shape.triangles.length, shape.vertexCount)
                || !items.hasRoom(indices.items(), pose, mesh)) {
            flush();
        }
        int unit = unitOf(page, clearGround && mesh.polygon().blendMode() == BlendMode.MULTIPLY);
        items.write(indices.items(), pose, mesh, geometry.startOf(shape), unit);
        indices.add(shape.triangles, shape.vertexCount);
    }

    /** Starts another call if the last can't take the next item. */
    private int unitOf(Page page, boolean multipliesOnClearGround) {
        DrawCall last = callCount == 0 ? null : calls.get(callCount - 1);
        int unit = last == null || last.multipliesOnClearGround() != multipliesOnClearGround
                ? -1
                : last.unitOf(page, pagesPerCall);
        if (unit >= 0) {
            return unit;
        }
        if (callCount == calls.size()) {
            calls.add(new DrawCall());
        }
        DrawCall next = calls.get(callCount++);
        next.start(indices.items(), multipliesOnClearGround);
        return next.unitOf(page, pagesPerCall);
    }

    /** Takes up that many items, at least one, and indices, and draws nothing with them. */
    void pad(int moreItems, int moreIndices) {
        if (indices.items() > 0 && indices.hasRoom(moreItems, moreIndices, 1)) {
            for (int i = 0; i < moreItems; i++) {
                indices.pad(i == 0 ? moreIndices : 0);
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
        if (indices.items() == 0) {
            return;
        }
        state.borrow();
        try {
            send();
            for (int i = 0; i < callCount; i++) {
                draw(calls.get(i), i + 1 < callCount ? calls.get(i + 1).firstItem() : indices.items());
            }
        } finally {
            state.restore();
            clear();
        }
    }

    private void send() {
        state.useUnit(SkinProgram.GEOMETRY_UNIT);
        geometryTexture.bind();
        state.useUnit(SkinProgram.ITEMS_UNIT);
        itemsTexture.bind();
        state.useUnit(SkinProgram.POSES_UNIT);
        posesTexture.bind();
        indices.bind();
    }

    private void draw(DrawCall call, int endItem) {
        SkinProgram program = program(call.pageCount());
        for (int unit = 0; unit < call.pageCount(); unit++) {
            state.useUnit(unit);
            call.page(unit).bind(gl, staging);
            call.page(unit).describe(program.pageSizes(), 4 * unit);
        }
        program.use(projection, indices.vertexBits(), call.multipliesOnClearGround());
        // Multiply shows its own colour as far as the ground is clear. That is the one term which the shader's
        // two outputs can't carry, so on such a ground it has draw calls of its own.
        gl.blendFuncSeparate(
                call.multipliesOnClearGround() ? Gl.ONE_MINUS_DST_ALPHA : Gl.ONE,
                Gl.SRC1_COLOR,
                Gl.ONE,
                Gl.ONE_MINUS_SRC_ALPHA);
        indices.draw(call.firstItem(), endItem);
        drawCalls++;
    }

    private SkinProgram program(int pages) {
        int room = Math.min(SkinProgram.MOST_PAGES, Integer.highestOneBit(2 * pages - 1));
        SkinProgram program = programs.get(room);
        if (program == null) {
            program = new SkinProgram(gl, room);
            programs.put(room, program);
        }
        return program;
    }

    private void clear() {
        callCount = 0;
        items.clear();
        indices.clear();
    }

    void close() {
        programs.values().forEach(SkinProgram::close);
        programs.clear();
        geometryTexture.close();
        itemsTexture.close();
        posesTexture.close();
        indices.close();
    }
}

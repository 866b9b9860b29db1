package org.rig2d.runtime.internal.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.PoseBuffer;

/** Items that go to one target, in order, and the calls that draw them. The target is the game's, or the {@link MaskSheet}. */
final class Pass {
    final BatchItems items;
    final Indices indices;

    private final Gl gl;
    private final GlState state;
    private final UploadBuffer staging;
    private final GeometryStore geometry;
    private final DataTexture itemsTexture;
    private final DataTexture posesTexture;
    private final Map<Integer, SkinProgram> programs = new HashMap<>();
    private final List<DrawCall> calls = new ArrayList<>();
    private int callCount;
    private int pagesPerCall = SkinProgram.MOST_PAGES;

    Pass(Gl gl, GlState state, UploadBuffer staging, GeometryStore geometry) {
        this.gl = gl;
        this.state = state;
        this.staging = staging;
        this.geometry = geometry;
        itemsTexture = new DataTexture(gl, staging);
        posesTexture = new DataTexture(gl, staging);
        items = new BatchItems(itemsTexture, posesTexture);
        indices = new Indices(gl, staging);
    }

    void drawPageByPage() {
        pagesPerCall = 1;
    }

    boolean hasRoom(int moreItems, int moreIndices, int vertices, long texels) {
        return indices.hasRoom(moreItems, moreIndices, vertices) && items.hasRoom(indices.items() + moreItems, texels);
    }

    /** Gives the item's number. {@code triangles} index that many {@code vertices}. */
    int add(
            PoseBuffer pose,
            CompiledMesh mesh,
            int[] triangles,
            int vertices,
            Page page,
            SkinProgram.Kind kind,
            boolean multipliesOnClearGround) {
        int item = indices.items();
        int unit = unitOf(page, kind, multipliesOnClearGround);
        items.write(item, pose, mesh, geometry.startOf(mesh.geometry()), unit);
        indices.add(triangles, vertices);
        return item;
    }

    /** Starts another call if the last can't take the next item. */
    private int unitOf(Page page, SkinProgram.Kind kind, boolean multipliesOnClearGround) {
        DrawCall last = callCount == 0 ? null : calls.get(callCount - 1);
        int unit = last == null || last.multipliesOnClearGround() != multipliesOnClearGround
                ? -1
                : last.unitOf(page, kind, pagesPerCall);
        if (unit >= 0) {
            return unit;
        }
        if (callCount == calls.size()) {
            calls.add(new DrawCall());
        }
        DrawCall next = calls.get(callCount++);
        next.start(indices.items(), kind, multipliesOnClearGround);
        return next.unitOf(page, kind, pagesPerCall);
    }

    /** Gives the number of draw calls. The state is borrowed, and the geometry bound. Only masks need the side of their sheet. */
    int draw(float[] projection, int sheetSide) {
        state.useUnit(SkinProgram.ITEMS_UNIT);
        itemsTexture.bind();
        state.useUnit(SkinProgram.POSES_UNIT);
        posesTexture.bind();
        indices.bind();
        for (int i = 0; i < callCount; i++) {
            draw(
                    calls.get(i),
                    i + 1 < callCount ? calls.get(i + 1).firstItem() : indices.items(),
                    projection,
                    sheetSide);
        }
        return callCount;
    }

    private void draw(DrawCall call, int endItem, float[] projection, int sheetSide) {
        SkinProgram program = program(call.pageCount(), call.kind());
        for (int unit = 0; unit < call.pageCount(); unit++) {
            state.useUnit(unit);
            call.page(unit).bind(gl, staging);
            call.page(unit).describe(program.pageSizes(), 4 * unit);
        }
        program.use(projection, indices.vertexBits(), call.multipliesOnClearGround(), sheetSide);
        if (call.kind() == SkinProgram.Kind.SHEET) {
            gl.blendFuncSeparate(Gl.ONE, Gl.ONE, Gl.ONE, Gl.ONE);
        } else {
            // Multiply shows its own colour as far as the ground is clear. That is the one term which the shader's
            // two outputs can't carry, so on such a ground it has draw calls of its own.
            gl.blendFuncSeparate(
                    call.multipliesOnClearGround() ? Gl.ONE_MINUS_DST_ALPHA : Gl.ONE,
                    Gl.SRC1_COLOR,
                    Gl.ONE,
                    Gl.ONE_MINUS_SRC_ALPHA);
        }
        indices.draw(call.firstItem(), endItem);
    }

    private SkinProgram program(int pages, SkinProgram.Kind kind) {
        int room = Math.min(kind.mostPages, Integer.highestOneBit(2 * pages - 1));
        int key = kind.ordinal() * (SkinProgram.MOST_PAGES + 1) + room;
        SkinProgram program = programs.get(key);
        if (program == null) {
            program = new SkinProgram(gl, room, kind);
            programs.put(key, program);
        }
        return program;
    }

    void clear() {
        callCount = 0;
        items.clear();
        indices.clear();
    }

    void close() {
        programs.values().forEach(SkinProgram::close);
        programs.clear();
        itemsTexture.close();
        posesTexture.close();
        indices.close();
    }
}

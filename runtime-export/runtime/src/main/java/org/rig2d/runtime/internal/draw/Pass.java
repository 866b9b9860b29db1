package org.rig2d.runtime.internal.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.PoseBuffer;

/** Items that go to one target, in order, and the calls that draw them. The target is the game's, or the {@link MaskSheet}. */
final class Pass {
    final BatchItems items;
    final Indices indices;
    final Blender blender;

    private final Gl gl;
    private final GlState state;
    private final UploadBuffer staging;
    private final GeometryStore geometry;
    private final DataTexture itemsTexture;
    private final DataTexture posesTexture;
    /** By the game's code, and then by kind and room for pages. */
    private final Map<String, @Nullable SkinProgram[]> programs = new HashMap<>();

    private final List<DrawCall> calls = new ArrayList<>();
    private GameShader shader = new GameShader("");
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
        blender = new Blender(gl);
    }

    void drawPageByPage() {
        pagesPerCall = 1;
    }

    boolean hasRoom(int moreItems, int moreIndices, int vertices, long texels) {
        return indices.hasRoom(moreItems, moreIndices, vertices) && items.hasRoom(indices.items() + moreItems, texels);
    }

    /** Gives the item's number. {@code triangles} index that many {@code vertices}, and the flags hold its {@link #unitsOf}. */
    int add(PoseBuffer pose, CompiledMesh mesh, int[] triangles, int vertices, int flags) {
        int item = indices.items();
        items.write(item, pose, mesh, geometry.startOf(mesh.geometry()), flags);
        indices.add(triangles, vertices);
        return item;
    }

    int callCount() {
        return callCount;
    }

    GameShader shader() {
        return shader;
    }

    boolean needsNormals() {
        return shader.needsNormals();
    }

    /** Compiles the game's code now, so that a fault shows here and leaves the old code in place. The state is borrowed. */
    void setShader(GameShader next) {
        program(next, next.needsNormals() ? 2 : 1, SkinProgram.Kind.PLAIN);
        shader = next;
    }

    /** The flags that name the units of the next item's pages. Starts another call if the last can't take that item. */
    int unitsOf(Page page, @Nullable Page normals, SkinProgram.Kind kind, BlendMode mode) {
        BlendMode group = blender.groupOf(mode);
        DrawCall call = callCount == 0 ? null : calls.get(callCount - 1);
        int unit = call == null || call.group() != group || blender.standsAlone(group)
                ? -1
                : call.unitsOf(page, normals, kind, pagesPerCall);
        if (call == null || unit < 0) {
            if (callCount == calls.size()) {
                calls.add(new DrawCall());
            }
            call = calls.get(callCount++);
            call.start(indices.items(), kind, group);
            unit = call.unitsOf(page, normals, kind, pagesPerCall);
        }
        if (mode == BlendMode.ADDITIVE) {
            call.addAdditive();
        }
        return unit;
    }

    /** Gives the number of draw calls. The state is borrowed, and the geometry bound. Only masks need the side of their sheet. */
    int draw(float[] projection, int sheetSide) {
        state.useUnit(SkinProgram.ITEMS_UNIT);
        itemsTexture.bind();
        state.useUnit(SkinProgram.POSES_UNIT);
        posesTexture.bind();
        indices.bind();
        int drawn = 0;
        for (int i = 0; i < callCount; i++) {
            drawn += draw(
                    calls.get(i),
                    i + 1 < callCount ? calls.get(i + 1).firstItem() : indices.items(),
                    projection,
                    sheetSide);
        }
        return drawn;
    }

    private int draw(DrawCall call, int endItem, float[] projection, int sheetSide) {
        if (endItem == call.firstItem()) {
            return 0;
        }
        SkinProgram program = program(shader, call.pageCount(), call.kind());
        // A spare unit gets a page too: WebGL refuses to draw if the game has left the target's own texture there.
        for (int unit = 0; unit < program.pages(); unit++) {
            Page page = call.page(unit < call.pageCount() ? unit : 0);
            state.useUnit(unit);
            page.bind(gl, staging);
            page.describe(program.pageSizes(), 4 * unit);
        }
        int rounds = blender.roundsOf(call);
        for (int round = 0; round < rounds; round++) {
            program.use(projection, indices.vertexBits(), blender.set(call, round), sheetSide, shader.values);
            indices.draw(call.firstItem(), endItem);
        }
        return rounds;
    }

    private SkinProgram program(GameShader code, int pages, SkinProgram.Kind kind) {
        int room = Math.min(kind.mostPages, Integer.highestOneBit(2 * pages - 1));
        int key = kind.ordinal() * (SkinProgram.MOST_PAGES + 1) + room;
        @Nullable SkinProgram[] compiled = programs.get(code.source);
        if (compiled == null) {
            compiled = new SkinProgram[SkinProgram.Kind.values().length * (SkinProgram.MOST_PAGES + 1)];
            programs.put(code.source, compiled);
        }
        SkinProgram program = compiled[key];
        if (program == null) {
            program = new SkinProgram(gl, room, kind, code);
            compiled[key] = program;
        }
        return program;
    }

    void clear() {
        callCount = 0;
        items.clear();
        indices.clear();
    }

    void close() {
        for (@Nullable SkinProgram[] compiled : programs.values()) {
            for (SkinProgram program : compiled) {
                if (program != null) {
                    program.close();
                }
            }
        }
        programs.clear();
        itemsTexture.close();
        posesTexture.close();
        indices.close();
    }
}

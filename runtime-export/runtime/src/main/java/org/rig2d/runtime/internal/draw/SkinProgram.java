package org.rig2d.runtime.internal.draw;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.internal.rig.Highlight;

/** The shaders, compiled for a number of pages. With fewer pages to choose from they run faster. */
final class SkinProgram {
    /** OpenGL promises a fragment shader 16 textures, and wounds take one. */
    static final int MOST_PAGES = 15;

    static final int GEOMETRY_UNIT = MOST_PAGES;
    static final int ITEMS_UNIT = MOST_PAGES + 1;
    static final int POSES_UNIT = MOST_PAGES + 2;
    static final int SHEET_UNIT = MOST_PAGES + 3;
    static final int JOINTS_UNIT = MOST_PAGES + 4;
    static final int UNITS = MOST_PAGES + 5;

    private static final String EMBEDDED = """
            #version 300 es
            precision highp float;
            precision highp int;
            precision highp sampler2D;
            """;

    /** What a program can draw. Each but the last draws plain items too. */
    enum Kind {
        PLAIN("skin.frag", MOST_PAGES),
        MASKED("skin.frag", MOST_PAGES - 1),
        SNAPPED("skin.frag", MOST_PAGES),
        MASKED_AND_SNAPPED("skin.frag", MOST_PAGES - 1),
        /** Draws masks into the {@link MaskSheet}. */
        SHEET("sheet.frag", MOST_PAGES);

        final String fragment;
        final int mostPages;

        Kind(String fragment, int mostPages) {
            this.fragment = fragment;
            this.mostPages = mostPages;
        }

        static Kind of(boolean masks, boolean snaps) {
            return masks ? (snaps ? MASKED_AND_SNAPPED : MASKED) : snaps ? SNAPPED : PLAIN;
        }

        /** The kind that draws the items of both. */
        Kind and(Kind other) {
            return other == this ? this : of(masks() || other.masks(), snaps() || other.snaps());
        }

        private boolean masks() {
            return this == MASKED || this == MASKED_AND_SNAPPED;
        }

        private boolean snaps() {
            return this == SNAPPED || this == MASKED_AND_SNAPPED;
        }
    }

    private final Gl gl;
    private final int name;
    private final int projection;
    private final int vertexBits;
    private final int pageSizes;
    private final int forClearGround;
    private final int sheetSide;
    private final int values;
    private final float[] sizes;
    private final int viewport;
    private final int[] window = new int[4];
    private final float[] windowFloats = new float[4];

    /** Leaves the program in use. */
    SkinProgram(Gl gl, int pages, Kind kind, GameShader code) {
        this.gl = gl;
        String prelude = prelude(gl.isEmbedded(), pages, kind, code);
        // The game's code comes last, so that the driver's log counts its lines from 1.
        String fragment = prelude + source("sample.frag") + (kind.snaps() ? source("snap.frag") : "") + "#line 1\n"
                + source(kind.fragment) + "#line 1\n" + code.source + "\n";
        try {
            name = gl.program(prelude + source("skin.vert"), fragment);
        } catch (RigException refused) {
            throw code.source.isEmpty()
                    ? refused
                    : new RigException(
                            "the game's shader, which must define vec4 shade(Fragment), is refused: "
                                    + refused.getMessage(),
                            refused);
        }
        gl.useProgram(name);
        for (int page = 0; page < pages; page++) {
            gl.uniform1i(gl.getUniformLocation(name, "uPages[" + page + "]"), page);
        }
        gl.uniform1i(gl.getUniformLocation(name, "uGeometry"), GEOMETRY_UNIT);
        gl.uniform1i(gl.getUniformLocation(name, "uItems"), ITEMS_UNIT);
        gl.uniform1i(gl.getUniformLocation(name, "uPoses"), POSES_UNIT);
        gl.uniform1i(gl.getUniformLocation(name, "uSheet"), SHEET_UNIT);
        gl.uniform1i(gl.getUniformLocation(name, "uJoints"), JOINTS_UNIT);
        values = code.source.isEmpty() ? -1 : gl.getUniformLocation(name, "values[0]");
        sheetSide = gl.getUniformLocation(name, "uSheetSide");
        projection = gl.getUniformLocation(name, "uProjection");
        vertexBits = gl.getUniformLocation(name, "uVertexBits");
        pageSizes = gl.getUniformLocation(name, "uPageSizes[0]");
        forClearGround = gl.getUniformLocation(name, "uForClearGround");
        viewport = kind.snaps() ? gl.getUniformLocation(name, "uViewport") : -1;
        sizes = new float[4 * pages];
    }

    int pages() {
        return sizes.length / 4;
    }

    /** Four floats for each page, to fill before {@link #use}. */
    float[] pageSizes() {
        return sizes;
    }

    void use(float[] matrix, int bits, boolean makesUp, int sideOfSheet, float[] gameValues) {
        gl.useProgram(name);
        gl.uniformMatrix4fv(projection, matrix);
        gl.uniform1i(vertexBits, bits);
        gl.uniform4fv(pageSizes, sizes);
        gl.uniform1i(sheetSide, sideOfSheet);
        if (viewport >= 0) {
            gl.getIntegers(Gl.VIEWPORT, window);
            for (int i = 0; i < window.length; i++) {
                windowFloats[i] = window[i];
            }
            gl.uniform4fv(viewport, windowFloats);
        }
        if (values >= 0) {
            gl.uniform4fv(values, gameValues);
        }
        gl.uniform1i(forClearGround, makesUp ? 1 : 0);
    }

    void close() {
        gl.deleteProgram(name);
    }

    private static String prelude(boolean embedded, int pages, Kind kind, GameShader code) {
        StringBuilder text = new StringBuilder(embedded ? EMBEDDED : "#version 330 core\n");
        define(text, "SHEET", kind == Kind.SHEET ? 1 : 0);
        define(text, "MASKED", kind.masks() ? 1 : 0);
        define(text, "SNAPPED", kind.snaps() ? 1 : 0);
        define(text, "SNAPS", BatchItems.SNAPS);
        define(text, "PAGES", pages);
        define(text, "EDGES", BatchItems.EDGES);
        define(text, "STRAIGHT", BatchItems.STRAIGHT);
        define(text, "WINDOWED", BatchItems.WINDOWED);
        define(text, "PAGE_MASK", BatchItems.PAGE_MASK);
        define(text, "NEAREST", BatchItems.NEAREST);
        define(text, "PRESERVE_WIDTH", BatchItems.PRESERVE_WIDTH);
        define(text, "DEFORM_PER_INFLUENCE", BatchItems.DEFORM_PER_INFLUENCE);
        define(text, "BLEND_SHIFT", BatchItems.BLEND_SHIFT);
        define(text, "NORMALS_SHIFT", BatchItems.NORMALS_SHIFT);
        define(text, "COPY_SHIFT", BatchItems.COPY_SHIFT);
        define(text, "OUTLINE_COPIES", Highlight.COPIES);
        define(text, "GAME_VECTORS", code.source.isEmpty() ? 0 : GameShader.VECTORS);
        define(text, "GAME_NORMALS", code.needsNormals() ? 1 : 0);
        define(text, "WIDTH_BITS", DataTexture.WIDTH_BITS);
        for (BlendMode mode : BlendMode.values()) {
            define(text, mode.name(), mode.ordinal());
        }
        text.append("#define LATER_PAGES");
        for (int page = 1; page < pages; page++) {
            text.append(" PAGE(").append(page).append(')');
        }
        return text + """

                vec4 fetch(sampler2D data, int texel) {
                    return texelFetch(data, ivec2(texel & ((1 << WIDTH_BITS) - 1), texel >> WIDTH_BITS), 0);
                }
                #line 1
                """;
    }

    private static void define(StringBuilder text, String name, int value) {
        text.append("#define ").append(name).append(' ').append(value).append('\n');
    }

    private static String source(String file) {
        try (InputStream in = Objects.requireNonNull(SkinProgram.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}

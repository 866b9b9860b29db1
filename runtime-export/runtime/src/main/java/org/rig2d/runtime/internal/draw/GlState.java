package org.rig2d.runtime.internal.draw;

/** Sets up the state that drawing needs, and puts back what the game had. */
final class GlState {
    /** OpenGL ES lacks the last of these, and the last of the next. */
    private static final int[] SWITCHES = {Gl.BLEND, Gl.CULL_FACE, Gl.DEPTH_TEST, Gl.PRIMITIVE_RESTART};

    private static final int[] UNPACKING = {
        Gl.UNPACK_ALIGNMENT, Gl.UNPACK_ROW_LENGTH, Gl.UNPACK_SKIP_ROWS, Gl.UNPACK_SKIP_PIXELS, Gl.UNPACK_SWAP_BYTES
    };
    private static final int[] BLENDING = {
        Gl.BLEND_SRC_RGB,
        Gl.BLEND_DST_RGB,
        Gl.BLEND_SRC_ALPHA,
        Gl.BLEND_DST_ALPHA,
        Gl.BLEND_EQUATION_RGB,
        Gl.BLEND_EQUATION_ALPHA
    };

    private final Gl gl;
    private final boolean[] switches;
    private final int[] unpacking;
    private final int[] blending = new int[BLENDING.length];
    private final int[] textures = new int[SkinProgram.UNITS];
    private final int[] samplers = new int[SkinProgram.UNITS];
    private int borrowedUnits;
    private int program;
    private int vertexArray;
    private int activeTexture;
    private int unpackBuffer;

    GlState(Gl gl) {
        this.gl = gl;
        int lacking = gl.isEmbedded() ? 1 : 0;
        switches = new boolean[SWITCHES.length - lacking];
        unpacking = new int[UNPACKING.length - lacking];
    }

    void borrow() {
        program = gl.getInteger(Gl.CURRENT_PROGRAM);
        vertexArray = gl.getInteger(Gl.VERTEX_ARRAY_BINDING);
        activeTexture = gl.getInteger(Gl.ACTIVE_TEXTURE);
        unpackBuffer = gl.getInteger(Gl.PIXEL_UNPACK_BUFFER_BINDING);
        gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, 0);
        for (int i = 0; i < switches.length; i++) {
            switches[i] = gl.isEnabled(SWITCHES[i]);
            gl.setEnabled(SWITCHES[i], SWITCHES[i] == Gl.BLEND);
        }
        for (int i = 0; i < unpacking.length; i++) {
            unpacking[i] = gl.getInteger(UNPACKING[i]);
            gl.pixelStorei(UNPACKING[i], UNPACKING[i] == Gl.UNPACK_ALIGNMENT ? 4 : 0);
        }
        for (int i = 0; i < BLENDING.length; i++) {
            blending[i] = gl.getInteger(BLENDING[i]);
        }
        gl.blendEquationSeparate(Gl.FUNC_ADD, Gl.FUNC_ADD);
    }

    /** Makes a texture unit the active one. A sampler object on it would override our filters, so it goes. */
    void useUnit(int unit) {
        gl.activeTexture(Gl.TEXTURE0 + unit);
        if ((borrowedUnits & 1 << unit) == 0) {
            borrowedUnits |= 1 << unit;
            textures[unit] = gl.getInteger(Gl.TEXTURE_BINDING_2D);
            samplers[unit] = gl.getInteger(Gl.SAMPLER_BINDING);
            gl.bindSampler(unit, 0);
        }
    }

    void restore() {
        for (; borrowedUnits != 0; borrowedUnits &= borrowedUnits - 1) {
            int unit = Integer.numberOfTrailingZeros(borrowedUnits);
            gl.activeTexture(Gl.TEXTURE0 + unit);
            gl.bindTexture(textures[unit]);
            gl.bindSampler(unit, samplers[unit]);
        }
        gl.activeTexture(activeTexture);
        gl.useProgram(program);
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, unpackBuffer);
        for (int i = 0; i < switches.length; i++) {
            gl.setEnabled(SWITCHES[i], switches[i]);
        }
        for (int i = 0; i < unpacking.length; i++) {
            gl.pixelStorei(UNPACKING[i], unpacking[i]);
        }
        gl.blendFuncSeparate(blending[0], blending[1], blending[2], blending[3]);
        gl.blendEquationSeparate(blending[4], blending[5]);
    }
}

package org.rig2d.runtime.internal.draw;

import java.nio.ByteBuffer;

/** The OpenGL calls that drawing makes, named as in the specification. Buffers are direct and read from position to limit. */
public interface Gl {
    int TRIANGLES = 0x4;
    int ZERO = 0x0;
    int ONE = 0x1;
    int ONE_MINUS_SRC_COLOR = 0x301;
    int ONE_MINUS_SRC_ALPHA = 0x303;
    int ONE_MINUS_DST_ALPHA = 0x305;
    int DST_COLOR = 0x306;
    int SRC1_COLOR = 0x88F9;
    int FUNC_ADD = 0x8006;
    int BLEND = 0xBE2;
    int CULL_FACE = 0xB44;
    int DEPTH_TEST = 0xB71;
    int SCISSOR_TEST = 0xC11;
    int DITHER = 0xBD0;
    int VIEWPORT = 0xBA2;
    int COLOR_WRITEMASK = 0xC23;
    int DRAW_FRAMEBUFFER_BINDING = 0x8CA6;
    int UNSIGNED_BYTE = 0x1401;
    int PRIMITIVE_RESTART = 0x8F9D;
    int BLEND_SRC_RGB = 0x80C9;
    int BLEND_DST_RGB = 0x80C8;
    int BLEND_SRC_ALPHA = 0x80CB;
    int BLEND_DST_ALPHA = 0x80CA;
    int BLEND_EQUATION_RGB = 0x8009;
    int BLEND_EQUATION_ALPHA = 0x883D;
    int CURRENT_PROGRAM = 0x8B8D;
    int VERTEX_ARRAY_BINDING = 0x85B5;
    int ACTIVE_TEXTURE = 0x84E0;
    int TEXTURE0 = 0x84C0;
    int TEXTURE_BINDING_2D = 0x8069;
    int SAMPLER_BINDING = 0x8919;
    int PIXEL_UNPACK_BUFFER = 0x88EC;
    int PIXEL_UNPACK_BUFFER_BINDING = 0x88EF;
    int UNPACK_SWAP_BYTES = 0xCF0;
    int UNPACK_ROW_LENGTH = 0xCF2;
    int UNPACK_SKIP_ROWS = 0xCF3;
    int UNPACK_SKIP_PIXELS = 0xCF4;
    int UNPACK_ALIGNMENT = 0xCF5;
    int MAX_TEXTURE_SIZE = 0xD33;
    int MAX_ELEMENT_INDEX = 0x8D6B;
    int TEXTURE_2D = 0xDE1;
    int TEXTURE_MAG_FILTER = 0x2800;
    int TEXTURE_MIN_FILTER = 0x2801;
    int TEXTURE_WRAP_S = 0x2802;
    int TEXTURE_WRAP_T = 0x2803;
    int NEAREST = 0x2600;
    int LINEAR = 0x2601;
    int LINEAR_MIPMAP_NEAREST = 0x2701;
    int CLAMP_TO_EDGE = 0x812F;
    int RGBA = 0x1908;

    int RGBA8 = 0x8058;
    int RGBA32F = 0x8814;
    int FLOAT = 0x1406;
    int UNSIGNED_INT = 0x1405;

    int ARRAY_BUFFER = 0x8892;
    int ARRAY_BUFFER_BINDING = 0x8894;
    int ELEMENT_ARRAY_BUFFER = 0x8893;
    int DYNAMIC_DRAW = 0x88E8;
    int VERTEX_SHADER = 0x8B31;
    int FRAGMENT_SHADER = 0x8B30;

    /** Whether this is OpenGL ES 3.0 or WebGL 2, and not desktop OpenGL 3.3. */
    boolean isEmbedded();

    int getInteger(int name);

    /** For a setting of four numbers. */
    void getIntegers(int name, int[] out);

    boolean isEnabled(int capability);

    void setEnabled(int capability, boolean on);

    void blendFuncSeparate(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha);

    void blendEquationSeparate(int color, int alpha);

    /** Compiles and links a program, or fails with a {@code RigException} that holds the driver's log. */
    int program(String vertexShader, String fragmentShader);

    void useProgram(int program);

    void deleteProgram(int program);

    int getUniformLocation(int program, String name);

    void uniform1i(int location, int value);

    void uniform4fv(int location, float[] values);

    void uniformMatrix4fv(int location, float[] columns);

    int genVertexArray();

    void bindVertexArray(int array);

    void deleteVertexArray(int array);

    /** Enables attribute 0 as one byte an instance, from the bound {@link #ARRAY_BUFFER}. Only for desktop OpenGL. */
    void enableFirstAttribute();

    int genBuffer();

    void bindBuffer(int target, int buffer);

    void bufferData(int target, int size, int usage);

    void bufferSubData(int target, int offset, ByteBuffer data);

    void deleteBuffer(int buffer);

    int genTexture();

    void activeTexture(int unit);

    /** This and the other texture calls are for {@link #TEXTURE_2D}. */
    void bindTexture(int texture);

    void bindSampler(int unit, int sampler);

    void texParameteri(int name, int value);

    void pixelStorei(int name, int value);

    /** Makes room for a level, with no pixels. */
    void texImage2D(int level, int internalFormat, int width, int height, int format, int type);

    /** Replaces whole rows. */
    void texSubImage2D(int level, int firstRow, int width, int rows, int format, int type, ByteBuffer data);

    void deleteTexture(int texture);

    int genFramebuffer();

    /** This and the other framebuffer calls are for the draw framebuffer, and its first colour attachment. */
    void bindFramebuffer(int framebuffer);

    void framebufferTexture2D(int texture);

    /** To zeros, whatever the clear colour is. */
    void clearColorBuffer();

    void deleteFramebuffer(int framebuffer);

    void viewport(int x, int y, int width, int height);

    void colorMask(boolean red, boolean green, boolean blue, boolean alpha);

    void drawElements(int mode, int count, int type, int offset);
}

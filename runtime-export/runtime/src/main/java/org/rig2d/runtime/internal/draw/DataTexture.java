package org.rig2d.runtime.internal.draw;

import java.util.Arrays;
import org.rig2d.core.RigException;

/** A growing array of texels, four floats each, that shaders read by number. Unlike uniforms it holds millions. */
final class DataTexture {
    static final int WIDTH_BITS = 10;
    private static final int ROW = 4 << WIDTH_BITS;
    /** Texel numbers travel as floats, which are whole up to 2²⁴. */
    private static final int MOST_ROWS = 1 << 24 - WIDTH_BITS;

    private final Gl gl;
    private final UploadBuffer staging;
    private final int mostRows;
    private float[] values = new float[ROW];
    private int name;
    private int rowsOnGpu;
    private int firstChanged = Integer.MAX_VALUE;
    private int endChanged;

    DataTexture(Gl gl, UploadBuffer staging) {
        this.gl = gl;
        this.staging = staging;
        mostRows = Math.min(MOST_ROWS, gl.getInteger(Gl.MAX_TEXTURE_SIZE));
    }

    /** The most texels that it can hold. */
    int limit() {
        return mostRows << WIDTH_BITS;
    }

    /** The array to write those texels into, from {@code 4 * first}. It holds until the next call. */
    float[] edit(int first, int count) {
        int end = first + count;
        if (4 * end > values.length) {
            if (end > limit()) {
                throw new RigException(
                        "the meshes need %d texels of graphics memory; the limit is %d".formatted(end, limit()));
            }
            int rows = (end - 1 >> WIDTH_BITS) + 1;
            values = Arrays.copyOf(values, ROW * Math.min(mostRows, rows + rows / 2));
        }
        firstChanged = Math.min(firstChanged, first);
        endChanged = Math.max(endChanged, end);
        return values;
    }

    /** Binds it to the active unit, and sends the rows that changed. */
    void bind() {
        if (name == 0) {
            name = gl.genTexture();
        }
        gl.bindTexture(name);
        int row = firstChanged >> WIDTH_BITS;
        int end = (endChanged - 1 >> WIDTH_BITS) + 1;
        if (rowsOnGpu != values.length / ROW) {
            rowsOnGpu = values.length / ROW;
            gl.texParameteri(Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
            gl.texParameteri(Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
            gl.texImage2D(0, Gl.RGBA32F, ROW / 4, rowsOnGpu, Gl.RGBA, Gl.FLOAT);
            row = 0;
            end = rowsOnGpu;
        }
        for (; row < end; row += UploadBuffer.SIZE / ROW) {
            int rows = Math.min(end - row, UploadBuffer.SIZE / ROW);
            gl.texSubImage2D(0, row, ROW / 4, rows, Gl.RGBA, Gl.FLOAT, staging.of(values, row * ROW, rows * ROW));
        }
        firstChanged = Integer.MAX_VALUE;
        endChanged = 0;
    }

    void close() {
        gl.deleteTexture(name);
        name = 0;
        rowsOnGpu = 0;
    }
}

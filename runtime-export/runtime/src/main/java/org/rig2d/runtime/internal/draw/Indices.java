package org.rig2d.runtime.internal.draw;

import java.util.Arrays;

/**
 * The index buffer of a batch: the triangles of its items, in order, which is the order they are drawn in. An index is
 * an item's number, shifted, plus a vertex of its mesh. Only items that differ from the last batch's are sent again.
 */
final class Indices {
    /** The buffer's size in bytes must fit an int. */
    private static final int MOST = 1 << 28;
    /** A stretch of good indices shorter than this costs less to send again than another call does. */
    private static final int WORTH_SKIPPING = 1024;

    private static final int[] NO_TRIANGLES = {};
    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};

    private final Gl gl;
    private final UploadBuffer staging;
    /** The greatest index. OpenGL ES may stop at 2²⁴. */
    private final int greatest;

    private final int[] strip = new int[UploadBuffer.SIZE];
    private int[][] triangles = new int[64][];
    /** Item i has the indices from {@code starts[i]} up to {@code starts[i + 1]}. Any past its triangles are 0. */
    private int[] starts = new int[65];

    private boolean[] changed = new boolean[64];
    private int items;
    private int itemsOnGpu;
    private int firstChanged = Integer.MAX_VALUE;
    private boolean sent;
    /** Where the next item starts in the buffer as it stands on the GPU. */
    private int startOnGpu;

    private int vertexBits;
    private int vertexArray;
    private int buffer;
    private int capacity;
    private int stripStart;
    private int stripSize;

    Indices(Gl gl, UploadBuffer staging) {
        this.gl = gl;
        this.staging = staging;
        int most = gl.isEmbedded() ? gl.getInteger(Gl.MAX_ELEMENT_INDEX) : 0;
        greatest = most > 0 ? most : Integer.MAX_VALUE;
    }

    /** The triangles of that many quads, of four vertices each. */
    static int[] quads(int count) {
        int[] corners = new int[QUAD.length * count];
        Arrays.setAll(corners, i -> i / QUAD.length * 4 + QUAD[i % QUAD.length]);
        return corners;
    }

    int items() {
        return items;
    }

    int vertexBits() {
        return vertexBits;
    }

    boolean hasRoom(int moreItems, int moreIndices, int vertices) {
        return (long) items + moreItems << Math.max(vertexBits, bitsFor(vertices)) <= greatest
                && (long) starts[items] + moreIndices <= MOST;
    }

    void add(int[] meshTriangles, int vertices) {
        if (vertices > 1 << vertexBits) {
            vertexBits = bitsFor(vertices);
            itemsOnGpu = 0;
        }
        put(meshTriangles, meshTriangles.length);
    }

    /** Adds an item that takes up that many indices and draws nothing. */
    void pad(int indices) {
        put(NO_TRIANGLES, indices);
    }

    /** Whether the next items would start where they did in the last batch. */
    boolean canRepeat(int count) {
        return starts[items] == startOnGpu && hasRoom(count, 0, 1);
    }

    /** Adds that many items as the last batch had them. */
    void repeat(int count) {
        Arrays.fill(changed, items, items + count, false);
        items += count;
        startOnGpu = starts[items];
    }

    private void put(int[] meshTriangles, int length) {
        if (items == triangles.length) {
            triangles = Arrays.copyOf(triangles, 2 * items);
            changed = Arrays.copyOf(changed, 2 * items);
            starts = Arrays.copyOf(starts, 2 * items + 1);
        }
        int end = starts[items] + length;
        changed[items] = triangles[items] != meshTriangles || starts[items] != startOnGpu || starts[items + 1] != end;
        startOnGpu = starts[items + 1];
        if (changed[items]) {
            triangles[items] = meshTriangles;
            firstChanged = Math.min(firstChanged, items);
        }
        starts[++items] = end;
    }

    /** Binds the buffer, and sends what changed. */
    void bind() {
        if (vertexArray == 0) {
            vertexArray = gl.genVertexArray();
            buffer = gl.genBuffer();
            if (!gl.isEmbedded()) {
                // The shader has no attributes, but a compatibility profile draws nothing unless the first is enabled.
                int callers = gl.getInteger(Gl.ARRAY_BUFFER_BINDING);
                gl.bindVertexArray(vertexArray);
                gl.bindBuffer(Gl.ARRAY_BUFFER, buffer);
                gl.enableFirstAttribute();
                gl.bindBuffer(Gl.ARRAY_BUFFER, callers);
            }
        }
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, buffer);
        int count = starts[items];
        if (count > capacity) {
            capacity = count + count / 2;
            gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, 4 * capacity, Gl.DYNAMIC_DRAW);
            itemsOnGpu = 0;
        }
        int next = 0;
        for (int item = Math.min(firstChanged, itemsOnGpu); item < items; item++) {
            if (item >= itemsOnGpu || changed[item]) {
                if (starts[item] - starts[next] >= WORTH_SKIPPING) {
                    sendStrip();
                    next = item;
                    stripStart = starts[item];
                }
                while (next <= item) {
                    write(next++);
                }
            }
        }
        sendStrip();
        itemsOnGpu = items;
        sent = true;
    }

    void draw(int firstItem, int endItem) {
        gl.drawElements(Gl.TRIANGLES, starts[endItem] - starts[firstItem], Gl.UNSIGNED_INT, 4 * starts[firstItem]);
    }

    /** Starts a batch. One that was not sent leaves us unsure of what the GPU has. */
    void clear() {
        itemsOnGpu = items == 0 || sent ? itemsOnGpu : 0;
        sent = false;
        firstChanged = Integer.MAX_VALUE;
        items = 0;
        startOnGpu = 0;
        stripStart = 0;
        stripSize = 0;
    }

    private void write(int item) {
        int[] from = triangles[item];
        int base = item << vertexBits;
        int length = starts[item + 1] - starts[item];
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, strip.length - stripSize);
            if (from.length == 0) {
                Arrays.fill(strip, stripSize, stripSize + count, 0);
            } else {
                System.arraycopy(from, done, strip, stripSize, count);
                for (int i = stripSize; i < stripSize + count; i++) {
                    strip[i] += base;
                }
            }
            done += count;
            stripSize += count;
            if (stripSize == strip.length) {
                sendStrip();
            }
        }
    }

    private void sendStrip() {
        if (stripSize > 0) {
            gl.bufferSubData(Gl.ELEMENT_ARRAY_BUFFER, 4 * stripStart, staging.of(strip, 0, stripSize));
        }
        stripStart += stripSize;
        stripSize = 0;
    }

    void close() {
        gl.deleteVertexArray(vertexArray);
        gl.deleteBuffer(buffer);
        vertexArray = 0;
        buffer = 0;
        capacity = 0;
    }

    private static int bitsFor(int vertices) {
        return 32 - Integer.numberOfLeadingZeros(vertices - 1);
    }
}

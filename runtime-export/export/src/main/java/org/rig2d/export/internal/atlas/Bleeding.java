package org.rig2d.export.internal.atlas;

import java.util.Arrays;

/**
 * Spreads the colours of painted pixels under the transparent ones around them. A renderer that filters straight alpha, as
 * glTF viewers do, would otherwise mix black into every soft edge.
 */
final class Bleeding {
    /** How far colour spreads, in pixels: enough for the third mipmap. */
    static final byte REACH = 8;

    private static final byte UNREACHED = Byte.MAX_VALUE;

    private Bleeding() {}

    /** Changes the pixels in place. Transparent ones further out become 0. */
    static void bleed(int[] pixels, int width) {
        byte[] distance = new byte[pixels.length];
        int clear = 0;
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] >>> 24 == 0) {
                pixels[i] = 0;
                distance[i] = UNREACHED;
                clear++;
            }
        }
        if (clear == 0 || clear == pixels.length) {
            return;
        }
        int[] queue = new int[width];
        int end = 0;
        // The painted pixels spread first, and then those that they reached, in the order that they were reached.
        for (int turn = 0; turn < pixels.length + end; turn++) {
            int from = turn < pixels.length ? turn : queue[turn - pixels.length];
            if (turn < pixels.length ? distance[from] != 0 : distance[from] == REACH) {
                continue;
            }
            for (int side = 0; side < 4; side++) {
                int to = neighbour(from, side, width);
                if (to >= 0 && to < pixels.length && distance[to] == UNREACHED) {
                    pixels[to] = pixels[from] & 0xFFFFFF;
                    distance[to] = (byte) (distance[from] + 1);
                    queue = end == queue.length ? Arrays.copyOf(queue, 2 * end) : queue;
                    queue[end++] = to;
                }
            }
        }
    }

    private static int neighbour(int pixel, int side, int width) {
        return switch (side) {
            case 0 -> pixel % width == 0 ? -1 : pixel - 1;
            case 1 -> pixel % width == width - 1 ? -1 : pixel + 1;
            case 2 -> pixel - width;
            default -> pixel + width;
        };
    }
}

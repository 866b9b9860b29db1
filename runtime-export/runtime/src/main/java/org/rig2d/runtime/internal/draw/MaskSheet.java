package org.rig2d.runtime.internal.draw;

import java.util.Arrays;
import java.util.List;

/**
 * An RGBA8 texture with a tile for each mask of a batch. A tile lines up with the pixels of the game's viewport, unless the
 * tiles are too many for that; then all are coarser, so that there is never a second sheet to draw. A tile is described by two
 * texels:
 *
 * <ol>
 *   <li>its box in the sheet: least x and y, greatest x and y
 *   <li>the factors for x and y, and then the terms, that lead to the sheet's pixels: from device coordinates for drawing
 *       it, and from the target's pixels for reading it
 * </ol>
 */
final class MaskSheet {
    static final int TEXELS = 2;
    /** At 4 pixels a side, these fill a quarter of the largest texture that OpenGL ES 3.0 promises. */
    static final int MOST_TILES = 1 << 16;

    private static final int LEAST_SIDE = 256;
    private static final int MOST_SIDE = 4096;
    private static final int SHELVES = 64;

    private final Gl gl;
    private final GlState state;
    private final int mostSide;
    private final int[] viewport = new int[4];
    private final int[] colorMask = new int[4];
    /** The open shelf for each class of heights. */
    private final int[] shelfY = new int[SHELVES];

    private final int[] shelfHeight = new int[SHELVES];
    private final int[] shelfUsed = new int[SHELVES];
    private int gameFramebuffer;
    private boolean scissored;
    private boolean dithered;
    private int texture;
    private int framebuffer;
    private int side = LEAST_SIDE;
    private int sideOnGpu;
    private float scale;

    MaskSheet(Gl gl, GlState state) {
        this.gl = gl;
        this.state = state;
        mostSide = Math.min(MOST_SIDE, gl.getInteger(Gl.MAX_TEXTURE_SIZE));
    }

    /** Gives the first tiles their places, and makes the cleared sheet the target. */
    void begin(List<MaskTile> tiles, int count) {
        gameFramebuffer = gl.getInteger(Gl.DRAW_FRAMEBUFFER_BINDING);
        gl.getIntegers(Gl.VIEWPORT, viewport);
        gl.getIntegers(Gl.COLOR_WRITEMASK, colorMask);
        scissored = gl.isEnabled(Gl.SCISSOR_TEST);
        dithered = gl.isEnabled(Gl.DITHER);
        scale = 1;
        while (!pack(tiles, count) && scale > 0x1p-20f) {
            if (2 * side <= mostSide) {
                side *= 2;
            } else {
                scale *= 0.75f;
            }
        }
        bind();
        gl.setEnabled(Gl.SCISSOR_TEST, false);
        gl.setEnabled(Gl.DITHER, false);
        gl.colorMask(true, true, true, true);
        gl.viewport(0, 0, side, side);
        gl.clearColorBuffer();
    }

    private void bind() {
        if (texture == 0) {
            texture = gl.genTexture();
            framebuffer = gl.genFramebuffer();
        }
        state.useUnit(SkinProgram.SHEET_UNIT);
        gl.bindTexture(texture);
        gl.bindFramebuffer(framebuffer);
        if (sideOnGpu != side) {
            sideOnGpu = side;
            gl.texParameteri(Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
            gl.texParameteri(Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
            gl.texImage2D(0, Gl.RGBA8, side, side, Gl.RGBA, Gl.UNSIGNED_BYTE);
            gl.framebufferTexture2D(texture);
        }
    }

    /** Tiles whose heights agree in their top three bits share shelves. That wastes little, and needs no sorting. */
    private boolean pack(List<MaskTile> tiles, int count) {
        Arrays.fill(shelfHeight, 0);
        int top = 0;
        for (int i = 0; i < count; i++) {
            MaskTile tile = tiles.get(i);
            tile.measure(scale * viewport[2], scale * viewport[3]);
            if (tile.width > side || tile.height > side) {
                return false;
            }
            if (tile.height == 0) {
                continue;
            }
            int shift = Math.max(0, 29 - Integer.numberOfLeadingZeros(tile.height - 1));
            int steps = tile.height - 1 >> shift;
            int shelf = 4 * shift + steps;
            if (shelfHeight[shelf] < tile.height || shelfUsed[shelf] + tile.width > side) {
                if (top + tile.height > side) {
                    return false;
                }
                shelfY[shelf] = top;
                shelfHeight[shelf] = Math.min(side - top, steps + 1 << shift);
                shelfUsed[shelf] = 0;
                top += shelfHeight[shelf];
            }
            tile.x = shelfUsed[shelf];
            tile.y = shelfY[shelf];
            shelfUsed[shelf] += tile.width;
        }
        return true;
    }

    void describe(MaskTile tile, BatchItems drawing, BatchItems reading) {
        float x = (float) tile.x - tile.left;
        float y = (float) tile.y - tile.bottom;
        float across = scale * viewport[2] / 2;
        float up = scale * viewport[3] / 2;
        drawing.put(tile.drawnAt, tile.x, tile.y, (float) tile.x + tile.width, (float) tile.y + tile.height);
        drawing.put(tile.drawnAt + 1, across, up, x + across, y + up);
        reading.put(tile.readAt, tile.x, tile.y, (float) tile.x + tile.width, (float) tile.y + tile.height);
        reading.put(tile.readAt + 1, scale, scale, x - scale * viewport[0], y - scale * viewport[1]);
    }

    int side() {
        return side;
    }

    /** Goes back to the game's target. */
    void end() {
        gl.bindFramebuffer(gameFramebuffer);
        gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        gl.colorMask(colorMask[0] != 0, colorMask[1] != 0, colorMask[2] != 0, colorMask[3] != 0);
        gl.setEnabled(Gl.SCISSOR_TEST, scissored);
        gl.setEnabled(Gl.DITHER, dithered);
    }

    void close() {
        gl.deleteFramebuffer(framebuffer);
        gl.deleteTexture(texture);
        texture = 0;
        framebuffer = 0;
        sideOnGpu = 0;
    }
}

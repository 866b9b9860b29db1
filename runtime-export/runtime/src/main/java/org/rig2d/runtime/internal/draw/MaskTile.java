package org.rig2d.runtime.internal.draw;

/** The part of the {@link MaskSheet} for one mask of one instance. It is reused from frame to frame. */
final class MaskTile {
    /** The {@link ScreenBoxes box} round the mask. */
    final float[] covered = new float[4];
    /** The box round what it clips. */
    final float[] needed = new float[4];
    /** Where it is described among the texels of the mask's own items. */
    int drawnAt;
    /** Where it is described among those of the clipped items. */
    int readAt;

    /** Its corner in the viewport, in pixels of the sheet. */
    int left;

    int bottom;
    int width;
    int height;
    /** Its corner in the sheet. */
    int x;

    int y;

    void start(int drawn, int read) {
        drawnAt = drawn;
        readAt = read;
        ScreenBoxes.empty(covered);
        ScreenBoxes.empty(needed);
    }

    /** Fits it to where both boxes meet in a viewport of that size, with a pixel to spare on each side. */
    void measure(float across, float up) {
        left = (int) Math.floor(least(0) * across) - 1;
        bottom = (int) Math.floor(least(1) * up) - 1;
        boolean empty = !(most(2) >= least(0) && most(3) >= least(1));
        width = empty ? 0 : (int) Math.ceil(most(2) * across) + 1 - left;
        height = empty ? 0 : (int) Math.ceil(most(3) * up) + 1 - bottom;
    }

    private float least(int side) {
        return Math.max(-1, Math.max(covered[side], needed[side])) / 2 + 0.5f;
    }

    private float most(int side) {
        return Math.min(1, Math.min(covered[side], needed[side])) / 2 + 0.5f;
    }
}

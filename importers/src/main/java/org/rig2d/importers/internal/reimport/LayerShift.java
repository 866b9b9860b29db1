package org.rig2d.importers.internal.reimport;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.importers.internal.art.Box;
import org.rig2d.importers.internal.art.Patch;
import org.rig2d.importers.internal.image.Pixels;

/** How many pixels a layer's art has moved on its canvas, with y down. */
record LayerShift(int x, int y) {
    static final LayerShift NONE = new LayerShift(0, 0);
    private static final int PROBES = 40_000;

    /** With no earlier pixels to go by, a layer has moved if its box has and is still the same size. */
    static LayerShift between(Box before, @Nullable Bitmap earlier, Patch now) {
        Box box = now.box();
        if (earlier == null || earlier.width() != before.width() || earlier.height() != before.height()) {
            return box.width() == before.width() && box.height() == before.height()
                    ? new LayerShift(box.left() - before.left(), box.top() - before.top())
                    : NONE;
        }
        Patch old = new Patch(before.left(), before.top(), earlier);
        Box from = old.ink();
        Box to = now.ink();
        LayerShift best = NONE;
        // Paint that was added or erased moves some sides of the ink, but seldom all: try lining up each corner.
        double least = 0.8 * NONE.mismatch(old, from, now);
        for (int x : new int[] {
            to.left() - from.left(),
            to.right() - from.right(),
            Math.round(to.centre().x() - from.centre().x())
        }) {
            for (int y : new int[] {
                to.top() - from.top(),
                to.bottom() - from.bottom(),
                Math.round(to.centre().y() - from.centre().y())
            }) {
                double mismatch = least == 0 ? 0 : new LayerShift(x, y).mismatch(old, from, now);
                if (mismatch < least) {
                    least = mismatch;
                    best = new LayerShift(x, y);
                }
            }
        }
        return best;
    }

    LayerShift minus(LayerShift other) {
        return new LayerShift(x - other.x, y - other.y);
    }

    private double mismatch(Patch old, Box ink, Patch now) {
        int step = 1 + (int) Math.sqrt((double) ink.area() / PROBES);
        double sum = 0;
        for (int row = ink.top(); row < ink.bottom(); row += step) {
            for (int column = ink.left(); column < ink.right(); column += step) {
                int was = old.pixel(column, row);
                int is = now.pixel(column + x, row + y);
                int colour = 0;
                for (int channel = 0; channel < 3; channel++) {
                    colour += Math.abs(Pixels.channel(was, channel) - Pixels.channel(is, channel));
                }
                sum += Math.abs((was >>> 24) - (is >>> 24)) + colour * Math.min(was >>> 24, is >>> 24) / (6.0 * 255);
            }
        }
        return sum;
    }
}

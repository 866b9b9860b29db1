package org.rig2d.importers.internal.art;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.importers.internal.ImportLimits;

/** Pixels at a place on a canvas. */
public record Patch(int left, int top, Bitmap bitmap) {
    public Box box() {
        return new Box(left, top, bitmap.width(), bitmap.height());
    }

    /** The pixel at a place on the canvas; clear outside the patch. */
    public int pixel(int x, int y) {
        int column = x - left;
        int row = y - top;
        return column < 0 || row < 0 || column >= bitmap.width() || row >= bitmap.height()
                ? 0
                : bitmap.pixel(column, row);
    }

    public Patch moved(int dx, int dy) {
        return new Patch(left + dx, top + dy, bitmap);
    }

    /** The smallest box around everything that shows. */
    public Box ink() {
        int first = bitmap.width();
        int last = -1;
        int firstRow = -1;
        int lastRow = -1;
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                if (bitmap.pixel(x, y) >>> 24 != 0) {
                    first = Math.min(first, x);
                    last = Math.max(last, x);
                    firstRow = firstRow < 0 ? y : firstRow;
                    lastRow = y;
                }
            }
        }
        return last < 0 ? Box.EMPTY : new Box(left + first, top + firstRow, last - first + 1, lastRow - firstRow + 1);
    }

    /** Its ink with a clear margin all round, or null if it has none. */
    public @Nullable Patch padded() {
        Box ink = ink();
        return ink.isEmpty() ? null : framed(ink.grown(ArtLayer.MARGIN, ArtLayer.MARGIN));
    }

    /** Cropped, or padded with clear pixels, to another box. */
    public Patch framed(Box frame) {
        Box own = box();
        if (frame.equals(own)) {
            return this;
        }
        ImportLimits.checkImage(frame.width(), frame.height());
        int[] argb = new int[frame.width() * frame.height()];
        Box shared = own.intersection(frame);
        for (int y = shared.top(); y < shared.bottom() && !shared.isEmpty(); y++) {
            System.arraycopy(
                    bitmap.argb(),
                    own.indexOf(shared.left(), y),
                    argb,
                    frame.indexOf(shared.left(), y),
                    shared.width());
        }
        return new Patch(frame.left(), frame.top(), new Bitmap(frame.width(), frame.height(), argb));
    }
}
